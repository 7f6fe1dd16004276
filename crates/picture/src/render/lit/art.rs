//! The art files in assets/. docs/contributors/art.md gives their formats.

mod ascii;
mod drawing;
mod figure;
mod material_file;
mod paint;

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock, OnceLock};

use include_dir::{Dir, include_dir};

use super::alphabet::Alphabets;
use super::texture::Material;
pub use crate::world::art::figure_file::MOST_PAINTS;
use crate::world::art::figure_file::{FigureFile, Limits};
use crate::world::art::syntax::ArtError;
pub use ascii::{AsciiArt, Character};
pub use drawing::Pose;
pub use figure::Figure;
use material_file::MaterialFile;

static MATERIALS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/materials");
static FIGURES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/figures");

const LIMITS: Limits = Limits { shapes: 500, points: 500, groups: 500, reach: 500.0 };

/// Every file is parsed at once. Each is turned into texels when it is first wanted.
pub static ART: LazyLock<Art> = LazyLock::new(Art::parse);

pub struct Art {
    pub alphabets: Arc<Alphabets>,
    materials: BTreeMap<&'static str, (MaterialFile, OnceLock<Material>)>,
    figures: BTreeMap<&'static str, Figure>,
}

impl Art {
    fn parse() -> Self {
        let mut alphabets = Alphabets::default();
        let materials = parse_folder(&MATERIALS, "materials", |_, text| {
            Ok((MaterialFile::parse(text, &mut alphabets)?, OnceLock::new()))
        });
        let figures = parse_folder(&FIGURES, "figures", |name, text| {
            Ok(Figure::of_shapes(name, &FigureFile::parse(text, LIMITS)?, &mut alphabets))
        });
        Self { alphabets: Arc::new(alphabets), materials, figures }
    }

    pub fn material(&self, name: &str) -> &Material {
        let (file, material) =
            self.materials.get(name).unwrap_or_else(|| panic!("there is no assets/materials/{name}.txt"));
        material.get_or_init(|| file.build())
    }

    pub fn figure(&self, name: &str) -> &Figure {
        self.figures.get(name).unwrap_or_else(|| panic!("there is no assets/figures/{name}.txt"))
    }
}

/// Each `.txt` file, by its name. A mistake in the game's own art is a panic that names the file and the line.
fn parse_folder<T>(
    files: &Dir<'static>,
    folder: &str,
    mut parse: impl FnMut(&str, &str) -> Result<T, ArtError>,
) -> BTreeMap<&'static str, T> {
    let parsed = files.files().filter_map(|file| {
        let name = file.path().to_str()?.strip_suffix(".txt")?;
        let text = file.contents_utf8().ok_or_else(|| ArtError::of_file("it is not UTF-8"));
        Some((
            name,
            text.and_then(|text| parse(name, text))
                .unwrap_or_else(|error| panic!("assets/{folder}/{name}.txt, {error}")),
        ))
    });
    parsed.collect()
}

/// For tests that count allocations.
#[cfg(test)]
pub fn rasterise_every_pose() {
    ART.figures.values().for_each(Figure::rasterise);
}

#[cfg(test)]
mod tests;
