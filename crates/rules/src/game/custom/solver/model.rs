//! A scripted level as the solver sees it: all that matters is a part, and all that changes is in a [`World`].

use crate::game::abyss::TaskKind;
use crate::game::bestiary::CreatureKind;
use crate::game::legend::Thing;
use crate::world::device::{
    DeviceKind, LOSE, NO_SIGNAL, OWN_SIGNALS, SCRIPTED, Signal, SignalSet, TASK_DONE, set_of, signals_in,
    stage_signal,
};
use crate::world::grid::Cell;
use crate::world::level::{Level, Prop};
use crate::world::script::{Body, Logic, Part, PartId, Role, RoleId, Script, Trigger, When};
use crate::world::terrain::{Ground, Terrain};
use crate::world::tile::{DoorKind, Tile};

pub struct Model {
    /// With every secret found, every plain door open and every cask burst, and none of the script's things.
    pub level: Level,
    /// The level's own, with a part added for each key, lock and enemy that had none.
    pub script: Script,
    pub task: TaskKind,
    /// The parts that a player may have reason to deal with.
    pub relevant: Vec<PartId>,
    /// The signals that may take a way away, or whose order counts.
    risky: SignalSet,
    /// Those that the level's shifts wait for.
    shifting: SignalSet,
    /// Those of waves, and those that only a page could give.
    granted: SignalSet,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct World {
    pub logic: Logic,
    /// The signals that have come, of those that anything outside the script waits for.
    pub ever: SignalSet,
    /// Those of them that move floors, in their order.
    order: Vec<Signal>,
}

/// Whether a level has anything that the checker of plain levels cannot follow.
pub fn is_needed(level: &Level) -> bool {
    let script = &level.script;
    let is_plain = |role: &Role| match role.body {
        Body::Device(kind) => {
            !matches!(kind, DeviceKind::Switch | DeviceKind::Pedlar)
                && role.may_end() == 0
                && !role.needs_all
                && role.may_give().count_ones() <= 1
                && role.may_give() & !OWN_SIGNALS == 0
                && role.may_give() == role.gives
        }
        Body::Crate(_) | Body::Teleporter | Body::Door(DoorKind::Scripted) => false,
        _ => !role.has_effect() && !role.is_coloured_key(),
    };
    script.is_unarmed
        || !script.waves.list.is_empty()
        || !script.relays.is_empty()
        || script.roles.iter().any(|role| !role.when.is_empty() || !is_plain(role))
}

fn is_boss(role: &Role) -> bool {
    matches!(role.body, Body::Enemy(name) if Thing::named(name).and_then(Thing::creature).is_some_and(CreatureKind::is_boss))
}

fn is_plain_key(role: &Role) -> bool {
    role.body == Body::Item("key") && !role.is_coloured_key()
}

impl Model {
    /// The devices in `unpaid` cannot be used.
    pub fn new(original: &Level, unpaid: &[Cell]) -> Self {
        let (task, mut level, mut script) =
            (TaskKind::of_typed(original), original.clone(), Script::clone(&original.script));
        add_parts(&mut script, original);
        let altar =
            original.devices.iter().find(|device| device.kind == DeviceKind::Altar).map(|altar| altar.signal);
        for cell in level.tiles.cells() {
            let is_altars =
                |cell| level.shifts.iter().any(|shift| shift.cell == cell && Some(shift.signal) == altar);
            let is_open = match level.tiles[cell] {
                Tile::Door(door) if door.kind == DoorKind::Gate => is_altars(cell),
                Tile::Door(door) => matches!(door.kind, DoorKind::Plain | DoorKind::Secret),
                _ => false,
            };
            level.tiles[cell] = if is_open { Tile::Floor } else { level.tiles[cell] };
            if level.props[cell] == Some(Prop::Cask) && !script.is_unarmed {
                level.props[cell] = None;
            }
        }
        for part in script.parts.iter().filter(|part| script.role(part.role).filling().is_some()) {
            level.props[part.cell] = None;
        }
        let shifting =
            level.shifts.iter().fold(0, |all, shift| all | set_of(shift.signal)) & !set_of(SCRIPTED);
        let unanswered =
            (script.awaited() | shifting) & OWN_SIGNALS & !script.given() & !altar.map_or(0, set_of);
        // Every wave is taken as beaten.
        let of_waves = script.waves.list.iter().fold(0, |all, wave| all | wave.gives);
        let granted = of_waves | if script.ids.is_empty() { 0 } else { unanswered };
        let mut model = Self {
            risky: risky_signals(&level, &script),
            level,
            script,
            task,
            relevant: Vec::new(),
            shifting,
            granted,
        };
        let matters = |role: &Role| {
            role.has_effect()
                || model.is_of_task(role)
                || role.body == Body::Item("key")
                || role.body == Body::Door(DoorKind::Locked)
                || role.lock_colour().is_some()
                || matches!(role.body, Body::Crate(_) | Body::Teleporter)
        };
        let is_unpaid = |part| unpaid.contains(&model.script.part(part).cell);
        model.relevant = model
            .script
            .cast()
            .filter(|&(part, role)| matters(role) && !is_unpaid(part))
            .map(|it| it.0)
            .collect();
        model
    }

