//! The areas and the ways of each shape, from the hub on.

use super::blueprint::Shape;
use super::maze;
use super::outline::Outline;
use super::outline::Purpose::{Barred, Fight, Fork, Maze, Quiet, Relics, Waves};
use crate::world::device::TASK_DONE;
use crate::world::grid::Cell;
use crate::world::regions::plan::{HUB, LOWEST, Passage, STAIR};
use crate::world::rooms::Role;

/// Each landing of a shaft is this much lower than the last.
const LANDING_DROP: i32 = 5 * STAIR;

pub fn add_to(outline: &mut Outline) {
    match outline.blueprint.shape {
        Shape::Errand => errand(outline),
        Shape::Gauntlet => gauntlet(outline),
        Shape::Shaft => shaft(outline),
        Shape::Siege => siege(outline),
        Shape::Maze => dark_maze(outline),
        Shape::Chase => chase(outline),
        Shape::Lair => lair(outline),
    }
}

/// A first area behind the heart's wall, across the hub from the start or to one side.
fn leave_hall(outline: &mut Outline, purpose: super::outline::Purpose) -> usize {
    let (bearing, stairs) = (*outline.dice.pick(&[8.0, 8.0, 4.0]), outline.dice.roll(1, 4));
    let area = outline.round(bearing, -2, stairs * STAIR, purpose);
    outline.join(HUB, area, Passage::Open);
    area
}

fn end_in_fork(outline: &mut Outline, last: usize, stairs: i32) {
    let fork = outline.go_on(last, 0, stairs, Fork);
    outline.draw(fork, Role::Fork);
}

fn errand(outline: &mut Outline) {
    let task = outline.blueprint.task;
    let first = outline.round(4.0, 2, LOWEST, Fight);
    outline.offer_to_incident(first);
    let second = outline.round(6.0, 1, LOWEST + STAIR, Fight);
    let goal = outline.round(8.3, 1, LOWEST + 2 * STAIR, Quiet);
    outline.draw(goal, task);
    outline.plan.goal = goal;
    let fork = outline.round(12.0, -1, 2 * STAIR, Fork);
    outline.draw(fork, Role::Fork);
    outline.join(goal, HUB, Passage::Drop);
    outline.join(HUB, fork, if task == Role::Key { Passage::Locked } else { Passage::Open });
    if task != Role::Key {
        outline.shut_last_way(TASK_DONE);
    }
    for (from, to) in [(HUB, first), (first, second), (second, goal)] {
        outline.join(from, to, Passage::Open);
    }
    outline.add_side_room(first, 0);
}

fn gauntlet(outline: &mut Outline) {
    let first = leave_hall(outline, Barred);
    let (mut last, slope) = (first, outline.dice.sign());
    for number in 0..3 {
        last = outline.go_on(last, 0, 2 * slope, Barred);
        match number {
            0 => outline.draw(last, Role::Plain),
            1 => outline.offer_to_incident(last),
            _ => outline.slots[last].half = Cell::splat(4),
        }
    }
    end_in_fork(outline, last, slope);
    let side = outline.dice.sign();
    outline.add_side_room(last, side);
}

fn shaft(outline: &mut Outline) {
    let mut landings = Vec::new();
    for (bearing, number) in [4.0, 6.6, 9.4, 12.0].into_iter().zip(0..) {
        let landing = outline.round(bearing, 4, -number * LANDING_DROP, Barred);
        outline.slots[landing].half = Cell::new(outline.dice.roll(3, 4), 3);
        if number == 1 {
            outline.offer_to_incident(landing);
        }
        match landings.last() {
            Some(&above) => outline.join(above, landing, Passage::Drop),
            None => outline.join(HUB, landing, Passage::Open),
        }
        landings.push(landing);
    }
    end_in_fork(outline, landings[3], -2);
    outline.add_side_room(landings[0], 0);
}

fn siege(outline: &mut Outline) {
    let [left, far, _] = [4.0, 8.0, 12.0].map(|bearing| {
        let stairs = outline.dice.roll(1, 3);
        let area = outline.round(bearing, 1, stairs * STAIR, Waves);
        outline.slots[area].half = Cell::splat(3);
        outline.join(HUB, area, Passage::Open);
        area
    });
    outline.offer_to_incident(far);
    end_in_fork(outline, far, 1);
    outline.shut_last_way(TASK_DONE);
    outline.add_side_room(left, 0);
}

fn dark_maze(outline: &mut Outline) {
    let area = leave_hall(outline, Maze);
    (outline.slots[area].half, outline.plan.areas[area].is_plain) = (maze::HALF, true);
    end_in_fork(outline, area, 0);
    outline.shut_last_way(TASK_DONE);
}

fn chase(outline: &mut Outline) {
    let mut last = leave_hall(outline, Fight);
    let side = outline.dice.sign();
    // A drawn room is crossed in a straight line, so the course bends in the others.
    for (turn, purpose, is_drawn) in
        [(0, Barred, false), (side, Fight, true), (0, Barred, false), (-side, Fight, true)]
    {
        let stairs = outline.dice.roll(-2, 2);
        last = outline.go_on(last, turn, stairs, purpose);
        if is_drawn {
            outline.draw(last, Role::Plain);
        }
    }
    end_in_fork(outline, last, 0);
}

fn lair(outline: &mut Outline) {
    let guard = leave_hall(outline, Barred);
    let turn = outline.dice.roll(-1, 1);
    let porch = outline.go_on(guard, turn, 2, Relics);
    (outline.slots[porch].half, outline.plan.areas[porch].is_plain) = (Cell::splat(3), true);
    let arena = outline.go_on(porch, 0, 1, Quiet);
    outline.draw(arena, Role::Arena);
}
