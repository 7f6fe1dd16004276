//! An incident's room, and the verbs in which it is prepared and played.

use glam::Vec2;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::Moment;
use crate::game::abyss::populate::Population;
use crate::game::bestiary::CreatureKind;
use crate::game::creature::Creature;
use crate::game::event::EventKind;
use crate::game::fight::spawning;
use crate::game::item::{Item, ItemKind};
use crate::game::scene::Scene;
use crate::world::footing::{can_stand, can_step};
use crate::world::grid::{Cell, cell_at, centre_of};
use crate::world::level::Level;
use crate::world::paths::DistanceField;
use crate::world::rect::Rect;
use crate::world::regions::Region;
use crate::world::seed::Random;
use crate::world::tile::Tile;

/// Tries at finding a cell by chance.
const TRIES: u32 = 12;

pub struct Place<'a> {
    pub scene: &'a mut Scene,
    pub room: Rect,
    /// The cells that are still free, the nearest to the middle last.
    free: Vec<Cell>,
    /// The region's own that can be met at this depth.
    locals: Vec<CreatureKind>,
    random: Random,
}

fn is_bare(level: &Level, cell: Cell) -> bool {
    level.tiles.get(cell) == Some(Tile::Floor) && can_stand(level, cell)
}

impl<'a> Place<'a> {
    pub fn new(scene: &'a mut Scene, room: Rect, population: &Population, mut random: Random) -> Self {
        let (level, mut ways) = (&scene.level, DistanceField::new(scene.level.tiles.size()));
        ways.search_by(room.centre(), u32::MAX, &|from, to| {
            room.contains(from) && can_step(level, from, to) && can_step(level, to, from)
        });
        let is_free = |&cell: &Cell| {
            ways.steps_from(cell).is_some()
                && is_bare(level, cell)
                && level.spawns.iter().all(|spawn| spawn.cell != cell)
        };
        let mut free: Vec<_> = room.cells().filter(is_free).collect();
        free.shuffle(&mut random);
        free.sort_by_key(|cell| u32::MAX - cell.chebyshev_distance(room.centre()));
        let folk = population.folk_of(Region::of(level.theme.scenery()));
        let locals = population.allowed(folk.map_or(&[], |folk| folk.loners), level.depth);
        Self { scene, room, free, locals, random }
    }

    pub fn depth(&self) -> u32 {
        self.scene.level.depth
    }

    /// A free cell, as near as can be to this `ring` round the middle.
    fn take(&mut self, ring: u32, suits: impl Fn(&Level, Cell) -> bool) -> Option<Cell> {
        let choices = (0..self.free.len()).filter(|&index| suits(&self.scene.level, self.free[index]));
        let best = choices
            .min_by_key(|&index| self.free[index].chebyshev_distance(self.room.centre()).abs_diff(ring))?;
        Some(self.free.remove(best))
    }

    /// The same for something solid. The ground round it is all of a piece, so it blocks no way.
    pub fn take_open(&mut self, ring: u32) -> Option<Cell> {
        self.take(ring, |level, cell| {
            let round = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)]
                .map(|step| cell + Cell::from(step));
            let is_joined = |a: Cell, b: Cell| can_step(level, a, b) && can_step(level, b, a);
            let ends_a_stretch = |&side: &usize| {
                let (this, next) = (round[side], round[(side + 1) % round.len()]);
                is_bare(level, this) && !(is_bare(level, next) && is_joined(this, next))
            };
            let is_inert = |cell: Cell| {
                matches!(level.tiles.get(cell), Some(Tile::Floor | Tile::Wall | Tile::Pillar))
                    && level.devices.iter().all(|device| device.cell != cell)
            };
            round.into_iter().all(is_inert) && (0..round.len()).filter(ends_a_stretch).count() <= 1
        })
    }

    /// Adds a creature that is awake and unaware, if there is room, and lets `change` have its say.
    pub fn put(&mut self, kind: CreatureKind, ring: u32, change: impl FnOnce(&mut Creature)) {
        let Some(cell) = self.take(ring, |_, _| true) else { return };
        let mut creature = self.scene.new_creature(self.scene.bestiary.id_of(kind), centre_of(cell), None);
        change(&mut creature);
        self.scene.creatures.push(Creature { hp: self.scene.full_hp(&creature), ..creature });
    }

    pub fn put_locals(&mut self, count: u32, ring: u32, change: impl Fn(&mut Creature)) {
        for _ in 0..count {
            if let Some(&kind) = self.locals.choose(&mut self.random) {
                self.put(kind, ring, &change);
            }
        }
    }

    pub fn leave(&mut self, kind: ItemKind, ring: u32) {
        let cell = self.take(ring, |_, _| true);
        self.scene.items.extend(cell.map(|cell| Item::new(kind, centre_of(cell))));
    }
}

impl Moment<'_> {
    pub fn is_due(&self, interval: u32) -> bool {
        self.age.is_multiple_of(interval)
    }

    /// By chance, ground within `area` that is at least `distance` from the player.
    pub fn spot(&mut self, area: Rect, distance: f32) -> Option<Vec2> {
        let (level, player, random) = (&self.scene.level, &self.scene.player, &mut self.fight.random);
        let mut cell = || {
            area.origin + Cell::new(random.random_range(0..area.size.x), random.random_range(0..area.size.y))
        };
        let suits = |&cell: &Cell| {
            let rise = level.terrain[cell].floor.cells() - player.stance.z;
            is_bare(level, cell)
                && centre_of(cell).distance(player.position()) >= distance
                && rise.abs() < 1.0
        };
        (0..TRIES).map(|_| cell()).find(suits).map(centre_of)
    }

    /// Brings one that is hunting to a [`Self::spot`]. True if there was one.
    pub fn summon(&mut self, kind: CreatureKind, area: Rect, distance: f32) -> bool {
        let (spot, species) = (self.spot(area, distance), self.scene.bestiary.id_of(kind));
        spot.map(|spot| spawning::summon(self.scene, species, spot, None)).is_some()
    }

    pub fn round_player(&self, reach: i32) -> Rect {
        Rect::around(cell_at(self.scene.player.position()), reach)
    }

    pub fn holds(&self, point: Vec2) -> bool {
        self.room.contains(cell_at(point))
    }

    pub fn say(&mut self, speaker: &'static str, line: &'static str) {
        self.scene.tell(EventKind::Spoke { speaker, line });
    }
}
