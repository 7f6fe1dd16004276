//! The one comparison of runs. Verdicts, the race line, best replays, records and the dailies all go by it.

use serde::Serialize;

/// All of a run that decides its rank, in the order in which it does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// Such a run is not compared.
    pub has_skipped: bool,
    pub won: bool,
    pub level: u32,
    /// All the treasure that was found.
    pub score: u32,
    /// It decides nothing unless both runs have one.
    pub time: Option<Time>,
}

/// In ticks. The time of a death is neither, since dying early is no feat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Time {
    /// In Hunt. The longer is better.
    Survived(u32),
    /// The victory, or else the arrival at the last level. The sooner is better.
    Reached(u32),
}

/// What decided a comparison.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Criterion {
    OwnSkip,
    RivalSkip,
    Victory,
    Level,
    Score,
    Time,
    Tie,
}

/// How a run compares with a rival.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Verdict {
    pub by: Criterion,
    /// In levels, treasure or ticks. It is positive when the run is ahead, and 0 after a tie or a skip.
    pub lead: i64,
    /// While the run has yet to get as far as its rival: by how many ticks it came sooner to its latest split.
    #[cfg_attr(feature = "typescript", tsify(type = "number | null"))]
    pub pace: Option<i64>,
}

impl Time {
    pub fn ticks(self) -> u32 {
        let (Self::Survived(ticks) | Self::Reached(ticks)) = self;
        ticks
    }
}

pub(super) fn difference(of: impl Into<i64>, less: impl Into<i64>) -> i64 {
    of.into() - less.into()
}

impl Standing {
    pub fn against(self, rival: Self) -> Verdict {
        let time = match (self.time, rival.time) {
            (Some(Time::Survived(own)), Some(Time::Survived(other))) => difference(own, other),
            (Some(Time::Reached(own)), Some(Time::Reached(other))) => difference(other, own),
            _ => 0,
        };
        let leads = [
            (Criterion::Victory, difference(self.won, rival.won)),
            (Criterion::Level, difference(self.level, rival.level)),
            (Criterion::Score, difference(self.score, rival.score)),
            (Criterion::Time, time),
        ];
        let (by, lead) = match (self.has_skipped, rival.has_skipped) {
            (_, true) => (Criterion::RivalSkip, 0),
            (true, _) => (Criterion::OwnSkip, 0),
            _ => leads.into_iter().find(|&(_, lead)| lead != 0).unwrap_or((Criterion::Tie, 0)),
        };
        Verdict { by, lead, pace: None }
    }

    /// Whether it takes the place of `kept`. A tie goes to it only if it `is_more_complete`.
    pub fn replaces(self, kept: Self, is_more_complete: bool) -> bool {
        let Verdict { by, lead, .. } = self.against(kept);
        lead > 0 || by == Criterion::Tie && is_more_complete
    }
}
