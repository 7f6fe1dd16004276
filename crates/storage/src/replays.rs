//! Recordings, ghosts and best runs. Each is worth less than anything else that is stored, and gives way to it.

mod bests;
pub mod recorded;

use super::runs::{RUN, time_and_save};
use super::{Fault, Store};

/// Begins the name of each entry. What follows is its owner, a colon and its part.
pub const REPLAY: &str = "replay:";

/// The name of the run's entry that it belongs to, or `best`, and then its part.
pub fn owner_and_part(name: &str) -> Option<(&str, &str)> {
    name.strip_prefix(REPLAY)?.rsplit_once(':')
}

/// A store in which replays make room, and in which a replay that has no room is dropped without a fault.
pub struct GivingWay(pub Box<dyn Store>);

impl GivingWay {
    /// The least is what belongs to no run. Then come the bests and then the saved runs', each by its time.
    fn worth(&self, name: &str, text: &str) -> u64 {
        const OF_A_RUN: u64 = 1 << 60;
        match owner_and_part(name) {
            None => u64::MAX,
            Some((run, _)) if run.starts_with(RUN) => {
                self.get(run).map_or(0, |it| OF_A_RUN + time_and_save(&it).0)
            }
            Some(_) => 1 + time_and_save(text).0,
        }
    }

    /// Removes what is worth less until the text fits, and puts it all back if it never does.
    fn force(&self, name: &str, text: &str) -> Result<(), Fault> {
        let worth = self.worth(name, text);
        let mut lesser: Vec<(u64, String, String)> = Vec::new();
        for other in self.names() {
            if let Some(text) = other.starts_with(REPLAY).then(|| self.get(&other)).flatten() {
                let less = self.worth(&other, &text);
                if less < worth && other != name {
                    lesser.push((less, other, text));
                }
            }
        }
        lesser.sort_by_key(|entry| entry.0);
        for (_, other, _) in &lesser {
            self.0.set(other, None)?;
            if self.0.set(name, Some(text)).is_ok() {
                return Ok(());
            }
        }
        for (_, other, text) in &lesser {
            self.0.set(other, Some(text)).ok();
        }
        Err(Fault::Full)
    }
}

impl Store for GivingWay {
    fn names(&self) -> Vec<String> {
        self.0.names()
    }

    fn get(&self, name: &str) -> Option<String> {
        self.0.get(name)
    }

    fn set(&self, name: &str, text: Option<&str>) -> Result<(), Fault> {
        let outcome = match (self.0.set(name, text), text) {
            (Err(Fault::Full), Some(text)) => self.force(name, text),
            (outcome, _) => outcome,
        };
        if name.starts_with(REPLAY) { Ok(()) } else { outcome }
    }

    fn now(&self) -> u64 {
        self.0.now()
    }

    fn unique_number(&self) -> u64 {
        self.0.unique_number()
    }
}
