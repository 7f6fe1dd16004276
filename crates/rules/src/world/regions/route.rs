//! A way down through the regions that is the same in every run.

use super::Region;
use super::dice::Dice;
use crate::world::rooms::Role;
use crate::world::seed::{Seed, Stream};

#[derive(Clone, Copy, Debug)]
pub struct FixedRoute {
    /// One for each depth.
    pub legs: &'static [Leg],
    /// The drawn rooms that its levels may have, by their names in assets/rooms/.
    pub rooms: &'static [&'static str],
}

/// One level of a route.
#[derive(Clone, Copy, Debug)]
pub struct Leg {
    pub region: Region,
    pub has_boss: bool,
    /// Whether a camp follows it.
    pub has_camp: bool,
    /// What its walls say, in the order that it should be met.
    pub story: &'static [&'static str],
}

impl FixedRoute {
    pub const fn deepest(&self) -> u32 {
        self.legs.len() as u32
    }

    /// The last stands for all that is deeper.
    pub fn leg(&self, depth: u32) -> &'static Leg {
        &self.legs[depth.clamp(1, self.deepest()) as usize - 1]
    }

    /// The deepest level in `region`, or else the deepest of all.
    pub fn last_depth_in(&self, region: Region) -> u32 {
        (1..=self.deepest()).rfind(|&depth| self.leg(depth).region == region).unwrap_or(self.deepest())
    }

    /// The role of the room in which a level's task is done. Each differs from the two before it.
    pub(super) fn task_at(&self, depth: u32, seed: &Seed) -> Role {
        let mut dice = Dice(seed.stream(Stream::Layout, 0));
        // The last two are the latest.
        let mut tasks = [Role::Beacon, Role::Idol, Role::Hold, Role::Key];
        tasks.swap(2, dice.roll(0, 2) as usize);
        for _ in (2..=depth.min(self.deepest())).filter(|&depth| !self.leg(depth).has_boss) {
            tasks.swap(0, dice.roll(0, 1) as usize);
            tasks.rotate_left(1);
        }
        if self.leg(depth).has_boss { Role::Arena } else { tasks[3] }
    }
}
