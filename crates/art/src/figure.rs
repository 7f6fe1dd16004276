//! A figure, which is built of shapes so that it is smooth at any size. It is recorded line by line: a step
//! that says what the line is, and then its values.

use crate::lines::{for_each_line, number, point};
use crate::paint;
use crate::tape::{Recorder, Track};

/// With the clear one.
pub const MOST_PAINTS: usize = 12;

/// What a line is, and then what is recorded of it.
pub mod step {
    /// Of the figure.
    pub const END: usize = 0;
    pub const PAINT: usize = 1;
    /// The percentage.
    pub const SIZE: usize = 2;
    pub const QUIET: usize = 3;
    pub const PART: usize = 4;
    /// Its name.
    pub const POSE: usize = 5;
    /// The index of an earlier part or pose.
    pub const COPY: usize = 6;
    /// Each shape has its paint and shade. A ball then has its middle and radii.
    pub const BALL: usize = 7;
    /// The count of joints, and the place and radius of each.
    pub const LIMB: usize = 8;
    /// The count of corners, and each.
    pub const PLATE: usize = 9;
    /// These change the shapes of the latest line, by the numbers that are written after them.
    pub const MOVE: usize = 10;
    pub const TURN: usize = 11;
    pub const SCALE: usize = 12;
    pub const MIRROR: usize = 13;
    pub const BOTH: usize = 14;
}

struct Group<'a> {
    name: &'a str,
    is_pose: bool,
    has_shapes: bool,
}

struct Figure<'a> {
    paints: Vec<&'a str>,
    groups: Vec<Group<'a>>,
    out: &'a mut Recorder,
}

pub fn record(text: &str, out: &mut Recorder) -> Result<(), String> {
    let mut figure = Figure { paints: vec!["clear"], groups: Vec::new(), out };
    for_each_line(text, |line| figure.line(&line.split_whitespace().collect::<Vec<_>>()))?;
    figure.out.step(step::END);
    let poses = || figure.groups.iter().filter(|group| group.is_pose);
    let is_drawn = poses().count() > 0 && poses().all(|pose| pose.has_shapes);
    if is_drawn { Ok(()) } else { Err("there must be a pose, and a shape in each".into()) }
}

impl<'a> Figure<'a> {
    fn line(&mut self, words: &[&'a str]) -> Result<(), String> {
        match *words {
            ["paint", ..] if self.paints.len() == MOST_PAINTS => {
                return Err("there are too many paints".into());
            }
            ["paint", name, ref rest @ ..] => {
                self.paints.push(name);
                self.out.step(step::PAINT);
                paint::record(rest, self.out)?;
            }
            ["quiet"] if self.paints.len() == 1 => self.out.step(step::QUIET),
            ["quiet"] => return Err("quiet must come before the paints".into()),
            ["size", percent] => self.sizes(step::SIZE, &[number(percent)?]),
            [kind @ ("part" | "pose"), name] => {
                let is_pose = kind == "pose";
                self.groups.push(Group { name, is_pose, has_shapes: false });
                self.out.step(if is_pose { step::POSE } else { step::PART });
                if is_pose {
                    self.out.word(name);
                }
            }
            _ => {
                let is_verb = |word: &&str| ["move", "turn", "scale", "mirror", "both"].contains(word);
                let (what, changes) = words.split_at(words.iter().position(is_verb).unwrap_or(words.len()));
                let has_shapes = self.shapes(what)?;
                self.changes(changes)?;
                self.groups.last_mut().ok_or("a shape belongs in a part or a pose")?.has_shapes |= has_shapes;
            }
        }
        Ok(())
    }

    /// Whether there are any.
    fn shapes(&mut self, words: &[&str]) -> Result<bool, String> {
        match *words {
            [] => return Err("expected a shape or a part".into()),
            [name] => {
                let index = self.groups.iter().position(|group| group.name == name);
                let index = index.ok_or_else(|| format!("no earlier part is called {name}"))?;
                self.out.step(step::COPY);
                self.out.step(index);
                return Ok(self.groups[index].has_shapes);
            }
            ["ball", paint, middle, radii] => {
                self.sizes(step::BALL, &point(radii)?);
                self.paint(paint)?;
                self.out.point(point(middle)?);
            }
            ["limb", paint, ref joints @ ..] if joints.len() >= 4 && joints.len().is_multiple_of(2) => {
                self.out.step(step::LIMB);
                self.paint(paint)?;
                self.out.step(joints.len() / 2);
                for joint in joints.chunks(2) {
                    self.out.point(point(joint[0])?);
                    self.out.number(Track::Sizes, number(joint[1])?);
                }
            }
            ["plate", paint, ref corners @ ..] if corners.len() >= 3 => {
                self.out.step(step::PLATE);
                self.paint(paint)?;
                self.out.step(corners.len());
                corners.iter().try_for_each(|corner| point(corner).map(|corner| self.out.point(corner)))?;
            }
            _ => {
                let kinds =
                    "a ball with a middle and radii, a limb with points and radii, or a plate with corners";
                return Err(format!("expected {kinds}"));
            }
        }
        Ok(true)
    }

    fn paint(&mut self, word: &str) -> Result<(), String> {
        let (name, percent) = word.split_once(':').unwrap_or((word, "100"));
        let index = self.paints.iter().position(|&other| other == name);
        self.out.step(index.ok_or_else(|| format!("no paint is called {name}"))?);
        self.out.count(Track::Shades, number(percent)?.max(0) as usize);
        Ok(())
    }

    fn changes(&mut self, words: &[&str]) -> Result<(), String> {
        let (step, numbers, rest) = match *words {
            [] => return Ok(()),
            ["move", by, ref rest @ ..] => (step::MOVE, point(by)?.into(), rest),
            ["turn", degrees, pivot, ref rest @ ..] => {
                (step::TURN, [&[number(degrees)?], &point(pivot)?[..]].concat(), rest)
            }
            ["scale", percent, pivot, ref rest @ ..] => {
                (step::SCALE, [point(percent)?, point(pivot)?].concat(), rest)
            }
            ["mirror", ref rest @ ..] => (step::MIRROR, Vec::new(), rest),
            ["both", ref rest @ ..] => (step::BOTH, Vec::new(), rest),
            _ => return Err("expected move X,Y, turn DEGREES X,Y, scale X,Y X,Y, mirror or both".into()),
        };
        self.sizes(step, &numbers);
        self.changes(rest)
    }

    fn sizes(&mut self, step: usize, numbers: &[i32]) {
        self.out.step(step);
        for &number in numbers {
            self.out.number(Track::Sizes, number);
        }
    }
}
