//! Empties a scene of one level, and fills it from the next.

use super::{CAPACITY, LevelId, Scene};
use crate::game::bestiary::Sleep;
use crate::game::creature::{Creature, Pose};
use crate::game::hazard::{Spikes, Trap};
use crate::game::item::Item;
use crate::game::legend::Thing;
use crate::game::script::ScriptState;
use crate::game::sight::Chart;
use crate::game::signal::Signals;
use crate::world::device::NO_SIGNAL;
use crate::world::grid::centre_of;
use crate::world::level::Level;

/// Room for the creatures of an incident, for friends, and for the loot of any that are written back.
const UNFORESEEN: usize = 24;

impl Scene {
    /// Moves the player on to `level`.
    pub fn enter(&mut self, level: Level) {
        self.chart = Chart::blank(&level);
        self.level_id = LevelId::default();
        self.sliding_doors.clear();
        self.level = level;
        self.bolts.clear();
        self.traps.clear();
        self.effects.clear();
        self.remains.clear();
        self.telegraphs.clear();
        self.wares.clear();
        self.waiting.clear();
        self.goals.clear();
        (self.signals, self.tremor, self.exit_sealed) = (Signals::default(), 0.0, false);
        (self.gloom, self.script) = (0.0, ScriptState::default());
        self.creatures.clear();
        self.items.clear();
        self.spawn();
        self.return_to_start();
    }

    pub(super) fn spawn(&mut self) {
        for spawn in &self.level.spawns {
            let (cell, position) = (spawn.cell, centre_of(spawn.cell));
            match Thing::of(spawn) {
                Some(Thing::Creature(_)) if spawn.signal != NO_SIGNAL => self.waiting.push(*spawn),
                Some(Thing::Trap) => self.traps.push(Trap { cell, spikes: Spikes::Down }),
                Some(Thing::Item(kind)) => self.items.push(Item::new(kind, position)),
                Some(Thing::Creature(kind)) => {
                    let creature = self.new_creature(
                        self.bestiary.id_of(kind),
                        position,
                        self.combat.elite_twist(spawn),
                    );
                    let sleep = self.species(&creature).sleep;
                    let sleeps = sleep == Sleep::AtFirst || (sleep == Sleep::Sometimes && spawn.asleep);
                    let pose = if sleeps { Pose::Asleep } else { Pose::Active };
                    self.creatures.push(Creature { pose, ..creature });
                    self.exit_sealed |= kind.is_boss();
                }
                None => {}
            }
        }
        self.make_room();
    }

    /// For loot, a boss's court and all else that may yet come, so that playing allocates nothing.
    pub(in crate::game) fn make_room(&mut self) {
        let bosses = self.creatures.iter().filter_map(|enemy| self.species(enemy).boss);
        let courtiers: usize = bosses.map(|boss| boss.court().count()).sum();
        // An elite may split in two.
        let elites = self.creatures.iter().filter(|enemy| enemy.twist.is_some()).count()
            + self.waiting.iter().filter(|spawn| spawn.elite).count();
        let parts = self.level.script.parts.len();
        let court_size = courtiers + 2 * elites + parts + UNFORESEEN;
        self.bolts.reserve(CAPACITY);
        self.effects.reserve(CAPACITY);
        self.remains.reserve(CAPACITY);
        self.telegraphs.reserve(CAPACITY);
        self.goals.reserve(CAPACITY);
        self.events.reserve(CAPACITY);
        self.sliding_doors.reserve(CAPACITY);
        self.signals.moving.reserve(self.level.shifts.len());
        self.level.lights.reserve(self.level.devices.len() + parts);
        self.level.inscriptions.reserve(parts);
        self.traps.reserve(parts);
        self.script.make_room();
        self.items.reserve(self.creatures.len() + self.waiting.len() + court_size);
        self.creatures.reserve(self.waiting.len() + court_size);
    }
}
