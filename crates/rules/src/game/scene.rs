//! The world as every mode shares it, and all that the renderer sees.

mod arrival;
mod creatures;
mod telling;

use std::sync::atomic::{AtomicU32, Ordering};

use glam::{Vec2, Vec3};
use minicbor::{Decode, Encode};

use super::bestiary::Bestiary;
use super::creature::Creature;
use super::effect::{EFFECT_TICKS, Effect, EffectKind};
use super::event::{Cause, Event, EventKind};
use super::hazard::{Bolt, Trap};
use super::item::Item;
use super::player::{DASH_TICKS, Player};
use super::ruleset::Combat;
use super::script::ScriptState;
use super::sight::{self, Chart};
use super::signal::Signals;
use super::signpost::Signpost;
use super::telegraph::Telegraph;
use super::ware::Ware;
use super::weapons::{Weapon, WeaponKind};
use crate::codec::{bare_variants, plain};
use crate::input::Command;
use crate::world::device::Device;
use crate::world::grid::Cell;
use crate::world::level::{Level, Spawn};
use crate::world::script::{PartId, Role, RoleId};
use crate::world::terrain::Ground;

/// Room for events, bolts and effects, so that playing allocates nothing.
pub(super) const CAPACITY: usize = 64;
/// Cells from one footfall to the next.
pub const STRIDE: f32 = 1.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Held {
    Weapon(WeaponKind),
    Lantern,
}

bare_variants! {
    Held { 1: Lantern }
    with fields { 0: Weapon }
}

/// No two levels of any games share one, so a renderer can tell when to drop what it has baked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelId(u32);

