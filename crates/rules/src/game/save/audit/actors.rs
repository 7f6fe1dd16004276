//! The numbers of the player, the enemies and what they throw.

use std::f32::consts::TAU;

use glam::Vec2;

use super::{IMPOSSIBLE, LARGEST_COUNT, Verdict, require};
use crate::game::fight::FightState;
use crate::game::player::STEEPEST_PITCH;
use crate::game::scene::Scene;
use crate::game::time::LAST_TICK;

const MOST_HEALTH: u32 = 100;
/// Cells, up or down.
const HIGHEST: f32 = 400.0;
/// Cells, or cells a tick.
const LONGEST_MOTION: f32 = 16.0;
/// Cells. Blasts that land together add up, and a throw can grow from body to body until it spans the level.
const LONGEST_THROW: f32 = 4096.0;

fn are_short(motions: &[Vec2]) -> bool {
    motions.iter().all(|motion| motion.length() <= LONGEST_MOTION)
}

fn are_counts(counts: &[u32]) -> bool {
    counts.iter().all(|&count| count <= LARGEST_COUNT)
}

fn are_moments(ticks: &[u32]) -> bool {
    ticks.iter().all(|&tick| tick <= LAST_TICK + LARGEST_COUNT)
}

fn are_within(most: f32, numbers: &[f32]) -> bool {
    numbers.iter().all(|number| (0.0..=most).contains(number))
}

pub fn check(scene: &Scene, fight: &FightState) -> Verdict {
    let Scene { player, tick, .. } = scene;
    let are_past = |moments: &[Option<u32>]| moments.iter().flatten().all(|then| then <= tick);

    let (tally, arms, locomotion) = (fight.tally, &player.arms, &player.locomotion);
    let counts = [fight.treasure, fight.embers, tally.kills, tally.gathered, tally.secrets, tally.deaths];
    require(
        are_counts(&counts)
            && *tick <= LAST_TICK
            && are_moments(&[locomotion.at_brink, locomotion.sunk])
            && are_past(&[
                Some(scene.arrived_at),
                player.swung_at,
                player.hurt_at,
                player.cast_at,
                player.dashed_at,
            ])
            && are_past(&[
                fight.rallied_at,
                fight.fizzled_at,
                fight.warded_at,
                fight.door_noticed_at,
                fight.boss_fell_at,
            ])
            && are_past(&[
                arms.attack_asked_at,
                arms.guard_asked_at,
                arms.guard_fell_at,
                arms.parried_at,
                arms.chosen_at,
            ])
            && scene.remains.iter().all(|remains| remains.raised_at <= *tick)
            && scene.telegraphs.iter().all(|telegraph| {
                telegraph.shown_at <= telegraph.lands_at.min(*tick)
                    && are_moments(&[telegraph.lands_at])
                    && are_counts(&[telegraph.damage])
            }),
        IMPOSSIBLE,
    )?;

    let (now, before) = (player.stance, player.previous);
    require(
        (1..=player.max_hp).contains(&player.hp)
            && player.max_hp <= MOST_HEALTH
            && are_within(TAU, &[scene.level.heading.abs(), now.angle.abs(), before.angle.abs()])
            && are_within(1.0, &[now.glance, before.glance, player.stride / 2.0])
            && are_within(STEEPEST_PITCH, &[now.pitch.abs(), before.pitch.abs()])
            && are_within(HIGHEST, &[now.z.abs(), before.z.abs()])
            && player.hurt_from.is_finite()
            && are_short(&[fight.dash, player.velocity, locomotion.leap])
            && locomotion.shove.length() <= LONGEST_THROW,
        "the player is impossible",
    )?;

    let enemies_are_sound = scene.creatures.iter().all(|enemy| {
        are_counts(&[enemy.hp, enemy.stolen])
            && are_moments(&[enemy.mind.pose_ends, enemy.mind.next_hit, enemy.frozen_until])
            && are_past(&[Some(enemy.posed_at), enemy.hurt_at, enemy.dying_since, enemy.mind.brushed_at])
            && are_short(&[enemy.mind.aim, enemy.mind.velocity, enemy.mind.recoil])
            && enemy.flight.length() <= LONGEST_THROW
            && enemy.mind.attacks < u8::MAX
    });
    let bolts_fly = scene.bolts.iter().all(|bolt| are_short(&[bolt.velocity]) && bolt.velocity != Vec2::ZERO);
    require(enemies_are_sound && bolts_fly, "an enemy is impossible")
}
