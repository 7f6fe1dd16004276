//! What bends a whole run of Abyss: the twist of a daily, and the hardships of the rungs.
//!
//! Each takes effect in the rule that it bends: search for its name. None touches what a seed generates.

use enumset::EnumSetType;
use serde::Serialize;

use crate::archive::Saved;

#[derive(Debug, EnumSetType, Serialize, Saved, strum::IntoStaticStr)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[rustfmt::skip]
pub enum Condition {
    /// Every wound counts double, on both sides.
    #[n(0)] Glass,
    /// Health drains, and kills restore it.
    #[n(1)] Thirst,
    /// The dead explode.
    #[n(2)] Powder,
    /// Kills change the weapon.
    #[n(3)] Roulette,
    /// Every spell is known, embers come back, and weapons are weak.
    #[n(4)] Sorcery,
    /// Enemies sleep until they hear something, and then strike harder.
    #[n(5)] Hush,
    /// A turned blow wounds its dealer, and weapons are weak.
    #[n(6)] Riposte,
    /// Every blow throws, on both sides.
    #[n(7)] Gale,
    /// Rock falls on a player who is hunted.
    #[n(8)] Rockfall,
    /// Treasure takes wounds in place of health, of which there is little.
    #[n(9)] Ransom,
    /// Enemies are faster, and the dash is ready sooner.
    #[n(10)] Frenzy,

    /// The pedlar asks more.
    #[n(11)] Usury,
    /// Enemies see further.
    #[n(12)] Vigil,
    /// A campfire heals little.
    #[n(13)] Chill,
    /// The dash is ready later.
    #[n(14)] Fatigue,
    /// Elites and bosses take less damage.
    #[n(15)] Tenacity,
    /// The player starts with less health.
    #[n(16)] Frailty,
    /// Attacks are shown for less time.
    #[n(17)] Wrath,
}

use Condition::{
    Chill, Fatigue, Frailty, Frenzy, Gale, Glass, Hush, Powder, Ransom, Riposte, Rockfall, Roulette, Sorcery,
    Tenacity, Thirst, Usury, Vigil, Wrath,
};

/// The days take them in turn. Their number is no multiple of seven, so no weekday keeps one.
pub const TWISTS: [Condition; 11] =
    [Glass, Sorcery, Thirst, Gale, Hush, Powder, Riposte, Frenzy, Ransom, Roulette, Rockfall];

/// Each rung has the hardships of those below it, and adds its own.
pub const RUNGS: [Condition; 7] = [Usury, Vigil, Chill, Fatigue, Tenacity, Frailty, Wrath];
