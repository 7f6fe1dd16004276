//! The player's side of a fight in Abyss: weapons, the guard, spells, and the place as a weapon.

mod blows;
mod boons;
pub mod casks;
mod casting;
pub mod fire;
pub mod guard;
mod hands;
pub mod missiles;
mod taking;
mod throws;

use super::play::Play;
use crate::input::Command;
pub use boons::{after_kill, cheat_death};
pub use taking::object;
pub use throws::is_helpless;

pub fn tick(play: &mut Play, command: Command) {
    taking::gather_underfoot(play);
    hands::tick(play, command);
    casting::tick(play, command);
    boons::follow_the_feet(play);
    missiles::fly(play);
    throws::carry_the_thrown(play);
    fire::burn(play);
}

#[cfg(test)]
mod tests;
