//! The levels of Abyss: five regions of two levels each, with a camp between.

mod build;
mod cast;
mod cellars;
mod dice;
mod furnish;
mod layout;
mod lights;
mod manner;
mod mend;
mod mines;
mod ossuary;
mod plan;
mod posts;
mod ruins;
mod site;
mod void;
mod ways;

use super::level::Level;
use super::rooms::Role;
use super::seed::Random;
use super::seed::{Seed, Stream};
use super::text::Legend;
use super::theme::Scenery;
use dice::Dice;
use manner::Manner;
use plan::Plan;
use site::Site;

pub const DEEPEST: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Region {
    Cellars,
    Ruins,
    Mines,
    Ossuary,
    Void,
}

impl Region {
    pub fn at(depth: u32) -> Self {
        match depth {
            ..=2 => Self::Cellars,
            3..=4 => Self::Ruins,
            5..=6 => Self::Mines,
            7..=8 => Self::Ossuary,
            _ => Self::Void,
        }
    }

    /// The one that looks most like `scenery`.
    pub fn of(scenery: Scenery) -> Self {
        match scenery {
            Scenery::Cellars => Self::Cellars,
            Scenery::Ruins | Scenery::Labyrinth => Self::Ruins,
            Scenery::Mines => Self::Mines,
            Scenery::Ossuary => Self::Ossuary,
            Scenery::Void | Scenery::Sanctum => Self::Void,
        }
    }

    pub fn last_depth(self) -> u32 {
        2 * (self as u32 + 1)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Cellars => "The Drowned Cellars",
            Self::Ruins => "The Moonlit Ruins",
            Self::Mines => "The Burning Mines",
            Self::Ossuary => "The Ossuary",
            Self::Void => "The Void",
        }
    }

    fn manner(self) -> &'static Manner {
        match self {
            Self::Cellars => &cellars::MANNER,
            Self::Ruins => &ruins::MANNER,
            Self::Mines => &mines::MANNER,
            Self::Ossuary => &ossuary::MANNER,
            Self::Void => &void::MANNER,
        }
    }

    pub fn scenery(self) -> Scenery {
        match self {
            Self::Cellars => Scenery::Cellars,
            Self::Ruins => Scenery::Ruins,
            Self::Mines => Scenery::Mines,
            Self::Ossuary => Scenery::Ossuary,
            Self::Void => Scenery::Void,
        }
    }
}

/// What a level is to be.
struct Brief<'a> {
    depth: u32,
    region: Region,
    manner: &'static Manner,
    /// The role of the room in which its task is done.
    task: Role,
    legend: &'a Legend,
}

/// A level whose posts are yet to be filled.
pub fn generate(depth: u32, seed: &Seed, legend: &Legend) -> Level {
    let region = Region::at(depth);
    let brief = Brief { depth, region, manner: region.manner(), task: task_at(depth, seed), legend };
    let mut dice = Dice(seed.stream(Stream::Layout, depth));
    loop {
        if let Some(level) = attempt(&brief, &mut dice) {
            return level;
        }
    }
}

/// Each differs from the two before it.
fn task_at(depth: u32, seed: &Seed) -> Role {
    let mut dice = Dice(seed.stream(Stream::Layout, 0));
    // The last two are the latest.
    let mut tasks = [Role::Beacon, Role::Idol, Role::Hold, Role::Key];
    tasks.swap(2, dice.roll(0, 2) as usize);
    let has_boss = |depth| matches!(depth, 4 | 8 | DEEPEST..);
    for _ in (2..=depth.min(DEEPEST)).filter(|&depth| !has_boss(depth)) {
        tasks.swap(0, dice.roll(0, 1) as usize);
        tasks = [tasks[1], tasks[2], tasks[3], tasks[0]];
    }
    if has_boss(depth) { Role::Arena } else { tasks[3] }
}

/// It fails if two ways are in each other's way, or if chance has spoilt the level.
fn attempt(brief: &Brief, dice: &mut Dice) -> Option<Level> {
    let mut plan = Plan::new(brief, dice);
    cast::choose_rooms(&mut plan, brief, dice);
    let extent = layout::arrange(&mut plan, brief.manner, dice);
    let (ways, mut claims) = ways::find(&mut plan, brief.manner, extent)?;
    let mut site = Site::new(brief, extent, dice);
    build::build(&mut site, &plan, &ways, &mut claims);
    furnish::place_devices(&mut site, &plan, brief)?;
    mend::fill_hollows(&mut site)?;
    build::lower_way_back(&mut site.level);
    furnish::place_start(&mut site, &plan, &ways, brief.task == Role::Arena)?;
    posts::mark(&mut site, &plan, brief, &ways)?;
    lights::hang(&mut site, &plan, &ways);
    furnish::inscribe(&mut site, &plan);
    Some(site.level)
}

/// The camp that follows `depth`.
pub fn camp(depth: u32, _random: &mut Random, legend: &Legend) -> Level {
    Level { depth, ..super::rooms::camp(Region::at(depth + 1), legend) }
}

#[cfg(test)]
mod tests;
