//! The art files in assets/, compiled in. docs/art.md gives their formats.

mod drawing;
mod material_file;
mod paint_line;
mod shapes;

use std::sync::{LazyLock, OnceLock};

use voidwalker_rules::folder::{Folder, packed_flush};

use super::alphabet::Alphabets;
use super::texture::{Material, Paint};
use drawing::Drawing;
pub use drawing::{MOST_PAINTS, Pose};
use material_file::MaterialFile;

const MATERIALS: Folder = Folder(packed_flush!("../../assets/materials"));
const FIGURES: Folder = Folder(packed_flush!("../../assets/figures"));

/// Every file is read at once. Each is turned into texels when it is first wanted.
pub static ART: LazyLock<Art> = LazyLock::new(|| Art::read(MATERIALS, FIGURES));

pub struct Art {
    pub alphabets: Alphabets,
    materials: Vec<(&'static str, (MaterialFile, OnceLock<Material>))>,
    figures: Vec<(&'static str, Figure)>,
}

pub struct Figure {
    drawing: Drawing,
    poses: OnceLock<Vec<Pose>>,
}

impl Art {
    fn read(materials: Folder, figures: Folder) -> Self {
        let mut alphabets = Alphabets::default();
        let materials =
            read_each(materials, |text| Ok((MaterialFile::parse(text, &mut alphabets)?, OnceLock::new())));
        let figures = read_each(figures, |text| {
            Ok(Figure { drawing: Drawing::parse(text, &mut alphabets)?, poses: OnceLock::new() })
        });
        Self { alphabets, materials, figures }
    }

    pub fn material(&self, name: &str) -> &Material {
        let (file, material) = named(&self.materials, "materials", name);
        material.get_or_init(|| file.build())
    }

    pub fn figure(&self, name: &str) -> &Figure {
        named(&self.figures, "figures", name)
    }
}

fn read_each<T>(
    folder: Folder,
    mut parse: impl FnMut(&'static str) -> Result<T, String>,
) -> Vec<(&'static str, T)> {
    folder
        .map(|(name, text)| (name, parse(text).unwrap_or_else(|problem| panic!("{name}.txt, {problem}"))))
        .collect()
}

fn named<'a, T>(entries: &'a [(&str, T)], folder: &str, name: &str) -> &'a T {
    let found = entries.iter().find(|entry| entry.0 == name);
    &found.unwrap_or_else(|| panic!("there is no assets/{folder}/{name}.txt")).1
}

impl Figure {
    pub fn paints(&self) -> &[Paint] {
        &self.drawing.paints
    }

    pub fn poses(&self) -> &[Pose] {
        self.poses.get_or_init(|| self.drawing.rasterise())
    }

    /// The poses with this name take turns, one for each `beat`. Without any, those with the first name do.
    pub fn pose(&self, name: &str, beat: usize) -> &Pose {
        let poses = self.poses();
        let name = if poses.iter().any(|pose| pose.name == name) { name } else { poses[0].name };
        let named = || poses.iter().filter(|pose| pose.name == name);
        named().nth(beat % named().count()).unwrap_or(&poses[0])
    }
}

#[cfg(test)]
mod tests;
