//! Compresses the file that `PACKED_FILE` names. A build that only checks the code names none.

use std::error::Error;
use std::io::Write;
use std::path::PathBuf;
use std::{env, fs};

use lzma_rust2::{LzmaOptions, LzmaWriter};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-env-changed=PACKED_FILE");
    let mut plain = Vec::new();
    if let Ok(path) = env::var("PACKED_FILE") {
        println!("cargo::rerun-if-changed={path}");
        plain = fs::read(path)?;
    }
    // Instructions have no alignment, so their position says nothing.
    let options =
        LzmaOptions { dict_size: 1 << 20, lc: 4, pb: 0, nice_len: 273, ..LzmaOptions::with_preset(9) };
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(plain.len() as u64))?;
    writer.write_all(&plain)?;
    let folder = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(folder.join("length"), format!("{:#x}", plain.len()))?;
    Ok(fs::write(folder.join("packed"), writer.finish()?)?)
}
