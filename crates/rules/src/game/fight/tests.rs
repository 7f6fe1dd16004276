mod abyss;
mod enemies;
mod moves;
mod relics;

use glam::Vec2;

use super::*;
use crate::game::Game;
use crate::game::bestiary::CreatureKind;
use crate::game::creature::{Creature, Pose};
use crate::game::descent::Terms;
use crate::game::event::EventKind;
use crate::game::item::ItemKind;
use crate::game::rules::Phase;
use crate::game::sketch::*;
use crate::game::time::seconds;
use crate::input::Action::{Back, Cast, Dash, Forward, Interact, Left, NextLevel, Right};

const SWING_TICKS: u32 = super::melee::COOLDOWN;