    pub fn has_crates(&self) -> bool {
        self.script.roles.iter().any(|role| matches!(role.body, Body::Crate(_)))
    }

    pub fn has_timers(&self) -> bool {
        self.script.triggers.iter().any(|trigger| trigger.lasts.is_some())
    }

    /// Whether the level ends only once its task is done.
    pub fn must_be_done(&self) -> bool {
        !matches!(self.task, TaskKind::Leave | TaskKind::Key)
    }

    /// Nothing if its signals go round in a loop.
    pub fn beginning(&self) -> Option<World> {
        let mut world = World { logic: Logic::new(&self.script), ever: 0, order: Vec::new() };
        world.logic.give(self.granted);
        self.settle(&mut world, self.level.start, 0)?;
        Some(world)
    }

    /// Passes `ticks` with the player in `cell`, and follows all that comes of it. Nothing if that never ends.
    pub fn settle(&self, world: &mut World, cell: Cell, ticks: u16) -> Option<()> {
        let came = world.logic.settle(&self.script, cell, ticks)?;
        let fresh = came & !world.ever;
        world.order.extend(signals_in(fresh & self.shifting & self.risky));
        world.ever |= came & (self.shifting | !OWN_SIGNALS);
        if world.ever & set_of(TASK_DONE) == 0 && self.is_task_done(&world.logic) {
            world.logic.give(self.given_when_done());
            return self.settle(world, cell, 0);
        }
        Some(())
    }

    /// Whether dealing with the part at once can never be regretted.
    pub fn is_harmless(&self, part: PartId) -> bool {
        let role = self.script.role_of(part);
        let signals = role.gives | if self.is_of_task(role) { self.given_when_done() } else { 0 };
        let is_lasting = !matches!(
            role.body,
            Body::Crate(_)
                | Body::Teleporter
                | Body::Plate
                | Body::Door(DoorKind::Locked)
                | Body::Device(DeviceKind::Switch)
        );
        is_lasting && role.may_end() == 0 && role.may_give() == role.gives && signals & self.risky == 0
    }

    pub fn has_spare_key(&self, logic: &Logic) -> bool {
        let count = |is_of: fn(&Role) -> bool| {
            self.script.cast().filter(|&(part, role)| is_of(role) && logic.part(part).is_done).count()
        };
        count(is_plain_key) > count(|role| role.body == Body::Door(DoorKind::Locked))
    }

    /// Makes `level`, which is a copy of the model's, as it is in `world`.
    pub fn arrange(&self, level: &mut Level, previous: Option<&World>, world: &World) {
        let (script, logic) = (&self.script, &world.logic);
        let moved = previous.into_iter().flat_map(|previous| &previous.logic.parts).map(|part| part.cell);
        for cell in moved.chain(self.level.shifts.iter().map(|shift| shift.cell)) {
            (level.tiles[cell], level.terrain[cell]) = (self.level.tiles[cell], self.level.terrain[cell]);
            level.props[cell] = self.level.props[cell];
        }
        let unordered = signals_in(world.ever & self.shifting & !self.risky);
        unordered.chain(world.order.iter().copied()).for_each(|signal| level.apply(signal));
        level.exit = self.level.exit;
        for (part, role) in script.cast() {
            let (state, is_present) = (logic.part(part), logic.is_present(script, part));
            match role.body {
                Body::Wall(tile) if is_present => level.tiles[state.cell] = tile,
                Body::Door(_) if logic.is_worked(script, part) => level.tiles[state.cell] = Tile::Floor,
                Body::Exit if !is_present => level.exit = None,
                Body::Prop(Prop::Cask) if !script.is_unarmed => {}
                _ if is_present && role.filling().is_some() => level.props[state.cell] = role.filling(),
                _ => {}
            }
            let shift =
                script.part(part).shift.filter(|_| logic.meets(&role.when)).map(|index| level.shifts[index]);
            let bridge = state.sunk_at.map(|floor| (Ground::Bridge, floor));
            if let Some((ground, floor)) = bridge.or(shift.map(|shift| (shift.ground, shift.floor))) {
                level.terrain[state.cell] = Terrain { ground, floor, ..level.terrain[state.cell] };
            }
        }
    }

