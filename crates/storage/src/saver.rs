//! Writes the run in play to its entry, to the records, and to the best replays.

use std::rc::Rc;

use voidwalker_replay::SharedRun;
use voidwalker_rules::game::Game;
use voidwalker_rules::game::descent::Difficulty;
use voidwalker_rules::game::mode::Phase;
use voidwalker_rules::input::{Action, Command};

use super::records::{Best, has_progress, tally_of};
use super::replays::recorded::Recorded;
use super::runs::{RUN, entry_text, time_and_save};
use super::{Fault, Storage};

/// A skip that is taken back sooner leaves no run of its own behind.
const SECONDS_OF_A_SLIP: u32 = 10;

/// A run's entry, as this tab last read or wrote it.
#[derive(Clone)]
struct Slot {
    name: String,
    text: String,
    /// In the current format, which the text need not be.
    save: String,
    tick: u32,
}

/// A ranked run, as it stood before it skipped a level.
struct Unskipped {
    game: Game,
    saver: RunSaver,
    awaits_saving: bool,
}

#[derive(Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a fact apart from the others")]
pub struct RunSaver {
    /// Until the player acts, the run is not stored, so that a game that a page plays piles up no saves.
    /// A film is never played.
    pub was_played: bool,
    pub has_set_record: bool,
    pub recorded: Recorded,
    is_film: bool,
    /// The depth and the phase at which its replay was last offered as a best.
    offered_at: Option<(u32, Phase)>,
    /// Whether the next save offers its replay, wherever the run has got to.
    must_offer: bool,
    slot: Option<Slot>,
    /// The record, while it is this run's.
    record: Option<Best>,
    unskipped: Option<Box<Unskipped>>,
    was_taken_back: bool,
}

fn is_ranked(game: &Game) -> bool {
    tally_of(&game.status()).is_some_and(|tally| tally.ranked)
}

/// Such a run is never copied, or a death in one copy would leave the other alive.
fn has_one_life(game: &Game) -> bool {
    let status = game.status();
    status.descent().is_some_and(|descent| descent.options.daily)
        || status.abyss().is_some_and(|abyss| abyss.difficulty != Difficulty::Easy)
}

impl RunSaver {
    /// For a game at its first tick.
    pub fn starting(game: &Game, rival: Option<Rc<SharedRun>>) -> Self {
        Self { recorded: Recorded::starting(game, rival), ..Self::default() }
    }

    /// It stores nothing.
    pub fn of_film() -> Self {
        Self { is_film: true, ..Self::default() }
    }

    /// Takes up a run as it is stored now, if it still is.
    pub fn continue_run(storage: &mut Storage, name: &str) -> Option<(Game, Self)> {
        let text = storage.store.get(name)?;
        let mut game = Game::restore(time_and_save(&text).1).ok()?;
        storage.demote_spent_try(&mut game);
        let so_far = Best::of(&game, None);
        let record = storage.record_for(&game).filter(|record| {
            so_far.is_some_and(|run| Best { seconds: record.seconds, time: record.time, ..run } == *record)
        });
        let recorded = Recorded::read(storage, name, time_and_save(&text).1, &game);
        let slot = Slot { name: name.into(), text, save: game.save()?, tick: game.scene().tick };
        Some((game, Self { was_played: true, slot: Some(slot), record, recorded, ..Self::default() }))
    }

    /// Plays a tick. If that costs the run its rank, the run is also kept as it stood.
    pub fn tick(&mut self, game: &mut Game, command: Command) {
        let may_skip = command.has(Action::NextLevel) && is_ranked(game);
        let before = may_skip.then(|| (game.copy(), self.recorded.clone()));
        match &mut self.recorded.recording {
            Some(recording) => recording.tick(game, command),
            None => game.tick(command),
        }
        self.unskipped.take_if(|_| game.has_ended() && has_one_life(game));
        let Some((before, recorded)) = before.filter(|_| !is_ranked(game)) else { return };
        let awaits_saving = has_progress(&before) && !has_one_life(game);
        let slot = self.slot.take_if(|_| awaits_saving);
        let (record, has_set_record) = (self.record.take(), self.has_set_record);
        let saver = Self { has_set_record, recorded, slot, record, ..Self::default() };
        self.unskipped = Some(Box::new(Unskipped { game: before, saver, awaits_saving }));
    }

    pub fn can_take_back_skip(&self) -> bool {
        self.unskipped.is_some()
    }

    /// The run as it stood before it skipped. It is for playing in place of `game`.
    pub fn take_back_skip(&mut self, storage: &mut Storage, game: &Game) -> Option<(Game, Self)> {
        self.save(storage, game).ok();
        let Unskipped { game: before, mut saver, .. } = *self.unskipped.take()?;
        saver.prepare_recording(&before);
        if has_one_life(game) {
            // It takes the place of the run that skipped, unless another tab has.
            self.was_taken_back = self.overtaken_entry(storage, game).is_none();
            (saver.slot, saver.was_played) = (self.slot.take_if(|_| self.was_taken_back), true);
            return self.was_taken_back.then_some((before, saver));
        }
        self.was_taken_back = game.status().seconds < before.status().seconds + SECONDS_OF_A_SLIP;
        if self.was_taken_back {
            self.remove_entry(storage).ok();
        }
        Some((before, Self { was_played: true, ..saver }))
    }

    /// The name of the entry, if this is a run of one life that has gone on, or ended, in another tab.
    pub fn overtaken_entry(&self, storage: &Storage, game: &Game) -> Option<&str> {
        let slot = self.slot.as_ref().filter(|_| has_one_life(game) && self.own_entry(storage).is_none())?;
        Some(&slot.name)
    }

