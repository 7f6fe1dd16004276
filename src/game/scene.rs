//! The world as every mode shares it, and all that the renderer sees.

use std::rc::Rc;

use glam::Vec2;

use super::creature::Creature;
use super::effect::{EFFECT_TICKS, Effect, EffectKind};
use super::event::{EARSHOT, Event, EventKind, Place};
use super::hazard::{Bolt, Trap};
use super::item::Item;
use super::player::Player;
use super::sight::{self, Chart};
use crate::cub::Decor;
use crate::input::Command;
use crate::world::grid::Cell;
use crate::world::level::Level;

/// Room for events, bolts and effects, so that playing allocates nothing.
const CAPACITY: usize = 64;
/// Cells from one footfall to the next.
pub const STRIDE: f32 = 1.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Held {
    Sword,
    Lantern,
}

#[derive(Clone, Debug)]
pub struct Scene {
    pub level: Level,
    /// Made anew for each level, so that a renderer can tell when to drop what it has baked.
    pub visit: Rc<()>,
    /// The pictures and colours of a level that came from a map file.
    pub decor: Option<Decor>,
    pub player: Player,
    pub held: Held,
    pub creatures: Vec<Creature>,
    pub items: Vec<Item>,
    pub bolts: Vec<Bolt>,
    pub traps: Vec<Trap>,
    pub effects: Vec<Effect>,
    /// The doors that are on their way open.
    pub sliding_doors: Vec<Cell>,
    pub chart: Chart,
    /// How brightly the player's lantern burns, from 0 to 1.
    pub lantern: f32,
    /// Whether the exit is shut for now.
    pub exit_sealed: bool,
    /// Ticks since the run began.
    pub tick: u32,
    /// The tick on which the player was last put at the level's start.
    pub arrived_at: u32,
    pub minimap_open: bool,
    /// What happened in the latest tick.
    pub events: Vec<Event>,
}

impl Scene {
    pub fn new(level: Level, chart: Chart) -> Self {
        let mut scene = Self {
            player: Player::at_start_of(&level),
            level,
            visit: Rc::default(),
            held: Held::Sword,
            decor: None,
            chart,
            lantern: 1.0,
            bolts: Vec::with_capacity(CAPACITY),
            traps: Vec::new(),
            effects: Vec::with_capacity(CAPACITY),
            exit_sealed: false,
            creatures: Vec::new(),
            items: Vec::new(),
            tick: 0,
            arrived_at: 0,
            minimap_open: false,
            events: Vec::with_capacity(CAPACITY),
            sliding_doors: Vec::with_capacity(CAPACITY),
        };
        sight::look_around(&mut scene);
        scene
    }

    /// Moves the player on to an empty `level`.
    pub fn enter(&mut self, level: Level) {
        self.chart = Chart::blank(&level);
        self.visit = Rc::default();
        self.sliding_doors.clear();
        self.level = level;
        self.bolts.clear();
        self.traps.clear();
        self.effects.clear();
        self.exit_sealed = false;
        self.creatures.clear();
        self.items.clear();
        self.return_to_start();
    }

    pub fn return_to_start(&mut self) {
        self.player.place_at_start_of(&self.level);
        self.arrived_at = self.tick;
        sight::look_around(self);
    }

    pub fn raise(&mut self, kind: EffectKind, position: Vec2) {
        if self.effects.len() < CAPACITY {
            self.effects.push(Effect { kind, position, raised_at: self.tick });
        }
    }

    pub fn launch(&mut self, bolt: Bolt) {
        if self.bolts.len() < CAPACITY {
            self.bolts.push(bolt);
        }
    }

    /// Reports what happened to the player, or to the whole level.
    pub fn tell(&mut self, kind: EventKind) {
        self.events.push(Event { kind, place: None });
    }

    /// Reports what happened at `position`, if that is within earshot.
    pub fn tell_at(&mut self, kind: EventKind, position: Vec2) {
        let stance = self.player.stance;
        let distance = stance.position.distance(position);
        if distance <= EARSHOT {
            let place = Place {
                bearing: stance.bearing_to(position),
                distance,
                in_view: sight::in_view(self, position),
            };
            self.events.push(Event { kind, place: Some(place) });
        }
    }

    /// Whether fewer than `ticks` ticks have passed since `tick`.
    pub fn is_recent(&self, tick: Option<u32>, ticks: u32) -> bool {
        tick.is_some_and(|tick| self.tick < tick + ticks)
    }

    pub(super) fn move_player(&mut self, command: Command) {
        let player = &mut self.player;
        player.steer(&self.level.tiles, command);
        let foot = player.stride.floor();
        player.stride = (player.stride + player.position().distance(player.previous.position) / STRIDE) % 2.0;
        if player.stride.floor() != foot {
            self.tell(EventKind::Stepped);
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
