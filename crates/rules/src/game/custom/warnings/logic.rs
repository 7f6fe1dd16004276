//! Says what the solver finds in a scripted level.

use super::Report;
use super::obstacle::{self, Frontier};
use crate::game::custom::solver::{Act, Model, Move, Pace, Solution, Verdict, solve};
use crate::world::colour::NamedColour;
use crate::world::device::{WIN, set_of};
use crate::world::grid::Cell;
use crate::world::rect::Rect;
use crate::world::script::{Body, Role};
use crate::world::text::Code;
use crate::world::tile::DoorKind;

/// Returns the work that it has done, which is about `budget` at most.
pub fn check(model: &Model, lifted: &[Cell], budget: usize, report: &mut Report) -> usize {
    check_locks(model, report);
    if model.level.exit.is_none() && !model.must_be_done() && model.script.given() & set_of(WIN) == 0 {
        return 0;
    }
    let (solution, start) = (solve(model, Pace::Walking, budget), model.level.start);
    match solution.verdict {
        Verdict::CanBeWon => solution.trap.into_iter().for_each(|trap| explain_trap(model, trap, report)),
        Verdict::TooLarge => report.too_large(start, solution.has_won),
        Verdict::Loops => {
            let message = "The signals of this level go round in a loop that never rests, so the checker cannot judge it. Give one of them a time, with \"for\".";
            report.at_cell(start, Code::Unchecked, message);
        }
        Verdict::CannotBeWon
            if model.has_timers()
                && solve(model, Pace::Impossible, budget).verdict != Verdict::CannotBeWon =>
        {
            let message = "A player who walks along the grid runs out of time here, and the checker cannot judge whether a quicker one would. Play it, or give more time.";
            report.at_cell(start, Code::Unchecked, message);
        }
        Verdict::CannotBeWon => explain_loss(model, &solution, lifted, report),
    }
    solution.work
}

fn check_locks(Model { script, .. }: &Model, report: &mut Report) {
    let has_key =
        |colour| script.roles.iter().any(|role| role.body == Body::Item("key") && role.look.colour == colour);
    for (part, role) in script.cast().filter(|(_, role)| role.when.is_empty()) {
        let message = match (role.body, role.lock_colour()) {
            (Body::Door(DoorKind::Locked), _) if !has_key(None) => {
                "This door is locked, and the level has no plain key. Put a k in it, or give the door a key's colour.".into()
            }
            (Body::Door(_), Some(colour)) if !has_key(Some(colour)) => {
                let name = <&str>::from(NamedColour::nearest(colour));
                format!("No key in the level has exactly the colour of this {name} door.")
            }
            _ => continue,
        };
        report.at_cell(script.part(part).cell, Code::NoKey, &message);
    }
}

fn explain_loss(model: &Model, solution: &Solution, lifted: &[Cell], report: &mut Report) {
    let (mut level, holds) = (model.level.clone(), |cell| solution.reached.get(cell) == Some(true));
    model.beginning().into_iter().for_each(|world| model.arrange(&mut level, None, &world));
    let wait_at = |cell: Cell| {
        let mut roles = model
            .script
            .parts
            .iter()
            .filter(|part| part.cell == cell)
            .map(|part| model.script.role(part.role));
        let is_shifted = level.shifts.iter().any(|shift| shift.cell == cell);
        roles
            .find_map(describe_wait)
            .or(is_shifted.then_some("waits for a signal that cannot be given"))
            .map(String::from)
    };
    let frontier = Frontier { level: &level, holds: &holds, wait_at: &wait_at, lifted };
    let is_out_of_reach = |&cell: &Cell| !Rect::around(cell, 1).cells().any(holds);
    let mut needed = model.relevant.iter().map(|&part| model.script.part(part).cell);
    // The way to the exit may be by a teleporter, and then what is between the two is not at fault.
    let teleporter = model
        .script
        .parts
        .iter()
        .find(|part| part.destination.is_some_and(|to| !holds(to)) && !holds(part.cell));
    if let Some(cell) = teleporter.map(|part| part.cell) {
        let cause = obstacle::describe(&frontier, cell, report);
        report.at_cell(
            cell,
            Code::TaskUnreachable,
            &format!("The level cannot be won. This teleporter cannot be reached: {cause}."),
        );
    } else if let Some(exit) = model.level.exit.filter(|&exit| !holds(exit)) {
        let cause = obstacle::describe(&frontier, exit, report);
        report.at_cell(exit, Code::ExitUnreachable, &format!("The exit cannot be reached: {cause}."));
    } else if let Some(cell) = needed.find(is_out_of_reach) {
        let cause = obstacle::describe(&frontier, cell, report);
        report.at_cell(
            cell,
            Code::TaskUnreachable,
            &format!("The level cannot be won. This cannot be reached: {cause}."),
        );
    } else {
        let is_armed = !model.script.is_unarmed
            || model.script.roles.iter().all(|role| !matches!(role.body, Body::Enemy(_)));
        let hint = if is_armed { "" } else { " With no weapon, no enemy can be slain." };
        let message = format!("No order of moves wins this level.{hint}");
        report.at_cell(model.level.exit.unwrap_or(model.level.start), Code::TaskUnreachable, &message);
    }
}

fn describe_wait(role: &Role) -> Option<&'static str> {
    match role.body {
        Body::Crate(_) => Some("has a crate, which cannot be pushed out of the way"),
        _ if !role.when.is_empty() => Some("has a condition, which is never right when a player gets there"),
        _ if role.lock_colour().is_some() => Some("is locked, and no key of its colour can be reached"),
        _ => None,
    }
}

fn explain_trap(model: &Model, Move { stand, act }: Move, report: &mut Report) {
    let (cell, deed) = match act {
        Act::Use(part) | Act::Push(part, _) => {
            (model.script.part(part).cell, "deals with this too soon, or at all,")
        }
        Act::Enter(cell) => (cell, "goes here"),
        Act::Wait => (stand, "is here when the time runs out"),
    };
    let message =
        format!("A player who {deed} can be left with no way to win, and must then restart the level.");
    report.at_cell(cell, Code::Stranded, &message);
}
