//! The generators of the levels of Abyss, one for each region.

mod build;
mod cast;
mod cellars;
mod dice;
mod furnish;
mod generator;
mod layout;
mod library;
mod lights;
mod mend;
mod mines;
mod ossuary;
mod plan;
mod posts;
mod route;
mod ruins;
pub mod shaped;
mod site;
mod void;
mod ways;

use super::level::Level;
use super::rooms::{self, Drawing, Role};
use super::seed::{Seed, Stream};
use super::text::Legend;
use super::theme::Scenery;
use dice::Dice;
use generator::Generator;
use plan::Plan;
pub use route::{FixedRoute, Leg};
use site::Site;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray)]
pub enum Region {
    Cellars,
    Ruins,
    Mines,
    Ossuary,
    Library,
    Void,
}

impl Region {
    /// The one that looks most like `scenery`.
    pub fn of(scenery: Scenery) -> Self {
        match scenery {
            Scenery::Cellars => Self::Cellars,
            Scenery::Ruins | Scenery::Labyrinth => Self::Ruins,
            Scenery::Mines => Self::Mines,
            Scenery::Ossuary => Self::Ossuary,
            Scenery::Library => Self::Library,
            Scenery::Void | Scenery::Sanctum => Self::Void,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Cellars => "The Drowned Cellars",
            Self::Ruins => "The Moonlit Ruins",
            Self::Mines => "The Burning Mines",
            Self::Ossuary => "The Ossuary",
            Self::Library => "The Sunken Library",
            Self::Void => "The Void",
        }
    }

    /// For a heading.
    pub fn short_name(self) -> &'static str {
        match self {
            Self::Cellars => "The Cellars",
            Self::Ruins => "The Ruins",
            Self::Mines => "The Mines",
            Self::Ossuary => "The Ossuary",
            Self::Library => "The Library",
            Self::Void => "The Void",
        }
    }

    fn generator(self) -> &'static Generator {
        match self {
            Self::Cellars => &cellars::GENERATOR,
            Self::Ruins => &ruins::GENERATOR,
            Self::Mines => &mines::GENERATOR,
            Self::Ossuary => &ossuary::GENERATOR,
            Self::Library => &library::GENERATOR,
            Self::Void => &void::GENERATOR,
        }
    }

    pub fn scenery(self) -> Scenery {
        match self {
            Self::Cellars => Scenery::Cellars,
            Self::Ruins => Scenery::Ruins,
            Self::Mines => Scenery::Mines,
            Self::Ossuary => Scenery::Ossuary,
            Self::Library => Scenery::Library,
            Self::Void => Scenery::Void,
        }
    }
}

/// What a level is to be.
struct Brief<'a> {
    rooms: &'a [&'a str],
    depth: u32,
    region: Region,
    generator: &'static Generator,
    /// The role of the room in which its task is done.
    task: Role,
    legend: &'a Legend,
}

impl<'a> Brief<'a> {
    fn new(route: &'a FixedRoute, depth: u32, seed: &Seed, legend: &'a Legend) -> Self {
        let region = route.leg(depth).region;
        let (rooms, task) = (route.rooms, route.task_at(depth, seed));
        Self { rooms, depth, region, generator: region.generator(), task, legend }
    }

    fn drawings(&self, role: Role) -> Vec<Drawing> {
        rooms::listed(self.rooms, self.region, role)
    }
}

/// A loop round the heart, whose posts are yet to be filled.
pub fn generate(route: &FixedRoute, depth: u32, seed: &Seed, legend: &Legend) -> Level {
    let brief = Brief::new(route, depth, seed, legend);
    let mut dice = Dice(seed.stream(Stream::Layout, depth));
    loop {
        if let Some(level) = attempt(&brief, route.leg(depth).story, &mut dice) {
            return level;
        }
    }
}

/// It fails if two ways are in each other's way, or if chance has spoilt the level.
fn attempt(brief: &Brief, story: &[&str], dice: &mut Dice) -> Option<Level> {
    let mut plan = Plan::new(brief, dice);
    cast::choose_rooms(&mut plan, brief, dice);
    let extent = layout::arrange(&mut plan, brief.generator, dice);
    let (ways, mut claims) = ways::find(&mut plan, brief.generator, extent)?;
    ways[plan::BACK].is_one_way(&plan).then_some(())?;
    let mut site = Site::new(brief, extent, dice);
    build::build(&mut site, &plan, &ways, &mut claims, |_| {});
    furnish::place_devices(&mut site, &plan, brief)?;
    mend::fill_hollows(&mut site)?;
    build::lower_way_back(&mut site.level);
    furnish::place_start(&mut site, &plan, &ways, brief.task == Role::Arena)?;
    posts::mark(&mut site, &plan, brief, &ways)?;
    lights::hang(&mut site, &plan, &ways);
    furnish::inscribe(&mut site, &plan, story);
    Some(site.level)
}

/// The camp that follows `depth`, on the way into `region`.
pub fn camp(rooms: &[&str], region: Region, depth: u32, legend: &Legend) -> Level {
    Level { depth, ..rooms::listed(rooms, region, Role::Camp)[0].level(legend) }
}

#[cfg(test)]
mod tests;
#[cfg(test)]
pub use tests::catalogue::picture as picture_of;
