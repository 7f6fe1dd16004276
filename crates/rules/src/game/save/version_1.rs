//! Reads a save of version 1, which is in postcard, as one of version 2.

pub mod records;

use glam::Vec2;
use rand::SeedableRng;

use super::version_2::{SavedDoor, SavedLevel, Snapshot};
use crate::game::bestiary::SpeciesId;
use crate::game::creature::{Creature, Mind};
use crate::game::descent::{DescentOptions, Lesson, Run};
use crate::game::fight::relic::Relic;
use crate::game::fight::{FightState, Tally};
use crate::game::hazard::{Bolt, Trap};
use crate::game::item::Item;
use crate::game::player::{Player, Stance};
use crate::game::weapons::WeaponKind;
use crate::world::grid::Cell;
use crate::world::seed::Random;

/// In the order of their bits.
const LESSONS: [Lesson; 6] =
    [Lesson::Walk, Lesson::Turn, Lesson::Attack, Lesson::Dash, Lesson::Cast, Lesson::Map];

pub(super) fn read(bytes: &[u8]) -> Option<Snapshot> {
    let old: records::Snapshot = postcard::from_bytes(bytes).ok()?;
    let item = |old: records::Item| Item::new(old.kind.into(), old.position.into());
    let trap = |old: records::Trap| Trap { cell: old.cell.into(), spikes: old.spikes.into() };
    Some(Snapshot {
        level: level(&old),
        fight: fight(&old.run),
        run: run(&old.run),
        player: player(&old.player),
        weapon: WeaponKind::Sword,
        creatures: old.creatures.iter().map(creature).collect(),
        items: old.items.into_iter().map(item).collect(),
        bolts: old.bolts.iter().map(bolt).collect(),
        traps: old.traps.into_iter().map(trap).collect(),
        seed: old.seed,
        tick: old.tick,
        arrived_at: old.arrived_at,
        exit_sealed: old.exit_sealed,
        minimap_open: old.minimap_open,
    })
}

fn level(old: &records::Snapshot) -> SavedLevel {
    let rows: Vec<_> = old.tiles.split(' ').collect();
    let seen: Vec<_> = old.seen.replace(' ', "").bytes().map(|letter| u8::from(letter == b'x')).collect();
    SavedLevel {
        depth: old.depth,
        size: Cell::new(rows[0].len() as i32, rows.len() as i32),
        tiles: rows.concat().into_bytes().into(),
        seen: seen.into(),
        doors: old.doors.iter().map(|&(cell, opening)| SavedDoor { cell: cell.into(), opening }).collect(),
        start: old.start.into(),
        heading: old.heading,
        exit: old.exit.into(),
    }
}

fn run(old: &records::Run) -> Run {
    let learnt = (0..).zip(LESSONS).filter(|(bit, _)| old.tutor >> bit & 1 == 1);
    Run {
        options: DescentOptions { difficulty: old.terms.difficulty.into(), daily: old.terms.daily },
        phase: old.phase.into(),
        offer: old.offer.map(|slot| slot.map(Into::into)),
        learnt: learnt.map(|(_, lesson)| lesson).collect(),
    }
}

fn fight(old: &records::Run) -> FightState {
    let records::Tally { kills, gathered, secrets, deaths, ranked } = old.tally;
    let words = old.random.s.map(u32::to_le_bytes);
    FightState {
        treasure: old.treasure,
        embers: old.embers,
        has_key: old.has_key,
        relics: old.relics.iter().map(|&relic| Relic::from(relic)).collect(),
        dash: old.dash.map_or(Vec2::ZERO, Vec2::from),
        fizzled_at: old.fizzled_at,
        warded_at: old.warded_at,
        door_noticed_at: old.door_noticed_at,
        boss_fell_at: old.king_fell_at,
        tally: Tally { kills, gathered, secrets, deaths, ranked },
        ..FightState::new(Random::from_seed(std::array::from_fn(|byte| words[byte / 4][byte % 4])), ranked)
    }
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

fn creature(old: &records::Creature) -> Creature {
    Creature {
        hp: old.hp,
        previous: old.previous.into(),
        pose: old.pose.into(),
        posed_at: old.posed_at,
        hurt_at: old.hurt_at,
        mind: mind(&old.mind),
        ..Creature::new(old.kind.into(), SpeciesId::default(), old.position.into())
    }
}

fn mind(old: &records::Mind) -> Mind {
    Mind {
        hunting: old.hunting,
        pose_ends: old.pose_ends,
        aim: old.aim.into(),
        velocity: old.velocity.into(),
        glide_ends: old.glide_ends,
        next_step: old.next_step,
        next_hit: old.next_hit,
        recoil: old.recoil.into(),
        brushed_at: old.brushed_at,
        stage: old.stage,
        attacks: old.attacks,
        ..Mind::default()
    }
}

fn bolt(old: &records::Bolt) -> Bolt {
    Bolt {
        position: old.position.into(),
        previous: old.previous.into(),
        friendly: old.friendly,
        velocity: old.velocity.into(),
        caster: old.caster.map(Into::into),
        ..Bolt::default()
    }
}
