//! An author's ASCII art, ready to draw: as a figure, as a picture on a wall, or as a pattern.

use glam::{UVec2, Vec2, Vec3};

use super::drawing::Pose;
use crate::render::ink::channels;
use crate::render::lit::alphabet::{Alphabet, Alphabets};
use crate::render::lit::font::Dots;
use crate::render::lit::texture::{Bitmap, Material, Paint, Texel, Texture};
use crate::world::art::AsciiFrame;
use crate::world::grid::{CARDINALS, Cell, Grid, cell_at};

/// A character is twice as high as it is wide.
pub const ASPECT: Vec2 = Vec2::new(1.0, 2.0);
/// In cells: the width of a figure's character, and the longer side of the whole, at most.
const FIGURE: (f32, f32) = (0.12, 1.25);
/// In cells: the least and the most width of a pattern's character. Between those, the pattern is one cell wide.
const PATTERN: (f32, f32) = (0.125, 0.25);
const LONGEST_SIDE: u32 = 256;
/// The shades of a pattern's strokes and of what is between them.
const SHADES: (u8, u8) = (255, 110);

#[derive(Clone, Copy, Default)]
pub struct Character {
    /// Whether it is within the figure: a character, or a space that characters enclose.
    pub is_solid: bool,
    pub glyph: char,
    pub dots: Dots,
    /// Absent for a space.
    pub alphabet: Option<Alphabet>,
    pub colour: Option<Vec3>,
}

pub struct AsciiArt(pub Grid<Character>);

impl AsciiArt {
    pub fn new(frame: &AsciiFrame, alphabets: &mut Alphabets) -> Self {
        let mut characters = Grid::filled(frame.size(), Character::default());
        for cell in frame.cells() {
            let (typed, colour) = frame[cell];
            let glyph = if Dots::of(typed).is_some() { typed } else { '#' };
            characters[cell] = Character {
                is_solid: true,
                glyph,
                dots: Dots::of(glyph).unwrap_or_default(),
                alphabet: (glyph != ' ').then(|| alphabets.add_literal(glyph)),
                colour: colour.map(channels),
            };
        }
        let is_on_edge = |cell: &Cell| CARDINALS.iter().any(|&way| !frame.contains(cell + way));
        let mut outside: Vec<_> = frame.cells().filter(is_on_edge).collect();
        while let Some(cell) = outside.pop() {
            if characters.get(cell).is_some_and(|it| it.is_solid && it.alphabet.is_none()) {
                characters[cell].is_solid = false;
                outside.extend(CARDINALS.map(|way| cell + way));
            }
        }
        // What is between the characters is of one colour, however far each row was typed.
        let mut art = Self(characters);
        let chief = art.colour();
        for cell in frame.cells().filter(|&cell| frame[cell].0 == ' ') {
            art.0[cell].colour = chief;
        }
        art
    }

    /// In widths of a character.
    pub fn extent(&self) -> Vec2 {
        self.0.size().as_vec2() * ASPECT
    }

    /// The character at a point of the whole, where each axis is from 0 to 1, and the point within that.
    pub fn at(&self, point: Vec2) -> Option<(Character, Vec2)> {
        let place = point * self.0.size().as_vec2();
        Some((self.0.get(cell_at(place))?, place.fract()))
    }

    /// The commonest that it has of its own.
    pub fn colour(&self) -> Option<Vec3> {
        let mut counts: Vec<(Vec3, usize)> = Vec::new();
        for colour in self.0.values().iter().filter(|it| it.alphabet.is_some()).filter_map(|it| it.colour) {
            match counts.iter_mut().find(|entry| entry.0 == colour) {
                Some(entry) => entry.1 += 1,
                None => counts.push((colour, 1)),
            }
        }
        counts.into_iter().max_by_key(|entry| entry.1).map(|entry| entry.0)
    }

    /// Its outline, standing on the origin, for all that is not drawn character by character.
    pub fn silhouette(&self, paints: &[Paint]) -> Pose {
        let bitmap = Bitmap::new(self.0.size().as_uvec2(), |x, y| {
            let Character { is_solid, alphabet, .. } = self.0[Cell::new(x as i32, y as i32)];
            Texel { shade: if alphabet.is_some() { 255 } else { 0 }, paint: is_solid.into() }
        });
        let size = self.extent() * FIGURE.0.min(FIGURE.1 / self.extent().max_element());
        Pose::new(Texture::new(bitmap, paints), Vec2::new(-size.x / 2.0, size.y), size)
    }

    /// Each stroke is written in its own character. `ground` is the paint of what is between them.
    pub fn material(&self, ground: Paint) -> Material {
        let (mut paints, mut numbers) = (vec![Paint::default(), ground], Grid::filled(self.0.size(), 1));
        for cell in self.0.cells() {
            let Character { alphabet: Some(alphabet), colour, .. } = self.0[cell] else { continue };
            let paint = Paint::new(colour.unwrap_or(ground.colour()), false, alphabet);
            let known = paints
                .iter()
                .position(|other| (other.alphabet, other.reflects) == (alphabet, paint.reflects));
            numbers[cell] = u8::try_from(known.unwrap_or(paints.len())).unwrap_or(1);
            paints.extend((usize::from(numbers[cell]) == paints.len()).then_some(paint));
        }
        let size = (self.extent() * 8.0).as_uvec2().map(|side| side.next_power_of_two().min(LONGEST_SIDE));
        let bitmap = Bitmap::new(size, |x, y| {
            let point = (UVec2::new(x, y).as_vec2() + 0.5) / size.as_vec2();
            match self.at(point).filter(|(character, within)| character.dots.inks(*within)) {
                Some(_) => {
                    Texel { shade: SHADES.0, paint: numbers[cell_at(point * self.0.size().as_vec2())] }
                }
                None => Texel { shade: SHADES.1, paint: 1 },
            }
        });
        Material::new(bitmap, self.extent() * self.extent().x.recip().clamp(PATTERN.0, PATTERN.1), &paints)
    }
}
