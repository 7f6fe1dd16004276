//! Real maps and textures, which belong to their authors and so are not in this repository.
//!
//! `CUB_CORPUS` names a folder of maps. Its `manifest.tsv` has a model-labelled verdict for each map.
//! `PNG_SUITE` names a folder of the valid files of Willem van Schaik's `PngSuite`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::cub::{Map, Strictness, Texture};

fn folder_in(variable: &str) -> PathBuf {
    std::env::var_os(variable).unwrap_or_else(|| panic!("{variable} must name a folder")).into()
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
#[ignore = "needs CUB_CORPUS"]
fn cub_corpus_every_map_gets_the_verdict_in_the_manifest() {
    let folder = folder_in("CUB_CORPUS");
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
#[ignore = "needs CUB_CORPUS"]
fn cub_corpus_every_texture_decodes_but_the_one_whose_rows_are_short() {
    let folder = folder_in("CUB_CORPUS");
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

#[test]
#[ignore = "needs PNG_SUITE"]
fn png_suite_every_picture_decodes_and_is_the_same_interlaced() {
    let mut pictures = BTreeMap::new();
    for path in files_under(&folder_in("PNG_SUITE")) {
        if let Some(name) = path.file_name().unwrap().to_str().unwrap().strip_suffix(".png") {
            let file = fs::read(&path).unwrap();
            let picture = Texture::decode(&file);
            pictures.insert(name.to_owned(), picture.unwrap_or_else(|error| panic!("{name}: {error}")));
        }
    }
    assert_eq!(pictures.len(), 161);
    // The fourth letter of a name is `i` for interlaced, and `n` for not.
    let twins: Vec<_> = (pictures.keys().filter(|name| &name[3..4] == "i"))
        .filter_map(|name| Some((name, pictures.get(&format!("{}n{}", &name[..3], &name[4..]))?)))
        .collect();
    assert!(!twins.is_empty());
    for (name, twin) in twins {
        assert!(pictures[name] == *twin, "{name}");
    }
}
