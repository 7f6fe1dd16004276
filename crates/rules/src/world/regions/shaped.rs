//! Levels of many shapes. Each opens on a landmark in the region's heart, and ends in a fork or an arena.

mod blueprint;
mod hall;
mod marking;
mod maze;
mod moods;
mod outline;
mod shapes;

use super::dice::Dice;
use super::site::Site;
use super::{Brief, build, furnish, lights, mend, ways};
use crate::world::level::Level;
use crate::world::rooms::Role;
use crate::world::seed::{Seed, Stream};
use crate::world::text::Legend;
pub use blueprint::{Blueprint, Opening, Shape};
use outline::Outline;

/// After this many attempts the drawn rooms are changed, in case it is one of them that does not fit.
const ATTEMPTS_PER_CAST: u32 = 12;

pub struct Generated {
    /// Its posts are yet to be filled.
    pub level: Level,
    /// The names of the drawn rooms in it, the landmark first.
    pub rooms: Vec<&'static str>,
}

pub fn generate(blueprint: &Blueprint, seed: &Seed, legend: &Legend) -> Generated {
    let &Blueprint { rooms, depth, region, task, .. } = blueprint;
    let brief = Brief { rooms, depth, region, generator: region.generator(), task, legend };
    let mut dice = Dice(seed.stream(Stream::Layout, depth));
    (0..u32::MAX)
        .find_map(|tried| attempt(blueprint, &brief, tried / ATTEMPTS_PER_CAST, &mut dice))
        .expect("some attempt succeeds")
}

fn attempt(blueprint: &Blueprint, brief: &Brief, recasts: u32, dice: &mut Dice) -> Option<Generated> {
    let landmarks = brief.drawings(Role::Landmark);
    let landmark = landmarks[(blueprint.first_room + blueprint.visit) as usize % landmarks.len()];
    let mut outline = Outline::new(blueprint, brief, recasts, dice);
    shapes::add_to(&mut outline);
    let extent = outline.arrange();
    let Outline { mut plan, slots, mut names, dice, .. } = outline;
    let (ways, mut claims) = ways::find(&mut plan, brief.generator, extent)?;
    let mut site = Site::new(brief, extent, dice);
    build::build(&mut site, &plan, &ways, &mut claims, |site| {
        hall::raise(site, &plan, &landmark.read(brief.legend), blueprint.shape == Shape::Shaft);
    });
    let maze = marking::area_for(&plan, &slots, outline::Purpose::Maze);
    maze.inspect(|area| maze::divide(&mut site, area, &ways));
    if blueprint.shape == Shape::Errand && brief.task == Role::Beacon {
        furnish::place_beacons(&mut site, &plan)?;
    }
    mend::fill_hollows(&mut site)?;
    build::lower_way_back(&mut site.level);
    hall::place_start(&mut site, &plan, &ways[0], blueprint.opening)?;
    marking::mark(&mut site, &plan, &slots, &ways, blueprint)?;
    lights::hang(&mut site, &plan, &ways);
    maze.inspect(|area| maze::put_out_lights(&mut site.level, area));
    moods::apply(&mut site, blueprint);
    furnish::inscribe(&mut site, &plan, blueprint.story);
    names.insert(0, landmark.name);
    Some(Generated { level: site.level, rooms: names })
}
