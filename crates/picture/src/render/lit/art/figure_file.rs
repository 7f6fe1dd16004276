//! Parses a figure's text into its paints and the shapes of each pose.

use std::sync::OnceLock;

use glam::{Affine2, Vec2};

use super::drawing::{Drawing, Group};
use super::paint::parse_paint;
use super::shapes::{Outline, Shape};
use super::syntax::{ArtError, for_each_line, number, point, size};
use crate::render::lit::alphabet::Alphabets;
use crate::render::lit::texture::Paint;

/// With the clear one.
pub const MOST_PAINTS: usize = 12;
/// In one part or pose. Each `both` doubles them, so a short line could otherwise fill the memory.
const MOST_SHAPES: usize = 500;
/// How far from its foot a pose may reach, in hundredths of a cell. Its texels grow with the square of this.
const FURTHEST: f32 = 500.0;
const MIRROR: Vec2 = Vec2::new(-1.0, 1.0);

struct Parser<'a> {
    drawing: Drawing,
    paint_names: Vec<&'a str>,
}

pub fn parse(text: &str, alphabets: &mut Alphabets) -> Result<Drawing, ArtError> {
    let drawing = Drawing { paints: vec![Paint::default()], groups: Vec::new(), scale: 1.0 };
    let mut parser = Parser { drawing, paint_names: vec!["clear"] };
    for_each_line(text, |line| parser.line(&line.split_whitespace().collect::<Vec<_>>(), alphabets))?;
    let Parser { drawing, .. } = parser;
    if drawing.poses().count() == 0 || drawing.poses().any(|pose| pose.shapes.is_empty()) {
        return Err(ArtError::of_file("there must be a pose, and a shape in each"));
    }
    Ok(drawing)
}

impl<'a> Parser<'a> {
    fn line(&mut self, words: &[&'a str], alphabets: &mut Alphabets) -> Result<(), String> {
        let drawing = &mut self.drawing;
        match *words {
            ["paint", ..] if drawing.paints.len() == MOST_PAINTS => {
                return Err(format!("there are more than {} paints", MOST_PAINTS - 1));
            }
            ["paint", name, ref rest @ ..] => {
                drawing.paints.push(parse_paint(rest, alphabets)?);
                self.paint_names.push(name);
            }
            ["size", percent] => drawing.scale = size(percent)?,
            [kind @ ("part" | "pose"), name] => {
                drawing.groups.push(Group {
                    name: name.into(),
                    is_pose: kind == "pose",
                    shapes: Vec::new(),
                    texels: OnceLock::new(),
                });
            }
            _ => self.add_shapes(words)?,
        }
        Ok(())
    }

    /// A shape or an earlier group, and then its transforms.
    fn add_shapes(&mut self, words: &[&str]) -> Result<(), String> {
        let is_verb = |word: &&str| ["move", "turn", "scale", "mirror", "both"].contains(word);
        let (what, mut transforms) = words.split_at(words.iter().position(is_verb).unwrap_or(words.len()));
        let mut shapes = self.shapes(what)?;
        let group = self.drawing.groups.last_mut().ok_or("a shape belongs in a part or a pose")?;
        while !transforms.is_empty() && shapes.len() <= MOST_SHAPES {
            // `both` mirrors a copy, and keeps the shapes that it copied.
            let first = if transforms[0] == "both" { shapes.len() } else { 0 };
            shapes.extend_from_within(..first);
            let transform;
            (transform, transforms) = next_transform(transforms)?;
            for shape in &mut shapes[first..] {
                shape.placing = transform * shape.placing;
            }
        }
        if group.shapes.len() + shapes.len() > MOST_SHAPES {
            return Err(format!("{} has more than {MOST_SHAPES} shapes", group.name));
        }
        let is_near = |corner: Vec2| corner.abs().cmple(Vec2::splat(FURTHEST)).all();
        if group.is_pose && !shapes.iter().flat_map(Shape::bounds).all(is_near) {
            return Err(format!(
                "a shape reaches further than {FURTHEST} from the foot: draw it smaller, and use size"
            ));
        }
        group.shapes.extend(shapes);
        Ok(())
    }

    fn shapes(&self, words: &[&str]) -> Result<Vec<Shape>, String> {
        let (paint, outline) = match *words {
            [] => return Err("expected a shape or a part".into()),
            [name] => {
                let group = self.drawing.groups.iter().find(|group| group.name == name);
                return Ok(group.ok_or_else(|| format!("no earlier part is called {name}"))?.shapes.clone());
            }
            ["ball", paint, middle, radii] => (paint, Outline::Ball(point(middle)?, point(radii)?)),
            ["limb", paint, ref joints @ ..] if joints.len() >= 4 && joints.len().is_multiple_of(2) => {
                let joints = joints.chunks(2).map(|joint| Ok((point(joint[0])?, number(joint[1])?)));
                (paint, Outline::Limb(joints.collect::<Result<_, String>>()?))
            }
            ["plate", paint, ref corners @ ..] if corners.len() >= 3 => {
                (paint, Outline::Plate(corners.iter().copied().map(point).collect::<Result<_, _>>()?))
            }
            _ => {
                let kinds =
                    "a ball with a middle and radii, a limb with points and radii, or a plate with corners";
                return Err(format!("expected {kinds}"));
            }
        };
        let (name, percent) = paint.split_once(':').unwrap_or((paint, "100"));
        let index = self.paint_names.iter().position(|&other| other == name);
        let paint = index.ok_or_else(|| format!("no paint is called {name}"))? as u8;
        Ok(vec![Shape {
            outline,
            placing: Affine2::IDENTITY,
            paint,
            shade: number(percent)?.max(0.0) / 100.0,
        }])
    }
}

/// The transform that `words` begin with, and the words after it.
fn next_transform<'a, 'b>(words: &'a [&'b str]) -> Result<(Affine2, &'a [&'b str]), String> {
    let about =
        |pivot: Vec2, linear: Affine2| Affine2 { translation: linear.matrix2 * -pivot + pivot, ..linear };
    Ok(match *words {
        ["move", by, ref rest @ ..] => (Affine2::from_translation(point(by)?), rest),
        ["turn", degrees, pivot, ref rest @ ..] => {
            (about(point(pivot)?, Affine2::from_angle(number(degrees)?.to_radians())), rest)
        }
        ["scale", percent, pivot, ref rest @ ..] => {
            (about(point(pivot)?, Affine2::from_scale(point(percent)? / 100.0)), rest)
        }
        ["mirror" | "both", ref rest @ ..] => (Affine2::from_scale(MIRROR), rest),
        _ => return Err("expected move X,Y, turn DEGREES X,Y, scale X,Y X,Y, mirror or both".into()),
    })
}
