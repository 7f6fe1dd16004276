//! Compiles the art, for `render/lit/art.rs` and `font.rs` to read.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use voidwalker_art::tape::Recorder;
use voidwalker_art::{figure, font, material};

type Record = fn(&str, &mut Recorder) -> Result<(), String>;

/// The count of files, and then each with its name.
fn record_folder(folder: &str, record: Record, out: &mut Recorder) -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=../../{folder}");
    let mut names = Vec::new();
    for entry in fs::read_dir(format!("../../{folder}"))? {
        names.extend(entry?.file_name().to_string_lossy().strip_suffix(".txt").map(String::from));
    }
    names.sort();
    out.step(names.len());
    for name in names {
        out.word(&name);
        if let Err(problem) = record(&fs::read_to_string(format!("../../{folder}/{name}.txt"))?, out) {
            println!("cargo::error={folder}/{name}.txt, {problem}");
        }
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let (mut art, mut glyphs) = (Recorder::default(), Recorder::default());
    record_folder("assets/materials", material::record, &mut art)?;
    record_folder("assets/figures", figure::record, &mut art)?;
    font::record(&mut glyphs);
    let folder = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(folder.join("art.tape"), art.finish())?;
    Ok(fs::write(folder.join("font.tape"), glyphs.finish())?)
}
