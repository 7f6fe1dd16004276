//! The figures, names and surfaces that a level's author gave it, ready to draw in either look.

use std::rc::Rc;
use std::sync::{Arc, OnceLock};

use glam::Vec3;

use super::alphabet::{Alphabets, Name};
use super::art::{ART, AsciiArt, Figure};
use super::texture::{Material, Paint};
use crate::game::scene::{LevelId, Scene};
use crate::render::ink::channels;
use crate::world::art::{Art, Form};
use crate::world::script::{self, Finish, FinishId, Pattern, RoleId};

/// Between the strokes of a pattern that has no colour.
const PLASTER: Vec3 = Vec3::new(0.8, 0.76, 0.7);

#[derive(Default)]
pub struct LevelArt {
    level: Option<LevelId>,
    /// The game's own, and those that this art adds.
    alphabets: Option<Arc<Alphabets>>,
    figures: Vec<Figure>,
    roles: Vec<RoleArt>,
    surfaces: Vec<Surface>,
}

struct RoleArt {
    figure: Option<FigureChoice>,
    name: Option<Name>,
    colour: Option<Vec3>,
}

enum FigureChoice {
    Stock(&'static str),
    /// An index into the level's own.
    Own(usize),
}

/// A finish.
pub struct Surface {
    pub colour: Option<Vec3>,
    pub is_mark: bool,
    pub picture: Option<AsciiArt>,
    stock: Option<&'static str>,
    /// The paint of its ground, its drawing, and the material once that is wanted.
    own: Option<(Paint, AsciiArt, OnceLock<Material>)>,
}

/// How one thing is drawn.
#[derive(Clone, Copy)]
pub struct Costume<'a> {
    pub figure: &'a Figure,
    pub name: &'a Name,
    /// In place of the figure's chief one.
    pub colour: Option<Vec3>,
}

impl LevelArt {
    /// Makes it that of the scene's level.
    pub fn follow(&mut self, scene: &Scene) {
        if self.level == Some(scene.level_id) {
            return;
        }
        let script = &scene.level.script;
        *self = Self { level: Some(scene.level_id), ..Self::default() };
        if script.roles.is_empty() && script.decor.finishes.is_empty() {
            return;
        }
        let (mut alphabets, mut drawn) = (Alphabets::clone(&ART.alphabets), Vec::<&Rc<Art>>::new());
        for look in script.roles.iter().map(|role| &role.look) {
            let figure = look.figure.as_ref().map(|figure| match figure {
                script::Figure::Stock(name) => FigureChoice::Stock(name),
                script::Figure::Own(art) => FigureChoice::Own(
                    drawn.iter().position(|other| Rc::ptr_eq(other, art)).unwrap_or_else(|| {
                        drawn.push(art);
                        drawn.len() - 1
                    }),
                ),
            });
            let name = look.name.as_ref().and_then(|name| alphabets.add_name(name));
            self.roles.push(RoleArt { figure, name, colour: look.colour.map(channels) });
        }
        self.figures = drawn
            .into_iter()
            .map(|art| match &art.form {
                Form::Ascii(frames) => Figure::of_ascii(&art.name, frames, &mut alphabets),
                Form::Shapes(file) => Figure::of_shapes(&art.name, file, &mut alphabets),
            })
            .collect();
        self.surfaces =
            script.decor.finishes.iter().map(|finish| Surface::new(finish, &mut alphabets)).collect();
        self.alphabets = Some(Arc::new(alphabets));
    }

    pub fn alphabets(&self) -> &Arc<Alphabets> {
        self.alphabets.as_ref().unwrap_or(&ART.alphabets)
    }

    /// Of a thing whose usual figure has this name.
    pub fn costume(&self, usual: &str, role: Option<RoleId>) -> Costume<'_> {
        let role = role.and_then(|role| self.roles.get(usize::from(role)));
        let figure = match role.and_then(|role| role.figure.as_ref()) {
            Some(&FigureChoice::Own(index)) => &self.figures[index],
            Some(FigureChoice::Stock(name)) => ART.figure(name),
            None => ART.figure(usual),
        };
        Costume {
            figure,
            name: role.and_then(|role| role.name.as_ref()).unwrap_or(&figure.name),
            colour: role.and_then(|role| role.colour),
        }
    }

    pub fn surface(&self, finish: Option<FinishId>) -> Option<&Surface> {
        self.surfaces.get(usize::from(finish?.get()) - 1)
    }
}

impl Costume<'_> {
    /// That of its letters, at full brightness.
    pub fn hue(self) -> Vec3 {
        let colour =
            self.colour.or(self.figure.paints().get(1).map(Paint::colour)).unwrap_or(Vec3::ONE) + 1e-4;
        colour / colour.max_element()
    }
}

impl Surface {
    fn new(finish: &Finish, alphabets: &mut Alphabets) -> Self {
        let colour = finish.colour.map(channels);
        let dots = alphabets.add(".");
        let ground =
            |art: &AsciiArt| Paint::new(colour.or(art.colour()).unwrap_or(PLASTER) + 0.02, false, dots);
        let mut ascii = |art: &Art| match &art.form {
            Form::Ascii(frames) => frames.first().map(|frame| AsciiArt::new(frame, alphabets)),
            Form::Shapes(_) => None,
        };
        let (stock, own) = match &finish.pattern {
            Some(Pattern::Material(name) | Pattern::Mark(name)) => (Some(*name), None),
            Some(Pattern::Own(art)) => (None, ascii(art).map(|art| (ground(&art), art, OnceLock::new()))),
            None => (None, None),
        };
        let is_mark = matches!(finish.pattern, Some(Pattern::Mark(_)));
        Self { colour, is_mark, picture: finish.picture.as_deref().and_then(ascii), stock, own }
    }

    /// If it has a pattern.
    pub fn material(&self) -> Option<&Material> {
        let own =
            self.own.as_ref().map(|(ground, art, material)| material.get_or_init(|| art.material(*ground)));
        own.or_else(|| Some(ART.material(self.stock?)))
    }

    /// Whether its colour is already in its material.
    pub fn is_own_pattern(&self) -> bool {
        self.own.is_some()
    }
}
