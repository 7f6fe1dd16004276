//! What a bot knows: what the view, the minimap and the HUD show, and nothing else.

use std::collections::VecDeque;

use glam::Vec2;

use crate::game::Game;
use crate::game::bestiary::{CreatureKind, Species};
use crate::game::bosses::Attack;
use crate::game::creature::Pose;
use crate::game::fight::FightStatus;
use crate::game::hazard::{Bolt, Trap};
use crate::game::item::{Item, ItemKind};
use crate::game::player::{BODY_RADIUS, Stance};
use crate::game::ruleset::Combat;
use crate::game::scene::Scene;
use crate::game::signpost::Signpost;
use crate::game::status::Status;
use crate::game::telegraph::Telegraph;
use crate::game::time::seconds;
use crate::game::ware::Ware;
use crate::world::device::Device;
use crate::world::footing::{self, Gait};
use crate::world::grid::{Cell, cell_at, centre_of};
use crate::world::level::Level;
use crate::world::tile::Tile;

/// All that a bot knows of enemies and bolts is this old, as it is for a person.
pub const REACTION: u32 = seconds(0.25);
/// Cells. The minimap shows an exit beyond this on its rim.
const MINIMAP_REACH: Cell = Cell::new(11, 7);

#[derive(Clone, Copy)]
pub struct Foe {
    pub kind: CreatureKind,
    /// As someone who has fought its kind knows it.
    pub species: Species,
    pub position: Vec2,
    pub pose: Pose,
    /// Ticks since it took the pose.
    pub posed_for: u32,
    /// The way it faces during an attack.
    pub aim: Vec2,
    /// The height of its feet.
    pub z: f32,
    pub is_hunting: bool,
    /// The tick on which its pose will end, as someone who knows its rhythm can tell.
    pub pose_ends: u32,
    /// Which a boss is showing.
    pub attack: Option<Attack>,
    /// Whether nothing can hurt it for now.
    pub is_immune: bool,
    /// Whether no ledge hides it.
    pub is_in_sight: bool,
}

#[derive(Clone, Default)]
pub struct Threats {
    pub foes: Vec<Foe>,
    pub bolts: Vec<Bolt>,
    pub traps: Vec<Trap>,
    pub telegraphs: Vec<Telegraph>,
}

pub struct View<'a> {
    scene: &'a Scene,
    pub stance: Stance,
    pub status: Status,
    pub fight: FightStatus,
    pub threats: Threats,
}

impl View<'_> {
    /// Changes when the player is put at the start of a level.
    pub fn arrival(&self) -> u32 {
        self.scene.arrived_at
    }

    pub fn combat(&self) -> &'static Combat {
        self.scene.combat
    }

    pub fn size(&self) -> Cell {
        self.scene.level.tiles.size()
    }

    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        self.scene.is_charted(cell).then(|| self.scene.level.tiles[cell])
    }

    /// A sleeping mimic is among them, as the chest that it seems to be.
    pub fn items(&self) -> impl Iterator<Item = Item> {
        let lures = self.scene.creatures.iter().filter(|enemy| self.scene.is_disguised(enemy));
        let lures = lures.map(|mimic| Item::new(ItemKind::Hoard, mimic.position));
        self.scene
            .items
            .iter()
            .copied()
            .chain(lures)
            .filter(|item| self.tile(cell_at(item.position)).is_some())
    }

    /// The exit, or the place on the minimap's rim that points to it.
    pub fn exit_pointer(&self) -> Cell {
        let here = cell_at(self.stance.position);
        let exit = self.scene.level.exit.unwrap_or(here);
        if self.tile(exit).is_some() { exit } else { exit.clamp(here - MINIMAP_REACH, here + MINIMAP_REACH) }
    }

    pub fn is_exit(&self, cell: Cell) -> bool {
        self.scene.level.exit == Some(cell) && self.tile(cell).is_some()
    }

    /// Where walking `motion` would end, walls allowing.
    pub fn after_walking(&self, motion: Vec2) -> Vec2 {
        footing::slide(&self.scene.level, self.stance.position, motion, BODY_RADIUS, Gait::Walking)
    }

    /// The level, if all of `cells` are on the map.
    pub fn charted<const N: usize>(&self, cells: [Cell; N]) -> Option<&Level> {
        cells.into_iter().all(|cell| self.scene.is_charted(cell)).then_some(&self.scene.level)
    }

    pub fn has_spikes(&self, cell: Cell) -> bool {
        self.scene.is_charted(cell) && self.scene.traps.iter().any(|trap| trap.cell == cell)
    }

    /// What the map points to.
    pub fn goals(&self) -> &[Cell] {
        &self.scene.goals
    }

    /// What the exits show of where they lead.
    pub fn signposts(&self) -> impl Iterator<Item = Signpost> {
        self.scene.signposts.into_iter().flatten()
    }

    /// Those that are yet to be used, each with its ware.
    pub fn devices(&self) -> impl Iterator<Item = (Device, Option<Ware>)> {
        let seen =
            self.scene.level.devices.iter().filter(|device| {
                !device.used && self.scene.shows(device) && self.scene.is_charted(device.cell)
            });
        seen.map(|&device| (device, self.scene.wares.iter().copied().find(|ware| ware.cell == device.cell)))
    }

    /// The cell that it stands on, which its middle may overhang.
    pub fn underfoot(&self) -> Cell {
        self.scene.player.locomotion.safe
    }

    pub fn velocity(&self) -> Vec2 {
        self.scene.player.velocity
    }

    pub fn now(&self) -> u32 {
        self.scene.tick
    }
}

#[derive(Default)]
pub struct Senses {
    pending: VecDeque<Threats>,
}

impl Senses {
    pub fn take_in<'a>(&mut self, game: &'a Game) -> View<'a> {
        let (scene, status) = (game.scene(), game.status());
        let shown = scene.creatures.iter().filter(|enemy| {
            !scene.is_disguised(enemy) && !enemy.is_friend() && scene.is_tracked(enemy.position)
        });
        let foes = shown.map(|enemy| Foe {
            kind: enemy.kind,
            species: *scene.species(enemy),
            position: enemy.position,
            pose: enemy.pose,
            posed_for: scene.tick - enemy.posed_at + REACTION,
            aim: enemy.mind.aim,
            z: enemy.z,
            pose_ends: enemy.mind.pose_ends,
            attack: scene.species(enemy).boss.map(|boss| boss.attack(&enemy.mind, 0)),
            is_hunting: enemy.mind.hunting,
            is_immune: enemy.is_shielded(scene.tick) || enemy.dying_since.is_some(),
            is_in_sight: scene.level.in_sight(scene.player.position(), enemy.position),
        });
        let bolts = scene.bolts.iter().filter(|bolt| !bolt.friendly && scene.is_in_view(bolt.position));
        let traps = scene.traps.iter().filter(|trap| scene.is_tracked(centre_of(trap.cell)));
        self.pending.push_back(Threats {
            foes: foes.collect(),
            bolts: bolts.copied().collect(),
            traps: traps.copied().collect(),
            telegraphs: scene
                .telegraphs
                .iter()
                .filter(|telegraph| scene.is_tracked(telegraph.position))
                .copied()
                .collect(),
        });

        let threats = if self.pending.len() > REACTION as usize { self.pending.pop_front() } else { None };
        let fight = status.fight().expect("this bot plays a mode with fights");
        View { scene, stance: scene.player.stance, status, fight, threats: threats.unwrap_or_default() }
    }
}
