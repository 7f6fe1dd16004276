//! How far a run has got, and when it got there.

use enumset::EnumSet;
use minicbor::{Decode, Encode};
use voidwalker_rules::codec::{Lenient, plain};
use voidwalker_rules::game::Game;
use voidwalker_rules::game::descent::KING_DEPTH;
use voidwalker_rules::game::event::{Cause, EventKind};
use voidwalker_rules::game::fight::Tally;
use voidwalker_rules::game::fight::relic::Relic;
use voidwalker_rules::game::mode::Phase;
use voidwalker_rules::game::weapons::WeaponKind;
use voidwalker_rules::input::{Action, Command};

use super::start::Start;

/// Descent has no end, so only this many of its levels are timed.
pub const MOST_SPLITS: usize = 200;

/// What names content, and so may be strange to another release.
#[derive(Clone, Copy, Default, PartialEq, Encode, Decode)]
#[rustfmt::skip]
pub struct Details {
    #[n(0)] #[cbor(with = "plain")] pub relics: EnumSet<Relic>,
    #[n(1)] pub weapon: Option<WeaponKind>,
    #[n(2)] pub killer: Option<Cause>,
}

#[derive(Clone, PartialEq, Encode, Decode)]
#[rustfmt::skip]
pub struct Outcome {
    #[n(0)] pub phase: Phase,
    #[n(1)] pub level: u32,
    #[n(2)] pub ticks: u32,
    #[n(3)] pub score: u32,
    #[n(4)] pub kills: u32,
    #[n(5)] pub deaths: u32,
    #[n(6)] pub ranked: bool,
    #[n(7)] pub details: Lenient<Details>,
    /// The tick on which each deeper level was first reached, or in Hunt each wave of gold.
    #[n(8)] pub splits: Vec<u32>,
    /// The tick that it is ranked by, where neither `ticks` nor `splits` has that.
    #[n(9)] pub timed_at: Option<u32>,
    /// Only of a run that was unranked from its start, and has skipped.
    #[n(10)] pub skipped: Option<bool>,
}

/// What is noted as a run is played, since the game does not keep it. The fields are as in [`Outcome`].
#[derive(Clone, Default)]
pub struct Timeline {
    pub splits: Vec<u32>,
    pub skipped: Option<bool>,
}

impl Outcome {
    pub fn of(game: &Game, timeline: &Timeline) -> Self {
        let status = game.status();
        let fight = status.fight();
        let in_hunt = Tally { gathered: status.score, ranked: true, ..Tally::default() };
        let Tally { gathered, kills, deaths, ranked, .. } = fight.map_or(in_hunt, |fight| fight.tally);
        let details = Details {
            relics: fight.map(|fight| fight.relics).unwrap_or_default(),
            weapon: status.abyss().map(|_| game.scene().weapon()),
            killer: status.killer.map(Cause::as_recorded),
        };
        Self {
            phase: status.outcome(),
            level: status.level,
            ticks: game.scene().tick,
            score: gathered,
            kills,
            deaths,
            ranked,
            details: Lenient(Some(details)),
            splits: timeline.splits.clone(),
            timed_at: game
                .victory_tick()
                .filter(|&tick| status.level <= KING_DEPTH && tick != game.scene().tick),
            skipped: timeline.skipped,
        }
    }

    /// Whether it bears out all that `claim` says. One from 103e9b3 says nothing of the last two fields.
    pub fn confirms(self, claim: &Self) -> bool {
        let (timed_at, skipped) = (claim.timed_at.and(self.timed_at), claim.skipped.and(self.skipped));
        Self { timed_at, skipped, ..self } == *claim
    }
}

impl Timeline {
    /// Notes the tick that `game` has just played by `command`.
    pub fn note(&mut self, start: &Start, command: Command, game: &Game) {
        let scene = game.scene();
        let is_deeper = scene.level.depth.saturating_sub(start.depth) as usize > self.splits.len();
        let kinds = || scene.events.iter().map(|event| event.kind);
        let is_new_wave = kinds().any(|kind| matches!(kind, EventKind::GoldAppeared { .. }));
        if (is_deeper || is_new_wave) && self.splits.len() < MOST_SPLITS {
            self.splits.push(scene.tick);
        }
        if command.has(Action::NextLevel)
            && !start.is_ranked()
            && kinds().any(|kind| matches!(kind, EventKind::Descended { .. } | EventKind::Camped))
        {
            self.skipped = Some(true);
        }
    }
}
