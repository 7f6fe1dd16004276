//! One figure by itself, going through its poses, for the journal.

use glam::{Vec2, Vec4};

use super::alphabet::Alphabet;
use super::art::{ART, MOST_PAINTS};
use super::owner::Owner;
use super::samples::{Patch, Samples};
use super::sprite::Sprite;
use super::texture::Paint;
use super::typeset::Typesetter;
use crate::game::bestiary::CreatureKind;
use crate::game::fight::relic::Relic;
use crate::game::ware::Goods;
use crate::render::frame::Frame;
use crate::render::ink::rgb;

/// A creature's poses, each with the beats that it lasts.
const ROUTINE: [(&str, usize); 5] = [("idle", 5), ("walk", 7), ("wind-up", 4), ("strike", 2), ("open", 3)];
/// Rows that a relic rises and falls by.
const BOB: f32 = 0.8;

/// What a portrait is of.
#[derive(Clone, Copy, Debug)]
pub enum Sitter {
    Creature(CreatureKind),
    Relic(Relic),
}

/// Draws portraits. It keeps its buffers.
pub struct Portraits {
    samples: Samples,
    typesetter: Typesetter,
    frame: Frame,
}

impl Default for Portraits {
    fn default() -> Self {
        Self { samples: Samples::default(), typesetter: Typesetter::default(), frame: Frame::clear_layer() }
    }
}

impl Portraits {
    /// Columns and rows. With cells twice as high as they are wide, it is square.
    pub const SIZE: [usize; 2] = [44, 22];
    /// After this many beats, each of which should last a sixth of a second, it repeats.
    pub const BEATS: usize = 21;

    /// A layer with the portrait at its top left.
    pub fn draw(&mut self, sitter: Sitter, beat: usize) -> &Frame {
        let ([columns, rows], beat) = (Self::SIZE, beat % Self::BEATS);
        let (name, colour, routine, bob) = match sitter {
            Sitter::Creature(kind) => (kind.name(), None, &ROUTINE[..], 0.0),
            Sitter::Relic(relic) => {
                let (name, colour) = Goods::Relic(relic).look();
                let phase = beat as f32 * std::f32::consts::TAU / Self::BEATS as f32;
                (name, Some(colour), &ROUTINE[..1], BOB * (1.0 + libm::sinf(phase)))
            }
        };
        let figure = ART.figure(name);
        let mut poses = routine.iter().flat_map(|&(pose, beats)| std::iter::repeat_n(pose, beats)).cycle();
        let pose = figure.pose(poses.nth(beat).unwrap_or_default(), beat);
        // One scale for all its poses, from the box that holds them.
        let (mut least, mut most) = (Vec2::MAX, Vec2::MIN);
        for each in routine.iter().flat_map(|&(pose, _)| (0..2).map(move |beat| figure.pose(pose, beat))) {
            let corner = each.corner * Vec2::new(1.0, -1.0);
            (least, most) = (least.min(corner), most.max(corner + each.size()));
        }
        let room = rows as f32 - if colour.is_some() { 2.0 * BOB + 1.0 } else { 1.0 };
        let scale = Vec2::new(2.0, 1.0) * room / (most - least).max_element();
        let middle = Vec2::new(columns as f32 / 2.0, room / 2.0 + 0.5 + bob);
        let corner = middle + (pose.corner * Vec2::new(1.0, -1.0) - least.midpoint(most)) * scale;
        let (own, mut paints) = (figure.paints(), [Paint::default(); MOST_PAINTS]);
        paints[..own.len()].copy_from_slice(own);
        if let Some(colour) = colour {
            paints[1] = Paint::new(rgb(colour), true, paints[1].alphabet);
        }
        let samples = &mut self.samples;
        for row in 0..=rows {
            samples.patches[row].fill(Patch::default());
            samples.alphabets[row].fill(Alphabet::CLEAR);
            samples.owners[row].fill(Owner::Sky);
        }
        let (texture, placing) = (&pose.texture, Sprite::upright(corner, pose.size() * scale));
        Sprite {
            texture,
            paints: &paints,
            name: &figure.name.letters,
            light: Vec4::splat(1.1),
            nearness: 1.0,
            placing,
            owner: Owner::Subject(0),
        }
        .draw(samples);
        self.typesetter.set_layer(samples, &mut self.frame, [0..columns, 0..rows]);
        &self.frame
    }
}
