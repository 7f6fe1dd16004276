//! What a player can ask for, and its quantised form: one [`Command`] a tick.

use std::f32::consts::TAU;

use enumset::{EnumSet, EnumSetType};
use glam::Vec2;
use serde::Deserialize;

use crate::world::device::{LAST_OWN_SIGNAL, Signal};

/// Something a player can hold or press.
// Replays number them by this order, so a new one goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, EnumSetType)]
#[enumset(no_super_impls, no_ops)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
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
    /// Begin the level again, in a typed dungeon.
    RestartLevel,
}

/// What the page asks of a typed dungeon. It goes with a command, so that replays hold it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Give(Signal),
    End(Signal),
    /// To the place or the thing at this index of the dungeon's ids.
    GoTo(u16),
}

impl Request {
    /// The first of the numbers that stand for places.
    const PLACES: u16 = 512;

    /// As it is recorded. It is never 0.
    fn number(self) -> u16 {
        match self {
            Self::Give(signal) => signal.into(),
            Self::End(signal) => Self::PLACES / 2 + u16::from(signal),
            Self::GoTo(index) => Self::PLACES.saturating_add(index),
        }
    }

    fn of(number: u16) -> Option<Self> {
        let signal = Some(number as Signal).filter(|signal| (1..=LAST_OWN_SIGNAL).contains(signal));
        match number / (Self::PLACES / 2) {
            0 => signal.map(Self::Give),
            1 => signal.map(Self::End),
            _ => Some(Self::GoTo(number - Self::PLACES)),
        }
    }
}

/// The actions that buy each relic of an offer, in order.
pub const PURCHASES: [Action; 3] = [Action::BuyFirst, Action::BuySecond, Action::BuyThird];

/// A full stick deflection.
const FULL_AXIS: i8 = i8::MAX;
const TURN_UNITS_PER_CIRCLE: f32 = 65_536.0;
/// The steps in which a live hand moves each axis of [`Parts`]. Finer ones would record only its tremor. A
/// step of the view is a fifth of a character's width, and half of what a mouse's least move gives by default.
pub const GRAINS: [i32; 4] = [4, 4, 16, 16];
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
    request: Option<Request>,
}

impl Command {
    /// This command with a stick's deflection added: x ahead and y to the right, each up to 1.
    pub fn moving(self, stick: Vec2) -> Self {
        let add = |axis: i8, more: f32| {
            axis.saturating_add((more * f32::from(FULL_AXIS)).round() as i8).max(-FULL_AXIS)
        };
        Self { forward: add(self.forward, stick.x), strafe: add(self.strafe, stick.y), ..self }
    }

    /// This command with as much of a turn of `radians` added as it can hold.
    pub fn turning(self, radians: f32) -> Self {
        Self { turn: self.turn.saturating_add(to_units(radians)), ..self }
    }

    /// As [`Command::turning`], for looking up.
    pub fn pitching(self, radians: f32) -> Self {
        Self { pitch: self.pitch.saturating_add(to_units(radians)), ..self }
    }

    /// This command, but that `action` is not held.
    pub fn without(mut self, action: Action) -> Self {
        self.actions.remove(action);
        self
    }

    /// This command, with what the page asks.
    pub fn asking(self, request: Option<Request>) -> Self {
        Self { request, ..self }
    }

    pub fn request(self) -> Option<Request> {
        self.request
    }

    /// The wished-for movement, x ahead and y to the right, no longer than 1.
    pub fn movement(self) -> Vec2 {
        (Vec2::new(self.forward.into(), self.strafe.into()) / f32::from(FULL_AXIS)).clamp_length_max(1.0)
    }

    /// Radians to turn, positive to the right.
    pub fn turn(self) -> f32 {
        to_radians(self.turn)
    }

    /// Radians to look up.
    pub fn pitch(self) -> f32 {
        to_radians(self.pitch)
    }

    pub fn has(self, action: Action) -> bool {
        self.actions.contains(action)
    }
}

/// A command as it is recorded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Parts {
    /// A bit for each [`Action`].
    pub actions: u32,
    /// What sticks and mice add to the actions: ahead, to the right, the turn and the pitch.
    pub axes: [i32; 4],
    /// The number of its request, or 0.
    pub request: u16,
}

impl Parts {
    pub fn of(command: Command) -> Self {
        let axes_of = |it: Command| [it.forward.into(), it.strafe.into(), it.turn, it.pitch].map(i32::from);
        let (all, keys) = (axes_of(command), axes_of(Command::holding(command.actions)));
        Self {
            actions: command.actions.as_u32(),
            axes: [0, 1, 2, 3].map(|axis| all[axis] - keys[axis]),
            request: command.request.map_or(0, Request::number),
        }
    }

    /// Each axis at its nearest step.
    pub fn coarsened(mut self) -> Self {
        for (axis, grain) in self.axes.iter_mut().zip(GRAINS) {
            *axis = (*axis + axis.signum() * (grain - 1) / 2) / grain * grain;
        }
        self
    }

    /// An action that does not exist is left out, and an axis goes no further than it can.
    pub fn command(self) -> Command {
        let keys = Command::holding(EnumSet::from_u32_truncated(self.actions));
        let [forward, strafe, turn, pitch] = self.axes;
        let walk = |key: i8, more: i32| (i32::from(key) + more).clamp(-127, 127) as i8;
        let look = |key: i16, more: i32| (i32::from(key) + more).clamp(-32_768, 32_767) as i16;
        Command {
            forward: walk(keys.forward, forward),
            strafe: walk(keys.strafe, strafe),
            turn: look(keys.turn, turn),
            pitch: look(keys.pitch, pitch),
            request: Request::of(self.request),
            ..keys
        }
    }
}

impl FromIterator<Action> for Command {
    fn from_iter<T: IntoIterator<Item = Action>>(held: T) -> Self {
        Self::holding(EnumSet::from_iter(held))
    }
}

impl Command {
    fn holding(actions: EnumSet<Action>) -> Self {
        let axis = |more, less| i8::from(actions.contains(more)) - i8::from(actions.contains(less));
        Self {
            forward: axis(Action::Forward, Action::Back) * FULL_AXIS,
            strafe: axis(Action::Right, Action::Left) * FULL_AXIS,
            turn: i16::from(axis(Action::TurnRight, Action::TurnLeft)) * KEY_TURN,
            pitch: i16::from(axis(Action::LookUp, Action::LookDown)) * KEY_PITCH,
            actions,
            request: None,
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
