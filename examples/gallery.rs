//! Writes the frames that `scripts/gallery` shoots.

use std::{fs, io};

fn main() -> io::Result<()> {
    let mut scenes = Vec::new();
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/gallery-scenes"))? {
        let path = entry?.path();
        scenes.push((path.file_stem().unwrap_or_default().display().to_string(), fs::read_to_string(&path)?));
    }
    scenes.sort();
    print!("{}", voidwalker::gallery::shoot(scenes, &std::env::args().skip(1).collect::<Vec<_>>()));
    Ok(())
}
