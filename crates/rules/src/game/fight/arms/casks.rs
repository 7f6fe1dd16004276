//! Casks. A lit one is an omen, which marks the ground that its blast will reach.

use glam::Vec3;

use super::{blows, fire, guard, missiles};
use crate::game::event::{Cause, EventKind};
use crate::game::fight::harm;
use crate::game::fight::play::Play;
use crate::game::fight::relic::Relic;
use crate::game::omen::Omen;
use crate::game::scene::Scene;
use crate::game::time::seconds;
use crate::world::grid::{Cell, cell_at, centre_of};
use crate::world::level::Prop;
use crate::world::rect::Rect;

/// For one that fire or another's blast has reached.
pub const SHORT_FUSE: u32 = seconds(0.3);
/// Time for whoever struck it to get clear.
const LONG_FUSE: u32 = seconds(1.2);
const BLAST_RADIUS: f32 = 2.4;
const HEARTS: u32 = 2;
const BLOWS: u32 = 5;
const SHOVE: f32 = 1.0;
/// Radians to either side of straight ahead within which a blow is meant for it.
const ARC: f32 = 0.1;

fn is_cask(scene: &Scene, cell: Cell) -> bool {
    scene.level.props[cell] == Some(Prop::Cask)
}

/// Has the cask in `cell`, if there is one, burst within `fuse` ticks.
pub fn light(scene: &mut Scene, cell: Cell, fuse: u32) {
    let position = centre_of(cell);
    if !is_cask(scene, cell) {
        return;
    }
    for omen in &mut scene.omens {
        if omen.by == Cause::Cask && omen.position == position {
            omen.lands_at = omen.lands_at.min(scene.tick + fuse.max(1));
            return;
        }
    }
    scene.foretell(Cause::Cask, position, BLAST_RADIUS, HEARTS, fuse.max(1));
    scene.tell_at(EventKind::FuseLit, position);
}

/// The foot of the nearest cask that the player faces.
pub fn ahead(scene: &Scene, reach: f32) -> Option<Vec3> {
    let (eye, mut reach, mut nearest) = (scene.player.position(), reach, None);
    for cell in Rect::around(cell_at(eye), reach as i32 + 1).cells() {
        let foot = centre_of(cell).extend(scene.level.terrain[cell].floor.cells());
        if is_cask(scene, cell) && blows::reaches(scene, foot, missiles::PROP_RADIUS, reach, ARC) {
            (nearest, reach) = (Some(foot), eye.distance(centre_of(cell)));
        }
    }
    nearest
}

/// A blow lights the cask that the player faces. True if there is one.
pub fn strike(scene: &mut Scene, reach: f32) -> bool {
    ahead(scene, reach).inspect(|foot| light(scene, cell_at(foot.truncate()), LONG_FUSE)).is_some()
}

pub fn burst(play: &mut Play, Omen { position, radius, damage, by, .. }: Omen) {
    // The dead may burst too, and over something that is no cask.
    play.scene.level.props[cell_at(position)].take_if(|prop| *prop == Prop::Cask);
    play.scene.revision += 1;
    fire::explode(play, position, radius, BLOWS);
    fire::scorch(play.scene, cell_at(position));
    let is_caught = harm::is_in_blast(play.scene, position, radius, play.scene.player.position());
    if is_caught && !play.fight.has(Relic::Salamander) && !play.scene.is_dashing() {
        harm::hurt_player(play, by, damage, position);
        guard::shove(play.scene, position, SHOVE);
    }
}
