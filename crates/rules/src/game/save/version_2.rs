//! Reads a save of version 2: a run of Descent, whose level is only its flat plan.

use minicbor::Decode;
use minicbor::bytes::ByteVec;

use super::audit;
use super::contents::Contents;
use super::envelope::SaveError::{self, Damaged};
use crate::codec::plain;
use crate::game::creature::Creature;
use crate::game::descent::Run;
use crate::game::fight::FightState;
use crate::game::hazard::{Bolt, Trap};
use crate::game::item::Item;
use crate::game::player::Player;
use crate::game::scene::{Held, Scene};
use crate::game::sight::Chart;
use crate::game::weapons::WeaponKind;
use crate::rulesets;
use crate::world::bsp;
use crate::world::grid::{Cell, Grid};
use crate::world::level::Level;
use crate::world::theme::Theme;
use crate::world::tile::{Door, Tile, Tiles};

/// Far above any level's.
const LONGEST_SIDE: i32 = 1024;
const SHAPELESS: SaveError = Damaged("the level has no shape");

#[derive(Decode)]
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
    #[n(13)] pub run: Run,
}

/// Ceilings and lights are left out, as they follow from the tiles.
#[derive(Decode)]
#[rustfmt::skip]
pub struct SavedLevel {
    #[n(0)] pub depth: u32,
    #[n(1)] #[cbor(with = "plain")] pub size: Cell,
    /// Row by row, in the letters of [`Tile::letter`].
    #[n(2)] pub tiles: ByteVec,
    /// Row by row: 1 where the minimap shows the cell.
    #[n(3)] pub seen: ByteVec,
    /// Those that have slid at all.
    #[n(4)] pub doors: Vec<SavedDoor>,
    #[n(5)] #[cbor(with = "plain")] pub start: Cell,
    #[n(6)] pub heading: f32,
    #[n(7)] #[cbor(with = "plain")] pub exit: Cell,
}

#[derive(Decode)]
#[rustfmt::skip]
pub struct SavedDoor {
    #[n(0)] #[cbor(with = "plain")] pub cell: Cell,
    #[n(1)] pub opening: u8,
}

impl Snapshot {
    fn grid<T: Copy>(&self, bytes: &[u8], value: impl Fn(u8) -> T) -> Result<Grid<T>, SaveError> {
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

    pub fn upgrade(self) -> Result<Contents, SaveError> {
        let tiles = self.tiles()?;
        let chart = Chart::Remembered(self.grid(&self.level.seen, |seen| seen == 1)?);
        let SavedLevel { depth, start, heading, exit, doors, .. } = self.level;
        audit::check_plan(&tiles, start, exit, depth)?;
        let theme = Theme::Scenery(bsp::scenery_at(depth));
        let level = Level { heading, exit: Some(exit), depth, ..Level::new(tiles, start, theme) };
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
            ..Scene::new(
                level,
                Chart::Whole,
                Some(Held::Weapon(self.weapon)),
                &rulesets::descent::RULESET.combat,
            )
        };
        scene.bolts.extend(self.bolts);
        let sliding = doors.iter().filter(|door| (1..Door::WIDE_OPEN).contains(&door.opening));
        scene.sliding_doors.extend(sliding.map(|door| door.cell));

        Ok(Contents::of_descent(self.seed, scene, self.fight, self.run))
    }
}
