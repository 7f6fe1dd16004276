//! What fire does each tick: it burns whoever stands in it, until water puts them out, and it spreads.

use rand::RngExt;

use crate::game::creature::Creature;
use crate::game::event::{Cause, EventKind};
use crate::game::fight::context::TickContext;
use crate::game::fight::fire::{STEP, ground_at, kindle, set_alight};
use crate::game::fight::player_damage;
use crate::game::fight::relic::Relic;
use crate::game::scene::Scene;
use crate::game::time::seconds;
use crate::world::grid::{CARDINALS, Cell, cell_at};
use crate::world::level::Level;
use crate::world::rect::Rect;
use crate::world::terrain::Ground;

/// It spreads a cell each beat, which is a little slower than a walk.
const BEAT: u32 = seconds(0.34);
/// A cell burns out with one chance in this many, every other beat.
const LIFE: u32 = 5;
/// Cells from the player. Fire that is further off waits.
const RANGE: i32 = 16;
/// From one burn of the player to the next.
const RESPITE: u32 = seconds(1.0);

pub fn burn(context: &mut TickContext) {
    let (stance, is_beat) = (context.scene.player.stance, context.scene.tick.is_multiple_of(BEAT));
    if ground_at(context.scene, stance.position, stance.z) == Some(Ground::Fire)
        && !context.fight.has(Relic::Salamander)
        && !context.scene.is_recent(context.scene.player.hurt_at, RESPITE)
    {
        player_damage::hurt_player(context, Cause::Fire, 1, stance.position);
    }
    for index in 0..context.scene.creatures.len() {
        burn_enemy(context.scene, index, is_beat);
    }
    if is_beat {
        spread(context);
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
fn spread(TickContext { scene, fight, .. }: &mut TickContext) {
    let middle = cell_at(scene.player.position());
    for cell in Rect::around(middle, RANGE).cells() {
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
            burn_out(&mut scene.level, cell, middle);
        }
    }
}

/// Fire beyond the grid never goes out. While the player is [`RANGE`] rows or more from both ends of the grid,
/// that beyond its sides makes ash of the cell with the same row-major offset, as it did in recorded runs.
fn burn_out(level: &mut Level, cell: Cell, player: Cell) {
    let size = level.tiles.size();
    let wraps = (RANGE..size.y - RANGE).contains(&player.y);
    let cell =
        if wraps { Cell::new(cell.x.rem_euclid(size.x), cell.y + cell.x.div_euclid(size.x)) } else { cell };
    if level.tiles.contains(cell) {
        level.terrain[cell].ground = Ground::Ash;
    }
}
