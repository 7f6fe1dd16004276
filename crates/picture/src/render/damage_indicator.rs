//! Shows where a wound came from, when that was out of view.

use std::f32::consts::{FRAC_PI_4, PI};

use super::frame::{COLUMNS, Frame, Glyph, ROWS};
use super::frame_params::FrameParams;
use super::ink::Ink;
use crate::game::scene::Scene;
use crate::game::time::seconds;

const SHOWN_FOR: u32 = seconds(0.9);
/// Radians to either side. A blow from within this was seen.
const IN_VIEW: f32 = 0.6;

const LEFT: &[&str] = &["  ◢█◤ ◢█◤", " ◢█◤ ◢█◤ ", "◢█◤ ◢█◤  ", "◥█◣ ◥█◣  ", " ◥█◣ ◥█◣ ", "  ◥█◣ ◥█◣"];
const RIGHT: &[&str] = &["◥█◣ ◥█◣  ", " ◥█◣ ◥█◣ ", "  ◥█◣ ◥█◣", "  ◢█◤ ◢█◤", " ◢█◤ ◢█◤ ", "◢█◤ ◢█◤  "];
const BEHIND: &[&str] = &["▀██▄▄          ▄▄██▀", "  ▀▀███▄▄  ▄▄███▀▀  ", "      ▀▀████▀▀      "];

pub fn show_direction(frame: &mut Frame, scene: &Scene, params: FrameParams) {
    let player = &scene.player;
    let bearing = player.stance.bearing_to(player.hurt_from);
    let recent =
        params.progress(scene, player.hurt_at.filter(|&tick| tick > scene.arrived_at), SHOWN_FOR).is_some();
    if !recent || bearing.abs() < IN_VIEW {
        return;
    }
    let (arrow, left, top) = if bearing.abs() > PI - FRAC_PI_4 {
        (BEHIND, COLUMNS / 2 - 10, ROWS - 7)
    } else if bearing < 0.0 {
        (LEFT, 4, ROWS / 2 - 3)
    } else {
        (RIGHT, COLUMNS - 13, ROWS / 2 - 3)
    };
    for (line, cells) in arrow.iter().zip(&mut frame.rows[top..]) {
        for (glyph, cell) in line.chars().zip(&mut cells[left..]).filter(|&(glyph, _)| glyph != ' ') {
            *cell = Glyph::new(glyph, Ink::RED);
        }
    }
}
