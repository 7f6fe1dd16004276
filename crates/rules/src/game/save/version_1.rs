//! Reads a save of version 1 as one of today's.

pub mod records;

use rand::SeedableRng;

use super::snapshot::{SavedDoor, SavedLevel, Snapshot};
use crate::game::creature::{Creature, Mind};
use crate::game::descent::{Lesson, Run, Terms};
use crate::game::fight::relic::Relic;
use crate::game::fight::{FightState, Tally};
use crate::game::hazard::{Bolt, Trap};
use crate::game::item::Item;
use crate::game::player::{Player, Stance};
use crate::game::weapons::WeaponKind;
use crate::world::grid::Cell;
use crate::world::seed::Random;

const LESSONS: [Lesson; 6] =
    [Lesson::Walk, Lesson::Turn, Lesson::Attack, Lesson::Dash, Lesson::Cast, Lesson::Map];

pub fn read(bytes: &[u8]) -> Option<Snapshot> {
    let old: records::Snapshot = postcard::from_bytes(bytes).ok()?;
    let level = level(&old);
    let (fight, run) = split_run(old.run);
    Some(Snapshot {
        seed: old.seed,
        tick: old.tick,
        arrived_at: old.arrived_at,
        level,
        player: player(&old.player),
        weapon: WeaponKind::Sword,
        creatures: old.creatures.into_iter().map(creature).collect(),
        items: old
            .items
            .into_iter()
            .map(|item| Item { kind: item.kind.into(), position: item.position.into() })
            .collect::<Vec<_>>(),
        bolts: old.bolts.into_iter().map(bolt).collect(),
        traps: old
            .traps
            .into_iter()
            .map(|trap| Trap { cell: trap.cell.into(), spikes: trap.spikes.into() })
            .collect::<Vec<_>>(),
        exit_sealed: old.exit_sealed,
        minimap_open: old.minimap_open,
        fight,
        descent: Some(run),
    })
}

fn level(old: &records::Snapshot) -> SavedLevel {
    let rows = || old.tiles.split(' ');
    let cells = |drawing: &str| drawing.replace(' ', "").into_bytes();
    SavedLevel {
        depth: old.depth,
        size: Cell::new(rows().next().map_or(0, str::len) as i32, rows().count() as i32),
        tiles: cells(&old.tiles).into(),
        seen: cells(&old.seen).into_iter().map(|letter| u8::from(letter == b'x')).collect::<Vec<_>>().into(),
        doors: old.doors.iter().map(|&(cell, opening)| SavedDoor { cell: cell.into(), opening }).collect(),
        start: old.start.into(),
        heading: old.heading,
        exit: old.exit.into(),
    }
}

fn split_run(old: records::Run) -> (FightState, Run) {
    let records::Tally { kills, gathered, secrets, deaths, ranked } = old.tally;
    let fight = FightState {
        random: Random::from_seed(std::array::from_fn(|byte| old.random.s[byte / 4].to_le_bytes()[byte % 4])),
        treasure: old.treasure,
        embers: old.embers,
        has_key: old.has_key,
        relics: old.relics.into_iter().map(Relic::from).collect(),
        dash: old.dash.unwrap_or_default().into(),
        fizzled_at: old.fizzled_at,
        warded_at: old.warded_at,
        door_noticed_at: old.door_noticed_at,
        boss_fell_at: old.king_fell_at,
        tally: Tally { kills, gathered, secrets, deaths, ranked },
    };
    let run = Run {
        terms: Terms { difficulty: old.terms.difficulty.into(), daily: old.terms.daily },
        phase: old.phase.into(),
        offer: old.offer.map(|slot| slot.map(Relic::from)),
        learnt: (0..LESSONS.len()).filter(|bit| old.tutor >> bit & 1 == 1).map(|bit| LESSONS[bit]).collect(),
    };
    (fight, run)
}

fn player(old: &records::Player) -> Player {
    let stance = |&records::Stance { position, angle, glance }| Stance {
        position: position.into(),
        angle,
        glance,
        ..Stance::default()
    };
    Player {
        stance: stance(&old.stance),
        previous: stance(&old.previous),
        velocity: old.velocity.into(),
        hp: old.hp,
        max_hp: old.max_hp,
        swung_at: old.swung_at,
        hurt_at: old.hurt_at,
        hurt_from: old.hurt_from.into(),
        cast_at: old.cast_at,
        dashed_at: old.dashed_at,
        stride: old.stride,
        ..Player::default()
    }
}

fn creature(old: records::Creature) -> Creature {
    let records::Creature { kind, position, previous, hp, pose, posed_at, hurt_at, mind } = old;
    let mind = Mind {
        hunting: mind.hunting,
        pose_ends: mind.pose_ends,
        aim: mind.aim.into(),
        velocity: mind.velocity.into(),
        glide_ends: mind.glide_ends,
        next_step: mind.next_step,
        next_hit: mind.next_hit,
        recoil: mind.recoil.into(),
        brushed_at: mind.brushed_at,
        stage: mind.stage,
        attacks: mind.attacks,
    };
    Creature {
        kind: kind.into(),
        position: position.into(),
        previous: previous.into(),
        hp,
        pose: pose.into(),
        posed_at,
        hurt_at,
        mind,
    }
}

fn bolt(old: records::Bolt) -> Bolt {
    Bolt {
        position: old.position.into(),
        previous: old.previous.into(),
        friendly: old.friendly,
        velocity: old.velocity.into(),
        caster: old.caster.map(Into::into),
    }
}