impl Default for LevelId {
    fn default() -> Self {
        static NEXT: AtomicU32 = AtomicU32::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

#[derive(Clone, Debug, Encode, Decode)]
#[rustfmt::skip]
pub struct Scene {
    #[cbor(skip)] pub combat: &'static Combat,
    #[cbor(skip)] pub bestiary: Bestiary,
    #[n(0)] pub level: Level,
    #[cbor(skip)] pub level_id: LevelId,
    #[n(1)] pub player: Player,
    #[n(2)] pub held: Option<Held>,
    #[n(3)] pub creatures: Vec<Creature>,
    #[n(4)] pub items: Vec<Item>,
    #[n(5)] pub bolts: Vec<Bolt>,
    #[n(6)] pub traps: Vec<Trap>,
    #[cbor(skip)] pub effects: Vec<Effect>,
    /// The latest deaths, whose letters lie where they fell.
    #[n(7)] pub remains: Vec<Effect>,
    #[n(8)] pub telegraphs: Vec<Telegraph>,
    #[n(9)] pub wares: Vec<Ware>,
    /// The enemies that have yet to appear.
    #[n(10)] pub waiting: Vec<Spawn>,
    #[n(11)] pub signals: Signals,
    /// The cells that the task needs next.
    #[n(12)] #[cbor(with = "plain")] pub goals: Vec<Cell>,
    /// It changes when the level's lights, heights or obstacles have.
    #[n(13)] pub revision: u32,
    /// How hard the ground shakes, from 0 to 1.
    #[n(14)] pub tremor: f32,
    /// The doors that are on their way open.
    #[n(15)] #[cbor(with = "plain")] pub sliding_doors: Vec<Cell>,
    #[n(16)] pub chart: Chart,
    /// How brightly the player's lantern burns, from 0 to 1.
    #[n(17)] pub lantern: f32,
    /// Whether the exit is shut for now.
    #[n(18)] pub exit_sealed: bool,
    /// Ticks since the run began.
    #[n(19)] pub tick: u32,
    /// The tick on which the player was last put at the level's start.
    #[n(20)] pub arrived_at: u32,
    #[n(21)] pub minimap_open: bool,
    /// How little the player can see, from 0 to 1. It lasts longer for being more.
    #[n(22)] #[cbor(default)] pub gloom: f32,
    #[n(23)] #[cbor(default)] pub script: ScriptState,
    /// The highest that a creature has had.
    #[n(24)] #[cbor(default)] pub last_serial: u32,
    /// One for each exit of a generated level of Abyss.
    #[cbor(skip)] pub signposts: [Option<Signpost>; 2],
    /// What happened in the latest tick.
    #[cbor(skip)] pub events: Vec<Event>,
}

impl Scene {
    pub fn new(level: Level, chart: Chart, held: Option<Held>, combat: &'static Combat) -> Self {
        let mut scene = Self {
            combat,
            bestiary: Bestiary::of(combat.species),
            player: Player::at_start_of(&level),
            level,
            level_id: LevelId::default(),
            held,
            chart,
            lantern: 1.0,
            bolts: Vec::new(),
            traps: Vec::new(),
            effects: Vec::new(),
            remains: Vec::new(),
            telegraphs: Vec::new(),
            wares: Vec::new(),
            waiting: Vec::new(),
            signals: Signals::default(),
            goals: Vec::new(),
            revision: 0,
            tremor: 0.0,
            exit_sealed: false,
            creatures: Vec::new(),
            items: Vec::new(),
            tick: 0,
            arrived_at: 0,
            minimap_open: false,
            gloom: 0.0,
            script: ScriptState::default(),
            last_serial: 0,
            signposts: [None; 2],
            events: Vec::new(),
            sliding_doors: Vec::new(),
        };
        scene.spawn();
        scene.look_around();
        scene
    }

    pub(super) fn look_around(&mut self) {
        self.chart.look_around(&self.level.tiles, self.player.position());
    }

    /// Notes a change to the level's lights, heights or obstacles.
    pub fn revise(&mut self) {
        self.revision = self.revision.wrapping_add(1);
    }

    pub fn weapon(&self) -> WeaponKind {
        if let Some(Held::Weapon(kind)) = self.held { kind } else { WeaponKind::default() }
    }

    /// The rule set's row for the weapon in hand.
    pub fn weapon_row(&self) -> &'static Weapon {
        self.combat.weapon(self.weapon())
    }

    /// Whether an enemy is so near that the interact key is for fighting, and nothing else.
    pub fn is_in_peril(&self) -> bool {
        self.is_beset_within(2.2)
    }

    /// Whether a hunter is within `range` cells, that can be killed, and is neither hidden nor high on a ledge.
    pub fn is_beset_within(&self, range: f32) -> bool {
        let stance = self.player.stance;
        self.creatures.iter().any(|enemy| {
            enemy.mind.hunting
                && !self.species(enemy).is_deathless
                && enemy.position.distance(stance.position) < range
                && (enemy.z - stance.z).abs() < 1.0
                && self.level.in_sight(stance.position, enemy.position)
        })
    }

    pub fn role_of(&self, part: Option<PartId>) -> Option<&Role> {
        part.map(|part| self.level.script.role_of(part))
    }

    /// Without those that wait for a signal to appear.
    pub fn devices(&self) -> impl Iterator<Item = &Device> {
        self.level.devices.iter().filter(|device| self.shows(device))
    }

    pub fn shows(&self, device: &Device) -> bool {
        device.part.is_none_or(|part| self.script.part(part).is_shown)
    }

    /// Whether the player has a weapon, and so can fight, cast and dash.
    pub fn is_armed(&self) -> bool {
        matches!(self.held, Some(Held::Weapon(_)))
    }

    /// Whether a mark may lead the player to the task. Unless its author asks, a place with no fighting has none.
    pub fn has_arrow(&self) -> bool {
        self.level
            .script
            .has_arrow
            .unwrap_or(!self.level.script.is_unarmed && self.level.script.goal.is_empty())
    }

    pub fn is_charted(&self, cell: Cell) -> bool {
        self.chart.shows(cell, self.player.position())
    }

    /// Whether `point` is on the screen, and not behind a wall.
    pub fn is_in_view(&self, point: Vec2) -> bool {
        sight::is_in_view(&self.level.tiles, self.player.stance, point)
    }

    /// Whether the minimap shows a creature at `point`.
    pub fn is_tracked(&self, point: Vec2) -> bool {
        self.chart.tracks(&self.level.tiles, self.player.position(), point)
    }

    pub fn kill_player(&mut self, by: Cause) {
        (self.player.hp, self.player.killed_by) = (0, Some(by));
        self.tell(EventKind::Died { by });
    }

    pub fn return_to_start(&mut self) {
        self.player.place_at_start_of(&self.level);
        self.arrived_at = self.tick;
        self.look_around();
    }

    pub fn raise(&mut self, kind: EffectKind, position: Vec2) {
        self.raise_at(kind, position.extend(self.level.floor_at(position)));
    }

    pub fn raise_at(&mut self, kind: EffectKind, foot: Vec3) {
        self.raise_as(kind, foot, None);
    }

    /// For a wound or a death, which is drawn in the creature's own letters.
    pub fn raise_on(&mut self, kind: EffectKind, creature: &Creature) {
        self.raise_as(kind, creature.position.extend(creature.z), self.species(creature).role);
    }

    fn raise_as(&mut self, kind: EffectKind, foot: Vec3, role: Option<RoleId>) {
        if self.effects.len() < CAPACITY {
            self.effects.push(Effect {
                kind,
                position: foot.truncate(),
                z: foot.z,
                raised_at: self.tick,
                role,
            });
        }
    }

    pub fn leave_remains(&mut self, dead: &Creature) {
        if self.level.is_deadly_at(dead.position) {
            return;
        }
        if self.remains.len() == CAPACITY {
            self.remains.remove(0);
        }
        let (kind, position) = (EffectKind::Death(dead.kind), dead.position);
        self.remains.push(Effect {
            kind,
            position,
            z: dead.z,
            raised_at: self.tick,
            role: self.species(dead).role,
        });
    }

    pub fn launch(&mut self, bolt: Bolt) {
        if self.bolts.len() < CAPACITY {
            self.bolts.push(bolt);
        }
    }

    /// Whether fewer than `ticks` ticks have passed since `tick`.
    pub fn is_recent(&self, tick: Option<u32>, ticks: u32) -> bool {
        tick.is_some_and(|tick| self.tick < tick + ticks)
    }

    /// From the tick of the key to the last tick of the movement.
    pub fn is_dashing(&self) -> bool {
        self.is_recent(self.player.dashed_at, DASH_TICKS + 1)
    }

    pub(super) fn move_player(&mut self, command: Command) {
        let player = &mut self.player;
        let was_dropping = player.locomotion.is_dropping();
        player.steer(&self.level, command);
        let has_landed = was_dropping && !player.locomotion.is_dropping();
        let foot = player.stride.floor();
        player.stride = (player.stride + player.position().distance(player.previous.position) / STRIDE) % 2.0;
        if player.stride.floor() != foot {
            let is_wading = player.support(&self.level).ground == Ground::Water;
            self.tell(if is_wading { EventKind::Splashed } else { EventKind::Stepped });
        }
        if has_landed {
            self.tell(EventKind::Landed);
        }
    }

    /// Notes where everything was, for drawing between ticks.
    pub(super) fn begin_tick(&mut self) {
        self.tick += 1;
        self.effects.retain(|effect| self.tick < effect.raised_at + EFFECT_TICKS);
        self.player.previous = self.player.stance;
        for creature in &mut self.creatures {
            creature.previous = creature.position;
        }
        for bolt in &mut self.bolts {
            bolt.previous = bolt.position;
        }
    }
}
