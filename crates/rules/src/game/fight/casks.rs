//! Casks. A lit one is a telegraph, which marks the ground that its blast will reach.

use crate::game::event::{Cause, EventKind};
use crate::game::scene::Scene;
use crate::game::telegraph::Telegraph;
use crate::game::time::seconds;
use crate::world::grid::{Cell, centre_of};
use crate::world::level::Prop;

/// For one that fire or another's blast has reached.
pub const SHORT_FUSE: u32 = seconds(0.3);
/// Time for whoever struck it to get clear.
pub const LONG_FUSE: u32 = seconds(1.2);
const BLAST_RADIUS: f32 = 2.4;
const HEARTS: u32 = 2;

pub fn is_cask(scene: &Scene, cell: Cell) -> bool {
    scene.level.props[cell] == Some(Prop::Cask)
}

/// What bursts when a cask's `telegraph` lands. Released saves tell a corpse from a cask only by its radius.
pub fn source_of(telegraph: &Telegraph) -> Cause {
    if telegraph.radius < BLAST_RADIUS { Cause::Corpse } else { Cause::Cask }
}

/// Has the cask in `cell`, if there is one, burst within `fuse` ticks.
pub fn light(scene: &mut Scene, cell: Cell, fuse: u32) {
    let position = centre_of(cell);
    if !is_cask(scene, cell) {
        return;
    }
    for telegraph in &mut scene.telegraphs {
        if telegraph.by == Cause::Cask && telegraph.position == position {
            telegraph.lands_at = telegraph.lands_at.min(scene.tick + fuse.max(1));
            return;
        }
    }
    scene.telegraph(Cause::Cask, position, BLAST_RADIUS, HEARTS, fuse.max(1));
    scene.tell_at(EventKind::FuseLit, position);
}
