//! Crates, which move one cell when the player walks into them.

use super::presence::is_free;
use crate::game::effect::EffectKind;
use crate::game::event::EventKind;
use crate::game::player::BODY_RADIUS;
use crate::game::scene::Scene;
use crate::input::Command;
use crate::world::footing::STEP;
use crate::world::grid::{Cell, cell_at, centre_of};
use crate::world::level::Prop;
use crate::world::script::{Body, Logic, PartId, Script};
use crate::world::terrain::{Ground, Terrain};

/// Ticks. A brush against a crate moves nothing, since a push cannot be taken back.
const EFFORT: u8 = 14;
/// The least share of the player's facing that must lie along the push.
const SQUARENESS: f32 = 0.8;
/// Cells from the player's side to the crate's.
const TOUCHING: f32 = 0.05;

/// The crate in the next cell that the player squarely faces, and the step to it.
pub fn crate_ahead(scene: &Scene) -> Option<(PartId, Cell)> {
    let (facing, here) = (scene.player.stance.facing(), cell_at(scene.player.position()));
    let step = Cell::from(facing.to_array().map(|along| (along / SQUARENESS) as i32));
    let rise = scene.level.terrain[here + step].floor.0.abs_diff(scene.level.terrain[here].floor.0);
    let is_there =
        |part| scene.script.part(part).is_shown && scene.script.logic.part(part).cell == here + step;
    let found =
        scene.level.script.cast().find(|&(part, role)| matches!(role.body, Body::Crate(_)) && is_there(part));
    found.filter(|_| step != Cell::ZERO && rise <= STEP.0.unsigned_abs()).map(|(part, _)| (part, step))
}

pub fn tick(scene: &mut Scene, script: &Script, command: Command) {
    let is_against = |&(part, step): &(PartId, Cell)| {
        let gap =
            (centre_of(scene.script.logic.part(part).cell) - scene.player.position()).dot(step.as_vec2());
        command.movement().x > 0.5 && gap < 0.5 + BODY_RADIUS + TOUCHING
    };
    let pushed = crate_ahead(scene).filter(is_against);
    scene.script.pushing = if pushed.is_some() { scene.script.pushing.saturating_add(1) } else { 0 };
    if let Some((part, step)) = pushed.filter(|_| scene.script.pushing >= EFFORT) {
        push(scene, script, part, step);
    }
}

fn push(scene: &mut Scene, script: &Script, part: PartId, step: Cell) {
    let from = scene.script.logic.part(part).cell;
    let to = from + step;
    if !Logic::has_room_for_crate(&scene.level, from, to) || !is_free(scene, to) {
        return;
    }
    scene.script.logic.push(&scene.level, script, part, to);
    scene.script.pushing = 0;
    let presence = scene.script.part_mut(part);
    (presence.from, presence.touched_at) = (from, Some(scene.tick));
    scene.level.props[from] = None;
    if let Some(floor) = scene.script.logic.part(part).sunk_at {
        scene.level.terrain[to] = Terrain { ground: Ground::Bridge, floor, ..scene.level.terrain[to] };
        scene.raise(EffectKind::Quake, centre_of(to));
        scene.tell_at(EventKind::Crashed, centre_of(to));
    } else {
        scene.level.props[to] = Some(Prop::Stand);
    }
    scene.tell_at(EventKind::Pushed, centre_of(to));
    scene.revise();
}
