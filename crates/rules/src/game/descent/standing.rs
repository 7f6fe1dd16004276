//! Descent's part of the status: what its HUD, shop and summary show.

use serde::Serialize;

use super::run::Run;
use super::shop;
use super::terms::Terms;
use super::tutor::{self, Lesson};
use crate::game::fight::relic::{Relic, RelicText};
use crate::game::fight::{FightStanding, FightState};
use crate::game::scene::Scene;
use crate::input::PURCHASES;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct DescentStanding {
    #[serde(flatten)]
    pub fight: FightStanding,
    pub terms: Terms,
    /// Whether the run has slain a king.
    pub victorious: bool,
    #[cfg_attr(feature = "typescript", tsify(type = "(Ware | null)[]"))]
    pub offer: [Option<Ware>; PURCHASES.len()],
    pub lesson: Option<Lesson>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Ware {
    #[serde(skip)]
    pub kind: Relic,
    pub relic: RelicText,
    pub price: u32,
}

impl DescentStanding {
    pub(super) fn of(scene: &Scene, run: &Run, fight: &FightState) -> Self {
        let ware = |kind: Relic| Ware { kind, relic: kind.text(), price: shop::price(fight, kind) };
        Self {
            fight: FightStanding::of(scene, fight),
            terms: run.terms,
            victorious: fight.boss_fell_at.is_some(),
            offer: run.offer.map(|slot| slot.map(ware)),
            lesson: tutor::lesson(run.learnt, scene, fight.tally),
        }
    }
}
