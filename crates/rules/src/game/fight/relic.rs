//! The relics, and their words. A rule set says which it offers, and at what price.
//!
//! Each takes effect in the rule that it bends: search for its name.

use enumset::EnumSetType;
use minicbor::{Decode, Encode};

use crate::game::description::Description;

/// As a string, it is the name of its art.
#[derive(Debug, EnumSetType, Encode, Decode, strum::IntoStaticStr)]
#[cbor(index_only)]
#[strum(serialize_all = "kebab-case", prefix = "relic-")]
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
    #[n(18)] Glove,
    #[n(19)] Bell,
    #[n(20)] Flint,
    #[n(21)] Buckler,
    #[n(22)] Rime,
    #[n(23)] Hourglass,
    #[n(24)] Drum,
    #[n(25)] Crescent,
    #[n(26)] Brand,
    #[n(27)] Pitch,
    #[n(28)] Salamander,
    #[n(29)] Cinders,
    #[n(30)] Chalice,
    #[n(31)] Ram,
    #[n(32)] Wolf,
    #[n(33)] Eel,
    #[n(34)] Anvil,
    #[n(35)] Gargoyle,
    #[n(36)] Belt,
    #[n(37)] Obol,
    #[n(38)] Phoenix,
    #[n(39)] Hook,
    #[n(40)] Quill,
    #[n(41)] Hood,
    #[n(42)] Seal,
    #[n(43)] Comet,
    #[n(44)] Sleet,
    #[n(45)] Wick,
    #[n(46)] Censer,
    #[n(47)] Leech,
    #[n(48)] Whistle,
    #[n(49)] Nail,
    #[n(50)] Purse,
    #[n(51)] Janus,
    #[n(52)] Bash,
    #[n(53)] Icicle,
    #[n(54)] Spade,
    #[n(55)] Poppy,
}

/// What a relic goes with, which can be told from afar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray)]
pub enum Family {
    Steel,
    Guard,
    Fire,
    Speed,
    Ground,
    Life,
}

impl Family {
    /// Its heading in the journal.
    pub fn name(self) -> &'static str {
        match self {
            Self::Steel => "Blows",
            Self::Guard => "The guard",
            Self::Fire => "Fire",
            Self::Speed => "The dash",
            Self::Ground => "The ground",
            Self::Life => "Life",
        }
    }

    /// The name of the art that stands for any of its relics, and the colour of each.
    pub fn look(self) -> (&'static str, u32) {
        match self {
            Self::Steel => ("ring", 0xc8e8ff),
            Self::Guard => ("amulet", 0xffd060),
            Self::Fire => ("flask", 0xff8030),
            Self::Speed => ("charm", 0x70ffb0),
            Self::Ground => ("tome", 0xb890ff),
            Self::Life => ("amulet", 0xff5070),
        }
    }
}

pub struct Row {
    pub family: Family,

    pub text: Description,
}

impl Relic {
    pub fn text(self) -> Description {
        self.row().text
    }

