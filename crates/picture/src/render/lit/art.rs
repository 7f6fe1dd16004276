//! The art files in assets/. docs/contributors/art.md gives their formats.

mod drawing;
mod figure_file;
mod material_file;
mod paint;
mod shapes;
mod syntax;

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use include_dir::{Dir, include_dir};

use super::alphabet::Alphabets;
use super::texture::{Material, Paint};
use drawing::Drawing;
pub use drawing::Pose;
pub use figure_file::MOST_PAINTS;
use material_file::MaterialFile;
use syntax::ArtError;

static MATERIALS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/materials");
static FIGURES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/figures");

/// Every file is parsed at once. Each is turned into texels when it is first wanted.
pub static ART: LazyLock<Art> = LazyLock::new(Art::parse);

pub struct Art {
    pub alphabets: Alphabets,
    materials: BTreeMap<&'static str, (MaterialFile, OnceLock<Material>)>,
    figures: BTreeMap<&'static str, Figure>,
}

pub struct Figure {
    drawing: Drawing,
}

impl Art {
    fn parse() -> Self {
        let mut alphabets = Alphabets::default();
        let materials = parse_folder(&MATERIALS, "materials", |text| {
            Ok((MaterialFile::parse(text, &mut alphabets)?, OnceLock::new()))
        });
        let figures = parse_folder(&FIGURES, "figures", |text| Figure::parse(text, &mut alphabets));
        Self { alphabets, materials, figures }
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
    mut parse: impl FnMut(&str) -> Result<T, ArtError>,
) -> BTreeMap<&'static str, T> {
    let parsed = files.files().filter_map(|file| {
        let name = file.path().to_str()?.strip_suffix(".txt")?;
        let text = file.contents_utf8().ok_or_else(|| ArtError::of_file("it is not UTF-8"));
        Some((
            name,
            text.and_then(&mut parse).unwrap_or_else(|error| panic!("assets/{folder}/{name}.txt, {error}")),
        ))
    });
    parsed.collect()
}

impl Figure {
    pub fn parse(text: &str, alphabets: &mut Alphabets) -> Result<Self, ArtError> {
        Ok(Self { drawing: figure_file::parse(text, alphabets)? })
    }

    pub fn paints(&self) -> &[Paint] {
        &self.drawing.paints
    }

    pub fn pose_count(&self) -> usize {
        self.drawing.poses().count()
    }

    /// The poses with this name take turns, one for each `beat`. Without any, those with the first name do.
    pub fn pose(&self, name: &str, beat: usize) -> &Pose {
        let poses = self.drawing.poses();
        let first = poses.clone().next().expect("the parser wants a pose");
        let name = if poses.clone().any(|pose| pose.name == name) { name } else { &first.name };
        let mut named = poses.filter(|pose| pose.name == name);
        self.drawing.texels_of(named.nth(beat % named.clone().count()).unwrap_or(first))
    }
}

/// For tests that count allocations.
#[cfg(test)]
pub fn rasterise_every_pose() {
    for Figure { drawing } in ART.figures.values() {
        drawing.poses().for_each(|pose| _ = drawing.texels_of(pose));
    }
}

#[cfg(test)]
mod tests;
