//! Fire. It spreads over oil and growth, leaves ash, and sets alight whoever stands in it, until
//! water puts them out. All that it knows of a cell is the ground there.

use glam::{Vec2, Vec3};
use rand::RngExt;

use super::{casks, throws};
use crate::game::creature::Creature;
use crate::game::event::{Cause, EventKind};
use crate::game::fight::play::Play;
use crate::game::fight::relic::Relic;
use crate::game::fight::{alarm, harm};
use crate::game::missile::Blow;
use crate::game::scene::Scene;
use crate::game::time::seconds;
use crate::game::twist::Twist;
use crate::world::footing;
use crate::world::grid::{CARDINALS, Cell, cell_at, centre_of};
use crate::world::rect::Rect;
use crate::world::terrain::Ground;

const STEP: f32 = footing::STEP.0 as f32 / 100.0;
/// It spreads a cell each beat, which is a little slower than a walk.
const BEAT: u32 = seconds(0.34);
/// A cell burns out with one chance in this many, every other beat.
const LIFE: u32 = 5;
/// Cells from the player. Fire that is further off waits.
const RANGE: i32 = 16;
/// An enemy burns for this long, and loses a quarter each beat.
const ALIGHT: u32 = seconds(2.1);
/// From one burn of the player to the next.
const RESPITE: u32 = seconds(1.0);
/// Cells. A spell lights or puts out the ground that it passes this close above, once this far from its caster.
const SKIM: (f32, f32) = (1.2, 2.0);
const BLAST_FORCE: f32 = 2.0;

/// The ground at someone's feet, unless they are above it.
fn ground_at(scene: &Scene, position: Vec2, feet: f32) -> Option<Ground> {
    let terrain = scene.level.terrain[cell_at(position)];
    (feet <= terrain.floor.cells() + STEP).then_some(terrain.ground)
}

pub(super) fn is_wet(scene: &Scene, enemy: &Creature) -> bool {
    ground_at(scene, enemy.position, enemy.z) == Some(Ground::Water)
}

/// Lights the oil, the growth or the cask in `cell`.
pub fn kindle(scene: &mut Scene, cell: Cell) {
    casks::light(scene, cell, casks::SHORT_FUSE);
    if matches!(scene.level.terrain[cell].ground, Ground::Oil | Ground::Growth) {
        scorch(scene, cell);
    }
}

/// Sets `cell` burning, even if it is bare.
pub fn scorch(scene: &mut Scene, cell: Cell) {
    use Ground::{Ash, Carpet, Firm, Growth, Oil};
    if matches!(scene.level.terrain[cell].ground, Firm | Carpet | Oil | Growth | Ash)
        && !scene.level.tiles.is_solid(cell)
    {
        scene.level.terrain[cell].ground = Ground::Fire;
        // A whole field catches at once, and is heard once.
        if !scene.events.iter().any(|event| event.kind == EventKind::Ignited) {
            scene.tell_at(EventKind::Ignited, centre_of(cell));
        }
    }
}

/// What a bolt at `point` does to the ground beneath it.
pub(super) fn pass_over(scene: &mut Scene, point: Vec3, blow: Blow) {
    let (position, cell) = (point.truncate(), cell_at(point.truncate()));
    let ground = ground_at(scene, position, point.z + STEP - SKIM.0);
    if blow == Blow::Ember && ground.is_some() && position.distance(scene.player.position()) > SKIM.1 {
        kindle(scene, cell);
    } else if blow == Blow::Frost && ground == Some(Ground::Fire) {
        scene.level.terrain[cell].ground = Ground::Ash;
        scene.tell_at(EventKind::Doused, position);
    }
}

pub(super) fn set_alight(scene: &mut Scene, index: usize) {
    if !is_wet(scene, &scene.creatures[index]) && scene.creatures[index].twist != Some(Twist::Burning) {
        alarm::wake(scene, index);
        scene.creatures[index].burning_until = scene.tick + ALIGHT;
        thaw(&mut scene.creatures[index], scene.tick);
    }
}

pub(super) fn thaw(enemy: &mut Creature, now: u32) {
    if enemy.is_frozen(now) {
        (enemy.frozen_until, enemy.mind.pose_ends) = (0, now);
    }
}

/// An explosion that hurts and throws enemies, and lights what will burn. It spares the player.
pub fn explode(play: &mut Play, centre: Vec2, radius: f32, blows: u32) {
    harm::blast(play, centre, radius, blows);
    for index in 0..play.scene.creatures.len() {
        if harm::is_in_blast(play.scene, centre, radius, play.scene.creatures[index].position) {
            throws::throw(play, index, centre, BLAST_FORCE);
        }
    }
    for cell in Rect::around(cell_at(centre), radius as i32).cells() {
        if harm::is_in_blast(play.scene, centre, radius, centre_of(cell)) {
            kindle(play.scene, cell);
        }
    }
}

pub(super) fn burn(play: &mut Play) {
    let (stance, is_beat) = (play.scene.player.stance, play.scene.tick.is_multiple_of(BEAT));
    if ground_at(play.scene, stance.position, stance.z) == Some(Ground::Fire)
        && !play.fight.has(Relic::Salamander)
        && !play.scene.is_recent(play.scene.player.hurt_at, RESPITE)
    {
        harm::hurt_player(play, Cause::Fire, 1, stance.position);
    }
    for index in 0..play.scene.creatures.len() {
        burn_enemy(play.scene, index, is_beat);
    }
    if is_beat {
        spread(play);
    }
}

fn burn_enemy(scene: &mut Scene, index: usize, is_beat: bool) {
    let Creature { position, z, .. } = scene.creatures[index];
    let ground = ground_at(scene, position, z);
    if ground == Some(Ground::Fire) {
        set_alight(scene, index);
    }
    let enemy = &mut scene.creatures[index];
    if !enemy.is_burning(scene.tick) {
        return;
    }
    if ground == Some(Ground::Water) {
        enemy.burning_until = 0;
        scene.tell_at(EventKind::Doused, position);
    } else if is_beat {
        enemy.hp = enemy.hp.saturating_sub((!enemy.is_shielded(scene.tick)).into());
        if ground.is_some() {
            kindle(scene, cell_at(position));
        }
    }
}

/// The cells take turns as the colours of a chessboard, so that none that has just caught spreads at once.
fn spread(Play { scene, fight, .. }: &mut Play) {
    for cell in Rect::around(cell_at(scene.player.position()), RANGE).cells() {
        let terrain = scene.level.terrain[cell];
        if terrain.ground != Ground::Fire || (cell.x ^ cell.y ^ (scene.tick / BEAT) as i32) & 1 == 1 {
            continue;
        }
        for way in CARDINALS {
            if (scene.level.terrain[cell + way].floor.cells() - terrain.floor.cells()).abs() <= 2.0 * STEP {
                kindle(scene, cell + way);
            }
        }
        if fight.random.random_ratio(1, LIFE) {
            scene.level.terrain[cell].ground = Ground::Ash;
        }
    }
}
