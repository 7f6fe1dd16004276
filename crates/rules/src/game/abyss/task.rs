//! What must be done on a level before it can be left. It follows from what the level holds.

use minicbor::{Decode, Encode};
use serde::Serialize;

use super::{collapse, promise, zones};
use crate::game::bestiary::CreatureKind;
use crate::game::creature::Creature;
use crate::game::event::{Event, EventKind};
use crate::game::fight::FightState;
use crate::game::item::ItemKind;
use crate::game::legend::Thing;
use crate::game::scene::Scene;
use crate::game::signal;
use crate::game::time::{TICKS_PER_SECOND, seconds};
use crate::world::device::{
    Device, DeviceKind, NO_SIGNAL, PURSUIT, REFUGE, Signal, TASK_DONE, WAVES, set_of,
};
use crate::world::grid::{Cell, cell_at};
use crate::world::level::{Level, Spawn};
use crate::world::script::Body;
use crate::world::tile::{Door, DoorKind, Tile};
use crate::world::zone::ZoneKind;

/// A room that is held this long opens, whatever is left alive in it.
const LONGEST_HOLD: u32 = seconds(50.0);
const LONGEST_SIEGE: u32 = seconds(180.0);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Encode, Decode)]
#[cbor(index_only)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[rustfmt::skip]
pub enum TaskKind {
    /// Nothing but to find the exit.
    #[default]
    #[n(0)] Leave,
    #[n(1)] Key,
    #[n(2)] Hold,
    #[n(3)] Beacons,
    #[n(4)] Idol,
    #[n(5)] Slay,
    /// Every enemy. Only a typed level asks it.
    #[n(6)] Clear,
    /// Touch the altar, and kill all that it calls.
    #[n(7)] Siege,
    /// Clear each barred room on the way to the exit.
    #[n(8)] Advance,
    /// The same, with the monster behind.
    #[n(9)] Chase,
    /// Beat every wave of a typed level.
    #[n(10)] Waves,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Encode, Decode)]
#[cbor(index_only)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[rustfmt::skip]
pub enum TaskProgress {
    #[default]
    #[n(0)] Seeking,
    /// The key is held, the room is shut, the level is collapsing, or the boss is awake.
    #[n(1)] UnderWay,
    #[n(2)] Done,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[rustfmt::skip]
pub struct Task {
    #[n(0)] pub kind: TaskKind,
    #[n(1)] pub progress: TaskProgress,
    /// The tick on which the stage began, and the one on which its time runs out.
    #[n(2)] pub since: u32,
    #[n(3)] pub deadline: u32,
    /// Those that the player holds. A typed level may have several.
    #[n(4)] #[cbor(default)] pub keys: u32,
}

fn creature_of(spawn: &Spawn) -> Option<CreatureKind> {
    Thing::of(spawn)?.creature()
}

fn is_boss(spawn: &Spawn) -> bool {
    creature_of(spawn).is_some_and(CreatureKind::is_boss)
}

/// Those that are here or yet to come, but for any that wait for the rest to be slain.
fn enemies_left(scene: &Scene) -> u32 {
    let is_mortal = |enemy: &&Creature| !enemy.is_friend() && !scene.species(enemy).is_deathless;
    (scene.creatures.iter().filter(is_mortal).count() + yet_to_come(scene).count()) as u32
}

/// The enemies that wait for any signal but the task's own.
fn yet_to_come(scene: &Scene) -> impl Iterator<Item = CreatureKind> {
    let waiting = scene.waiting.iter().filter(|spawn| spawn.signal != TASK_DONE).filter_map(creature_of);
    waiting.chain(scene.level.script.cast().filter_map(|(part, role)| match role.body {
        Body::Enemy(name) if !scene.script.logic.part(part).has_come && !role.waits_for_task() => {
            Thing::named(name)?.creature()
        }
        _ => None,
    }))
}

fn has_unlocked(event: &Event) -> bool {
    event.kind == EventKind::DoorUnlocked
}

fn device_of(level: &Level, kind: DeviceKind) -> Option<Device> {
    level.devices.iter().copied().find(|device| device.kind == kind)
}

fn locked_door(level: &Level) -> Option<Cell> {
    level.tiles.cells().find(|&cell| level.tiles[cell] == Tile::shut_door(DoorKind::Locked))
}

impl TaskKind {
    pub fn of_generated(level: &Level) -> Self {
        let holds = |kind| device_of(level, kind).is_some();
        let signs = [
            (
                Self::Slay,
                !level.script.is_unarmed
                    && level.all_spawns().any(|spawn| is_boss(&spawn) && spawn.signal != TASK_DONE),
            ),
            (Self::Siege, level.spawns.iter().any(|spawn| spawn.signal == WAVES)),
            (Self::Beacons, holds(DeviceKind::Beacon)),
            (Self::Idol, holds(DeviceKind::Idol)),
            (Self::Hold, holds(DeviceKind::Altar)),
            (Self::Key, locked_door(level).is_some()),
            (Self::Chase, level.spawns.iter().any(|spawn| spawn.signal == PURSUIT)),
            (Self::Advance, level.zones.iter().any(|zone| zone.kind == ZoneKind::Fight)),
        ];
        signs.into_iter().find(|sign| sign.1).map_or(Self::Leave, |sign| sign.0)
    }

