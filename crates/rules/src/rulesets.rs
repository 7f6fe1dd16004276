//! Every rule set. One that has been released never changes, and tests/released/ holds it to that.
//!
//! To change how Abyss plays, add a set that takes the rows it keeps from the last, and list it in [`ABYSS`].

pub mod abyss_1;
pub mod abyss_2;
pub mod descent;
pub mod hunt;

use crate::codec::Fault;
use crate::codec::plain::AsPlain;
use crate::game::abyss::{AbyssRuleset, daily};

/// The oldest first. Typed dungeons are played under them too.
pub const ABYSS: &[&AbyssRuleset] = &[&abyss_1::RULESET, &abyss_2::RULESET];
/// What a new run takes, unless it asks for another.
pub const LATEST_ABYSS: &AbyssRuleset = ABYSS[ABYSS.len() - 1];

/// Nothing if it came after this release.
pub fn abyss(number: u32) -> Option<&'static AbyssRuleset> {
    ABYSS.iter().copied().find(|ruleset| ruleset.number == number)
}

/// What a seed is played under unless a number is asked for. A day keeps the rules that it had.
pub fn abyss_for(seed: &str) -> &'static AbyssRuleset {
    let had = |day| ABYSS.iter().copied().rfind(|ruleset| ruleset.campaign.first_daily <= day);
    daily::day_of(seed).and_then(had).unwrap_or(LATEST_ABYSS)
}

impl AsPlain for &'static AbyssRuleset {
    type Plain = u32;

    fn to_plain(&self) -> u32 {
        self.number
    }

    fn from_plain(number: u32) -> Result<Self, Fault> {
        abyss(number).ok_or(Fault::Newer)
    }
}

#[cfg(test)]
mod tests;
