//! Writes glyphs, dots and lines in the layer of effects.

use glam::{Vec2, Vec3};

use crate::render::frame::{COLUMNS, Frame, Glyph, ROWS};
use crate::render::ink::{Blend, Ink, LEVELS, Tone, Wash};
use crate::render::lit::owner::Owner;
use crate::render::lit::samples::Samples;

/// By their filled quarters as bits: top left, top right, bottom left and bottom right.
const QUADRANTS: [char; 16] =
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];

/// Places are in columns and rows. What is outside the frame, or behind what the world shows, is left out.
pub struct Pen<'a> {
    world: &'a mut Frame,
    layer: &'a mut Frame,
    samples: &'a Samples,
    has_drawn: bool,
    pub ink: Ink,
    /// 1 ÷ the depth that it draws at.
    pub nearness: f32,
    /// Whether it passes behind every subject, however far off.
    pub spares_subjects: bool,
}

fn cell_of(place: Vec2) -> Option<(usize, usize)> {
    let is_inside = (0.0..COLUMNS as f32).contains(&place.x) && (0.0..ROWS as f32).contains(&place.y);
    is_inside.then_some((place.x as usize, place.y as usize))
}

impl<'a> Pen<'a> {
    /// Nearer than anything in the world.
    pub const IN_FRONT: f32 = f32::INFINITY;

    pub fn new([world, layer]: [&'a mut Frame; 2], samples: &'a Samples) -> Self {
        Self {
            world,
            layer,
            samples,
            has_drawn: false,
            ink: Ink::WHITE,
            nearness: Self::IN_FRONT,
            spares_subjects: false,
        }
    }

    /// The brightest ink of this hue that has no background.
    pub fn ink_of(colour: Vec3) -> Ink {
        Blend { tone: Tone::of(colour), level: LEVELS as u8 - 1, wash: Wash::Clear }.into()
    }

    pub fn has_drawn(&self) -> bool {
        self.has_drawn
    }

    pub fn owner_at(&self, place: Vec2) -> Option<Owner> {
        cell_of(place).map(|(column, row)| self.samples.owners[row][column])
    }

    /// Whether a subject, its outline or its remains show there.
    pub fn is_on_subject(&self, place: Vec2) -> bool {
        matches!(
            self.owner_at(place),
            Some(Owner::Subject(_) | Owner::Outline | Owner::Margin | Owner::Remains)
        )
    }

    pub fn put(&mut self, place: Vec2, character: char) {
        let Some((column, row)) = cell_of(place) else { return };
        let is_spared = self.spares_subjects && matches!(self.samples.owners[row][column], Owner::Subject(_));
        if !is_spared && self.samples.patches[row][column].nearness.z <= self.nearness {
            self.layer.rows[row][column] = Glyph::new(character, self.ink);
            self.world.rows[row][column].character = ' ';
            self.has_drawn = true;
        }
    }

    /// Fills a quarter of a cell, and keeps those that are filled already.
    pub fn dot(&mut self, place: Vec2) {
        let Some((column, row)) = cell_of(place) else { return };
        let before = self.layer.rows[row][column].character;
        let filled = QUADRANTS.iter().position(|&glyph| glyph == before).unwrap_or(0);
        let quarter = (place.x * 2.0) as usize % 2 + (place.y * 2.0) as usize % 2 * 2;
        self.put(place, QUADRANTS[filled | 1 << quarter]);
    }

    /// A line that is a column or half a row thick, which are the same in the usual cell.
    pub fn line(&mut self, from: Vec2, to: Vec2) {
        let steps = (((to - from).abs().max_element() * 2.0) as usize).min(4 * COLUMNS) + 1;
        for step in 0..=steps {
            let place = from.lerp(to, step as f32 / steps as f32);
            self.dot(place - Vec2::X * 0.25);
            self.dot(place + Vec2::X * 0.25);
        }
    }

    /// A streak that is pointed at both ends, and reaches `bulge` to each side in its middle.
    pub fn streak(&mut self, from: Vec2, to: Vec2, bulge: Vec2) {
        let strands = (bulge.abs().max_element() * 2.0).min(8.0) as i32 + 1;
        for strand in -strands..=strands {
            let middle = from.midpoint(to) + bulge * strand as f32 / strands as f32;
            self.line(from, middle);
            self.line(middle, to);
        }
    }
}
