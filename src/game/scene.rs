//! The world as every mode shares it, and all that the renderer sees.

use super::creature::Creature;
use super::event::Event;
use super::item::Item;
use super::player::Player;
use crate::world::level::Level;

/// More than any tick raises, so that playing allocates nothing.
const EVENT_CAPACITY: usize = 64;

#[derive(Clone, Debug)]
pub struct Scene {
    pub level: Level,
    pub player: Player,
    pub creatures: Vec<Creature>,
    pub items: Vec<Item>,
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
            level,
            creatures: Vec::new(),
            items: Vec::new(),
            tick: 0,
            arrived_at: 0,
            minimap_open: false,
            events: Vec::with_capacity(EVENT_CAPACITY),
        }
    }

    /// Moves the player on to an empty `level`.
    pub fn enter(&mut self, level: Level) {
        self.level = level;
        self.creatures.clear();
        self.items.clear();
        self.return_to_start();
    }

    pub fn return_to_start(&mut self) {
        self.player.place_at_start_of(&self.level);
        self.arrived_at = self.tick;
    }

    /// Notes where everything was, for drawing between ticks.
    pub(super) fn begin_tick(&mut self) {
        self.tick += 1;
        self.events.clear();
        self.player.previous = self.player.stance;
        for creature in &mut self.creatures {
            creature.previous = creature.position;
        }
    }
}
