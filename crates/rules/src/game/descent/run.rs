//! What Descent carries from tick to tick, beyond the scene and the fight.

use enumset::EnumSet;
use minicbor::{Decode, Encode};

use super::options::DescentOptions;
use super::shop::Offer;
use super::tutor::Lesson;
use crate::codec::plain;
use crate::game::mode::Phase;

#[derive(Clone, Debug, Encode, Decode)]
#[rustfmt::skip]
pub struct Run {
    #[n(0)] pub options: DescentOptions,
    #[n(1)] pub phase: Phase,
    /// The relics for sale, until the next tick.
    #[n(2)] pub offer: Offer,
    /// The lessons that the player has shown they know.
    #[n(3)] #[cbor(with = "plain")] pub learnt: EnumSet<Lesson>,
}

impl Run {
    pub fn new(options: DescentOptions) -> Self {
        Self { options, phase: Phase::Playing, offer: Offer::default(), learnt: EnumSet::new() }
    }
}
