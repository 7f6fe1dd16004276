//! How far a run has got, and when it got there.

use enumset::EnumSet;
use minicbor::{Decode, Encode};
use voidwalker_rules::codec::{Lenient, plain};
use voidwalker_rules::game::Game;
use voidwalker_rules::game::event::{Cause, EventKind};
use voidwalker_rules::game::fight::Tally;
use voidwalker_rules::game::fight::relic::Relic;
use voidwalker_rules::game::mode::Phase;
use voidwalker_rules::game::weapons::WeaponKind;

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
}

impl Outcome {
    pub fn of(game: &Game, splits: &[u32]) -> Self {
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
            splits: splits.into(),
        }
    }

    /// A victory, then the deeper run, then the richer, and then the quicker.
    pub fn beats(&self, other: &Self) -> bool {
        let rank = |run: &Self| [(run.phase == Phase::Won).into(), run.level, run.score, !run.ticks];
        rank(self) > rank(other)
    }
}

/// Adds the latest tick to the `splits` of a run that began at `depth`, if it is one.
pub fn note_split(splits: &mut Vec<u32>, depth: u32, game: &Game) {
    let scene = game.scene();
    let is_deeper = scene.level.depth.saturating_sub(depth) as usize > splits.len();
    let is_new_wave = scene.events.iter().any(|event| matches!(event.kind, EventKind::GoldAppeared { .. }));
    if (is_deeper || is_new_wave) && splits.len() < MOST_SPLITS {
        splits.push(scene.tick);
    }
}
