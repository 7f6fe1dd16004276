mod abyss;
mod enemies;
mod moves;
mod relics;

use glam::Vec2;

use super::*;
use crate::game::Game;
use crate::game::bestiary::CreatureKind;
use crate::game::creature::Pose;
use crate::game::descent::DescentOptions;
use crate::game::event::EventKind;
use crate::game::item::ItemKind;
use crate::game::mode::Phase;
use crate::game::sketch::*;
use crate::game::time::seconds;
use crate::input::Action::{self, Back, Cast, Dash, Forward, Interact, Left, NextLevel, Right};

const SWING_TICKS: u32 = crate::game::descent::melee::COOLDOWN;
