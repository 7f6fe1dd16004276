//! The art files in assets/, which build.rs compiles. docs/art.md gives their formats.

mod drawing;
mod material_file;
mod paint;
mod shapes;

use std::sync::{LazyLock, OnceLock};

pub use voidwalker_art::figure::MOST_PAINTS;
use voidwalker_art::tape::Tape;

use super::alphabet::Alphabets;
use super::texture::{Material, Paint};
use drawing::Drawing;
pub use drawing::Pose;
use material_file::MaterialFile;

/// Every file is read at once. Each is turned into texels when it is first wanted.
pub static ART: LazyLock<Art> =
    LazyLock::new(|| Art::read(&mut Tape::new(include_bytes!(concat!(env!("OUT_DIR"), "/art.tape")))));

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
    fn read(tape: &mut Tape) -> Self {
        let (mut alphabets, mut materials, mut figures) = (Alphabets::default(), Vec::new(), Vec::new());
        for _ in 0..tape.step() {
            materials.push((tape.word(), (MaterialFile::read(tape, &mut alphabets), OnceLock::new())));
        }
        for _ in 0..tape.step() {
            figures.push((
                tape.word(),
                Figure { drawing: Drawing::read(tape, &mut alphabets), poses: OnceLock::new() },
            ));
        }
        Self { alphabets, materials, figures }
    }

    #[inline(never)]
    pub fn material(&self, name: &str) -> &Material {
        let (file, material) = named(&self.materials, "materials", name);
        material.get_or_init(|| file.build())
    }

    #[inline(never)]
    pub fn figure(&self, name: &str) -> &Figure {
        named(&self.figures, "figures", name)
    }
}

fn named<'a, T>(entries: &'a [(&str, T)], folder: &str, name: &str) -> &'a T {
    let found = entries.iter().find(|entry| entry.0 == name);
    &found.unwrap_or_else(|| panic!("there is no assets/{folder}/{name}.txt")).1
}

impl Figure {
    pub fn paints(&self) -> &[Paint] {
        &self.drawing.paints
    }

    pub fn is_quiet(&self) -> bool {
        self.drawing.is_quiet
    }

    #[inline(never)]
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
