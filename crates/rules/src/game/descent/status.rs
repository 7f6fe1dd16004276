//! Descent's part of the status: what its HUD, shop and summary show.

use serde::Serialize;

use super::campaign::Campaign;
use super::options::DescentOptions;
use super::run::Run;
use super::shop;
use super::tutor::{self, Lesson};
use crate::game::description::Description;
use crate::game::fight::relic::Relic;
use crate::game::fight::{FightState, FightStatus};
use crate::game::scene::Scene;
use crate::input::PURCHASES;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct DescentStatus {
    #[serde(flatten)]
    pub fight: FightStatus,
    pub options: DescentOptions,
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
    pub relic: Description,
    pub price: u32,
}

impl DescentStatus {
    pub(super) fn of(campaign: &Campaign, scene: &Scene, run: &Run, fight: &FightState) -> Self {
        let ware = |kind: Relic| Ware { kind, relic: kind.text(), price: shop::price(campaign, fight, kind) };
        Self {
            fight: FightStatus::of(scene, fight),
            options: run.options,
            victorious: fight.boss_fell_at.is_some(),
            offer: run.offer.map(|slot| slot.map(ware)),
            lesson: tutor::lesson(run.learnt, scene, fight.tally),
        }
    }
}
