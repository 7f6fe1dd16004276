//! Where the player goes: onto places and teleporters, and to and from all that has an id.

use glam::Vec2;

use super::{activate, is_before, report_use, speech, subjects};
use crate::game::effect::EffectKind;
use crate::game::event::EventKind;
use crate::game::scene::Scene;
use crate::world::footing;
use crate::world::grid::{CARDINALS, Cell, cell_at, centre_of};
use crate::world::script::{Body, PartId, Role, Script};

/// The cells and the radians within which a thing is come to, and beyond which it is left.
const ARRIVING: (f32, f32) = (2.6, 0.5);
const STAYING: (f32, f32) = (3.2, 0.9);

fn is_walked_onto(role: &Role) -> bool {
    matches!(role.body, Body::Area | Body::Plate | Body::Teleporter | Body::Exit | Body::Trap(_))
}

pub fn tick(scene: &mut Scene, script: &Script) {
    for (part, role) in script.cast().filter(|(_, role)| is_walked_onto(role)) {
        let (here, presence) = (cell_at(scene.player.position()), scene.script.part_mut(part));
        let is_occupied = presence.is_shown && script.part(part).cell == here;
        if std::mem::replace(&mut presence.is_occupied, is_occupied) || !is_occupied {
            continue;
        }
        if role.body != Body::Plate {
            activate(scene, part);
        } else if let Some(passage) = scene.script.logic.hear(script, part) {
            speech::remark(scene, script, part, passage);
        }
        if let Some(destination) = script.part(part).destination {
            teleport(scene, script, part, destination);
        }
    }
    // All leaving comes before any entering.
    for is_there in [false, true] {
        for id in 0..script.ids.len() {
            if scene.script.visited[id] != is_there && is_at(scene, id, !is_there) == is_there {
                scene.script.visited[id] = is_there;
                scene.tell_of_id(if is_there { EventKind::Entered } else { EventKind::Left }, id);
            }
        }
    }
}

fn is_at(scene: &Scene, id: usize, was_there: bool) -> bool {
    subjects(scene).filter(|(_, role, _)| role.id == Some(id)).any(|(_, role, point)| {
        cell_at(point) == cell_at(scene.player.position())
            || (!is_walked_onto(role)
                && is_before(scene, point, if was_there { STAYING } else { ARRIVING }).is_some())
    })
}

/// As the level ends, or begins again.
pub fn leave_all(scene: &mut Scene) {
    for id in 0..scene.script.visited.len() {
        if std::mem::take(&mut scene.script.visited[id]) {
            scene.tell_of_id(EventKind::Left, id);
        }
    }
}

/// The key was pressed with nothing at hand, and so is for the place itself.
pub fn use_place(scene: &mut Scene) {
    let here = |&(part, role): &(PartId, &Role)| role.id.is_some() && scene.script.part(part).is_occupied;
    if let Some(part) = scene.level.script.cast().filter(here).last().map(|found| found.0) {
        report_use(scene, part);
    }
}

/// It does not work while its other end is blocked.
fn teleport(scene: &mut Scene, script: &Script, part: PartId, destination: Cell) {
    if !is_open(scene, destination) {
        return;
    }
    report_use(scene, part);
    let ahead = cell_at(centre_of(destination) + scene.player.stance.facing());
    let is_blind = scene.level.tiles.is_solid(ahead);
    place(scene, script, destination, is_blind.then(|| scene.level.tiles.most_open_heading(destination)));
    scene.raise(EffectKind::Glitter, scene.player.position() + scene.player.stance.facing());
    scene.tell(EventKind::Teleported);
}

fn is_open(scene: &Scene, cell: Cell) -> bool {
    !scene.level.tiles.is_solid(cell) && footing::can_stand(&scene.level, cell)
}

fn place(scene: &mut Scene, script: &Script, cell: Cell, angle: Option<f32>) {
    scene.player.stance.angle = angle.unwrap_or(scene.player.stance.angle);
    scene.player.return_to(&scene.level, cell);
    scene.look_around();
    // Or the player would be sent straight on.
    for (part, _) in
        script.cast().filter(|&(part, role)| role.body == Body::Teleporter && script.part(part).cell == cell)
    {
        scene.script.part_mut(part).is_occupied = true;
    }
}

/// Puts the player in the middle of the place with this id, or before the thing, if there is room.
pub fn go_to(scene: &mut Scene, id: &str) {
    let script = &scene.level.script.clone();
    let has_id = |role: &Role| role.id.is_some_and(|index| *script.ids[index] == *id);
    let all = || subjects(scene).filter(|(_, role, _)| has_id(role));
    let middle = all().map(|subject| subject.2).sum::<Vec2>() / all().count().max(1) as f32;
    let views = all().filter_map(|(_, role, point)| {
        let view =
            if is_walked_onto(role) { Some((cell_at(point), None)) } else { view_of(scene, cell_at(point)) };
        Some((point.distance_squared(middle), view.filter(|&(cell, _)| is_open(scene, cell))?))
    });
    if let Some((_, (cell, angle))) = views.min_by(|a, b| a.0.total_cmp(&b.0)) {
        scene.player.stance.pitch = 0.0;
        place(scene, script, cell, angle.or_else(|| Some(scene.level.tiles.most_open_heading(cell))));
    }
}

/// A cell two steps from `thing`, or one if that is shut or is a place of its own, on the side that has most room, and the heading from there.
fn view_of(scene: &Scene, thing: Cell) -> Option<(Cell, Option<f32>)> {
    let room = |step: Cell| (1..8).take_while(|&steps| is_open(scene, thing + step * steps)).count() as i32;
    let (turns, &step) = CARDINALS.iter().enumerate().max_by_key(|&(_, &step)| room(step))?;
    let heading = (turns + 2) as f32 % 4.0 * std::f32::consts::FRAC_PI_2;
    let is_a_place =
        |cell: Cell| subjects(scene).any(|(_, role, point)| is_walked_onto(role) && cell_at(point) == cell);
    let steps = if is_a_place(thing + step * 2) { 1 } else { 2 };
    (room(step) > 0).then(|| (thing + step * room(step).min(steps), Some(heading)))
}
