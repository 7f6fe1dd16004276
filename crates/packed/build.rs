//! Compresses the module that `PACKED_FILE` names. A build that only checks the code names none.

#[path = "src/deal.rs"]
mod deal;
#[path = "src/gather.rs"]
mod gather;
#[path = "src/streams.rs"]
mod streams;

use std::error::Error;
use std::io::Write;
use std::path::PathBuf;
use std::{env, fs};

use lzma_rust2::{LzmaOptions, LzmaWriter};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-env-changed=PACKED_FILE");
    let (mut module, mut streams) = <(Vec<u8>, [Vec<u8>; streams::STREAMS])>::default();
    if let Ok(path) = env::var("PACKED_FILE") {
        println!("cargo::rerun-if-changed={path}");
        module = fs::read(path)?;
        streams = deal::deal(&module);
    }
    let (dealt, lengths) = (streams.concat(), streams.each_ref().map(Vec::len));
    let mut gathered = vec![0; module.len()];
    gather::gather(&dealt, lengths, &mut gathered);
    if gathered != module {
        return Err("the module has an instruction that src/streams.rs does not know".into());
    }

    // The streams have no alignment, so a byte's position says nothing.
    let options =
        LzmaOptions { dict_size: 1 << 20, lc: 2, pb: 0, nice_len: 273, ..LzmaOptions::with_preset(9) };
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(dealt.len() as u64))?;
    writer.write_all(&dealt)?;
    let folder = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(folder.join("length"), format!("{:#x}", module.len()))?;
    fs::write(folder.join("stream-lengths"), format!("{lengths:#x?}"))?;
    Ok(fs::write(folder.join("packed"), writer.finish()?)?)
}
