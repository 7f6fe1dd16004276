//! Parses a figure's text into its paints and the shapes of each pose.

use glam::{Affine2, Vec2};

use super::shapes::{Outline, Shape};
use super::syntax::{ArtError, PaintLine, for_each_line, number, paint, point, size};

/// With the clear one.
pub const MOST_PAINTS: usize = 12;
const MIRROR: Vec2 = Vec2::new(-1.0, 1.0);

/// They bound the memory and the time that a text can ask for.
#[derive(Clone, Copy)]
pub struct Limits {
    /// In one part or pose. Each `both` doubles them, so a short line could otherwise fill the memory.
    pub shapes: usize,
    /// Of one shape.
    pub points: usize,
    /// Parts and poses.
    pub groups: usize,
    /// How far from its foot a pose may reach, in hundredths of a cell. Its texels grow with the square of this.
    pub reach: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FigureFile {
    /// A shape's paint 1 is the first of them.
    pub paints: Vec<PaintLine>,
    pub groups: Vec<Group>,
    /// A great figure is drawn small and shown large, so that it takes no more texels than another.
    pub scale: f32,
}

/// A pose, or a part for later groups to copy.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    pub name: String,
    pub is_pose: bool,
    /// From back to front.
    pub shapes: Vec<Shape>,
}

struct Parser<'a> {
    drawing: FigureFile,
    paint_names: Vec<&'a str>,
    limits: Limits,
}

impl FigureFile {
    pub fn parse(text: &str, limits: Limits) -> Result<Self, ArtError> {
        let drawing = Self { paints: Vec::new(), groups: Vec::new(), scale: 1.0 };
        let mut parser = Parser { drawing, paint_names: vec!["clear"], limits };
        for_each_line(text, |line| parser.line(&line.split_whitespace().collect::<Vec<_>>()))?;
        let Parser { drawing, .. } = parser;
        if drawing.poses().count() == 0 || drawing.poses().any(|pose| pose.shapes.is_empty()) {
            return Err(ArtError::of_file("there must be a pose, and a shape in each"));
        }
        Ok(drawing)
    }

    pub fn poses(&self) -> impl Iterator<Item = &Group> {
        self.groups.iter().filter(|group| group.is_pose)
    }
}

impl<'a> Parser<'a> {
    fn line(&mut self, words: &[&'a str]) -> Result<(), String> {
        let drawing = &mut self.drawing;
        match *words {
            ["paint", ..] if self.paint_names.len() == MOST_PAINTS => {
                return Err(format!("there are more than {} paints", MOST_PAINTS - 1));
            }
            ["paint", name, ref rest @ ..] => {
                drawing.paints.push(paint(rest)?);
                self.paint_names.push(name);
            }
            ["size", percent] => drawing.scale = size(percent)?,
            ["part" | "pose", _] if drawing.groups.len() == self.limits.groups => {
                return Err(format!("there are more than {} parts and poses", self.limits.groups));
            }
            [kind @ ("part" | "pose"), name] => {
                drawing.groups.push(Group { name: name.into(), is_pose: kind == "pose", shapes: Vec::new() });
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
        let Limits { shapes: most_shapes, points, reach, .. } = self.limits;
        if shapes.iter().any(|shape| shape.outline.points() > points) {
            return Err(format!("a shape has more than {points} points"));
        }
        let group = self.drawing.groups.last_mut().ok_or("a shape belongs in a part or a pose")?;
        while !transforms.is_empty() && shapes.len() <= most_shapes {
            // `both` mirrors a copy, and keeps the shapes that it copied.
            let first = if transforms[0] == "both" { shapes.len() } else { 0 };
            shapes.extend_from_within(..first);
            let transform;
            (transform, transforms) = next_transform(transforms)?;
            for shape in &mut shapes[first..] {
                shape.placing = transform * shape.placing;
            }
        }
        if group.shapes.len() + shapes.len() > most_shapes {
            return Err(format!("{} has more than {most_shapes} shapes", group.name));
        }
        let is_near = |corner: Vec2| corner.abs().cmple(Vec2::splat(reach)).all();
        if group.is_pose && !shapes.iter().flat_map(Shape::bounds).all(is_near) {
            return Err(format!(
                "a shape reaches further than {reach} from the foot: draw it smaller, and use size"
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