    fn is_of_task(&self, role: &Role) -> bool {
        match (self.task, role.body) {
            (TaskKind::Key, _) => is_plain_key(role),
            (TaskKind::Clear, Body::Enemy(_)) => !role.waits_for_task(),
            (TaskKind::Slay, _) => is_boss(role) && !role.waits_for_task(),
            (task, Body::Device(kind)) => task.device() == Some(kind),
            _ => false,
        }
    }

    fn is_task_done(&self, logic: &Logic) -> bool {
        let has_left = |part, role: &Role| {
            matches!(role.body, Body::Enemy(_))
                && logic.part(part).has_come
                && !logic.is_present(&self.script, part)
        };
        let parts = self.script.cast().filter(|(_, role)| self.is_of_task(role));
        let mut are_done = parts.map(|(part, role)| logic.part(part).is_done || has_left(part, role));
        match self.task {
            TaskKind::Leave => false,
            TaskKind::Key => are_done.any(|is_done| is_done),
            _ => are_done.all(|is_done| is_done),
        }
    }

    fn given_when_done(&self) -> SignalSet {
        let altar = self.level.devices.iter().find(|device| device.kind == DeviceKind::Altar);
        set_of(TASK_DONE)
            | match self.task {
                TaskKind::Hold => altar.map_or(0, |altar| set_of(altar.signal)),
                TaskKind::Slay => set_of(stage_signal(2)) | set_of(stage_signal(3)),
                _ => 0,
            }
    }
}

fn add_parts(script: &mut Script, level: &Level) {
    let spawned = level.spawns.iter().filter_map(|spawn| {
        let is_creature = Thing::of(spawn)?.creature().is_some();
        let body = if is_creature { Body::Enemy(spawn.name) } else { Body::Item(spawn.name) };
        (is_creature || spawn.name == "key").then_some((
            spawn.cell,
            body,
            if is_creature { spawn.signal } else { NO_SIGNAL },
        ))
    });
    let is_bare_lock = |&cell: &Cell| {
        level.tiles[cell] == Tile::shut_door(DoorKind::Locked)
            && level.script.parts.iter().all(|part| part.cell != cell)
    };
    let locks =
        level.tiles.cells().filter(is_bare_lock).map(|cell| (cell, Body::Door(DoorKind::Locked), NO_SIGNAL));
    for (cell, body, signal) in spawned.chain(locks) {
        let mut when = When((signal != NO_SIGNAL).then(|| Trigger::on(signal)).into_iter().collect());
        script.register(&mut when);
        let role = script.roles.len() as RoleId;
        script.roles.push(Role { body, when, ..Role::default() });
        script.parts.push(Part { role, cell, shift: None, finish: None, destination: None });
    }
}

fn risky_signals(level: &Level, script: &Script) -> SignalSet {
    let unsteady =
        |when: &When| when.0.iter().filter(|it| !it.is_monotonic()).fold(0, |all, it| all | it.signals());
    let mut risky = set_of(LOSE);
    for shift in &level.shifts {
        let terrain = level.terrain[shift.cell];
        let moves = (shift.floor, shift.ground) != (terrain.floor, terrain.ground)
            || level.tiles[shift.cell] == Tile::Floor;
        risky |= if moves { set_of(shift.signal) } else { 0 };
    }
    for role in &script.roles {
        let only_helps = !role.moves_ground
            && matches!(role.body, Body::Door(_) | Body::Enemy(_) | Body::Exit)
            || (matches!(role.body, Body::Item(_) | Body::Trap(_) | Body::Area)
                && !role.has_effect()
                && !role.moves_ground);
        risky |= if only_helps { unsteady(&role.when) } else { role.when.signals() };
        // A later passage hides an earlier one, and so its signals.
        if role.speech.iter().any(|passage| passage.gives | passage.ends != 0) {
            risky = role.speech.iter().fold(risky, |all, passage| all | passage.when.signals());
        }
    }
    for _ in &script.relays {
        for relay in &script.relays {
            risky |=
                if risky & set_of(relay.signal) == 0 { unsteady(&relay.when) } else { relay.when.signals() };
        }
    }
    risky
}
