mod figures;
mod places;
mod steadiness;

use glam::Vec2;

use super::*;
use crate::game::Game;
use crate::game::sketch::{arena as open_hall, game};
use crate::game::time::seconds;
use crate::input::Action;
use crate::render::frame::{Glyph, ROWS};
use crate::render::ink::{Wash, rgb};
use crate::render::{Layer, Look, Renderer};

fn shoot(game: &Game, shot: Shot) -> Frame {
    Renderer::new(Look::Lit).draw_shot(game, shot).clone()
}

fn still(game: &Game) -> Frame {
    shoot(game, Shot::default())
}

fn differences(a: &Frame, b: &Frame) -> usize {
    a.rows.as_flattened().iter().zip(b.rows.as_flattened()).filter(|(a, b)| a != b).count()
}
