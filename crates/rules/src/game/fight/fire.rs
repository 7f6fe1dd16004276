//! Lighting the ground and enemies. All that fire knows of a cell is the ground there.

use glam::{Vec2, Vec3};

use super::{alarm, casks};
use crate::game::creature::Creature;
use crate::game::event::EventKind;
use crate::game::missile::Blow;
use crate::game::scene::Scene;
use crate::game::time::seconds;
use crate::game::twist::Twist;
use crate::world::footing;
use crate::world::grid::{Cell, cell_at, centre_of};
use crate::world::terrain::Ground;

pub const STEP: f32 = footing::STEP.0 as f32 / 100.0;
/// An enemy burns for this long, and loses a quarter each beat.
const ALIGHT: u32 = seconds(2.1);
/// Cells. A spell lights or puts out the ground that it passes this close above, once this far from its caster.
const SKIM: (f32, f32) = (1.2, 2.0);

/// The ground at someone's feet, unless they are above it.
pub fn ground_at(scene: &Scene, position: Vec2, feet: f32) -> Option<Ground> {
    let terrain = scene.level.terrain[cell_at(position)];
    (feet <= terrain.floor.cells() + STEP).then_some(terrain.ground)
}

pub fn is_wet(scene: &Scene, enemy: &Creature) -> bool {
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
pub fn pass_over(scene: &mut Scene, point: Vec3, blow: Blow) {
    let (position, cell) = (point.truncate(), cell_at(point.truncate()));
    let ground = ground_at(scene, position, point.z + STEP - SKIM.0);
    if blow == Blow::Ember && ground.is_some() && position.distance(scene.player.position()) > SKIM.1 {
        kindle(scene, cell);
    } else if blow == Blow::Frost && ground == Some(Ground::Fire) {
        scene.level.terrain[cell].ground = Ground::Ash;
        scene.tell_at(EventKind::Doused, position);
    }
}

pub fn set_alight(scene: &mut Scene, index: usize) {
    let enemy = &scene.creatures[index];
    let is_proof =
        enemy.twist == Some(Twist::Burning) || enemy.is_friend() || scene.species(enemy).is_deathless;
    if !is_proof && !is_wet(scene, enemy) {
        alarm::wake(scene, index);
        scene.creatures[index].burning_until = scene.tick + ALIGHT;
        scene.creatures[index].thaw(scene.tick);
    }
}
