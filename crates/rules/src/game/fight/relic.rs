//! Relics, as a table. Each takes effect in the rule that it bends: search for its name.

use enumset::EnumSetType;
use serde::Serialize;

use crate::archive::Saved;

#[derive(Debug, EnumSetType, Saved)]
#[rustfmt::skip]
pub enum Relic {
    #[n(0)] Pike,
    #[n(1)] Scythe,
    #[n(2)] Quicksilver,
    #[n(3)] Maul,
    #[n(4)] Misericorde,
    #[n(5)] Mirror,
    #[n(6)] Feather,
    #[n(7)] Razor,
    #[n(8)] Spur,
    #[n(9)] Prism,
    #[n(10)] Powder,
    #[n(11)] Tinder,
    #[n(12)] Fang,
    #[n(13)] Thorns,
    #[n(14)] Ward,
    #[n(15)] Heart,
    #[n(16)] Tithe,
    #[n(17)] Chart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct RelicText {
    pub name: &'static str,
    pub effect: &'static str,
}

impl Relic {
    pub fn text(self) -> RelicText {
        let (name, effect) = match self {
            Self::Pike => ("Long Pike", "Your blows reach a third further."),
            Self::Scythe => ("Scythe", "A swing strikes every enemy in a wide arc."),
            Self::Quicksilver => ("Quicksilver", "You swing half as fast again."),
            Self::Maul => ("Maul", "You knock enemies twice as far, and walls hurt them."),
            Self::Misericorde => ("Misericorde", "+1 damage to enemies that are spent or staggered."),
            Self::Mirror => ("Mirror Blade", "A swing sends bolts back as your own."),
            Self::Feather => ("Raven Feather", "You can dash twice as often."),
            Self::Razor => ("Razor Cloak", "A dash cuts every enemy that it passes."),
            Self::Spur => ("Spur", "Your first swing after a dash deals +2 damage."),
            Self::Prism => ("Prism", "Each ember splits into three."),
            Self::Powder => ("Black Powder", "Your embers explode, through armour, and spare you."),
            Self::Tinder => ("Tinderbox", "Every fourth kill gives you an ember."),
            Self::Fang => ("Vampire Fang", "Every fifteenth kill heals you."),
            Self::Thorns => ("Crown of Thorns", "A blow that lands on you sets off a blast."),
            Self::Ward => ("Bone Ward", "It takes the first blow of each level for you."),
            Self::Heart => ("Oak Heart", "+4 to your full health, and you are healed."),
            Self::Tithe => ("Tithe Bowl", "Every kill pays 2 treasure."),
            Self::Chart => ("Dowser's Chart", "The map is drawn for you, and secret doors open as you pass."),
        };
        RelicText { name, effect }
    }
}
