//! Relics, as a table. Each takes effect in the rule that it bends: search for its name.

use serde::{Deserialize, Serialize, Serializer};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Relic {
    Pike,
    Scythe,
    Quicksilver,
    Maul,
    Misericorde,
    Mirror,
    Feather,
    Razor,
    Spur,
    Prism,
    Powder,
    Tinder,
    Fang,
    Thorns,
    Ward,
    Heart,
    Tithe,
    Chart,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Entry {
    #[serde(skip)]
    pub relic: Relic,
    pub name: &'static str,
    pub effect: &'static str,
    /// As a run's first relic.
    #[serde(skip)]
    pub price: u32,
}

const fn entry(relic: Relic, price: u32, name: &'static str, effect: &'static str) -> Entry {
    Entry { relic, name, effect, price }
}

/// In the order of [`Relic`].
pub static RELICS: [Entry; 18] = [
    entry(Relic::Pike, 70, "Long Pike", "Your blows reach a third further."),
    entry(Relic::Scythe, 70, "Scythe", "A swing strikes every enemy in a wide arc."),
    entry(Relic::Quicksilver, 90, "Quicksilver", "You swing half as fast again."),
    entry(Relic::Maul, 50, "Maul", "You knock enemies twice as far, and walls hurt them."),
    entry(Relic::Misericorde, 80, "Misericorde", "+1 damage to enemies that are spent or staggered."),
    entry(Relic::Mirror, 50, "Mirror Blade", "A swing sends bolts back as your own."),
    entry(Relic::Feather, 50, "Raven Feather", "You can dash twice as often."),
    entry(Relic::Razor, 60, "Razor Cloak", "A dash cuts every enemy that it passes."),
    entry(Relic::Spur, 60, "Spur", "Your first swing after a dash deals +2 damage."),
    entry(Relic::Prism, 60, "Prism", "Each ember splits into three."),
    entry(Relic::Powder, 70, "Black Powder", "Your embers explode, through armour, and spare you."),
    entry(Relic::Tinder, 60, "Tinderbox", "Every fourth kill gives you an ember."),
    entry(Relic::Fang, 90, "Vampire Fang", "Every fifteenth kill heals you."),
    entry(Relic::Thorns, 50, "Crown of Thorns", "A blow that lands on you sets off a blast."),
    entry(Relic::Ward, 90, "Bone Ward", "It takes the first blow of each level for you."),
    entry(Relic::Heart, 80, "Oak Heart", "+4 to your full health, and you are healed."),
    entry(Relic::Tithe, 40, "Tithe Bowl", "Every kill pays 2 treasure."),
    entry(Relic::Chart, 40, "Dowser's Chart", "The map is drawn for you, and secret doors open as you pass."),
];

impl Relic {
    pub fn entry(self) -> &'static Entry {
        &RELICS[self as usize]
    }
}

/// A set of relics. A save holds it as a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Relic>", into = "Vec<Relic>")]
pub struct Relics(u32);

impl Relics {
    pub fn contains(self, relic: Relic) -> bool {
        self.0 & 1 << relic as u32 != 0
    }

    pub fn insert(&mut self, relic: Relic) {
        self.0 |= 1 << relic as u32;
    }

    pub fn entries(self) -> impl Iterator<Item = &'static Entry> {
        RELICS.iter().filter(move |entry| self.contains(entry.relic))
    }

    #[expect(clippy::trivially_copy_pass_by_ref, reason = "serde sets the signature")]
    pub fn serialize_entries<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.entries())
    }
}

impl From<Vec<Relic>> for Relics {
    fn from(list: Vec<Relic>) -> Self {
        let mut set = Self::default();
        for relic in list {
            set.insert(relic);
        }
        set
    }
}

impl From<Relics> for Vec<Relic> {
    fn from(set: Relics) -> Self {
        set.entries().map(|entry| entry.relic).collect()
    }
}
