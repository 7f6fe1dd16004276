//! Where the levels of a run come from, and all that follows from that.

use super::route::Junction;
use super::run::AbyssRun;
use super::task::{Task, TaskKind, TaskProgress};
use super::{populate, promise};
use crate::game::custom::Dungeon;
use crate::game::legend::LEGEND;
use crate::world::level::Level;
use crate::world::regions;
use crate::world::seed::{Seed, Stream};
use crate::world::text::Offer;

/// What the pedlar says anywhere but in a camp.
const GREETING: &str = "Wet boots? They all have. Warm them, then look at what the last one left me.";

#[derive(Clone)]
pub enum LevelSource {
    /// They are generated from the seed, along the rule set's route.
    Route,
    /// They are drawn in a dungeon's text, and there are no camps.
    Typed(Dungeon),
}

/// A level, or the camp after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location {
    pub depth: u32,
    pub is_camp: bool,
}

impl Location {
    pub fn level(depth: u32) -> Self {
        Self { depth, is_camp: false }
    }

    pub fn camp(depth: u32) -> Self {
        Self { depth, is_camp: true }
    }
}

fn has_camp_after(run: &AbyssRun, seed: &Seed, depth: u32) -> bool {
    run.junction(seed, depth).chosen(run.choices).is_some_and(|next| next.camp.is_some())
}

impl LevelSource {
    pub fn deepest(&self, run: &AbyssRun) -> u32 {
        match self {
            Self::Route => run.route().deepest(),
            Self::Typed(dungeon) => dungeon.level_count(),
        }
    }

    /// The level as the player finds it, and the wares that its author chose.
    pub fn level(
        &self,
        run: &AbyssRun,
        seed: &Seed,
        Location { depth, is_camp }: Location,
    ) -> (Level, Vec<Offer>) {
        match self {
            Self::Route if is_camp => {
                let region = run.junction(seed, depth + 1).here.region;
                (regions::camp(run.route().rooms(), region, depth, &LEGEND), Vec::new())
            }
            Self::Route => {
                let stop = run.junction(seed, depth).here;
                let mut level = run.route().generate(&stop, seed);
                promise::place_gifts(&mut level, stop.promise);
                let random = &mut seed.stream(Stream::Population, depth);
                populate::fill_posts(&mut level, run.ruleset, run.options.difficulty, random);
                (level, Vec::new())
            }
            Self::Typed(dungeon) => dungeon.level(run.ruleset, depth),
        }
    }

    /// Where the exit leads. Nothing after the last level.
    pub fn next(
        &self,
        run: &AbyssRun,
        seed: &Seed,
        Location { depth, is_camp }: Location,
    ) -> Option<Location> {
        match self {
            _ if depth >= self.deepest(run) => None,
            Self::Route if !is_camp && has_camp_after(run, seed, depth) => Some(Location::camp(depth)),
            _ => Some(Location::level(depth + 1)),
        }
    }

    /// Where a player who dies on Easy wakes: at the last camp or else the start, or in a typed level at its own.
    pub fn respawn(&self, run: &AbyssRun, seed: &Seed, Location { depth, is_camp }: Location) -> Location {
        match self {
            Self::Route => {
                let cleared = depth.min(self.deepest(run)) - u32::from(!is_camp);
                let camp = (1..=cleared).rfind(|&depth| has_camp_after(run, seed, depth));
                camp.map_or(Location::level(1), Location::camp)
            }
            Self::Typed(_) => Location::level(depth),
        }
    }

    pub fn task_of(&self, level: &Level) -> TaskKind {
        match self {
            Self::Route => TaskKind::of_generated(level),
            Self::Typed(_) => TaskKind::of_typed(level),
        }
    }

    /// Whether the level is left by an exit. The last boss has one behind him, which is never reached.
    pub fn has_exit(&self, run: &AbyssRun, level: &Level) -> bool {
        match self {
            Self::Route => run.task.kind != TaskKind::Slay || level.depth < self.deepest(run),
            Self::Typed(_) => level.exit.is_some(),
        }
    }

    /// Whether the level is over with no exit taken: the last boss is slain, or a typed level with no exit is done.
    pub fn is_finished(&self, run: &AbyssRun, level: &Level) -> bool {
        let Task { kind, progress, .. } = run.task;
        match (self, kind) {
            (Self::Route, TaskKind::Slay) => {
                progress == TaskProgress::Done && level.depth >= self.deepest(run)
            }
            // Its author has said what ends it.
            _ if level.script.has_own_end() => false,
            (Self::Route, _) | (Self::Typed(_), TaskKind::Leave | TaskKind::Key) => false,
            (Self::Typed(_), TaskKind::Idol) => progress == TaskProgress::UnderWay && level.exit.is_none(),
            (Self::Typed(_), _) => progress == TaskProgress::Done && level.exit.is_none(),
        }
    }

    /// The level's place on the route. A typed one has none.
    pub fn junction(&self, run: &AbyssRun, seed: &Seed, depth: u32) -> Option<Junction> {
        matches!(self, Self::Route).then(|| run.junction(seed, depth))
    }
}

pub fn pedlars_line(run: &AbyssRun, junction: Option<&Junction>) -> &'static str {
    let camp = junction.filter(|_| run.in_camp).and_then(|junction| junction.chosen(run.choices)?.camp);
    camp.unwrap_or(GREETING)
}
