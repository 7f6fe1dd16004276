//! The daily runs: one dungeon for the whole world, each day by UTC. Abyss's has one ranked try, which is kept here.

use std::collections::BTreeSet;

use serde::Serialize;
use serde_json::Value;
use voidwalker_replay::Standing;
use voidwalker_rules::game::Game;
use voidwalker_rules::game::abyss::daily::{day_of, options_of};
use voidwalker_rules::game::descent::{DescentOptions, Difficulty};
use voidwalker_rules::game::save::SaveLabel;
use voidwalker_rules::rulesets;
use voidwalker_rules::world::seed::Seed;

use super::backup::Imported;
use super::document::{Document, Values, set_last};
use super::history::PastRun;
use super::runs::{RUN, time_and_save};
use super::{Fault, Storage};

/// Each day's try at Abyss, under the day's seed. Its time is when it began.
pub const DAILIES: Document = Document { name: "dailies", version: 1, merge };

const OPTIONS: DescentOptions = DescentOptions { difficulty: Difficulty::Normal, daily: true };

/// `now` is an ISO 8601 time in UTC. The seed is also the name of the day's contest of Descent.
pub fn seed(now: &str) -> String {
    format!("daily-{}", now.split_once('T').map_or(now, |(day, _)| day))
}

/// Descent's.
pub fn start(now: &str) -> Game {
    Game::descent_on(OPTIONS, &seed(now), 1)
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Dailies {
    pub tries: Vec<PastRun>,
    /// The days in a row that have a try, up to today or yesterday.
    pub streak: u32,
    pub longest_streak: u32,
}

/// The value for `game`, if it is a ranked try.
fn note_of(game: &Game) -> Option<Value> {
    let mut note = PastRun::written(game, game.abyss_run()?.ranked_try? as u32)?;
    note["ticks"] = game.scene().tick.into();
    Some(note)
}

/// Of two tries at one day the first counts. Of two copies of one try the better does, unless ours has ended.
fn merge(ours: &mut Values, theirs: Values, report: &mut Imported) {
    let replaces = |run: &PastRun, own: &PastRun| {
        let is_further = (run.ended, run.ticks) > (own.ended, own.ticks);
        let is_better = run.record.best.standing().replaces(own.record.best.standing(), is_further);
        run.at < own.at || run.at == own.at && !own.ended && is_better
    };
    for (seed, stored) in theirs {
        match (PastRun::read(&stored), ours.get(&seed).and_then(PastRun::read)) {
            (None, _) => report.unreadable_records += 1,
            (Some(run), Some(own)) if !replaces(&run, &own) => {}
            (Some(_), own) => {
                report.new_past_runs += u32::from(own.is_none());
                set_last(ours, seed, stored);
            }
        }
    }
}

/// Adds to a file's dailies each ranked try that it holds only as a save, as a downloaded run does.
pub(super) fn note_saved_tries(entries: &mut Values) {
    let text = entries.get(DAILIES.name).and_then(Value::as_str);
    let Ok(mut tries) = text.map_or(Ok(Values::default()), |text| DAILIES.parse(text)) else { return };
    for (_, text) in entries.iter().filter(|(name, _)| name.starts_with(RUN)) {
        let save = time_and_save(text.as_str().unwrap_or_default()).1;
        if let Ok(SaveLabel { seed, ranked_try: Some(_), .. }) = SaveLabel::read(save)
            && !tries.contains_key(&seed)
        {
            tries.extend(Game::restore(save).ok().and_then(|game| Some((seed, note_of(&game)?))));
        }
    }
    entries.extend(DAILIES.text(&tries).map(|text| (DAILIES.name.into(), text.into())));
}

/// A run that was begun as a ranked try. Exports can make copies of one, and only one copy may count.
struct TryCopy {
    began_at: u32,
    ticks: u32,
    ended: bool,
    standing: Standing,
}

impl TryCopy {
    /// Whether it is the try that was `noted`, as it stood then or later.
    fn counts(&self, noted: Option<&Value>) -> bool {
        let Some(noted) = noted.and_then(PastRun::read) else { return true };
        let is_in_step =
            if noted.ended { self.ended && self.ticks == noted.ticks } else { self.ticks >= noted.ticks };
        noted.at == self.began_at
            && is_in_step
            && self.standing.against(noted.record.best.standing()).lead >= 0
    }
}

/// Whether the save is the one copy of its day's ranked try that can go on. `tries` is the document.
pub(super) fn is_ranked_try(save: &SaveLabel, tries: &Values) -> bool {
    let standing = Standing { level: save.level, score: save.tally.gathered, ..Standing::default() };
    let copy = |began_at| TryCopy { began_at: began_at as u32, ticks: save.ticks, ended: false, standing };
    save.ranked_try.map(copy).is_some_and(|copy| copy.counts(tries.get(&save.seed)))
}

impl Storage {
    pub fn dailies(&mut self, now: &str) -> Dailies {
        let tries = PastRun::list(&self.read_document(&DAILIES).unwrap_or_default());
        let days: BTreeSet<u32> = tries.iter().filter_map(|run| day_of(&run.record.best.seed)).collect();
        let streak_up_to = |day: u32| (0..=day).rev().take_while(|day| days.contains(day)).count() as u32;
        let (today, mut longest_streak) = (day_of(&seed(now)).unwrap_or(0), 0);
        for &day in days.iter().filter(|&day| !days.contains(&(day + 1))) {
            longest_streak = longest_streak.max(streak_up_to(day));
        }
        let streak = streak_up_to(today.saturating_sub(u32::from(!days.contains(&today))));
        Dailies { tries, streak, longest_streak }
    }

    /// The daily of Abyss that has this seed. It is the ranked try if it is today's first, and that can be noted.
    pub fn begin_daily(&mut self, seed_of_day: &str, now: &str) -> Option<Game> {
        let tried = self.read_document(&DAILIES).ok().and_then(|mut tries| tries.remove(seed_of_day));
        // A release that lacked the day's rules may have made the try, and practice is at the same dungeon.
        let its_rules = tried.as_ref().and_then(PastRun::read).and_then(|run| run.record.rules?.parse().ok());
        let ruleset = its_rules.and_then(rulesets::abyss).unwrap_or(rulesets::abyss_for(seed_of_day));
        let start = || {
            Some(Game::abyss_seeded(ruleset, options_of(ruleset, seed_of_day)?, Seed::new(seed_of_day), 1))
        };
        let mut game = start()?;
        if seed_of_day != seed(now) || tried.is_some() {
            return Some(game);
        }
        game.make_ranked_try(self.seconds_now().into());
        if self.note_try(&game).is_ok() { Some(game) } else { start() }
    }

    /// Makes `game` practice if it was begun as a ranked try, but another try or another copy is the one that counts.
    pub(super) fn demote_spent_try(&mut self, game: &mut Game) {
        let Some(run) = note_of(game).as_ref().and_then(PastRun::read) else { return };
        let standing = run.record.best.standing();
        let copy = TryCopy { began_at: run.at, ticks: run.ticks, ended: run.ended, standing };
        if !copy.counts(self.read_document(&DAILIES).unwrap_or_default().get(game.seed())) {
            game.make_practice();
        }
    }

    /// It follows [`Self::demote_spent_try`], and so never lowers a day's result.
    pub(super) fn note_try(&mut self, game: &Game) -> Result<(), Fault> {
        let Some(note) = note_of(game) else { return Ok(()) };
        self.update_document(&DAILIES, &Values::from_iter([(game.seed().into(), note)]))
    }
}
