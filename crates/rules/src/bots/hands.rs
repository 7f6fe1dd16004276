//! Turns a bot's wishes into a command. It turns no faster than the keys do.

use glam::Vec2;

use crate::game::player::Stance;
use crate::input::{Action, Command};

pub struct Hands {
    stance: Stance,
    /// The way to walk, in the world, as a unit vector or zero.
    pub way: Vec2,
    /// Radians.
    turn: f32,
    pressed: Vec<Action>,
}

impl Hands {
    pub fn new(stance: Stance) -> Self {
        Self { stance, way: Vec2::ZERO, turn: 0.0, pressed: Vec::new() }
    }

    pub fn face(&mut self, point: Vec2) {
        self.turn = self.stance.bearing_to(point);
    }

    pub fn walk_to(&mut self, point: Vec2) {
        self.face(point);
        self.way = (point - self.stance.position).normalize_or_zero();
    }

    pub fn press(&mut self, action: Action) {
        self.pressed.push(action);
    }

    pub fn is_dashing(&self) -> bool {
        self.pressed.contains(&Action::Dash)
    }

    pub fn command(self) -> Command {
        let fastest = Command::from_iter([Action::TurnRight]).turn();
        let facing = self.stance.facing();
        let stick = Vec2::new(facing.dot(self.way), facing.perp_dot(self.way));
        Command::from_iter(self.pressed).moving(stick).turning(self.turn.clamp(-fastest, fastest))
    }
}
