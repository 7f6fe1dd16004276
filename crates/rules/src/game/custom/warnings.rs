//! What a dungeon allows, and yet is unlikely to be meant.

mod obstacle;
mod prices;
mod puzzle;
mod reach;
mod search;
mod signals;
mod slaying;
mod ways;
mod words;

use super::Dungeon;
use crate::game::abyss::TaskKind;
use crate::rulesets::LATEST_ABYSS;
use crate::world::device::DeviceKind;
use crate::world::grid::Cell;
use crate::world::level::Level;
use crate::world::text::{Code, Section, TextError, Word, comments, lines};
use prices::Purse;
use puzzle::Puzzle;

/// Cells that the searches of one dungeon may visit. An editor asks for the warnings after each key.
const SEARCH_BUDGET: usize = 1_000_000;

/// The warnings of a dungeon, as one of its levels adds to them.
struct Report<'a> {
    section: &'a Section<'a>,
    found: &'a mut Vec<TextError>,
    /// How many are of earlier levels.
    earlier: usize,
}

impl Report<'_> {
    /// A level is told of each thing once, at the first place where it is so.
    fn at_cell(&mut self, cell: Cell, code: Code, message: &str) {
        if self.found[self.earlier..].iter().all(|warning| warning.message != message) {
            self.at_word(self.section.letter_at(cell), code, message);
        }
    }

    /// A word is told of once, however many levels use its letter.
    fn at_word(&mut self, word: Word, code: Code, message: &str) {
        let warning = word.fault(code, format_args!("{message}"));
        if !self.found.contains(&warning) {
            self.found.push(warning);
        }
    }

    fn place_of(&self, cell: Cell) -> String {
        let Word { line, column, .. } = self.section.letter_at(cell);
        format!("line {line}, column {column}")
    }
}

pub fn of(dungeon: &Dungeon) -> Vec<TextError> {
    let (mut found, mut depth) = (Vec::from_iter(lost_letter(dungeon.text())), 0);
    let mut purse = Purse::new(dungeon.options().difficulty);
    dungeon.draw_again(None, &mut |section, mut drawn| {
        depth += 1;
        found.extend(comments::among_rows(section, dungeon.text()));
        let report = &mut Report { section, earlier: found.len(), found: &mut found };
        if let [first, _, ..] = drawn.exits[..] {
            report.at_word(first, Code::SecondExit, "A level has one exit, so only its last > counts.");
        }
        words::check(&drawn, report);
        signals::check(&drawn, report);
        let (unpaid, lifted) = (purse.check(&drawn, report), std::mem::take(&mut drawn.lifted));
        // Its ways depend on the rest only through the enemies that its posts are given.
        let level = if drawn.level.posts.is_empty() {
            drawn.level
        } else {
            dungeon.finish(drawn, LATEST_ABYSS, depth)
        };
        check_task(&level, report);
        // After the signals, which are often why there is no way.
        ways::check(
            &Puzzle::new(&level, &unpaid),
            &lifted,
            SEARCH_BUDGET / dungeon.level_count() as usize,
            report,
        );
        check_inscriptions(&level, report);
        Ok(())
    });
    found
}

/// A program that reads a file in the wrong encoding leaves U+FFFD for each letter that it cannot read.
fn lost_letter(text: &str) -> Option<TextError> {
    let (line, index) = lines(text)
        .find_map(|(text, line)| Some((line, text.chars().position(|letter| letter == '\u{fffd}')?)))?;
    Some(Word { text: "", line, column: index + 1 }.fault(
        Code::LostLetter,
        format_args!("A letter was lost here before the text reached the game. Save its file or its page as UTF-8, or type it again."),
    ))
}

fn check_task(level: &Level, report: &mut Report) {
    let task = TaskKind::of_typed(level);
    if let Some(altar) =
        level.devices.iter().find(|device| device.kind == DeviceKind::Altar && task != TaskKind::Hold)
    {
        report.at_cell(
            altar.cell,
            Code::SecondTask,
            "A level has one task, and this one has another, so the altar does nothing.",
        );
    }
    if level.exit.is_none() && matches!(task, TaskKind::Leave | TaskKind::Key) {
        report.at_cell(
            level.start,
            Code::NoExit,
            "This level has no exit and no enemy, so it never ends. Put a > in it.",
        );
    }
}

fn check_inscriptions(level: &Level, report: &mut Report) {
    let is_unshown = |letter: char| letter > 'ÿ' && !"–…†‡•←↑→↓▲►▼◄◊●☠♥♦".contains(letter);
    if let Some(inscription) =
        level.inscriptions.iter().find(|inscription| inscription.text.chars().any(is_unshown))
    {
        report.at_cell(
            inscription.cell,
            Code::UnshownLetter,
            "The game's font lacks a letter of what this says, and shows ? for it.",
        );
    }
}
