//! What a save of version 2 holds: a run of Descent. Its numbered fields, and those of the records in it, are
//! the format: a number is never changed or reused.

use super::audit;
use super::envelope::SaveError::{self, Damaged};
use crate::archive::{Bytes, Saved};
use crate::game::creature::Creature;
use crate::game::descent::{Descent, Run};
use crate::game::fight::FightState;
use crate::game::hazard::{Bolt, Trap};
use crate::game::item::Item;
use crate::game::mode::ModeRules;
use crate::game::player::Player;
use crate::game::scene::{Held, Scene};
use crate::game::sight::Chart;
use crate::game::weapons::WeaponKind;
use crate::world::dungeon;
use crate::world::grid::{Cell, Grid};
use crate::world::level::Level;
use crate::world::seed::Seed;
use crate::world::tile::{Door, Tile, Tiles};

/// Far above any level's.
const LONGEST_SIDE: i32 = 1024;
const SHAPELESS: SaveError = Damaged("the level has no shape");

#[derive(Saved)]
#[rustfmt::skip]
pub struct Snapshot {
    #[n(0)] pub seed: String,
    #[n(1)] pub tick: u32,
    #[n(2)] pub arrived_at: u32,
    #[n(3)] pub level: SavedLevel,
    #[n(4)] pub player: Player,
    #[n(5)] pub weapon: WeaponKind,
    #[n(6)] pub creatures: Vec<Creature>,
    #[n(7)] pub items: Vec<Item>,
    #[n(8)] pub bolts: Vec<Bolt>,
    #[n(9)] pub traps: Vec<Trap>,
    #[n(10)] pub exit_sealed: bool,
    #[n(11)] pub minimap_open: bool,
    #[n(12)] pub fight: FightState,
    /// Each mode that is saved has a field of its own.
    #[n(13)] pub descent: Option<Run>,
}

/// Ceilings and lights are left out, as they follow from the tiles.
#[derive(Saved)]
#[rustfmt::skip]
pub struct SavedLevel {
    #[n(0)] pub depth: u32,
    #[n(1)] pub size: Cell,
    /// Row by row, in the letters of [`Tile::letter`].
    #[n(2)] pub tiles: Bytes,
    /// Row by row: 1 where the minimap shows the cell.
    #[n(3)] pub seen: Bytes,
    /// Those that have slid at all.
    #[n(4)] pub doors: Vec<SavedDoor>,
    #[n(5)] pub start: Cell,
    #[n(6)] pub heading: f32,
    #[n(7)] pub exit: Cell,
}

#[derive(Saved)]
#[rustfmt::skip]
pub struct SavedDoor {
    #[n(0)] pub cell: Cell,
    #[n(1)] pub opening: u8,
}

impl Snapshot {
    pub fn take(seed: &Seed, scene: &Scene, rules: &ModeRules) -> Option<Self> {
        let (ModeRules::Descent(descent), Some(Held::Weapon(weapon))) = (rules, scene.held) else {
            return None;
        };
        let Level { tiles, start, heading, exit, depth, .. } = &scene.level;
        let doors = tiles.cells().filter_map(|cell| match tiles[cell] {
            Tile::Door(Door { opening: opening @ 1.., .. }) => Some(SavedDoor { cell, opening }),
            _ => None,
        });
        Some(Self {
            seed: seed.as_str().into(),
            tick: scene.tick,
            arrived_at: scene.arrived_at,
            level: SavedLevel {
                depth: *depth,
                size: tiles.size(),
                tiles: Bytes(tiles.values().iter().map(|tile| tile.letter() as u8).collect()),
                seen: Bytes(tiles.cells().map(|cell| u8::from(scene.is_charted(cell))).collect()),
                doors: doors.collect(),
                start: *start,
                heading: *heading,
                exit: exit.unwrap_or(*start),
            },
            player: scene.player.clone(),
            weapon,
            creatures: scene.creatures.clone(),
            items: scene.items.clone(),
            bolts: scene.bolts.clone(),
            traps: scene.traps.clone(),
            exit_sealed: scene.exit_sealed,
            minimap_open: scene.minimap_open,
            fight: descent.fight.state.clone(),
            descent: Some(descent.run.clone()),
        })
    }

    fn grid<T: Copy>(&self, Bytes(bytes): &Bytes, value: impl Fn(u8) -> T) -> Result<Grid<T>, SaveError> {
        let grid = Grid::from_values(self.level.size, bytes.iter().copied().map(value).collect());
        grid.filter(|grid| grid.size().max_element() <= LONGEST_SIDE).ok_or(SHAPELESS)
    }

    fn tiles(&self) -> Result<Tiles, SaveError> {
        let mut tiles = self.grid(&self.level.tiles, |letter| Tile::from_letter(letter.into()))?;
        for &SavedDoor { cell, opening } in &self.level.doors {
            let Some(Tile::Door(door)) = tiles.get(cell) else {
                return Err(Damaged("a door is out of place"));
            };
            tiles[cell] = Tile::Door(Door { opening: opening.min(Door::WIDE_OPEN), ..door });
        }
        Ok(tiles)
    }

    pub fn restore(self) -> Result<(Seed, Scene, ModeRules), SaveError> {
        let tiles = self.tiles()?;
        let chart = Chart::Remembered(self.grid(&self.level.seen, |seen| seen == 1)?);
        let SavedLevel { depth, start, heading, exit, doors, .. } = self.level;
        audit::check_plan(&tiles, start, exit, depth)?;
        let level = Level { heading, ..dungeon::level_of(tiles, start, exit, depth) };
        let mut scene = Scene {
            player: self.player,
            creatures: self.creatures,
            items: self.items,
            traps: self.traps,
            chart,
            exit_sealed: self.exit_sealed,
            tick: self.tick,
            arrived_at: self.arrived_at,
            minimap_open: self.minimap_open,
            ..Scene::new(level, Chart::Whole, Some(Held::Weapon(self.weapon)))
        };
        scene.bolts.extend(self.bolts);
        let sliding = doors.iter().filter(|door| (1..Door::WIDE_OPEN).contains(&door.opening));
        scene.sliding_doors.extend(sliding.map(|door| door.cell));

        let seed = Seed::as_written(&self.seed);
        // A mode that this release does not know has a field that was passed over.
        let rules = Descent::resume(&seed, self.descent.ok_or(SaveError::Newer)?, self.fight, &scene);
        Ok((seed, scene, ModeRules::Descent(rules)))
    }
}
