//! Shows where a wound came from, when that was out of view.

use std::f32::consts::{FRAC_PI_4, PI};

use super::frame::{COLUMNS, Frame, ROWS};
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

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DamageIndicator {
    Left,
    Right,
    Behind,
}

impl DamageIndicator {
    pub fn of(scene: &Scene, params: FrameParams) -> Option<Self> {
        let player = &scene.player;
        params.progress(scene, player.hurt_at.filter(|&tick| tick > scene.arrived_at), SHOWN_FOR)?;
        match player.stance.bearing_to(player.hurt_from) {
            bearing if bearing.abs() < IN_VIEW => None,
            bearing if bearing.abs() > PI - FRAC_PI_4 => Some(Self::Behind),
            ..0.0 => Some(Self::Left),
            _ => Some(Self::Right),
        }
    }

    pub fn draw(self, layer: &mut Frame) {
        let (arrow, left, top) = match self {
            Self::Left => (LEFT, 4, ROWS / 2 - 3),
            Self::Right => (RIGHT, COLUMNS - 13, ROWS / 2 - 3),
            Self::Behind => (BEHIND, COLUMNS / 2 - 10, ROWS - 7),
        };
        layer.put_shape(left as i32, top as i32, arrow, Ink::RED);
    }
}
