//! A figure: its paints, the name that it is written in, and its poses.

use std::sync::OnceLock;

use glam::Vec3;

use super::ascii::AsciiArt;
use super::drawing::{Drawing, Pose};
use super::paint::paint_of;
use crate::render::lit::alphabet::{Alphabets, Name};
use crate::render::lit::texture::Paint;
use crate::world::art::AsciiFrame;
use crate::world::art::figure_file::FigureFile;
use crate::world::art::shapes::Shape;

/// Of ASCII art that has none of its own.
const PLAIN: Vec3 = Vec3::new(1.0, 0.95, 0.8);

pub struct Figure {
    pub name: Name,
    /// The first is clear.
    paints: Vec<Paint>,
    scale: f32,
    frames: Vec<Frame>,
}

/// One of the drawings of a pose.
pub struct Frame {
    pose_name: String,
    source: Source,
    /// Made when first wanted. All of a level's at once would make its first frame late.
    texels: OnceLock<Pose>,
}

enum Source {
    Shapes(Vec<Shape>),
    Ascii(AsciiArt),
}

impl Figure {
    pub fn of_shapes(name: &str, file: &FigureFile, alphabets: &mut Alphabets) -> Self {
        let paints = [Paint::default()]
            .into_iter()
            .chain(file.paints.iter().map(|line| paint_of(line, alphabets)))
            .collect();
        let frames =
            file.poses().map(|pose| Frame::new(&pose.name, Source::Shapes(pose.shapes.clone()))).collect();
        Self { name: name_of(name, alphabets), paints, scale: file.scale, frames }
    }

    pub fn of_ascii(name: &str, frames: &[AsciiFrame], alphabets: &mut Alphabets) -> Self {
        let frames: Vec<_> = frames.iter().map(|frame| AsciiArt::new(frame, alphabets)).collect();
        let paint =
            Paint::new(frames.iter().find_map(AsciiArt::colour).unwrap_or(PLAIN), false, alphabets.add("#"));
        let frames = frames.into_iter().map(|art| Frame::new("idle", Source::Ascii(art))).collect();
        Self { name: name_of(name, alphabets), paints: vec![Paint::default(), paint], scale: 1.0, frames }
    }

    pub fn paints(&self) -> &[Paint] {
        &self.paints
    }

    pub fn pose_names(&self) -> impl Iterator<Item = &str> {
        self.frames.iter().map(|frame| frame.pose_name.as_str())
    }

    /// The frames of the pose with this name take turns, one for each `beat`. Without any, those of the first pose do.
    pub fn frame(&self, name: &str, beat: usize) -> &Frame {
        let name = self.pose_names().find(|&other| other == name).unwrap_or(&self.frames[0].pose_name);
        let mut named = self.frames.iter().filter(|frame| frame.pose_name == name);
        named.nth(beat % named.clone().count()).unwrap_or(&self.frames[0])
    }

    pub fn pose(&self, name: &str, beat: usize) -> &Pose {
        self.texels_of(self.frame(name, beat))
    }

    pub fn texels_of<'a>(&self, frame: &'a Frame) -> &'a Pose {
        frame.texels.get_or_init(|| match &frame.source {
            Source::Shapes(shapes) => Drawing { shapes, paints: &self.paints, scale: self.scale }.rasterise(),
            Source::Ascii(art) => art.silhouette(&self.paints),
        })
    }

    #[cfg(test)]
    pub fn rasterise(&self) {
        self.frames.iter().for_each(|frame| _ = self.texels_of(frame));
    }
}

impl Frame {
    fn new(pose_name: &str, source: Source) -> Self {
        Self { pose_name: pose_name.into(), source, texels: OnceLock::new() }
    }

    pub fn ascii(&self) -> Option<&AsciiArt> {
        if let Source::Ascii(art) = &self.source { Some(art) } else { None }
    }
}

fn name_of(name: &str, alphabets: &mut Alphabets) -> Name {
    alphabets.add_name(name).or_else(|| alphabets.add_name("figure")).unwrap_or_default()
}
