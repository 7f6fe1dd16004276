//! The replay of the best run from each start, as `TIME BASE64`, for racing.

use serde::Serialize;
use voidwalker_replay::{Challenge, RunSummary, SharedRun};
use voidwalker_rules::codec::packing::{from_base64, to_base64};

use super::owner_and_part;
use super::recorded::entry_name;
use crate::runs::{entry_text, time_and_save};
use crate::{Edit, Storage};
use voidwalker_rules::game::mode::Mode;

const BEST: &str = "best";
pub const MOST_BESTS: usize = 30;
/// Of all of them together. A browser has room for five million.
pub const MOST_CHARACTERS: usize = 600_000;
/// Milliseconds.
const DAY: u64 = 24 * 60 * 60 * 1000;
/// When some must go, one that holds a record counts as a year younger.
const GRACE_OF_A_RECORD: u64 = 365 * DAY;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct BestReplay {
    pub name: String,
    /// Milliseconds since 1970.
    pub saved_at: u64,
    pub summary: RunSummary,
}

struct Entry {
    name: String,
    text: String,
    claim: Challenge,
    is_new: bool,
}

impl Entry {
    fn read(text: String, is_new: bool) -> Option<Self> {
        let claim = SharedRun::claim_in(&from_base64(time_and_save(&text).1)?)?;
        Some(Self { name: name_for(&claim), text, claim, is_new })
    }

    fn time(&self) -> u64 {
        time_and_save(&self.text).0
    }
}

fn name_for(run: &Challenge) -> String {
    entry_name(BEST, &run.fingerprint().to_string())
}

impl Storage {
    pub(crate) fn is_best_replay(name: &str) -> bool {
        owner_and_part(name).is_some_and(|(owner, _)| owner == BEST)
    }

    /// The latest first.
    fn bests(&self) -> Vec<Entry> {
        let mut bests: Vec<Entry> = Vec::new();
        for name in self.store.names() {
            let text = Self::is_best_replay(&name).then(|| self.store.get(&name)).flatten();
            if let Some(entry) = text.and_then(|text| Entry::read(text, false)) {
                bests.push(Entry { name, ..entry });
            }
        }
        bests.sort_by_key(Entry::time);
        bests.reverse();
        bests
    }

    /// The latest first.
    pub fn best_replays(&self) -> Vec<BestReplay> {
        let listed = |it: &Entry| BestReplay {
            name: it.name.clone(),
            saved_at: it.time(),
            summary: it.claim.summary(),
        };
        self.bests().iter().map(listed).collect()
    }

    pub fn best_replay(&self, name: &str) -> Option<SharedRun> {
        SharedRun::read(&from_base64(time_and_save(&self.store.get(name)?).1)?).ok()
    }

    /// Of the runs that began as `run` did.
    pub fn best_replay_for(&self, run: &Challenge) -> Option<SharedRun> {
        self.best_replay(&name_for(run))
    }

    pub(crate) fn offer_best_replay(&mut self, time: u64, replay: &[u8]) {
        let edits = self.edits_to_offer(vec![entry_text(time, &to_base64(replay))]);
        self.write_all(edits).ok();
    }

    /// Takes each of `texts` that beats what is here, and then gives up the oldest until the rest are within the quota.
    pub(crate) fn edits_to_offer(&mut self, texts: Vec<String>) -> Vec<Edit> {
        let (mut kept, mut edits) = (self.bests(), Vec::new());
        for text in texts {
            let Some(entry) = Entry::read(text, true).filter(|it| it.text.len() <= MOST_CHARACTERS) else {
                continue;
            };
            match kept.iter_mut().find(|old| old.name == entry.name) {
                Some(old) if entry.claim.replaces(&old.claim) => *old = entry,
                Some(_) => {}
                None => kept.push(entry),
            }
        }
        while kept.len() > MOST_BESTS || kept.iter().map(|it| it.text.len()).sum::<usize>() > MOST_CHARACTERS
        {
            let (records, latest) = (self.records(), kept.iter().map(Entry::time).max());
            let worth = |it: &Entry| match it.time() {
                time if Some(time) == latest => u64::MAX,
                time if records.iter().any(|record| record.best.seed == it.claim.start.seed) => {
                    time + GRACE_OF_A_RECORD
                }
                // The Arena has a new seed each day, and those would soon push out every other best.
                time if it.claim.summary().mode == Mode::Arena && Some(time + DAY) < latest => {
                    time.saturating_sub(GRACE_OF_A_RECORD)
                }
                time => time,
            };
            let least = (0..kept.len()).min_by_key(|&index| worth(&kept[index])).unwrap_or(0);
            edits.push((kept.remove(least).name, None));
        }
        for Entry { name, text, is_new, .. } in kept {
            if is_new {
                edits.push((name, Some(text)));
            }
        }
        edits
    }
}
