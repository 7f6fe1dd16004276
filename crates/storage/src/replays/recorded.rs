//! A saved run's recording and its rival, as entries beside its own.
//!
//! The tape is cut into pieces that are written once, so a save costs as little in the second hour as in the first.

use std::rc::Rc;

use voidwalker_replay::{Bookmark, Recording, SharedRun};
use voidwalker_rules::codec::packing::{checksum, from_base64, to_base64};
use voidwalker_rules::game::Game;

use super::{REPLAY, owner_and_part};
use crate::{Edit, Storage};

/// Bytes: a minute or two by mouse.
const PIECE: usize = 4500;
const BOOKMARK: &str = "bookmark";
const GHOST: &str = "ghost";

#[derive(Clone, Default)]
pub struct Recorded {
    /// A map has none, and nor has a film.
    pub recording: Option<Recording>,
    /// The run that this one is raced against.
    pub rival: Option<Rc<SharedRun>>,
    /// The pieces that were stored from this very tape. A skip that was taken back may have left others.
    pieces_stored: usize,
    /// A ghost that found no room, or gave way, is not tried again beside the same entry.
    ghost_stored_for: String,
}

pub fn entry_name(run: &str, part: &str) -> String {
    format!("{REPLAY}{run}:{part}")
}

impl Recorded {
    pub fn starting(game: &Game, rival: Option<Rc<SharedRun>>) -> Self {
        Self { recording: Recording::of(game), rival, ..Self::default() }
    }

    /// As much as is stored for the entry `run`, whose `save` gave `game`.
    pub fn read(storage: &Storage, run: &str, save: &str, game: &Game) -> Self {
        let part = |part: &str| from_base64(&storage.store.get(&entry_name(run, part))?);
        // A release that records nothing may have played on since.
        let is_of_save = |bookmark: &Bookmark| bookmark.save == checksum(save.as_bytes());
        let Some(mut bookmark) = part(BOOKMARK).and_then(|bytes| Bookmark::read(&bytes)).filter(is_of_save)
        else {
            return Self::starting(game, None);
        };
        let (mut settled, mut pieces_stored) = (Vec::new(), 0);
        while let Some(piece) = part(&pieces_stored.to_string()).filter(|_| settled.len() < bookmark.settled)
        {
            settled.extend_from_slice(&piece);
            pieces_stored += 1;
        }
        let rival = bookmark.rival.take().map(|challenge| {
            let ghost = part(GHOST).and_then(|bytes| SharedRun::read(&bytes).ok());
            Rc::new(ghost.unwrap_or_else(|| SharedRun::of_challenge(challenge, game.dungeon_text())))
        });
        let recording = Some(Recording::resume(game, bookmark, settled));
        Self { recording, rival, pieces_stored, ghost_stored_for: run.into() }
    }

    /// Stores what is new, beside the entry `run` that has just been given `save`.
    pub fn write(&mut self, storage: &Storage, run: &str, save: &str) {
        let names = storage.store.names();
        let is_stored = |number, name: &String| number < self.pieces_stored && names.contains(name);
        for (name, text) in self.entries(run, save, &is_stored, self.ghost_stored_for != run) {
            storage.store.set(&name, Some(&text)).ok();
        }
        self.pieces_stored = self.recording.as_ref().map_or(0, |recording| recording.settled().len() / PIECE);
        self.ghost_stored_for = run.into();
    }

    /// The names and texts, the most needed first, but for the pieces of which `is_stored` holds.
    pub fn entries(
        &self,
        run: &str,
        save: &str,
        is_stored: &dyn Fn(usize, &String) -> bool,
        with_ghost: bool,
    ) -> Vec<(String, String)> {
        let Some(recording) = &self.recording else { return Vec::new() };
        let mut bookmark = recording.bookmark(PIECE);
        (bookmark.save, bookmark.rival) =
            (checksum(save.as_bytes()), self.rival.as_ref().map(|it| it.challenge()));
        let mut entries = vec![(entry_name(run, BOOKMARK), to_base64(&bookmark.into_bytes()))];
        for (number, piece) in recording.settled().chunks_exact(PIECE).enumerate() {
            let name = entry_name(run, &number.to_string());
            if !is_stored(number, &name) {
                entries.push((name, to_base64(piece)));
            }
        }
        if let Some(ghost) = self.rival.as_ref().filter(|_| with_ghost).and_then(|rival| rival.replay_bytes())
        {
            entries.push((entry_name(run, GHOST), to_base64(&ghost)));
        }
        entries
    }
}

impl Storage {
    /// The edits that remove the entry `name`, and all that is kept beside it.
    pub(crate) fn removal_of(&self, name: &str) -> Vec<Edit> {
        let mut edits = Vec::new();
        for other in self.store.names() {
            if owner_and_part(&other).is_some_and(|(owner, _)| owner == name) {
                edits.push((other, None));
            }
        }
        // Last, so that it is the first to be put back.
        edits.push((name.into(), None));
        edits
    }
}
