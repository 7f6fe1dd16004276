//! What the player has met and earned in Abyss, as a set of names such as `met:rat` or `kit:witch`. It only grows.

use serde::Serialize;
use serde_json::Value;
use strum::VariantArray;
use voidwalker_rules::game::Game;
use voidwalker_rules::game::abyss::{AbyssRun, Chronicle};
use voidwalker_rules::game::bestiary::CreatureKind;
use voidwalker_rules::game::descent::Difficulty;
use voidwalker_rules::game::mode::Phase;
use voidwalker_rules::rulesets::LATEST_ABYSS;

use super::backup::Imported;
use super::daily::DAILIES;
use super::document::{Document, Values};
use super::history::HISTORY;
use super::{Fault, RunSaver, Storage, records};

pub const JOURNAL: Document = Document { name: "journal", version: 1, merge };

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Journal {
    pub entries: Vec<String>,
    /// How many can be chosen.
    pub open_rungs: u32,
}

fn merge(ours: &mut Values, theirs: Values, report: &mut Imported) {
    for (name, value) in theirs {
        if !ours.contains_key(&name) {
            ours.insert(name, value);
            report.new_journal_entries += 1;
        }
    }
}

/// Calls `note` with the kind and the name of each entry that `run` makes.
fn entries_of(run: &AbyssRun, is_ranked: bool, note: &mut impl FnMut(&str, &str)) {
    let chronicle = &run.chronicle;
    for &kind in CreatureKind::VARIANTS {
        if chronicle.has_met(kind) {
            note("met", kind.name());
        }
        if chronicle.has_slain(kind) {
            note("slain", kind.name());
        }
    }
    for relic in chronicle.relics {
        note("relic", relic.text().name);
    }
    for (index, (_, line)) in Chronicle::inscriptions(run.route()).enumerate() {
        if chronicle.has_read(index) {
            note("read", line);
        }
    }
    for incident in chronicle.incidents {
        note("seen", incident.into());
    }
    if !is_ranked {
        return;
    }
    for kit in chronicle.deeds {
        note("kit", kit.into());
    }
    if chronicle.has_slain_king {
        // Any victory opens the first rung. The others are climbed on one life.
        note("won", "0");
        if run.options.rung > 0 && run.options.difficulty != Difficulty::Easy {
            note("won", &run.options.rung.to_string());
        }
    }
}

impl Storage {
    /// Sets aside what cannot be read now, so that the player hears of it before they look for it.
    pub fn check_progress(&mut self) {
        for document in [&JOURNAL, &HISTORY, &DAILIES] {
            self.read_document(document).ok();
        }
    }

    pub fn journal(&mut self) -> Journal {
        let values = self.read_document(&JOURNAL).unwrap_or_default();
        // A challenge may be won on a rung that is not yet open. That counts once those below it are won.
        let open_rungs = (0..LATEST_ABYSS.campaign.rungs.len())
            .take_while(|rung| values.contains_key(&format!("won:{rung}")))
            .count();
        Journal { entries: values.into_iter().map(|entry| entry.0).collect(), open_rungs: open_rungs as u32 }
    }

    /// Follows a save: notes the run in the history, the dailies and the journal. Returns the journal's new entries.
    ///
    /// Nothing is earned unless it `is_in_hand`, which is when the player has acted in it on this page.
    /// A ranked try that an import has superseded becomes practice.
    pub fn keep_progress(&mut self, saver: &RunSaver, game: &mut Game, is_in_hand: bool) -> Vec<String> {
        if !saver.was_played || saver.overtaken_entry(self, game).is_some() {
            return Vec::new();
        }
        self.demote_spent_try(game);
        let of_the_save = self.write_fault;
        let ending =
            if game.status().phase == Phase::Playing { Ok(false) } else { self.add_to_history(game) };
        // A note that was ahead of the save would make that save an older copy.
        let noting = if game.has_ended() || saver.has_written(game) { self.note_try(game) } else { Ok(()) };
        let writing =
            if is_in_hand { self.write_in_journal(game, ending == Ok(true)) } else { Ok(Vec::new()) };
        self.write_fault = of_the_save.or(ending.and(noting).err()).or(writing.as_ref().err().copied());
        writing.unwrap_or_default()
    }

    fn write_in_journal(&mut self, game: &Game, has_just_ended: bool) -> Result<Vec<String>, Fault> {
        let Some(run) = game.abyss_run() else { return Ok(Vec::new()) };
        let (known, mut news) = (self.read_document(&JOURNAL)?, Values::default());
        entries_of(run, records::is_ranked(game), &mut |kind, name| {
            let entry = format!("{kind}:{name}");
            if !known.contains_key(&entry) {
                news.insert(entry, Value::Bool(true));
            }
        });
        if has_just_ended && records::is_ranked(game) {
            news.extend(self.milestone_reached(&known).map(|entry| (entry, Value::Bool(true))));
        }
        if !news.is_empty() {
            self.update_document(&JOURNAL, &news)?;
        }
        Ok(news.into_iter().map(|entry| entry.0).collect())
    }
}