    /// Writes whatever has changed since it was last written. It fails if leaving now would lose the run.
    pub fn save(&mut self, storage: &mut Storage, game: &Game) -> Result<(), Fault> {
        self.was_played &= !self.is_film;
        self.prepare_recording(game);
        let now = storage.store.now();
        self.save_at(now, storage, game)
            .or_else(|fault| if self.is_stored(game) { Ok(()) } else { Err(fault) })
    }

    /// As [`Self::save`], when play has stopped and may not go on. A run that has done anything is offered as a best.
    pub fn save_on_stopping(&mut self, storage: &mut Storage, game: &Game) -> Result<(), Fault> {
        self.must_offer = has_progress(game);
        self.save(storage, game)
    }

    /// As [`Self::save`], when the player asks for it: even a run that was discarded elsewhere is stored.
    pub fn save_on_request(&mut self, storage: &mut Storage, game: &Game) -> Result<(), Fault> {
        self.was_played = true;
        self.must_offer = game.scene().tick > 0 && tally_of(&game.status()).is_some();
        self.slot.take_if(|slot| !has_one_life(game) && storage.store.get(&slot.name).is_none());
        self.save(storage, game)
    }

    /// The run and, if that has yet to be stored, the run before its skip.
    pub fn saves(&self, game: &Game) -> impl Iterator<Item = (String, &Recorded)> {
        let unskipped = self.unskipped.as_ref().filter(|unskipped| unskipped.awaits_saving);
        let before = unskipped.and_then(|it| Some((it.game.save()?, &it.saver.recorded)));
        before.into_iter().chain(game.save().filter(|_| !self.is_film).map(|save| (save, &self.recorded)))
    }

    /// Whether its entry was last written at this very tick.
    pub(super) fn has_written(&self, game: &Game) -> bool {
        self.slot.as_ref().is_some_and(|slot| slot.tick == game.scene().tick)
    }

    fn prepare_recording(&mut self, game: &Game) {
        if let Some(recording) = &mut self.recorded.recording {
            recording.prepare(game);
        }
    }

    fn is_stored(&self, game: &Game) -> bool {
        !self.was_played
            || self.saves(game).all(|(save, _)| self.slot.as_ref().is_some_and(|slot| slot.save == save))
    }

    fn save_at(&mut self, time: u64, storage: &mut Storage, game: &Game) -> Result<(), Fault> {
        if self.is_film || self.was_taken_back || self.overtaken_entry(storage, game).is_some() {
            return Ok(());
        }
        let mut outcome = Ok(());
        if let Some(unskipped) = self.unskipped.as_mut().filter(|unskipped| unskipped.awaits_saving) {
            unskipped.saver.was_played = self.was_played;
            // A moment earlier, so that the latest run is the one in play.
            outcome = unskipped.saver.save_at(time.saturating_sub(1), storage, &unskipped.game);
            unskipped.awaits_saving = outcome.is_err() || !self.was_played;
        }
        outcome = outcome.and(self.write_entry(time, storage, game)).and(self.offer_record(storage, game));
        self.offer_replay(time, storage, game);
        storage.write_fault = outcome.err().or(storage.write_fault);
        outcome
    }

    /// If another tab has played on from the entry, this run parts from it and takes a new one.
    fn write_entry(&mut self, time: u64, storage: &mut Storage, game: &Game) -> Result<(), Fault> {
        if !self.was_played {
            return Ok(());
        }
        let Some(save) = game.save() else { return self.remove_entry(storage) };
        if self.slot.as_ref().is_none_or(|slot| slot.save != save) {
            let name = self.own_entry(storage).map_or_else(|| storage.fresh_name(RUN), String::from);
            let text = entry_text(time, &save);
            storage.write(&name, Some(&text))?;
            self.recorded.write(storage, &name, &save);
            self.slot = Some(Slot { name, text, save, tick: game.scene().tick });
        }
        Ok(())
    }

    fn remove_entry(&mut self, storage: &mut Storage) -> Result<(), Fault> {
        if let Some(name) = self.own_entry(storage) {
            for (name, _) in storage.removal_of(name) {
                storage.write(&name, None)?;
            }
        }
        self.slot = None;
        Ok(())
    }

    /// The entry's name, unless another tab has changed or removed it.
    fn own_entry(&self, storage: &Storage) -> Option<&str> {
        let Slot { name, text, .. } = self.slot.as_ref()?;
        (storage.store.get(name)? == *text).then_some(name)
    }

    /// At each new level, at a stop and at the end, since writing a whole replay is too slow for every save.
    fn offer_replay(&mut self, time: u64, storage: &mut Storage, game: &Game) {
        let status = game.status();
        let milestone = Some((status.level, status.phase));
        let is_due = std::mem::take(&mut self.must_offer)
            || self.offered_at != milestone && (status.level > 1 || game.has_ended());
        if self.was_played && is_due && tally_of(&status).is_none_or(|tally| tally.ranked) {
            self.offered_at = milestone;
            if let Some(replay) = self.recorded.recording.as_ref().and_then(|it| it.replay_bytes(game)) {
                storage.offer_best_replay(time, &replay);
            }
        }
    }

    fn offer_record(&mut self, storage: &mut Storage, game: &Game) -> Result<(), Fault> {
        let Some(run) = Best::of(game, self.recorded.recording.as_ref()) else { return Ok(()) };
        let record = storage.record_for(game);
        let has_died_since =
            record == self.record && record.as_ref().is_some_and(|own| own.deaths != run.deaths);
        if record.is_none_or(|record| run.standing().replaces(record.standing(), has_died_since)) {
            storage.set_record(game, &run)?;
            self.has_set_record |= run.score > 0;
            self.record = Some(run);
        }
        Ok(())
    }
}
