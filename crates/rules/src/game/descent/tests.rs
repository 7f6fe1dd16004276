mod catalogue;
mod levels;
mod original;
mod run;

use glam::Vec2;

use super::*;
use crate::game::Game;
use crate::game::bestiary::CreatureKind;
use crate::game::item::ItemKind;
use crate::game::sketch::*;
use crate::input::Action::{Back, Forward, Interact, Left, Map, NextLevel, Right, TurnLeft, TurnRight};
use crate::world::grid::cell_at;
use crate::world::paths::DistanceField;
