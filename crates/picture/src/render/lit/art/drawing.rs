//! Reads a figure, which is built of shapes so that it is smooth at any size, and turns it into texels.

use glam::{Affine2, UVec2, Vec2};

use super::paint_line::{for_each_line, number, paint};
use super::shapes::{Outline, Shape};
use crate::render::ink::Wash;
use crate::render::lit::alphabet::Alphabets;
use crate::render::lit::texture::{Bitmap, Paint, Texel, Texture};

/// With the clear one.
pub const MOST_PAINTS: usize = 12;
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
    name: &'static str,
    is_pose: bool,
    /// From back to front.
    shapes: Vec<Shape>,
}

pub struct Drawing {
    pub paints: Vec<Paint>,
    paint_names: Vec<&'static str>,
    groups: Vec<Group>,
    /// A great figure is drawn small and shown large, so that it takes no more texels than another.
    scale: f32,
}

impl Drawing {
    pub fn parse(text: &'static str, alphabets: &mut Alphabets) -> Result<Self, String> {
        let mut drawing = Self {
            paints: vec![Paint::default()],
            paint_names: vec!["clear"],
            groups: Vec::new(),
            scale: 1.0,
        };
        for_each_line(text, |line| {
            match *line.split_whitespace().collect::<Vec<_>>() {
                ["paint", ..] if drawing.paints.len() == MOST_PAINTS => {
                    return Err("there are too many paints".into());
                }
                ["paint", name, ref rest @ ..] => {
                    drawing.paint_names.push(name);
                    drawing.paints.push(paint(rest, Wash::Thick, alphabets)?);
                }
                ["size", percent] => drawing.scale = number(percent)? / 100.0,
                [kind @ ("part" | "pose"), name] => {
                    drawing.groups.push(Group { name, is_pose: kind == "pose", shapes: Vec::new() });
                }
                ref words => {
                    let shapes = drawing.shapes(words)?;
                    drawing
                        .groups
                        .last_mut()
                        .ok_or("a shape belongs in a part or a pose")?
                        .shapes
                        .extend(shapes);
                }
            }
            Ok(())
        })?;
        let is_drawn = drawing.poses().count() > 0 && drawing.poses().all(|pose| !pose.shapes.is_empty());
        if is_drawn { Ok(drawing) } else { Err("there must be a pose, and a shape in each".into()) }
    }

    fn poses(&self) -> impl Iterator<Item = &Group> {
        self.groups.iter().filter(|group| group.is_pose)
    }

    fn shapes(&self, words: &[&str]) -> Result<Vec<Shape>, String> {
        let is_verb = |word: &&str| ["move", "turn", "scale", "mirror", "both"].contains(word);
        let (what, changes) = words.split_at(words.iter().position(is_verb).unwrap_or(words.len()));
        let shapes = match *what {
            [name] => {
                let group = self.groups.iter().find(|group| group.name == name);
                group.ok_or_else(|| format!("no earlier part is called {name}"))?.shapes.clone()
            }
            [kind, paint, ref numbers @ ..] => vec![self.shape(outline(kind, numbers)?, paint)?],
            [] => return Err("expected a shape or a part".into()),
        };
        changed(shapes, changes)
    }

    fn shape(&self, outline: Outline, paint: &str) -> Result<Shape, String> {
        let (name, percent) = paint.split_once(':').unwrap_or((paint, "100"));
        let paint = self
            .paint_names
            .iter()
            .position(|&other| other == name)
            .ok_or_else(|| format!("no paint is called {name}"))?;
        Ok(Shape { outline, placing: Affine2::IDENTITY, paint: paint as u8, shade: number(percent)? / 100.0 })
    }

    pub fn rasterise(&self) -> Vec<Pose> {
        let pose = |group: &Group| {
            let bounds = group.shapes.iter().filter(|shape| shape.paint != 0).map(Shape::bounds);
            let [least, most] = bounds.reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]).unwrap_or_default();
            let corner = Vec2::new(least.x, most.y);
            let mut bitmap =
                Bitmap::new(((most - least) * TEXELS_PER_UNIT).as_uvec2() + 1, |_, _| Texel::default());
            group.shapes.iter().for_each(|shape| self.draw(&mut bitmap, corner, shape));
            let (texture, scale) = (Texture::new(bitmap, &self.paints), self.scale);
            Pose { name: group.name, texture, corner: corner * scale / 100.0, scale }
        };
        self.poses().map(pose).collect()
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
                y += 1 + ((contact.distance - SHADOW) * texels_per_distance).min(1e4) as u32;
            }
        }
    }
}

fn point(word: &str) -> Result<Vec2, String> {
    let (x, y) = word.split_once(',').ok_or_else(|| format!("{word} is not x,y"))?;
    Ok(Vec2::new(number(x)?, number(y)?))
}

fn outline(kind: &str, words: &[&str]) -> Result<Outline, String> {
    match (kind, words) {
        ("ball", [middle, radii]) => Ok(Outline::Ball(point(middle)?, point(radii)?)),
        ("limb", [_, _, _, _, ..]) if words.len().is_multiple_of(2) => words
            .chunks(2)
            .map(|joint| Ok((point(joint[0])?, number(joint[1])?)))
            .collect::<Result<_, _>>()
            .map(Outline::Limb),
        ("plate", [_, _, _, ..]) => {
            words.iter().map(|word| point(word)).collect::<Result<_, _>>().map(Outline::Plate)
        }
        _ => Err(
            "expected a ball with a middle and radii, a limb with points and radii, or a plate with corners"
                .into(),
        ),
    }
}

/// `shapes` after each of the changes in `words`, in turn.
fn changed(mut shapes: Vec<Shape>, words: &[&str]) -> Result<Vec<Shape>, String> {
    let (mut first, about) = (0, |pivot: Vec2, change: Affine2| {
        Affine2::from_translation(pivot) * change * Affine2::from_translation(-pivot)
    });
    let (change, rest) = match *words {
        [] => return Ok(shapes),
        ["move", by, ref rest @ ..] => (Affine2::from_translation(point(by)?), rest),
        ["turn", degrees, pivot, ref rest @ ..] => {
            (about(point(pivot)?, Affine2::from_angle(number(degrees)?.to_radians())), rest)
        }
        ["scale", percent, pivot, ref rest @ ..] => {
            (about(point(pivot)?, Affine2::from_scale(point(percent)? / 100.0)), rest)
        }
        ["mirror", ref rest @ ..] => (Affine2::from_scale(MIRROR), rest),
        ["both", ref rest @ ..] => {
            first = shapes.len();
            shapes.extend_from_within(..);
            (Affine2::from_scale(MIRROR), rest)
        }
        _ => return Err("expected move X,Y, turn DEGREES X,Y, scale X,Y X,Y, mirror or both".into()),
    };
    for shape in &mut shapes[first..] {
        shape.placing = change * shape.placing;
    }
    changed(shapes, rest)
}