    /// A typed level with no other task may ask for every enemy to be slain.
    pub fn of_typed(level: &Level) -> Self {
        let script = &level.script;
        let has_enemies = !script.is_unarmed
            && (!level.posts.is_empty() || level.all_spawns().any(|spawn| creature_of(&spawn).is_some()));
        let has_end = level.exit.is_some() || script.has_own_end();
        let awaits_task = level.shifts.iter().any(|shift| shift.signal == TASK_DONE)
            || level.spawns.iter().any(|spawn| spawn.signal == TASK_DONE)
            || script.awaited() & set_of(TASK_DONE) != 0;
        match Self::of_generated(level) {
            _ if !script.waves.list.is_empty() => Self::Waves,
            Self::Key | Self::Leave if has_enemies && !has_end => Self::Clear,
            Self::Leave if has_enemies && awaits_task => Self::Clear,
            task => task,
        }
    }

    pub fn device(self) -> Option<DeviceKind> {
        match self {
            Self::Hold | Self::Siege => Some(DeviceKind::Altar),
            Self::Beacons => Some(DeviceKind::Beacon),
            Self::Idol => Some(DeviceKind::Idol),
            Self::Leave
            | Self::Key
            | Self::Slay
            | Self::Clear
            | Self::Advance
            | Self::Chase
            | Self::Waves => None,
        }
    }
}

impl Task {
    pub fn begin(scene: &mut Scene, kind: TaskKind) -> Self {
        if let Some(altar) = device_of(&scene.level, DeviceKind::Altar) {
            set_gates(&mut scene.level, altar.signal, Door::WIDE_OPEN);
        }

        let progress = if kind == TaskKind::Leave { TaskProgress::Done } else { TaskProgress::Seeking };
        Self { kind, progress, since: scene.tick, deadline: scene.tick, keys: 0 }
    }

    /// The beacons that are still dark, the enemies that still live, or the whole seconds that are left.
    pub fn left(self, scene: &Scene) -> u32 {
        match self.kind {
            TaskKind::Beacons => self.unused(&scene.level).count() as u32,
            TaskKind::Clear | TaskKind::Waves => enemies_left(scene),
            TaskKind::Siege => {
                let besiegers = scene.creatures.iter().filter(|enemy| enemy.is_besetting()).count();
                (besiegers + scene.waiting.iter().filter(|spawn| spawn.signal == WAVES).count()) as u32
            }
            _ => self.deadline.saturating_sub(scene.tick).div_ceil(TICKS_PER_SECOND),
        }
    }

    fn unused(self, level: &Level) -> impl Iterator<Item = Cell> {
        let wanted = level
            .devices
            .iter()
            .filter(move |device| Some(device.kind) == self.kind.device() && !device.used);
        wanted.map(|device| device.cell)
    }

    /// The fight knows only whether there is a key in hand, so a spare one is handed to it.
    pub fn count_keys(&mut self, scene: &Scene, fight: &mut FightState) {
        for event in &scene.events {
            self.keys +=
                u32::from(matches!(event.kind, EventKind::Collected { item: ItemKind::Key, amount: 1.. }));
            self.keys = self.keys.saturating_sub(has_unlocked(event).into());
        }
        fight.has_key |= self.keys > 0;
    }

    pub fn tick(&mut self, scene: &mut Scene, fight: &mut FightState) {
        if self.progress != TaskProgress::Done && self.has_advanced(scene, fight) {
            self.advance(scene);
        }
        let is_fleeing = (self.kind, self.progress) == (TaskKind::Idol, TaskProgress::UnderWay);
        if is_fleeing {
            collapse::tick(scene, fight, self.since, self.deadline);
        }
        let is_way_barred = matches!(self.kind, TaskKind::Key | TaskKind::Advance | TaskKind::Chase);
        scene.exit_sealed = !(self.progress == TaskProgress::Done || is_way_barred || is_fleeing);
        self.mark_goals(scene);
    }

    fn has_advanced(self, scene: &Scene, fight: &FightState) -> bool {
        let mut bosses = scene.creatures.iter().filter(|enemy| enemy.kind.is_boss() && !enemy.is_friend());
        match (self.kind, self.progress) {
            (TaskKind::Key, TaskProgress::Seeking) => fight.has_key,
            (TaskKind::Key, _) => !fight.has_key || scene.events.iter().any(has_unlocked),
            (TaskKind::Clear, _) => enemies_left(scene) == 0,
            (TaskKind::Waves, _) => scene.script.waves.is_over(),
            (TaskKind::Chase, TaskProgress::Seeking) => scene.signals.has(PURSUIT),
            (TaskKind::Advance | TaskKind::Chase, _) | (TaskKind::Idol, TaskProgress::UnderWay) => {
                scene.signals.has(REFUGE)
            }
            (TaskKind::Slay, _) if yet_to_come(scene).any(CreatureKind::is_boss) => false,
            (TaskKind::Slay, TaskProgress::Seeking) => bosses.all(|boss| boss.mind.hunting),
            (TaskKind::Slay, _) => bosses.next().is_none(),
            (_, TaskProgress::Seeking) => self.unused(&scene.level).next().is_none(),
            (TaskKind::Hold | TaskKind::Siege, _) => {
                let is_quiet = !scene.waiting.iter().any(|spawn| scene.signals.has(spawn.signal))
                    && !scene.creatures.iter().any(Creature::is_besetting);
                is_quiet || scene.tick >= self.deadline
            }
            _ => false,
        }
    }

