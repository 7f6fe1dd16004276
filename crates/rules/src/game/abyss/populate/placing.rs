//! Finding the cell near a post that suits each thing best.

use rand::RngExt;

use super::tables::Site;
use crate::game::bestiary::CreatureKind;
use crate::game::legend::Thing;
use crate::game::ruleset::Combat;
use crate::world::device::{Post, PostKind};
use crate::world::footing;
use crate::world::grid::{Cell, centre_of};
use crate::world::level::{Level, Spawn};
use crate::world::paths::DistanceField;
use crate::world::rect::Rect;
use crate::world::seed::Random;
use crate::world::terrain::{Ground, Height, Terrain};

/// Steps from its post within which a thing is put.
const SPREAD: i32 = 3;
/// Cells from the start within which no enemy is.
const PEACE: i32 = 5;
/// Cells from the start within which one that could see it is asleep.
const DOZING: f32 = 11.5;
/// The least and the most room under a ceiling that is hung from.
const VAULT: (Height, Height) = (Height(220), Height(520));
/// A place that takes a key or a leap to reach counts as this many steps further.
const BEYOND: u32 = 1000;

pub struct Placer<'a> {
    pub level: &'a mut Level,
    pub random: &'a mut Random,
    combat: &'a Combat,
    from_start: DistanceField,
    to_post: DistanceField,
}

fn is_vault(Terrain { floor, ceiling, .. }: Terrain) -> bool {
    ceiling.is_some_and(|ceiling| (floor + VAULT.0..=floor + VAULT.1).contains(&ceiling))
}

impl<'a> Placer<'a> {
    pub fn new(level: &'a mut Level, combat: &'a Combat, random: &'a mut Random) -> Self {
        let mut from_start = DistanceField::new(level.tiles.size());
        from_start.search_by(level.start, BEYOND, &|to, from| footing::can_step(level, from, to));
        Self { to_post: DistanceField::new(level.tiles.size()), from_start, level, combat, random }
    }

    /// A number below `count`, or 0.
    pub fn roll(&mut self, count: usize) -> usize {
        self.random.random_range(0..count.max(1) as u32) as usize
    }

    fn steps_to(&self, cell: Cell) -> u32 {
        self.from_start.steps_from(cell).unwrap_or(BEYOND + cell.manhattan_distance(self.level.start))
    }

    pub fn take_nearest(&self, posts: &mut Vec<Post>) -> Option<Post> {
        let nearest = (0..posts.len()).min_by_key(|&index| self.steps_to(posts[index].cell))?;
        Some(posts.swap_remove(nearest))
    }

    pub fn shoots(&self, kind: CreatureKind) -> bool {
        self.combat.species(kind).is_some_and(|species| species.range > 0.0)
    }

    pub fn ground_at(&self, post: Post) -> Ground {
        self.level.terrain[post.cell].ground
    }

    pub fn offers(&self, post: Post, site: Site) -> bool {
        let mut near =
            Rect::around(post.cell, SPREAD - 1).cells().filter(|&cell| !self.level.tiles.is_solid(cell));
        near.any(|cell| {
            let terrain = self.level.terrain[cell];
            match site {
                Site::Any => true,
                Site::Water => terrain.ground == Ground::Water,
                Site::Brink => terrain.ground.is_deadly(),
                Site::Vault => is_vault(terrain),
            }
        })
    }

    /// Whether `kind` can lie in wait in `cell`, if it is one that does.
    fn can_lurk(&self, kind: Option<CreatureKind>, cell: Cell) -> Option<bool> {
        let terrain = self.level.terrain[cell];
        match kind? {
            CreatureKind::Drowned => Some(terrain.ground == Ground::Water),
            kind => (self.combat.species(kind)?.hangs > 0.0).then(|| is_vault(terrain)),
        }
    }

    /// A group is scattered, and those who shoot stand high, and behind the rest as the player comes.
    fn merit_in_group(&mut self, cell: Cell, post: Post, shoots: bool) -> i32 {
        let behind = (self.steps_to(cell) as i32 - self.steps_to(post.cell) as i32).clamp(-SPREAD, SPREAD);
        let vantage = 20 * behind + i32::from(self.level.terrain[cell].floor.0);
        self.random.random_range(0..25) + if shoots { vantage } else { 0 }
    }

    /// Puts `thing` in the best free cell from which `post` can be walked to. What can lurk there does.
    pub fn put(&mut self, thing: Thing, post: Post, sleeps: bool) {
        let kind = if let Thing::Creature(kind) = thing { Some(kind) } else { None };
        let (level, shoots) = (&*self.level, kind.is_some_and(|kind| self.shoots(kind)));
        // Only one that shoots is put on a ledge that may have no way up.
        self.to_post.search_by(post.cell, SPREAD as u32, &|from, to| {
            let leads_back =
                if shoots { footing::can_stand(level, from) } else { footing::can_step(level, to, from) };
            !level.tiles.is_solid(from) && footing::can_step(level, from, to) && leads_back
        });
        let (mut best, mut highest) = (None, i32::MIN);
        for cell in Rect::around(post.cell, SPREAD).cells() {
            let is_free = self.level.spawns.iter().all(|other| other.cell != cell)
                && self.level.exits().all(|exit| exit != cell)
                && (kind.is_none() || cell.distance_squared(self.level.start) > PEACE * PEACE);
            let Some(steps) = self.to_post.steps_from(cell).filter(|_| is_free) else { continue };
            let merit = 200 * i32::from(self.can_lurk(kind, cell) == Some(true)) - 10 * steps as i32
                + if post.kind == PostKind::Group { self.merit_in_group(cell, post, shoots) } else { 0 };
            if merit > highest {
                (best, highest) = (Some(cell), merit);
            }
        }
        let Some(cell) = best else { return };
        let (here, start) = (centre_of(cell), centre_of(self.level.start));
        let sees_start = here.distance(start) < DOZING && self.level.in_sight(here, start);
        let spawn = thing.spawn(cell, self.can_lurk(kind, cell).unwrap_or(sleeps || sees_start));
        self.level.spawns.push(Spawn { signal: post.signal, ..spawn });
    }
}
