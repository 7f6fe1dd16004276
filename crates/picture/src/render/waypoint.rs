//! The mark at the rim of the view that leads to the task. It points along the way there, and not through walls.

mod route;

use super::camera::Camera;
use super::frame::{COLUMNS, Frame, ROWS};
use super::ink::Ink;
use crate::game::scene::Scene;
use crate::world::grid::centre_of;
pub use route::Route;

const AHEAD: &[&str] = &[" ◢◣ ", "◢██◣", " ██ "];
const LEFT: &[&str] = &[" ◢    ", "◢█▄▄▄▄", "◥█▀▀▀▀", " ◥    "];
const RIGHT: &[&str] = &["    ◣ ", "▄▄▄▄█◣", "▀▀▀▀█◤", "    ◤ "];
/// Below the arrows that show where a blow came from.
const SIDE_ROW: i32 = 33;
/// Columns at each side, within which the way counts as out of view.
const MARGIN: f32 = 4.0;

/// Where the mark is, so that its layer is drawn only when that changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waypoint {
    /// At this column.
    Ahead(i32),
    Left,
    Right,
}

impl Waypoint {
    /// Nothing if the level sets no task.
    pub fn of(route: &mut Route, scene: &Scene, camera: &Camera) -> Option<Self> {
        let target = centre_of(route.next_corner(scene)?);
        let (place, depth) = camera.project(target.extend(0.0));
        Some(if depth > 0.0 && (MARGIN..COLUMNS as f32 - MARGIN).contains(&place.x) {
            Self::Ahead(place.x.round() as i32)
        } else if camera.facing.perp_dot(target - camera.eye.truncate()) < 0.0 {
            Self::Left
        } else {
            Self::Right
        })
    }

    pub fn draw(self, layer: &mut Frame) {
        let (arrow, left, top) = match self {
            Self::Ahead(column) => (AHEAD, column - 2, ROWS as i32 - 4),
            Self::Left => (LEFT, 1, SIDE_ROW),
            Self::Right => (RIGHT, COLUMNS as i32 - 7, SIDE_ROW),
        };
        layer.put_shape(left, top, arrow, Ink::GREEN);
    }
}

#[cfg(test)]
mod tests;
