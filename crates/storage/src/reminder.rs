//! When to offer the player a backup, in a browser that may clear what is stored.

use serde_json::json;
use voidwalker_rules::codec::packing::checksum;

use super::Storage;
use super::device::DEVICE;
use super::document::{ASIDE, Document, as_u32};
use super::drafts::holds_drafts;
use super::replays::REPLAY;
use super::settings::SETTINGS;

/// It speaks of this browser alone, so an import leaves it as it is.
pub const REMINDER: Document = Document { name: "reminder", version: 1, merge: |_, _, _| {} };

/// Well within the week after which Safari clears a site.
pub const QUIET_SECONDS: u32 = 3 * 24 * 3600;
/// Short of both, and with no draft, a player has only looked round.
const DEPTH_WORTH_KEEPING: u32 = 2;
const RUNS_WORTH_KEEPING: usize = 3;

impl Storage {
    /// Whether the player has played or typed anything that is stored.
    pub fn has_work(&self) -> bool {
        !self.work_entries().is_empty()
    }

    /// There is something worth keeping, and it has changed since the last offer, which was a while ago.
    pub fn is_backup_due(&mut self) -> bool {
        let last = self.read_document(&REMINDER).unwrap_or_default();
        let [at, digest] = ["at", "digest"].map(|name| last.get(name).and_then(as_u32));
        at.is_none_or(|at| self.now_in_seconds().abs_diff(at) >= QUIET_SECONDS)
            && self.is_worth_keeping()
            && digest.is_none_or(|digest| digest != self.digest_of_work())
    }

    /// For a backup that was made, or declined.
    pub fn postpone_backup(&mut self) {
        let values = [("at", self.now_in_seconds()), ("digest", self.digest_of_work())];
        let values = values.into_iter().map(|(name, number)| (name.into(), json!(number))).collect();
        // If there is no room for it, the offer only comes again.
        self.store.set(REMINDER.name, REMINDER.text(&values).filter(|_| self.has_work()).as_deref()).ok();
    }

    fn is_worth_keeping(&mut self) -> bool {
        self.store.names().iter().any(|name| holds_drafts(name))
            || self.records().iter().any(|record| record.best.level >= DEPTH_WORTH_KEEPING)
            || self.history().len() >= RUNS_WORTH_KEEPING
    }

    fn work_entries(&self) -> Vec<String> {
        let mut names = self.store.names();
        names.retain(|name| {
            ![SETTINGS.name, REMINDER.name, DEVICE.name, REPLAY, ASIDE]
                .iter()
                .any(|other| name.starts_with(other))
        });
        names
    }

    /// It does not depend on the order of the entries, which a browser may change.
    fn digest_of_work(&self) -> u32 {
        let texts = self.work_entries().into_iter().filter_map(|name| self.store.get(&name));
        texts.map(|text| checksum(text.as_bytes()) as u32).fold(0, u32::wrapping_add)
    }

    fn now_in_seconds(&self) -> u32 {
        (self.store.now() / 1000) as u32
    }
}
