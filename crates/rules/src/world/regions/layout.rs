//! Gives each area its place, as near as there is room to the heart and to its neighbours.

use glam::Vec2;

use super::dice::Dice;
use super::generator::Generator;
use super::plan::{END, HUB, Plan, START};
use crate::world::grid::{CARDINALS, Cell};
use crate::world::rect::Rect;
use crate::world::rooms::TURNINGS;

/// Cells round all the areas, in which a way may go round one.
pub const BORDER: i32 = 4;

/// Returns the size of the level.
pub fn arrange(plan: &mut Plan, generator: &Generator, dice: &mut Dice) -> Cell {
    let turned = |half: Cell| plan.forward.rotate(half).abs();
    let (heart, balcony) = (turned(plan.heart), turned(Cell::new(2, 3)));
    let (mut least, mut most) = (-heart, heart);
    plan.areas[HUB].bounds = Rect::around(Cell::ZERO, generator.hub);
    for turn_to_choose in START..plan.areas.len() {
        // The goal is the first of the loop to choose, so that it is beside the heart.
        let index = match turn_to_choose {
            first if first == END + 1 => plan.goal,
            later if later > END && later <= plan.goal => later - 1,
            other => other,
        };
        if let Some(host) = plan.areas[index].host {
            plan.areas[index].aim = 2.0 * plan.areas[host].aim;
        }
        turn(plan, index, false, index == END, dice);
        let (half, overlap) = match &plan.areas[index].room {
            Some(room) => (room.size() / 2, if plan.areas[index].host.is_some() { -2 } else { 1 }),
            None if index == START => (balcony, 1),
            None => {
                let half = Cell::new(dice.roll(3, generator.longest - 1), dice.roll(3, 4));
                (dice.pick(&CARDINALS).rotate(half + Cell::X).abs(), dice.roll(-1, generator.overlap))
            }
        };
        let bounds = place(plan, index, half, Rect::spanning(-heart, heart).grown(-overlap), generator.gap);
        (plan.areas[index].bounds, plan.areas[index].aim) = (bounds, bounds.centre().as_vec2());
        (least, most) = (least.min(bounds.origin), most.max(bounds.origin + 2 * half));
    }
    for index in 0..plan.areas.len() {
        turn(plan, index, true, index == END, dice);
        plan.areas[index].bounds.origin += BORDER - least;
    }
    most - least + 2 * BORDER + 1
}

/// Slides an area outward along several lines until it is clear, and takes the best place.
fn place(plan: &Plan, index: usize, half: Cell, heart: Rect, gap: i32) -> Rect {
    let area = &plan.areas[index];
    let (origin, toward, spread) = match area.host {
        Some(host) => (plan.areas[host].aim, Vec2::X, std::f32::consts::TAU / 8.0),
        // The start and the last room keep their bearings, since the first view is composed of them.
        None => (Vec2::ZERO, area.aim.normalize(), if index <= END { 0.0 } else { 0.09 }),
    };
    let mut best = (f32::MAX, heart);
    for line in -4..4 {
        let step = Vec2::from_angle(line as f32 * spread).rotate(toward);
        let (centre, bounds) = slide(plan, origin, step, half, heart, gap);
        let mut cost = centre.length() * if area.host.is_some() { 0.1 } else { 0.7 };
        for link in &plan.links {
            let Some(other) = link.across(index) else { continue };
            let steps = (plan.areas[other].aim - centre).abs().element_sum();
            cost += 0.04 * steps * steps;
        }
        if cost < best.0 {
            best = (cost, bounds);
        }
    }
    best.1
}

/// The first place along a line at which an area is clear of `heart`, and `gap` cells from all others.
pub fn slide(plan: &Plan, mut centre: Vec2, step: Vec2, half: Cell, heart: Rect, gap: i32) -> (Vec2, Rect) {
    loop {
        centre += step;
        let bounds = Rect { origin: centre.round().as_ivec2() - half, size: 2 * half + 1 };
        if !overlaps(bounds, heart)
            && !plan.areas.iter().any(|other| overlaps(bounds.grown(gap), other.bounds))
        {
            return (centre, bounds);
        }
    }
}

fn overlaps(a: Rect, b: Rect) -> bool {
    a.origin.cmplt(b.origin + b.size).all() && b.origin.cmplt(a.origin + a.size).all()
}

/// Turns a drawn room so that its entrances face its neighbours, or else the hub. Once it is placed, it keeps its size.
pub fn turn(plan: &mut Plan, index: usize, is_placed: bool, faces_hub: bool, dice: &mut Dice) {
    let Some(mut room) = plan.areas[index].room.take() else { return };
    let (size, mut best) = (room.size(), (f32::MIN, 0));
    for turning in 0..TURNINGS {
        room.turning = turning;
        let (mut score, mut is_taken) = (dice.roll(0, 9) as f32 * 0.01, [false; 4]);
        for link in &plan.links {
            let Some(other) = link.across(index) else { continue };
            let other = if faces_hub { HUB } else { other };
            let toward = (plan.areas[other].aim - plan.areas[index].aim).normalize();
            let mut facing = (-2.0, 0);
            for (side, way) in CARDINALS.iter().enumerate() {
                let squareness = way.as_vec2().dot(toward);
                if room.entrance(side).is_some() && !is_taken[side] && squareness > facing.0 {
                    facing = (squareness, side);
                }
            }
            (score, is_taken[facing.1]) = (score + facing.0, true);
            if link.ends[1] == index {
                // A room is composed to be seen from the west of its drawing.
                let front = room.cell_of(room.piece.tiles.size() / 2 * Cell::Y) - room.size() / 2;
                score += 0.3 * front.signum().as_vec2().dot(toward);
            }
        }
        if score > best.0 && !(is_placed && room.size() != size) {
            best = (score, turning);
        }
    }
    room.turning = best.1;
    plan.areas[index].room = Some(room);
}
