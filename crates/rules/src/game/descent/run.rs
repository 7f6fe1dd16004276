//! What Descent carries from tick to tick, beyond the scene and the fight.

use enumset::EnumSet;

use super::shop::Offer;
use super::terms::Terms;
use super::tutor::Lesson;
use crate::archive::Saved;
use crate::game::rules::Phase;

#[derive(Clone, Debug, Saved)]
#[rustfmt::skip]
pub struct Run {
    #[n(0)] pub terms: Terms,
    #[n(1)] pub phase: Phase,
    /// The relics for sale, until the next tick.
    #[n(2)] pub offer: Offer,
    /// The lessons that the player has shown they know.
    #[n(3)] pub learnt: EnumSet<Lesson>,
}

impl Run {
    pub fn new(terms: Terms) -> Self {
        Self { terms, phase: Phase::Playing, offer: Offer::default(), learnt: EnumSet::new() }
    }
}
