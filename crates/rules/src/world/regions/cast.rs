//! Chooses the drawn rooms of a plan: the end, the task's, two of the loop, and those to the side.

use super::Brief;
use super::dice::Dice;
use super::plan::{END, LOWEST, Passage, Plan, STAIR};
use crate::world::rooms::{Drawing, Role, Room};

pub fn choose_rooms(plan: &mut Plan, brief: &Brief, dice: &mut Dice) {
    let draw = |role, dice: &mut Dice| *dice.pick(&brief.drawings(role));
    let (is_arena, last) = (brief.task == Role::Arena, plan.areas.len() - 1);
    plan.areas[END].room = read(draw(if is_arena { Role::Arena } else { Role::Exit }, dice), brief);
    if !is_arena {
        let task = draw(brief.task, dice);
        let area = if suits(plan, plan.goal, task) { plan.goal } else { branch(plan, plan.goal, dice) };
        plan.areas[area].room = read(task, brief);
    }
    // Drawn and made areas take turns. No room comes twice, since the list is gone through once.
    let choices = brief.drawings(Role::Plain);
    let (first, mut area) = (dice.roll(0, 999) as usize, END + 2);
    let stride = if dice.sign() > 0 { 1 } else { choices.len() - 1 };
    for tried in 0..choices.len() {
        let drawing = choices[(first + tried * stride) % choices.len()];
        if area <= last.min(END + 4) && area != plan.goal && suits(plan, area, drawing) {
            plan.areas[area].room = read(drawing, brief);
            area += 2;
        }
    }
    let has_vault = brief.depth % 2 == 1 || dice.roll(0, 3) == 0;
    let has_shrine = brief.depth > 1 && (!has_vault || dice.sign() > 0);
    let mut host = dice.roll(0, last as i32) as usize;
    for &(role, is_wanted) in &[(Role::Vault, has_vault), (Role::Shrine, has_shrine), (Role::Secret, true)] {
        if is_wanted {
            host = (host + 1) % (last + 1);
            while !plan.areas[host].is_made_in_loop() {
                host = (host + 1) % (last + 1);
            }
            let area = branch(plan, host, dice);
            plan.areas[area].room = read(draw(role, dice), brief);
        }
    }
}

#[expect(clippy::unnecessary_wraps, reason = "it is what an area holds")]
fn read(drawing: Drawing, brief: &Brief) -> Option<Box<Room>> {
    Some(Box::new(drawing.read(brief.legend)))
}

/// Whether the room has an entrance for each link of `area`.
fn suits(plan: &Plan, area: usize, drawing: Drawing) -> bool {
    let mut spare = 0;
    for &is_open in &drawing.sides() {
        spare += i32::from(is_open);
    }
    for link in &plan.links {
        spare -= i32::from(link.across(area).is_some());
    }
    spare >= 0
}

/// Hangs a side room on `host`.
fn branch(plan: &mut Plan, host: usize, dice: &mut Dice) -> usize {
    let floor = plan.areas[host].floor + STAIR * dice.roll(-3, 3);
    let area = plan.add(0, 2.0 * plan.areas[host].aim, floor.max(LOWEST));
    (plan.areas[area].host, plan.areas[area].is_in_loop) = (Some(host), false);
    plan.link(host, area, Passage::Open);
    area
}
