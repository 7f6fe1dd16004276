//! Checks that a snapshot is one the rules can play. The checksum catches accidents; these
//! catch the rest. None looks at a table, so a save outlasts any change of balance.

use glam::Vec2;

use super::envelope::SaveError;
use super::snapshot::Snapshot;
use crate::game::bosses::Boss;
use crate::game::player::{BODY_RADIUS, STEEPEST_PITCH};
use crate::game::rules::Phase;
use crate::world::collision::overlaps_wall;
use crate::world::grid::{Cell, cell_at, centre_of};
use crate::world::tile::Tiles;

type Verdict = Result<(), SaveError>;

/// No count gets here in months of play, and sums of them do not overflow.
const LARGEST_COUNT: u32 = 1 << 29;
const MOST_HEALTH: u32 = 100;
/// Cells, up or down.
const HIGHEST: f32 = 400.0;
/// Cells, or cells a tick.
const LONGEST_MOTION: f32 = 4.0;

fn require(holds: bool, fault: &'static str) -> Verdict {
    if holds { Ok(()) } else { Err(SaveError::Damaged(fault)) }
}

pub fn check(saved: &Snapshot, tiles: &Tiles) -> Verdict {
    places(saved, tiles).and_then(|()| numbers(saved))
}

fn places(saved: &Snapshot, tiles: &Tiles) -> Verdict {
    let player = &saved.player;
    let is_open = |cell: Cell| !tiles.is_solid(cell);
    let is_inside = |point: Vec2| point.is_finite() && tiles.contains(cell_at(point));
    let bodies = saved.creatures.iter().flat_map(|enemy| [enemy.position, enemy.previous]);
    let bolts = saved.bolts.iter().flat_map(|bolt| [bolt.position, bolt.previous]);
    let mut points = bodies.chain(bolts).chain(saved.items.iter().map(|item| item.position));
    require(
        points.all(is_inside)
            && [player.position(), player.previous.position].into_iter().all(is_inside)
            && saved
                .traps
                .iter()
                .map(|trap| trap.cell)
                .chain([saved.level.start, saved.level.exit])
                .all(is_open)
            && !overlaps_wall(tiles, player.position(), BODY_RADIUS),
        "something is outside the level",
    )?;

    let to_exit = tiles.distances_to(saved.level.exit);
    let leads_out = |point| to_exit.steps_from(cell_at(point)).is_some();
    let boss_holds_it =
        saved.creatures.iter().any(|enemy| Boss::of(enemy.kind).is_some() && leads_out(enemy.position));
    require(
        leads_out(player.position())
            && leads_out(centre_of(saved.level.start))
            && (boss_holds_it || !saved.exit_sealed),
        "there is no way to the exit",
    )
}

fn numbers(saved: &Snapshot) -> Verdict {
    let Snapshot { fight, player, tick, .. } = saved;
    let is_past = |then: &Option<u32>| then.is_none_or(|then| then <= *tick);
    let is_short = |motion: &Vec2| motion.length() <= LONGEST_MOTION;
    let is_angle = |angle: &f32| (0.0..=std::f32::consts::TAU).contains(angle);

    let tally = fight.tally;
    let counts = [
        *tick,
        saved.level.depth,
        fight.treasure,
        fight.embers,
        tally.kills,
        tally.gathered,
        tally.secrets,
        tally.deaths,
    ];
    let moments = [
        Some(saved.arrived_at),
        player.swung_at,
        player.hurt_at,
        player.cast_at,
        player.dashed_at,
        fight.fizzled_at,
        fight.warded_at,
        fight.door_noticed_at,
        fight.boss_fell_at,
    ];
    require(
        counts.iter().all(|&count| count <= LARGEST_COUNT)
            && moments.iter().all(is_past)
            && saved.level.depth > 0
            && saved.descent.iter().all(|descent| descent.phase != Phase::Over),
        "the run is impossible",
    )?;
    require(
        (1..=player.max_hp).contains(&player.hp)
            && player.max_hp <= MOST_HEALTH
            && [saved.level.heading, player.stance.angle, player.previous.angle].iter().all(is_angle)
            && [player.stance.glance, player.previous.glance, player.stride / 2.0]
                .iter()
                .all(|share| (0.0..=1.0).contains(share))
            && [player.stance, player.previous]
                .iter()
                .all(|stance| stance.pitch.abs() <= STEEPEST_PITCH && stance.z.abs() <= HIGHEST)
            && player.hurt_from.is_finite()
            && [fight.dash, player.velocity].iter().all(is_short),
        "the player is impossible",
    )?;
    let enemies_are_sound = saved.creatures.iter().all(|enemy| {
        enemy.hp <= LARGEST_COUNT
            && [Some(enemy.posed_at), enemy.hurt_at, enemy.mind.brushed_at].iter().all(is_past)
            && [enemy.mind.aim, enemy.mind.velocity, enemy.mind.recoil].iter().all(is_short)
            && enemy.mind.attacks < u8::MAX
    });
    let bolts_fly = saved.bolts.iter().all(|bolt| is_short(&bolt.velocity) && bolt.velocity.length() > 0.01);
    require(enemies_are_sound && bolts_fly, "an enemy is impossible")
}
