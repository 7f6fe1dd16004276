mod authors;
mod blows;
mod figures;
mod grounds;
mod markers;
mod places;
mod rules_2;
mod steadiness;

use glam::Vec2;

use super::*;
use crate::game::Game;
use crate::game::sketch::{arena as open_hall, game};
use crate::game::time::seconds;
use crate::input::Action;
use crate::render::frame::{Glyph, ROWS};
use crate::render::ink::{Wash, rgb};
use crate::render::{Layer, Look, RUNS, Renderer};

fn shoot(game: &Game, params: FrameParams) -> Frame {
    Renderer::new(Look::Lit).draw_with(game, params).clone()
}

fn still(game: &Game) -> Frame {
    shoot(game, FrameParams::default())
}

/// The mean brightness that the eye gets from some cells, ink and paper together.
fn shown(frame: &Frame, columns: std::ops::Range<usize>, rows: std::ops::Range<usize>) -> f32 {
    brightness_of(&frame.rows[rows].iter().flat_map(|row| &row[columns.clone()]).collect::<Vec<_>>())
}

pub fn brightness_of(cells: &[&Glyph]) -> f32 {
    let light = |glyph: &&Glyph| {
        let [ink, paper] = [glyph.ink.colour(), glyph.ink.paper().unwrap_or(0)]
            .map(|colour| simd::brightness(rgb(colour).extend(0.0)).x.powf(1.5));
        paper + (ink - paper) * font::Coverage::of(glyph.character).unwrap().mean()
    };
    (cells.iter().map(light).sum::<f32>() / cells.len() as f32).powf(2.0 / 3.0)
}

fn empty_handed(drawing: &str) -> Game {
    let mut game = game(drawing);
    game.scene_mut().held = None;
    game
}

fn differences(a: &Frame, b: &Frame) -> usize {
    a.rows.as_flattened().iter().zip(b.rows.as_flattened()).filter(|(a, b)| a != b).count()
}
