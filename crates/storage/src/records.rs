//! The best run of each contest: a mode with its difficulty, kit and rung or its maze, a day of Descent, or the Arena.

use serde::Serialize;
use serde_json::Value;
use voidwalker_replay::{Recording, Standing, Time};
use voidwalker_rules::game::Game;
use voidwalker_rules::game::abyss::{AbyssOptions, Kit};
use voidwalker_rules::game::descent::KING_DEPTH;
use voidwalker_rules::game::fight::Tally;
use voidwalker_rules::game::mode::Phase;
use voidwalker_rules::game::status::{ModeStatus, Status};
use voidwalker_rules::game::time::TICKS_PER_SECOND;
use voidwalker_rules::rulesets::LATEST_ABYSS;

use super::backup::Imported;
use super::document::{Document, Values, as_u32, set_last};
use super::{Fault, Storage};

pub const RECORDS: Document = Document { name: "records", version: 1, merge: take_the_better };

/// It comes before the rules number, in the name of a contest that has one.
const RULES_MARK: char = '@';

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Best {
    pub won: bool,
    pub level: u32,
    pub score: u32,
    pub seconds: u32,
    /// The first records did not count them, and Hunt does not.
    #[cfg_attr(feature = "typescript", tsify(type = "number | null"))]
    pub deaths: Option<u32>,
    pub seed: String,
    #[serde(skip)]
    pub time: Option<Time>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ContestRecord {
    /// A mode, or `daily`.
    pub kind: String,
    /// A difficulty, a maze or a day. Abyss adds its twist, its kit and its rung, each after a `+`, if it has them.
    pub variant: String,
    /// The rules number, if it was set under one that is not today's.
    #[cfg_attr(feature = "typescript", tsify(type = "string | null"))]
    pub rules: Option<String>,
    pub best: Best,
}

impl Best {
    /// How the run stands, if it may set a record and has done anything.
    pub fn of(game: &Game, recording: Option<&Recording>) -> Option<Self> {
        let has_done_anything =
            game.status().phase == Phase::Over || tally_of(&game.status()).is_some() && has_progress(game);
        let time = recording.and_then(|recording| recording.challenge(game).standing().time);
        (is_ranked(game) && has_done_anything).then(|| Self { time, ..Self::as_it_stands(game) })
    }

    pub(super) fn as_it_stands(game: &Game) -> Self {
        let status = game.status();
        let tally = tally_of(&status);
        Self {
            won: status.outcome() == Phase::Won,
            level: status.level,
            score: tally.map_or(status.score, |tally| tally.gathered),
            seconds: status.seconds,
            deaths: tally.map(|tally| tally.deaths),
            seed: game.seed().into(),
            time: None,
        }
    }

    pub fn standing(&self) -> Standing {
        let Self { won, level, score, time, .. } = *self;
        Standing { has_skipped: false, won, level, score, time }
    }

    pub(super) fn written(&self) -> Values {
        let mut values = Values::default();
        for (name, number) in [("level", self.level), ("score", self.score), ("seconds", self.seconds)] {
            values.insert(name.into(), number.into());
        }
        values.insert("seed".into(), self.seed.as_str().into());
        values.insert("won".into(), Value::Bool(self.won));
        values.insert("deaths".into(), self.deaths.into());
        values.extend(self.time.map(|time| ("timedAt".into(), time.ticks().into())));
        values
    }

    fn read(contest: &str, stored: &Value) -> Option<Self> {
        let number = |name: &str| as_u32(stored.get(name)?);
        let (level, seconds, timed_at) = (number("level")?, number("seconds")?, number("timedAt"));
        // The first records did not say who won, but no ranked run gets below the king without killing him.
        let won = stored.get("won").and_then(Value::as_bool).unwrap_or(level > KING_DEPTH);
        // One with no `timedAt` has the best tick of its second, so that only a run that is surely better replaces it.
        let first_tick = seconds.saturating_mul(TICKS_PER_SECOND);
        let time = if contest.starts_with("hunt-") {
            Some(Time::Survived(timed_at.unwrap_or(first_tick.saturating_add(TICKS_PER_SECOND - 1))))
        } else {
            timed_at.or((won && contest.starts_with("abyss-")).then_some(first_tick)).map(Time::Reached)
        };
        let seed = stored.get("seed")?.as_str()?.into();
        Some(Self { won, level, score: number("score")?, seconds, deaths: number("deaths"), seed, time })
    }
}

impl ContestRecord {
    pub(super) fn read(contest: &str, stored: &Value) -> Option<Self> {
        let (kind, variant) = contest.split_once('-')?;
        let (variant, rules) = variant.split_once(RULES_MARK).unwrap_or((variant, ""));
        let rules = (!rules.is_empty() && rules.parse() != Ok(LATEST_ABYSS.number)).then(|| rules.into());
        Some(Self { kind: kind.into(), variant: variant.into(), rules, best: Best::read(contest, stored)? })
    }
}

/// Whether it began at the top, has skipped nothing, and is no practice at a daily.
pub(super) fn is_ranked(game: &Game) -> bool {
    let is_practice = game.abyss_run().is_some_and(|run| run.options.is_daily() && run.ranked_try.is_none());
    !is_practice && tally_of(&game.status()).is_none_or(|tally| tally.ranked)
}

pub fn tally_of(status: &Status) -> Option<Tally> {
    status.fight().map(|fight| fight.tally)
}

pub fn has_progress(game: &Game) -> bool {
    let status = game.status();
    let tally = tally_of(&status).unwrap_or_default();
    status.level > 1 || tally.gathered > 0 || tally.kills > 0 || tally.secrets > 0
}

/// The name of the record that a run competes for. A daily of Abyss has its place among the dailies instead.
pub fn contest_of(game: &Game) -> Option<String> {
    category_of(game).filter(|_| !game.abyss_run().is_some_and(|run| run.options.is_daily()))
}

/// All that must be the same for two runs to be compared. Nothing for a map or a typed dungeon.
pub(super) fn category_of(game: &Game) -> Option<String> {
    match game.status().of_mode {
        ModeStatus::Abyss { abyss } => {
            let AbyssOptions { difficulty, kit, rung, twist, .. } = abyss.options;
            let mut parts: Vec<&str> = vec![difficulty.into()];
            let number = rung.to_string();
            parts.extend(twist.map(<&str>::from));
            parts.extend((kit != Kit::default()).then(|| <&str>::from(kit)));
            parts.extend((rung > 0).then_some(number.as_str()));
            Some(format!("abyss-{}{RULES_MARK}{}", parts.join("+"), abyss.rules))
        }
        ModeStatus::Descent { descent } if descent.options.daily => Some(game.seed().into()),
        ModeStatus::Descent { descent } => {
            Some(format!("descent-{}", <&str>::from(descent.options.difficulty)))
        }
        ModeStatus::Hunt { hunt } => Some(format!("hunt-{}", <&str>::from(hunt.maze))),
        ModeStatus::Arena { abyss } => Some(format!("arena-all{RULES_MARK}{}", abyss.rules)),
        ModeStatus::Map | ModeStatus::Custom { .. } => None,
    }
}

fn take_the_better(ours: &mut Values, theirs: Values, report: &mut Imported) {
    for (contest, stored) in theirs {
        let own = ours.get(&contest).and_then(|own| Best::read(&contest, own));
        match Best::read(&contest, &stored) {
            None => report.unreadable_records += 1,
            Some(best) if own.is_none_or(|own| best.standing().replaces(own.standing(), false)) => {
                set_last(ours, contest, stored);
                report.better_records += 1;
            }
            Some(_) => {}
        }
    }
}

impl Storage {
    pub fn records(&mut self) -> Vec<ContestRecord> {
        let record = |(contest, stored): (&String, &Value)| ContestRecord::read(contest, stored);
        self.read_document(&RECORDS).unwrap_or_default().iter().filter_map(record).collect()
    }

    /// The record that `game` competes for.
    pub fn record_for(&mut self, game: &Game) -> Option<Best> {
        let contest = contest_of(game)?;
        Best::read(&contest, self.read_document(&RECORDS).ok()?.get(&contest)?)
    }

    pub(super) fn set_record(&mut self, game: &Game, best: &Best) -> Result<(), Fault> {
        let Some(contest) = contest_of(game) else { return Ok(()) };
        self.update_document(&RECORDS, &Values::from_iter([(contest, Value::Object(best.written()))]))
    }
}
