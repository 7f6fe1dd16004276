//! Real maps and textures, which belong to their authors and so are not in this repository.
//!
//! `CUB_CORPUS` names their folder. Its `manifest.tsv` has a model-labelled verdict for each map.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use crate::cub::{Map, Strictness, Texture};

fn corpus() -> Option<PathBuf> {
    let folder = std::env::var_os("CUB_CORPUS").map(PathBuf::from);
    if folder.is_none() {
        // The test harness would swallow `eprintln!`.
        writeln!(std::io::stderr(), "skipped a corpus test: CUB_CORPUS is not set").unwrap();
    }
    folder
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

/// How our verdict differs from a row of the manifest, if it does.
fn disagreement(row: &BTreeMap<&str, &str>, bytes: &[u8]) -> Option<String> {
    match Map::parse(bytes, Strictness::Strict) {
        Ok(map) => {
            let ((width, height), (x, y, facing)) = (map.size(), map.start());
            let ours = format!("accept {width} {height} {x} {y} {facing}");
            let columns = ["verdict", "width", "height", "player_x", "player_y", "facing"];
            (ours != columns.map(|column| row[column]).join(" ")).then_some(ours)
        }
        Err(refusal) => {
            let is_listed = row["all_causes"].split(',').any(|cause| cause == refusal.code.to_string());
            let offer_is_true = refusal.lenient_accepts == Map::parse(bytes, Strictness::Lenient).is_ok();
            (!is_listed || !offer_is_true).then(|| format!("{} at {refusal}", refusal.code))
        }
    }
}

#[test]
fn every_map_gets_the_verdict_in_the_manifest() {
    let Some(folder) = corpus() else { return };
    let manifest = fs::read_to_string(folder.join("manifest.tsv")).unwrap();
    let (header, rows) = manifest.split_once('\n').unwrap();
    assert!(!rows.is_empty());
    let wrong: Vec<_> = rows
        .lines()
        .filter_map(|line| {
            let row: BTreeMap<_, _> = header.split('\t').zip(line.split('\t')).collect();
            let ours = disagreement(&row, &fs::read(folder.join(row["path"])).unwrap())?;
            Some(format!("{line}\n    but we say {ours}"))
        })
        .collect();
    assert!(wrong.is_empty(), "{} maps disagree:\n{}", wrong.len(), wrong.join("\n"));
}

#[test]
fn every_texture_decodes_but_the_one_whose_rows_are_short() {
    let Some(folder) = corpus() else { return };
    let mut textures = files_under(&folder);
    textures
        .retain(|path| path.extension().is_some_and(|extension| extension == "xpm" || extension == "png"));
    assert!(!textures.is_empty());
    let broken: Vec<_> = textures
        .iter()
        .filter_map(|path| {
            Some(format!(
                "{}: {}",
                path.file_name()?.display(),
                Texture::decode(&fs::read(path).unwrap()).err()?
            ))
        })
        .collect();
    assert_eq!(broken, ["gigachad.xpm: Row 1 of the XPM has 255 of its 256 pixels."]);
}