    fn advance(&mut self, scene: &mut Scene) {
        let is_last = self.progress == TaskProgress::UnderWay
            || matches!(self.kind, TaskKind::Beacons | TaskKind::Clear | TaskKind::Advance | TaskKind::Waves);
        (self.progress, self.since) =
            (if is_last { TaskProgress::Done } else { TaskProgress::UnderWay }, scene.tick);
        let device = self.kind.device().and_then(|kind| device_of(&scene.level, kind));
        let own_signal = device.map_or(NO_SIGNAL, |device| device.signal);
        match (self.kind, self.progress) {
            (TaskKind::Hold, TaskProgress::UnderWay) => {
                self.deadline = scene.tick + LONGEST_HOLD;
                set_gates(&mut scene.level, own_signal, 0);
                scene.signals.note(own_signal);
                scene.revise();
                scene.tell(EventKind::GateShut);
            }
            (TaskKind::Hold, _) => {
                self.deadline = scene.tick;
                scene.waiting.retain(|spawn| spawn.signal != own_signal);
                signal::shift(scene, own_signal);
            }
            (TaskKind::Siege, TaskProgress::UnderWay) => {
                self.deadline = scene.tick + LONGEST_SIEGE;
                scene.signals.note(WAVES);
            }
            (TaskKind::Siege, _) => scene.waiting.retain(|spawn| spawn.signal != WAVES),
            (TaskKind::Idol, TaskProgress::Done) => {
                scene.tremor = 0.0;
                scene.telegraphs.clear();
            }
            (TaskKind::Idol, _) => {
                self.deadline = scene.tick + collapse::time_allowed(scene, own_signal);
            }
            _ => {}
        }
        // What waits for the task meets the player on the way back with the idol or the key.
        if is_last != matches!(self.kind, TaskKind::Idol | TaskKind::Key) {
            signal::give(scene, TASK_DONE);
        }
        scene.tell(EventKind::TaskAdvanced);
    }

    fn mark_goals(self, scene: &mut Scene) {
        if promise::first_choice(scene).next().is_some() {
            let mut goals = std::mem::take(&mut scene.goals);
            goals.clear();
            goals.extend(promise::first_choice(scene));
            scene.goals = goals;
            return;
        }
        let is_besieged = (self.kind, self.progress) == (TaskKind::Siege, TaskProgress::UnderWay);
        let besieger = scene.creatures.iter().find(|enemy| is_besieged && enemy.is_besetting());
        let nearest_fight = zones::guards(scene).next().or(besieger).map(|enemy| cell_at(enemy.position));
        if let Some(cell) = nearest_fight.or(zones::next_gate(scene)) {
            scene.goals.clear();
            return scene.goals.push(cell);
        }
        let Scene { goals, level, items, creatures, .. } = scene;
        // Looking for the door is a walk through the whole level, so it is done only once.
        if (self.kind, self.progress) == (TaskKind::Key, TaskProgress::UnderWay) {
            if goals.first().is_none_or(|&goal| level.tiles[goal] == Tile::Floor) {
                goals.clear();
                goals.extend(locked_door(level));
            }
            return;
        }
        goals.clear();
        goals.extend(self.unused(level));
        if (self.kind, self.progress) == (TaskKind::Key, TaskProgress::Seeking) {
            goals.extend(
                items
                    .iter()
                    .find(|item| {
                        item.kind == ItemKind::Key
                            && !item.part.is_some_and(|part| level.script.role_of(part).is_coloured_key())
                    })
                    .map(|key| cell_at(key.position)),
            );
        }
        if scene.script.waves.time_to_choose().is_some() {
            goals.extend(scene.wares.iter().map(|ware| ware.cell));
        }
        let is_clearing =
            matches!(self.kind, TaskKind::Clear | TaskKind::Waves) && self.progress == TaskProgress::Seeking;
        let quarry =
            creatures.iter().find(|enemy| !enemy.is_friend() && (is_clearing || enemy.kind.is_boss()));
        goals.extend(quarry.map(|enemy| cell_at(enemy.position)));
        if !scene.exit_sealed && scene.goals.is_empty() {
            scene.goals.extend(scene.level.exits());
        }
    }
}

fn set_gates(level: &mut Level, signal: Signal, opening: u8) {
    for shift in level.shifts.iter().filter(|shift| shift.signal == signal) {
        if let Tile::Door(door @ Door { kind: DoorKind::Gate, .. }) = &mut level.tiles[shift.cell] {
            door.opening = opening;
        }
    }
}
