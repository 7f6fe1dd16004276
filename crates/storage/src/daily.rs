//! The daily runs: one dungeon for the whole world, each day by UTC. Abyss's has one ranked try, which is kept here.

use std::collections::BTreeSet;

use serde::Serialize;
use serde_json::Value;
use voidwalker_rules::game::Game;
use voidwalker_rules::game::abyss::daily::{day_of, options_of};
use voidwalker_rules::game::descent::{DescentOptions, Difficulty};
use voidwalker_rules::rulesets::LATEST_ABYSS;

use super::backup::Imported;
use super::document::{Document, Values, set_last};
use super::history::PastRun;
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

/// Of two tries at one day the first counts. Of two accounts of one try, the later does.
fn merge(ours: &mut Values, theirs: Values, report: &mut Imported) {
    let claim = |run: &PastRun| (u32::MAX - run.at, run.ended, run.record.best.seconds);
    for (seed, stored) in theirs {
        match (PastRun::read(&stored), ours.get(&seed).and_then(PastRun::read)) {
            (None, _) => report.unreadable_records += 1,
            (Some(run), Some(own)) if claim(&run) <= claim(&own) || own.ended && own.at == run.at => {}
            (Some(_), own) => {
                report.new_past_runs += u32::from(own.is_none());
                set_last(ours, seed, stored);
            }
        }
    }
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
        let start = || Some(Game::abyss_on(options_of(LATEST_ABYSS, seed_of_day)?, seed_of_day, 1));
        let mut game = start()?;
        if seed_of_day != seed(now)
            || self.read_document(&DAILIES).is_ok_and(|tries| tries.contains_key(seed_of_day))
        {
            return Some(game);
        }
        game.make_ranked_try(self.seconds_now().into());
        if self.note_try(&game).is_ok() { Some(game) } else { start() }
    }

    /// Once the try has ended, no copy of it changes the result.
    pub(super) fn note_try(&mut self, game: &Game) -> Result<(), Fault> {
        let Some(began_at) = game.abyss_run().and_then(|run| run.ranked_try).map(|time| time as u32) else {
            return Ok(());
        };
        let noted = self.read_document(&DAILIES)?.get(game.seed()).and_then(PastRun::read);
        if noted.is_some_and(|noted| noted.ended || noted.at != began_at) {
            return Ok(());
        }
        let run = PastRun::written(game, began_at).unwrap_or(Value::Null);
        self.update_document(&DAILIES, &Values::from_iter([(game.seed().into(), run)]))
    }
}
