//! The world as every mode shares it, and all that the renderer sees.

use glam::Vec2;

use super::creature::Creature;
use super::effect::{EFFECT_TICKS, Effect, EffectKind};
use super::event::Event;
use super::hazard::{Bolt, Trap};
use super::item::Item;
use super::player::Player;
use crate::world::grid::Grid;
use crate::world::level::Level;

/// Room for events, bolts and effects, so that playing allocates nothing.
const CAPACITY: usize = 64;

#[derive(Clone, Debug)]
pub struct Scene {
    pub level: Level,
    pub player: Player,
    pub creatures: Vec<Creature>,
    pub items: Vec<Item>,
    pub bolts: Vec<Bolt>,
    pub traps: Vec<Trap>,
    pub effects: Vec<Effect>,
    /// The cells that the minimap shows.
    pub seen: Grid<bool>,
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
    pub fn new(level: Level) -> Self {
        Self {
            player: Player::at_start_of(&level),
            seen: Grid::filled(level.tiles.size(), true),
            level,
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
        }
    }

    /// Moves the player on to an empty `level`.
    pub fn enter(&mut self, level: Level) {
        self.seen = Grid::filled(level.tiles.size(), true);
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
    }

    pub fn raise(&mut self, kind: EffectKind, position: Vec2) {
        if self.effects.len() < CAPACITY {
            self.effects.push(Effect { kind, position, raised_at: self.tick });
        }
    }

    /// Notes where everything was, for drawing between ticks.
    pub(super) fn begin_tick(&mut self) {
        self.tick += 1;
        self.events.clear();
        self.effects.retain(|effect| self.tick < effect.raised_at + EFFECT_TICKS);
        self.player.previous = self.player.stance;
        for creature in &mut self.creatures {
            creature.previous = creature.position;
        }
    }
}
