//! Says why a level cannot be won, or where a player can be stranded in one that can.

use super::Report;
use super::obstacle::{self, Frontier};
use super::puzzle::{Act, Puzzle, Step};
use super::reach::Reach;
use super::search::{self, Move, Outcome};
use crate::world::grid::Cell;
use crate::world::level::Prop;
use crate::world::text::Code;
use crate::world::tile::{DoorKind, Tile};

pub fn check(puzzle: &Puzzle, lifted: &[Cell], budget: usize, report: &mut Report) {
    let reach = Reach::of(puzzle);
    let why = |cell, report: &Report| {
        let Reach { level, progress, .. } = &reach;
        let wait_at = |cell: Cell| {
            let can_give_way = !level.props[cell].is_some_and(Prop::is_solid)
                && (level.tiles[cell].is_passable() || level.tiles[cell] == Tile::shut_door(DoorKind::Gate));
            let pending = level
                .shifts
                .iter()
                .find(|shift| can_give_way && shift.cell == cell && !progress.has(shift.signal))?;
            Some(obstacle::describe_wait(puzzle, pending.signal, report))
        };
        obstacle::describe(
            &Frontier { level, holds: &|cell| reach.holds(cell), wait_at: &wait_at, lifted },
            cell,
            report,
        )
    };
    let missed = |is_wanted: fn(&Step) -> bool| {
        puzzle
            .steps
            .iter()
            .zip(&reach.progress.taken)
            .find(|&(step, taken)| !taken && is_wanted(step))
            .map(|found| found.0)
    };
    if let Some(lock) = missed(|step| step.act == Act::Unlock)
        .filter(|_| puzzle.steps.iter().all(|step| step.act != Act::TakeKey))
    {
        report.at_cell(
            lock.cell,
            Code::NoKey,
            "This door is locked, and the level has no key. Put a k in it.",
        );
    }
    if let Some(key) = missed(|step| step.act == Act::TakeKey) {
        report.at_cell(
            key.cell,
            Code::KeyUnreachable,
            &format!("This key cannot be reached: {}.", why(key.cell, report)),
        );
    }
    if puzzle.level.exit.is_none() && !puzzle.must_be_done() {
        return;
    }

    let outcome = search::play(puzzle, true, budget);
    // The flood gives signals in one order, and another may get further.
    let is_in_doubt = outcome.can_be_won != Some(true);
    let task = missed(|step| step.is_task)
        .filter(|_| is_in_doubt && puzzle.must_be_done() && !reach.progress.is_done);
    let exit = puzzle.level.exit.filter(|&exit| is_in_doubt && !reach.holds(exit));
    if let Some(&Step { act, cell, signal, .. }) = task {
        let (what, cause) = match act {
            Act::Slay { .. } if !reach.progress.has(signal) => (
                "This enemy must be slain, and never comes",
                format!("it {}", obstacle::describe_wait(puzzle, signal, report)),
            ),
            Act::Slay { .. } => {
                ("This enemy must be slain, and can be neither reached nor shot", why(cell, report))
            }
            _ => ("This cannot be reached, so the level's task cannot be done", why(cell, report)),
        };
        report.at_cell(cell, Code::TaskUnreachable, &format!("{what}: {cause}."));
    }
    if let Some(exit) = exit {
        report.at_cell(
            exit,
            Code::ExitUnreachable,
            &format!("The exit cannot be reached: {}.", why(exit, report)),
        );
    }
    if task.is_some() || exit.is_some() {
        return;
    }
    if outcome.can_be_won == Some(false) {
        explain_loss(puzzle, &outcome, budget, report);
    } else if let Some(trap) = outcome.trap {
        explain_trap(puzzle, trap, report);
    } else if !outcome.is_complete {
        report.too_large(puzzle.level.start, outcome.can_be_won.is_some());
    }
}

/// Everything can be reached, but not by one player.
fn explain_loss(puzzle: &Puzzle, outcome: &Outcome, budget: usize, report: &mut Report) {
    if let Some(lock) =
        outcome.last_lock.filter(|_| search::play(puzzle, false, budget).can_be_won != Some(false))
    {
        let message = "No key is left for this door, so the level cannot be won. Each key opens one door: put another k before it.";
        return report.at_cell(lock, Code::TooFewKeys, message);
    }
    match outcome.last_move {
        Some(Move::Drop(cell)) => {
            report.at_cell(
                cell,
                Code::Stranded,
                "There is no way back up from here, so the level cannot be won. Add a stair, such as 1 2 3.",
            );
        }
        Some(Move::Take(index)) if puzzle.steps[index].act != Act::Unlock => {
            let (step, exit) = (&puzzle.steps[index], puzzle.level.exit);
            let when = format!(
                "once the {} at {} is {}",
                step_words(step).0,
                report.place_of(step.cell),
                step_words(step).1
            );
            match exit {
                Some(exit) => report.at_cell(
                    exit,
                    Code::ExitUnreachable,
                    &format!("The exit cannot be reached {when}: the floors that then move cut off the way."),
                ),
                None => report.at_cell(
                    step.cell,
                    Code::Stranded,
                    &format!("The level cannot be won {when}: the floors that then move cut off the way."),
                ),
            }
        }
        _ => {
            let message = "The level cannot be won: each part of it can be reached, but not all in one run. Look for a drop with no way back up.";
            report.at_cell(puzzle.level.start, Code::Stranded, message);
        }
    }
}

fn explain_trap(puzzle: &Puzzle, trap: Move, report: &mut Report) {
    match trap {
        Move::Drop(cell) => {
            report.at_cell(cell, Code::Stranded, "A player who drops here can be stranded, with no way to win. Add a stair back up, such as 1 2 3.");
        }
        Move::Take(index) if puzzle.steps[index].act == Act::Unlock => {
            let message = "A key can be spent on this door, and then none is left to win with. Each key opens one door: put another k in the level.";
            report.at_cell(puzzle.steps[index].cell, Code::TooFewKeys, message);
        }
        Move::Take(index) => {
            let (noun, verb) = step_words(&puzzle.steps[index]);
            let message = format!(
                "Once this {noun} is {verb}, the floors that move can strand the player, with no way to win."
            );
            report.at_cell(puzzle.steps[index].cell, Code::Stranded, &message);
        }
    }
}

fn step_words(step: &Step) -> (&'static str, &'static str) {
    match step.act {
        Act::Use(kind) => (kind.into(), "used"),
        Act::TakeKey => ("key", "taken"),
        Act::Unlock => ("door", "unlocked"),
        Act::Slay { .. } => ("enemy", "fought"),
    }
}
