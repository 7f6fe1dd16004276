//! What a dungeon allows, and yet is unlikely to be meant.

mod logic;
mod obstacle;
mod prices;
mod puzzle;
mod reach;
mod search;
mod signals;
pub(super) mod slaying;
mod ways;
mod words;

use super::Dungeon;
use super::solver::{self, Model};
use crate::game::abyss::TaskKind;
use crate::rulesets::LATEST_ABYSS;
use crate::world::art::Form;
use crate::world::device::DeviceKind;
use crate::world::font;
use crate::world::grid::{Cell, Grid};
use crate::world::level::Level;
use crate::world::text::{Code, Gallery, Section, TextError, Word, comments, lines};
use prices::Purse;
use puzzle::Puzzle;

/// Cells that the searches of one dungeon may visit. An editor asks for the warnings after each key.
const SEARCH_BUDGET: usize = 1_000_000;
/// The same for the solver. What one level leaves of its share goes to the next.
const SOLVER_BUDGET: usize = 4_000_000;

/// The warnings of a dungeon, as one of its levels adds to them.
struct Report<'a> {
    section: &'a Section<'a>,
    found: &'a mut Vec<TextError>,
    /// How many are of earlier levels.
    earlier: usize,
    text: &'a str,
    /// Whether the text is read as version 1.
    is_first_version: bool,
}

impl Report<'_> {
    fn at_cell(&mut self, cell: Cell, code: Code, message: &str) {
        self.once(self.section.letter_at(cell), code, message);
    }

    /// A level is told of each thing once, at the first place where it is so.
    fn once(&mut self, word: Word, code: Code, message: &str) {
        if self.found[self.earlier..].iter().all(|warning| warning.message != message) {
            self.at_word(word, code, message);
        }
    }

    /// A word is told of once, however many levels use its letter.
    fn at_word(&mut self, word: Word, code: Code, message: &str) {
        let warning = word.fault(code, format_args!("{message}"));
        if self.found.iter().all(|other| {
            (other.line, other.column, &other.message) != (warning.line, warning.column, &warning.message)
        }) {
            self.found.push(warning);
        }
    }

    /// For words that version 1 of the text ignores, and version 2 does not.
    fn needs_version_2(&mut self, word: Word, code: Code, message: &str) {
        let known = self.found.len();
        self.once(word, code, &format!("{message} With the line \"version: 2\", it works."));
        if let (Some(warning), Some((line, _))) =
            (self.found.get_mut(known), lines(self.text).nth(word.line - 1))
        {
            (warning.mended_line, warning.remedy) =
                (Some(format!("version: 2\n{line}")), Some("Add that line".into()));
        }
    }

    fn too_large(&mut self, start: Cell, has_won: bool) {
        let message = if has_won {
            "This level can be won, but is too large for the checker to judge whether a player can be stranded in it."
        } else {
            "This puzzle is too large for the checker to judge. Play it, to be sure that it can be won."
        };
        self.at_cell(start, Code::Unchecked, message);
    }

    fn place_of(&self, cell: Cell) -> String {
        let Word { line, column, .. } = self.section.letter_at(cell);
        format!("line {line}, column {column}")
    }
}

pub fn of(dungeon: &Dungeon) -> Vec<TextError> {
    let (mut found, mut depth) = (Vec::from_iter(lost_letter(dungeon.text())), 0);
    let mut purse = Purse::new(dungeon.options().difficulty);
    let (mut solver_budget, is_first_version) = (SOLVER_BUDGET, dungeon.version_under(LATEST_ABYSS) == 1);
    check_art(&dungeon.0.gallery, &mut found);
    dungeon.draw_again(LATEST_ABYSS, None, &mut |section, mut drawn| {
        depth += 1;
        found.extend(comments::among_rows(section, dungeon.text()));
        let report = &mut Report {
            section,
            earlier: found.len(),
            found: &mut found,
            text: dungeon.text(),
            is_first_version,
        };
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
        check_task(&level, depth == dungeon.level_count(), report);
        // After the signals, which are often why there is no way.
        let levels = dungeon.level_count() as usize;
        if solver::is_needed(&level) {
            let share = solver_budget / (levels + 1 - depth as usize);
            solver_budget -= logic::check(&Model::new(&level, &unpaid), &lifted, share, report).min(share);
        } else {
            ways::check(&Puzzle::new(&level, &unpaid), &lifted, SEARCH_BUDGET / levels, report);
        }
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

fn check_task(level: &Level, is_last: bool, report: &mut Report) {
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
    // A place to visit needs no end, and its page can lead on to what has an id.
    let is_visited = level.script.is_unarmed && (is_last || !level.script.ids.is_empty());
    if level.exit.is_none()
        && matches!(task, TaskKind::Leave | TaskKind::Key)
        && !level.script.has_own_end()
        && !is_visited
    {
        report.at_cell(
            level.start,
            Code::NoExit,
            if level.script.is_unarmed {
                "This level has no exit, so those after it are never seen. Put a > in it."
            } else {
                "This level has no exit and no enemy, so it never ends. Put a > in it."
            },
        );
    }
}

fn check_art(gallery: &Gallery, found: &mut Vec<TextError>) {
    for (art, place) in &gallery.0 {
        let Form::Ascii(frames) = &art.form else { continue };
        if let Some((lacking, _)) =
            frames.iter().flat_map(Grid::values).find(|(character, _)| !font::has(*character))
        {
            let message = format_args!(
                "The game's font lacks U+{:04X}, so this drawing shows # for it.",
                u32::from(*lacking)
            );
            found.push(place.fault(Code::UnshownLetter, message));
        }
    }
}
