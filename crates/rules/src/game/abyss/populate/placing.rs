//! Finding the cell near a post that suits each thing best.

use rand::RngExt;

use super::tables::Site;
use crate::game::bestiary::CreatureKind::Drowned;
use crate::game::legend::Thing;
use crate::world::device::{Post, PostKind};
use crate::world::footing;
use crate::world::grid::Cell;
use crate::world::level::{Level, Spawn};
use crate::world::paths::DistanceField;
use crate::world::rect::Rect;
use crate::world::seed::Random;
use crate::world::terrain::{Ground, Height, Terrain};

/// Steps from its post within which a thing is put.
const SPREAD: i32 = 3;
/// Cells from the start within which no enemy is.
const PEACE: i32 = 5;
/// The least and the most room under a ceiling that is hung from.
const VAULT: (Height, Height) = (Height(220), Height(520));
/// A place that takes a key or a leap to reach counts as this many steps further.
const BEYOND: u32 = 1000;

pub struct Placer<'a> {
    pub level: &'a mut Level,
    pub random: &'a mut Random,
    from_start: DistanceField,
    to_post: DistanceField,
}

fn is_vault(Terrain { floor, ceiling, .. }: Terrain) -> bool {
    ceiling.is_some_and(|ceiling| (floor + VAULT.0..=floor + VAULT.1).contains(&ceiling))
}

impl<'a> Placer<'a> {
    pub fn new(level: &'a mut Level, random: &'a mut Random) -> Self {
        let mut from_start = DistanceField::new(level.tiles.size());
        from_start.search_by(level.start, BEYOND, &|to, from| footing::can_step(level, from, to));
        Self { to_post: DistanceField::new(level.tiles.size()), from_start, level, random }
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

    /// Puts `thing` in the best free cell from which `post` can be walked to. What can lurk there does.
    pub fn put(&mut self, thing: Thing, post: Post, sleeps: bool) {
        let level = &*self.level;
        let kind = if let Thing::Creature(kind) = thing { Some(kind) } else { None };
        let (shoots, hangs) =
            kind.map_or((false, false), |kind| (kind.species().range > 0.0, kind.species().hangs > 0.0));
        self.to_post.search_by(post.cell, SPREAD as u32, &|from, to| {
            !level.tiles.is_solid(from) && footing::can_step(level, from, to) && footing::can_stand(level, from)
                // Only one that shoots is put on a ledge that may have no way up.
                && (shoots || footing::can_step(level, to, from))
        });
        let (mut best, mut highest) = (None, i32::MIN);
        for cell in Rect::around(post.cell, SPREAD).cells() {
            let (Some(steps), terrain) = (self.to_post.steps_from(cell), level.terrain[cell]) else {
                continue;
            };
            let lurks =
                (hangs && is_vault(terrain)) || (kind == Some(Drowned) && terrain.ground == Ground::Water);
            let mut score = 200 * i32::from(lurks) - 10 * steps as i32;
            if post.kind == PostKind::Group {
                // Those who shoot stand high, and behind the rest as the player comes.
                let behind =
                    (self.steps_to(cell) as i32 - self.steps_to(post.cell) as i32).clamp(-SPREAD, SPREAD);
                score += self.random.random_range(0..25)
                    + i32::from(shoots) * (20 * behind + i32::from(terrain.floor.0));
            }
            let is_free = level.spawns.iter().all(|other| other.cell != cell)
                && Some(cell) != level.exit
                && (kind.is_none() || cell.distance_squared(level.start) > PEACE * PEACE);
            if is_free && score > highest {
                (best, highest) = (Some(thing.spawn(cell, sleeps || lurks)), score);
            }
        }
        self.level.spawns.extend(best.map(|spawn| Spawn { signal: post.signal, ..spawn }));
    }
}
