//! What a player can ask for, and its quantised form: one [`Command`] a tick.

use std::f32::consts::TAU;

use enumset::{EnumSet, EnumSetType};
use glam::Vec2;
use serde::Deserialize;

/// Something a player can hold or press.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, EnumSetType)]
#[enumset(no_super_impls, no_ops)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Action {
    /// Walk forward.
    Forward,
    /// Walk backward.
    Back,
    /// Strafe left.
    Left,
    /// Strafe right.
    Right,
    /// Turn left.
    TurnLeft,
    /// Turn right.
    TurnRight,
    /// Collect an item or attack.
    Interact,
    /// Show or hide the minimap.
    Map,
    /// Skip to the next level.
    NextLevel,
    /// Dash the way the player is moving, or else forward.
    Dash,
    /// Throw an ember.
    Cast,
    /// Look behind, without turning.
    Glance,
    /// Buy the first relic on offer.
    #[serde(rename = "buy-1")]
    BuyFirst,
    /// Buy the second relic on offer.
    #[serde(rename = "buy-2")]
    BuySecond,
    /// Buy the third relic on offer.
    #[serde(rename = "buy-3")]
    BuyThird,
    /// Look up.
    LookUp,
    /// Look down.
    LookDown,
    /// Guard against a blow or a bolt, in Abyss.
    Guard,
    /// Change to the next spell, in Abyss.
    NextSpell,
}

/// The actions that buy each relic of an offer, in order.
pub const PURCHASES: [Action; 3] = [Action::BuyFirst, Action::BuySecond, Action::BuyThird];

/// A full stick deflection.
const FULL_AXIS: i8 = i8::MAX;
const TURN_UNITS_PER_CIRCLE: f32 = 65_536.0;
/// A tick's turn while a key is held: about 155 degrees a second.
const KEY_TURN: i16 = 470;
const KEY_PITCH: i16 = 220;

fn to_units(radians: f32) -> i16 {
    (radians * TURN_UNITS_PER_CIRCLE / TAU).round() as i16
}

fn to_radians(units: i16) -> f32 {
    f32::from(units) * TAU / TURN_UNITS_PER_CIRCLE
}

/// Everything a player does in one tick. Collect it from the [`Action`]s that are held.
///
/// It holds only integers, so that a run does not depend on the device that played it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Command {
    forward: i8,
    strafe: i8,
    turn: i16,
    pitch: i16,
    actions: EnumSet<Action>,
}

impl Command {
    /// This command with a stick's deflection added: x ahead and y to the right, each up to 1.
    #[doc(hidden)]
    pub fn moving(self, stick: Vec2) -> Self {
        let add = |axis: i8, more: f32| {
            axis.saturating_add((more * f32::from(FULL_AXIS)).round() as i8).max(-FULL_AXIS)
        };
        Self { forward: add(self.forward, stick.x), strafe: add(self.strafe, stick.y), ..self }
    }

    /// This command with as much of a turn of `radians` added as it can hold.
    #[doc(hidden)]
    pub fn turning(self, radians: f32) -> Self {
        Self { turn: self.turn.saturating_add(to_units(radians)), ..self }
    }

    /// As [`Command::turning`], for looking up.
    #[doc(hidden)]
    pub fn pitching(self, radians: f32) -> Self {
        Self { pitch: self.pitch.saturating_add(to_units(radians)), ..self }
    }

    /// This command, but that `action` is not held.
    #[doc(hidden)]
    pub fn without(mut self, action: Action) -> Self {
        self.actions.remove(action);
        self
    }

    /// The wished-for movement, x ahead and y to the right, no longer than 1.
    #[doc(hidden)]
    pub fn movement(self) -> Vec2 {
        (Vec2::new(self.forward.into(), self.strafe.into()) / f32::from(FULL_AXIS)).clamp_length_max(1.0)
    }

    /// Radians to turn, positive to the right.
    #[doc(hidden)]
    pub fn turn(self) -> f32 {
        to_radians(self.turn)
    }

    /// Radians to look up.
    #[doc(hidden)]
    pub fn pitch(self) -> f32 {
        to_radians(self.pitch)
    }

    #[doc(hidden)]
    pub fn has(self, action: Action) -> bool {
        self.actions.contains(action)
    }
}

impl FromIterator<Action> for Command {
    fn from_iter<T: IntoIterator<Item = Action>>(held: T) -> Self {
        let actions = EnumSet::from_iter(held);
        let axis = |more, less| i8::from(actions.contains(more)) - i8::from(actions.contains(less));
        Self {
            forward: axis(Action::Forward, Action::Back) * FULL_AXIS,
            strafe: axis(Action::Right, Action::Left) * FULL_AXIS,
            turn: i16::from(axis(Action::TurnRight, Action::TurnLeft)) * KEY_TURN,
            pitch: i16::from(axis(Action::LookUp, Action::LookDown)) * KEY_PITCH,
            actions,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn opposite_actions_cancel() {
        let command =
            Command::from_iter([Action::Forward, Action::Back, Action::TurnLeft, Action::TurnRight]);
        assert_eq!((command.movement(), command.turn()), (Vec2::ZERO, 0.0));
    }

    #[test]
    fn a_diagonal_is_no_faster_than_a_straight_line() {
        let diagonal = Command::from_iter([Action::Forward, Action::Right]).movement();
        assert!((diagonal.length() - 1.0).abs() < 1e-6);
    }
}
