//! Reads a figure, which is built of shapes so that it is smooth at any size, and turns it into texels.

use glam::{Affine2, UVec2, Vec2};
use voidwalker_art::figure::step;
use voidwalker_art::tape::{Tape, Track};

use super::paint::read_paint;
use super::shapes::{Outline, Shape};
use crate::render::ink::Wash;
use crate::render::lit::alphabet::Alphabets;
use crate::render::lit::texture::{Bitmap, Paint, Texel, Texture};

const TEXELS_PER_CELL: f32 = 140.0;
const TEXELS_PER_UNIT: f32 = TEXELS_PER_CELL / 100.0;
/// A shape darkens what is behind it this far round, in hundredths of a cell, so that the two are told apart.
const SHADOW: f32 = 2.2;
const MIRROR: Vec2 = Vec2::new(-1.0, 1.0);

pub struct Pose {
    pub name: &'static str,
    pub texture: Texture,
    /// Its top left corner, in cells from the figure's foot, with y upward.
    pub corner: Vec2,
    scale: f32,
}

impl Pose {
    /// In cells.
    pub fn size(&self) -> Vec2 {
        self.texture.largest().size.as_vec2() * self.scale / TEXELS_PER_CELL
    }
}

struct Group {
    /// A pose's. A part has none.
    name: &'static str,
    /// From back to front.
    shapes: Vec<Shape>,
}

pub struct Drawing {
    pub paints: Vec<Paint>,
    /// Its paints have a wall's wash, so that it can share a wall's spans.
    pub is_quiet: bool,
    groups: Vec<Group>,
    /// A great figure is drawn small and shown large, so that it takes no more texels than another.
    scale: f32,
}

impl Drawing {
    pub fn read(tape: &mut Tape, alphabets: &mut Alphabets) -> Self {
        let mut drawing =
            Self { paints: vec![Paint::default()], is_quiet: false, groups: Vec::new(), scale: 1.0 };
        // Where the shapes of the latest line begin, in their group.
        let mut line = 0;
        loop {
            match tape.step() {
                step::END => return drawing,
                step::PAINT => {
                    let wash = if drawing.is_quiet { Wash::Usual } else { Wash::Thick };
                    drawing.paints.push(read_paint(tape, wash, alphabets));
                }
                step::SIZE => drawing.scale = tape.number(Track::Sizes) / 100.0,
                step::QUIET => drawing.is_quiet = true,
                kind @ (step::PART | step::POSE) => {
                    let name = if kind == step::POSE { tape.word() } else { "" };
                    drawing.groups.push(Group { name, shapes: Vec::new() });
                }
                kind @ step::COPY..=step::PLATE => {
                    let added = if kind == step::COPY {
                        drawing.groups[tape.step()].shapes.clone()
                    } else {
                        vec![shape(kind, tape)]
                    };
                    line = drawing.latest().len();
                    drawing.latest().extend(added);
                }
                kind => change(kind, tape, drawing.latest(), line),
            }
        }
    }

    fn latest(&mut self) -> &mut Vec<Shape> {
        let last = self.groups.len() - 1;
        &mut self.groups[last].shapes
    }

    pub fn rasterise(&self) -> Vec<Pose> {
        let pose = |group: &Group| {
            let bounds = group.shapes.iter().filter(|shape| shape.paint != 0).map(Shape::bounds);
            let [least, most] = bounds.reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]).unwrap_or_default();
            let corner = Vec2::new(least.x, most.y);
            let mut bitmap =
                Bitmap::new(((most - least) * TEXELS_PER_UNIT).as_uvec2() + 1, &|_, _| Texel::default());
            group.shapes.iter().for_each(|shape| self.draw(&mut bitmap, corner, shape));
            let (texture, scale) = (Texture::new(bitmap, &self.paints), self.scale);
            Pose { name: group.name, texture, corner: corner * scale / 100.0, scale }
        };
        self.groups.iter().filter(|group| !group.name.is_empty()).map(pose).collect()
    }

    fn draw(&self, bitmap: &mut Bitmap, corner: Vec2, shape: &Shape) {
        let per_unit = Vec2::new(TEXELS_PER_UNIT, -TEXELS_PER_UNIT);
        let [least, most] = shape.bounds();
        let [a, b] = [least - SHADOW, most + SHADOW]
            .map(|point| ((point - corner) * per_unit).as_uvec2().min(bitmap.size - 1));
        let (unplace, is_matt) = (
            shape.placing.inverse(),
            shape.paint != 0 && !self.paints[usize::from(shape.paint)].is_glowing(),
        );
        // A distance is only an estimate, so a little less than all of it is skipped.
        let texels_per_distance = 0.7 * TEXELS_PER_UNIT / unplace.matrix2.y_axis.length_squared().sqrt();
        for x in a.x..=b.x {
            let mut y = b.y;
            while y <= a.y {
                let contact = shape.outline.contact(
                    unplace.transform_point2(corner + (UVec2::new(x, y).as_vec2() + 0.5) / per_unit),
                );
                let texel = &mut bitmap.texels[(x * bitmap.size.y + y) as usize];
                if contact.distance <= 0.0 {
                    let light = if is_matt {
                        shape.light_on(contact.lean)
                    } else {
                        1.0 - 0.45 * contact.lean.length_squared()
                    };
                    *texel = Texel { shade: (255.0 * light * shape.shade) as u8, paint: shape.paint };
                } else if is_matt && contact.distance < SHADOW {
                    texel.shade = (f32::from(texel.shade) * (0.4 + 0.6 * contact.distance / SHADOW)) as u8;
                }
                y += 1 + u32::from(((contact.distance - SHADOW) * texels_per_distance) as u16);
            }
        }
    }
}

fn pair(tape: &mut Tape) -> Vec2 {
    Vec2::new(tape.number(Track::Sizes), tape.number(Track::Sizes))
}

fn shape(kind: usize, tape: &mut Tape) -> Shape {
    let (paint, shade) = (tape.step() as u8, tape.count(Track::Shades) as f32 / 100.0);
    let outline = match kind {
        step::BALL => Outline::Ball(tape.point().into(), pair(tape)),
        step::LIMB => Outline::Limb(
            (0..tape.step()).map(|_| (tape.point().into(), tape.number(Track::Sizes))).collect(),
        ),
        _ => Outline::Plate((0..tape.step()).map(|_| tape.point().into()).collect()),
    };
    Shape { outline, placing: Affine2::IDENTITY, paint, shade }
}

/// Changes the shapes from `first` on.
fn change(kind: usize, tape: &mut Tape, shapes: &mut Vec<Shape>, mut first: usize) {
    let mut change = match kind {
        step::MOVE => Affine2::from_translation(pair(tape)),
        step::TURN => Affine2::from_angle(tape.number(Track::Sizes).to_radians()),
        step::SCALE => Affine2::from_scale(pair(tape) / 100.0),
        _ => Affine2::from_scale(MIRROR),
    };
    if matches!(kind, step::TURN | step::SCALE) {
        let pivot = pair(tape);
        change.translation = change.matrix2 * -pivot + pivot;
    } else if kind == step::BOTH {
        let copied = std::mem::replace(&mut first, shapes.len());
        shapes.extend_from_within(copied..);
    }
    for shape in &mut shapes[first..] {
        shape.placing = change * shape.placing;
    }
}
