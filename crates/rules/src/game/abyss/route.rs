//! The way down: what is at each depth, and where its exits lead.

mod branching;

use super::incident::Incident;
use super::promise::Promise;
use crate::game::bestiary::CreatureKind;
use crate::game::legend::LEGEND;
use crate::world::level::Level;
use crate::world::regions::shaped::{self, Blueprint, Shape};
use crate::world::regions::{self, FixedRoute, Region};
use crate::world::seed::Seed;
pub use branching::{BranchingRoute, Depth, Land};

#[derive(Clone, Copy, Debug)]
pub enum Route {
    /// Every run has the same regions and bosses, in the same order.
    Fixed {
        legs: FixedRoute,
        /// The boss of each level that has one. Its arena is what puts it there.
        bosses: &'static [(u32, CreatureKind)],
        /// What the pedlar says at each camp.
        patter: &'static [&'static str],
    },
    Branching(BranchingRoute),
}

/// The exits that a run has taken: a bit for each depth, which is set if it was left by its second exit.
pub type Choices = u32;

/// One level of one run.
#[derive(Clone, Copy, Debug)]
pub struct Stop {
    pub depth: u32,
    pub region: Region,
    pub guardian: Option<CreatureKind>,
    /// What the pedlar says, if the way to it is through a camp.
    pub camp: Option<&'static str>,
    /// What the exit that leads to it shows.
    pub promise: Option<Promise>,
    pub incident: Option<Incident>,
    /// A fixed route's levels have none.
    pub blueprint: Option<Blueprint>,
}

/// A level, and where each of its exits leads.
#[derive(Clone, Copy, Debug)]
pub struct Junction {
    pub here: Stop,
    pub onward: [Option<Stop>; 2],
}

impl Stop {
    pub fn shape(&self) -> Option<Shape> {
        self.blueprint.map(|blueprint| blueprint.shape)
    }
}

impl Junction {
    /// Where the run goes from here.
    pub fn chosen(&self, choices: Choices) -> Option<Stop> {
        self.onward[(choices >> self.here.depth & 1) as usize].or(self.onward[0])
    }
}

impl Route {
    pub const fn deepest(&self) -> u32 {
        match self {
            Self::Fixed { legs, .. } => legs.deepest(),
            Self::Branching(route) => route.depths.len() as u32,
        }
    }

    /// The last level stands for all that is deeper.
    pub fn junction(&self, seed: &Seed, choices: Choices, depth: u32) -> Junction {
        let depth = depth.clamp(1, self.deepest());
        match self {
            Self::Branching(route) => route.junction(seed, choices, depth),
            Self::Fixed { legs, bosses, patter } => {
                let stop = |depth: u32| Stop {
                    depth,
                    region: legs.leg(depth).region,
                    guardian: bosses.iter().find(|boss| boss.0 == depth).map(|boss| boss.1),
                    camp: (depth > 1 && legs.leg(depth - 1).has_camp)
                        .then(|| patter[(1..depth - 1).filter(|&above| legs.leg(above).has_camp).count()]),
                    promise: None,
                    incident: None,
                    blueprint: None,
                };
                Junction {
                    here: stop(depth),
                    onward: [(depth < self.deepest()).then(|| stop(depth + 1)), None],
                }
            }
        }
    }

    /// Its posts are yet to be filled.
    pub fn generate(&self, stop: &Stop, seed: &Seed) -> Level {
        match self {
            Self::Fixed { legs, .. } => regions::generate(legs, stop.depth, seed, &LEGEND),
            Self::Branching(_) => {
                shaped::generate(&stop.blueprint.expect("each of its stops has one"), seed, &LEGEND).level
            }
        }
    }

    /// The drawn rooms that its levels may have.
    pub fn rooms(&self) -> &'static [&'static str] {
        match self {
            Self::Fixed { legs, .. } => legs.rooms,
            Self::Branching(route) => route.rooms,
        }
    }

    /// Every line that it has on a wall, in the order of the story.
    pub fn story(&self) -> impl Iterator<Item = (Region, &'static str)> + use<> {
        let (legs, lands) = match self {
            Self::Fixed { legs, .. } => (legs.legs, &[][..]),
            Self::Branching(route) => (&[][..], route.lands),
        };
        let of_legs = legs.iter().map(|leg| (leg.region, leg.story));
        let of_lands = lands.iter().flat_map(|land| land.stories.iter().map(|&story| (land.region, story)));
        of_legs.chain(of_lands).flat_map(|(region, story)| story.iter().map(move |&line| (region, line)))
    }

    /// The depth whose strength the posts of a typed level in `region` are filled at.
    pub fn typed_depth(&self, region: Region) -> u32 {
        match self {
            Self::Fixed { legs, .. } => legs.last_depth_in(region),
            Self::Branching(route) => route.land(region).typed_depth,
        }
    }

    /// Where a boss lives, and the first depth at which it can be met.
    pub fn lair_of(&self, kind: CreatureKind) -> Option<(Region, u32)> {
        match self {
            Self::Fixed { legs, bosses, .. } => {
                bosses.iter().find(|boss| boss.1 == kind).map(|&(depth, _)| (legs.leg(depth).region, depth))
            }
            Self::Branching(route) => {
                let region = route.lands.iter().find(|land| land.guardian == Some(kind))?.region;
                let is_its_lair =
                    |row: &Depth| row.shapes.contains(&Shape::Lair) && row.regions.contains(&region);
                Some((region, route.depths.iter().position(is_its_lair)? as u32 + 1))
            }
        }
    }
}
