//! What bends a whole run of Abyss: the twist of a daily, and the hardships of the rungs.
//!
//! Each takes effect in the rule that it bends: search for its name. None touches what a seed generates.

use enumset::EnumSetType;
use minicbor::{Decode, Encode};
use serde::Serialize;

use super::description::Description;

#[derive(Debug, EnumSetType, Serialize, Encode, Decode, strum::IntoStaticStr, strum::VariantArray)]
#[cbor(index_only)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[rustfmt::skip]
pub enum Condition {
    #[n(0)] Glass,
    #[n(1)] Thirst,
    #[n(2)] Powder,
    #[n(3)] Roulette,
    #[n(4)] Sorcery,
    #[n(5)] Hush,
    #[n(6)] Riposte,
    #[n(7)] Gale,
    #[n(8)] Rockfall,
    #[n(9)] Ransom,
    #[n(10)] Frenzy,

    #[n(11)] Usury,
    #[n(12)] Vigil,
    #[n(13)] Chill,
    #[n(14)] Fatigue,
    #[n(15)] Tenacity,
    #[n(16)] Frailty,
    #[n(17)] Wrath,
}

impl Condition {
    #[rustfmt::skip]
    pub fn text(self) -> Description {
        let (name, effect) = match self {
            Self::Glass => ("Glass", "Every wound counts double: theirs, and yours."),
            Self::Thirst => ("Thirst", "While any enemy lives you lose a heart every 15 seconds, but never your last. Every third kill gives one back."),
            Self::Powder => ("Powder", "The dead explode. Kill them among their friends, and step away."),
            Self::Roulette => ("Roulette", "Every fifth kill changes your weapon."),
            Self::Sorcery => ("Sorcery", "You know every spell, and embers come back by themselves. Weapons deal half."),
            Self::Hush => ("Hush", "All but bosses sleep until they hear a blow, a dash or a spell. Woken, they strike harder."),
            Self::Riposte => ("Riposte", "A blow that your guard turns wounds its dealer deeply. Weapons deal half."),
            Self::Gale => ("Gale", "Every blow throws: theirs, and yours. Mind the edge."),
            Self::Rockfall => ("Rockfall", "While you are hunted, rock falls where you stand, on friend and foe."),
            Self::Ransom => ("Ransom", "You have half the health, but 10 treasure pays for each heart of a wound."),
            Self::Frenzy => ("Frenzy", "Enemies run half as fast again. You can dash twice as often."),
            Self::Usury => ("Usury", "The pedlar asks over a third more."),
            Self::Vigil => ("Vigil", "Enemies see you from further off, even in their sleep."),
            Self::Chill => ("Chill", "A campfire heals only 4."),
            Self::Fatigue => ("Fatigue", "Your dash takes half as long again to come back."),
            Self::Tenacity => ("Tenacity", "Elites and bosses shrug off a quarter of each blow."),
            Self::Frailty => ("Frailty", "You start with 2 less health."),
            Self::Wrath => ("Wrath", "Attacks come with less warning."),
        };
        Description { name, effect }
    }
}
