//! Bots that play Abyss.

mod defence;
mod errands;
mod exits;
mod foresight;
mod offence;
mod report;
mod run;
mod ways;

use super::hands::Hands;
use super::senses::Senses;
use crate::game::Game;
use crate::input::Command;
use errands::Errands;
pub use exits::Preference;
use foresight::Foresight;
use offence::Offence;
pub use report::report;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Temper {
    /// Makes for each goal, takes what lies near, walks up to enemies and trades blows.
    Careless,
    /// The same, but with nothing but heavy blows.
    Slugger,
    /// Runs for each goal, and fights, as well as the skilled one, only when it must.
    Sprinter,
    /// Explores, shops, guards, dodges, dashes and casts.
    Skilled,
    /// Fights and shops as well, but goes straight for each goal.
    Direct,
}

impl Temper {
    fn is_careless(self) -> bool {
        matches!(self, Self::Careless | Self::Slugger)
    }

    fn is_skilled(self) -> bool {
        matches!(self, Self::Skilled | Self::Direct)
    }
}

/// A player of Abyss.
pub struct Delver {
    temper: Temper,
    preference: Preference,
    senses: Senses,
    errands: Errands,
    offence: Offence,
    foresight: Foresight,
}

impl Delver {
    pub fn new(temper: Temper) -> Self {
        Self::preferring(temper, Preference::default())
    }

    pub fn preferring(temper: Temper, preference: Preference) -> Self {
        Self {
            temper,
            preference,
            senses: Senses::default(),
            errands: Errands::default(),
            offence: Offence::default(),
            foresight: Foresight::default(),
        }
    }

    pub fn decide(&mut self, game: &Game) -> Command {
        let mut view = self.senses.take_in(game);
        self.foresight.imagine(&mut view);
        let mut hands = Hands::new(view.stance);
        self.errands.update(&view, self.temper, self.preference);
        let Some(ways) = self.errands.ways() else { return hands.command() };
        if !self.offence.press_on(&view, self.temper, ways, self.errands.is_at_hand(&view), &mut hands) {
            self.errands.run(&view, &mut hands);
        }
        offence::hold_off(&view, &mut hands);
        if !self.temper.is_careless() {
            defence::defend(&view, ways, &mut hands);
        }
        // Even the careless do not keep pushing at a brink.
        if !hands.is_dashing() && view.after_walking(hands.way * 0.05).distance(view.stance.position) < 0.02 {
            hands.way *= f32::from(!view.now().is_multiple_of(20));
        }
        hands.command()
    }
}

#[cfg(test)]
mod tests {
    use super::run::{Run, Setting};
    use super::*;
    use crate::bots::report::for_each_seed;

    #[test]
    fn with_no_enemies_a_bot_finds_its_way_to_the_end() {
        let setting = Setting { has_enemies: false, ..Setting::of(Temper::Sprinter) };
        for (seed, run) in for_each_seed(12, |seed| Run::play(seed, setting)).into_iter().enumerate() {
            assert!(run.has_won, "seed {seed}: {run:?}");
        }
    }
}