    #[rustfmt::skip]
    pub fn row(self) -> Row {
        use Family::{Fire, Ground, Guard, Life, Speed, Steel};
        let (family, name, effect) = match self {
            Self::Pike => (Steel, "Long Pike", "Your blows reach a third further."),
            Self::Scythe => (Steel, "Scythe", "A swing strikes every enemy in a wide arc."),
            Self::Quicksilver => (Steel, "Quicksilver", "You swing half as fast again."),
            Self::Maul => (Steel, "Maul", "You knock enemies twice as far, and walls hurt them."),
            Self::Misericorde => (Steel, "Misericorde", "+1 damage to enemies that are spent or staggered."),
            Self::Mirror => (Guard, "Mirror Blade", "A swing sends bolts back as your own."),
            Self::Feather => (Speed, "Raven Feather", "You can dash twice as often."),
            Self::Razor => (Speed, "Razor Cloak", "A dash cuts every enemy that it passes."),
            Self::Spur => (Speed, "Spur", "Your first swing just after a dash deals as much more as two sword blows."),
            Self::Prism => (Fire, "Prism", "Each bolt that you cast splits into three."),
            Self::Powder => (Fire, "Black Powder", "Your embers explode, through armour, and spare you."),
            Self::Tinder => (Fire, "Tinderbox", "Every fourth kill gives you an ember."),
            Self::Fang => (Life, "Vampire Fang", "Every fifteenth kill gives you back a heart."),
            Self::Thorns => (Life, "Crown of Thorns", "A blow that lands on you sets off a blast."),
            Self::Ward => (Life, "Bone Ward", "It takes the first blow of each level for you."),
            Self::Heart => (Life, "Oak Heart", "+4 to your full health, and you are healed."),
            Self::Tithe => (Ground, "Tithe Bowl", "Every kill pays 2 treasure."),
            Self::Chart => (Ground, "Dowser's Chart", "The map is drawn for you, and secret doors open as you pass."),
            Self::Glove => (Guard, "Duellist's Glove", "Strike just after your guard turns a blow, and yours is a heavy one."),
            Self::Bell => (Guard, "Iron Bell", "When your guard turns a blow, all near you are thrown."),
            Self::Flint => (Guard, "Flint", "When your guard turns a blow, you gain an ember."),
            Self::Buckler => (Guard, "Buckler", "Your guard turns blows for twice as long, and from all sides."),
            Self::Rime => (Guard, "Rime Heart", "An enemy that strikes you or your guard is frozen."),
            Self::Hourglass => (Steel, "Hourglass", "Your heavy blow is ready in half the time."),
            Self::Drum => (Steel, "War Drum", "Every fourth blow in a row is a heavy one."),
            Self::Crescent => (Steel, "Crescent", "Your heavy blow throws a wave that pierces."),
            Self::Brand => (Fire, "Brand", "Your heavy blow sets enemies on fire."),
            Self::Pitch => (Fire, "Pot of Pitch", "An enemy that dies on fire explodes."),
            Self::Salamander => (Fire, "Salamander", "Casks and flames underfoot cannot hurt you. Lava still can."),
            Self::Cinders => (Fire, "Cinder Boots", "Your dash leaves a trail of fire."),
            Self::Chalice => (Fire, "Chalice", "With no ember, a spell costs 1 health."),
            Self::Ram => (Speed, "Ram's Horn", "Your dash throws every enemy that it passes."),
            Self::Wolf => (Speed, "Wolf's Tooth", "Every kill readies your dash."),
            Self::Eel => (Ground, "Storm Eel", "A blow on an enemy in water shocks the others in water near it."),
            Self::Anvil => (Ground, "Anvil", "When you land from a drop, you smash all round you."),
            Self::Gargoyle => (Ground, "Gargoyle's Eye", "Your blows deal double to enemies below you."),
            Self::Belt => (Ground, "Giant's Belt", "You throw enemies further, and what they hit hurts double."),
            Self::Obol => (Ground, "Ferryman's Coin", "An enemy that dies in the void, in lava or on spikes gives you back a heart."),
            Self::Phoenix => (Life, "Phoenix Egg", "Once, you rise from death in a blast, with half your health."),
            Self::Hook => (Steel, "Gaoler's Hook", "A quick blow that falls short drags the enemy to you, over any edge."),
            Self::Quill => (Steel, "Barbed Quill", "The letters of a slain enemy fly at the next."),
            Self::Hood => (Steel, "Headsman's Hood", "A blow kills any enemy but a boss that is open and half dead."),
            Self::Seal => (Guard, "Turncoat's Seal", "An enemy whose blow you turn fights for you for ten seconds, and is gone."),
            Self::Comet => (Speed, "Comet Spur", "Strike just after a dash, and yours is a heavy blow."),
            Self::Sleet => (Speed, "Sleet Cloak", "Your dash freezes every enemy that it passes."),
            Self::Wick => (Fire, "Wick", "An enemy that dies on fire gives you an ember."),
            Self::Censer => (Fire, "Censer", "Your heavy blow also throws an ember, for nothing."),
            Self::Leech => (Life, "Leech Jar", "Strike back at once after a wound, and win back a heart."),
            Self::Whistle => (Life, "Bone Whistle", "A hound fights beside you on every level."),
            Self::Nail => (Life, "Martyr's Nail", "With 4 hearts or fewer, every blow is a heavy one."),
            Self::Purse => (Ground, "Miser's Purse", "Every fifth kill drops treasure. Take any in a fight, and it explodes."),
            Self::Janus => (Steel, "Two-faced Coin", "Every blow also strikes those behind you."),
            Self::Bash => (Guard, "Shield Boss", "Raising your guard throws the enemy in front of you."),
            Self::Icicle => (Ground, "Icicle", "An enemy that you throw against anything freezes all near it."),
            Self::Spade => (Ground, "Sexton's Spade", "A heavy blow raises the nearest of the dead to fight for you a while."),
            Self::Poppy => (Life, "Poppy", "From the next level on, enemies are found asleep."),
        };
        Row { family, text: Description { name, effect } }
    }
}
