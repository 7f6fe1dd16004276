//! A run of Descent as text: `voidwalker VERSION CHECKSUM SNAPSHOT`, the last in postcard and base64.
//!
//! The snapshot is made of the game's own records, so the order of their fields and variants is
//! the format. docs/architecture.md says how to bring in a new version.

mod audit;

use std::fmt::{self, Display};
use std::hash::Hasher;

use base64::prelude::{BASE64_STANDARD, Engine};
use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use super::Descent;
use super::run::Run;
use crate::game::creature::Creature;
use crate::game::hazard::{Bolt, Trap};
use crate::game::item::Item;
use crate::game::player::Player;
use crate::game::scene::Scene;
use crate::game::sight::{self, Chart};
use crate::world::dungeon;
use crate::world::grid::{Cell, Grid};
use crate::world::level::{Door, Level, Tile};
use crate::world::paths::DistanceField;
use crate::world::seed::Seed;
use SaveError::Damaged;

const VERSION: u64 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveError {
    Newer,
    Damaged(&'static str),
}

impl Display for SaveError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Newer => out.write_str("it is from a newer version of the game"),
            Self::Damaged(fault) => write!(out, "it is damaged ({fault})"),
        }
    }
}

impl std::error::Error for SaveError {}

#[derive(Serialize, Deserialize)]
struct Snapshot {
    seed: String,
    depth: u32,
    tick: u32,
    arrived_at: u32,
    run: Run,
    player: Player,
    creatures: Vec<Creature>,
    items: Vec<Item>,
    bolts: Vec<Bolt>,
    traps: Vec<Trap>,
    start: Cell,
    heading: f32,
    exit: Cell,
    exit_sealed: bool,
    minimap_open: bool,
    /// Rows with spaces between them, in the marks of [`Tile::mark`].
    tiles: String,
    /// How far each door has slid, if at all.
    doors: Vec<(Cell, u8)>,
    /// Rows as in `tiles`: `x` where the minimap shows the cell.
    seen: String,
}

pub fn write(rules: &Descent, scene: &Scene) -> String {
    let Level { tiles, start, heading, exit, depth, .. } = &scene.level;
    let doors = tiles.cells().filter_map(|cell| match tiles[cell] {
        Tile::Door(Door { opening: opening @ 1.., .. }) => Some((cell, opening)),
        _ => None,
    });
    let mut seen = Grid::filled(tiles.size(), '.');
    tiles.cells().filter(|&cell| sight::is_charted(scene, cell)).for_each(|cell| seen[cell] = 'x');
    let snapshot = Snapshot {
        seed: rules.seed.as_str().into(),
        depth: *depth,
        tick: scene.tick,
        arrived_at: scene.arrived_at,
        run: rules.run.clone(),
        player: scene.player.clone(),
        creatures: scene.creatures.clone(),
        items: scene.items.clone(),
        bolts: scene.bolts.clone(),
        traps: scene.traps.clone(),
        start: *start,
        heading: *heading,
        exit: exit.unwrap_or(*start),
        exit_sealed: scene.exit_sealed,
        minimap_open: scene.minimap_open,
        tiles: tiles.draw(Tile::mark).join(" "),
        doors: doors.collect(),
        seen: seen.draw(|mark| mark).join(" "),
    };
    seal(&postcard::to_allocvec(&snapshot).expect("a snapshot is plain data"))
}

fn checksum(bytes: &[u8]) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(bytes);
    hasher.finish()
}

fn seal(bytes: &[u8]) -> String {
    format!("voidwalker {VERSION} {} {}", checksum(bytes), BASE64_STANDARD.encode(bytes))
}

fn unseal(text: &str) -> Result<Vec<u8>, SaveError> {
    let text = text.trim_start_matches('\u{feff}').trim_ascii_start();
    let mut words =
        text.strip_prefix("voidwalker ").ok_or(Damaged("it is not a save"))?.split_ascii_whitespace();
    let mut number = || words.next().and_then(|word| word.parse::<u64>().ok());
    match number() {
        Some(VERSION) => {}
        Some(0) | None => return Err(Damaged("it has no version")),
        Some(_) => return Err(SaveError::Newer),
    }
    let (sum, bytes) = (number(), BASE64_STANDARD.decode(words.collect::<String>()).ok());
    bytes.filter(|bytes| sum == Some(checksum(bytes))).ok_or(Damaged("its checksum is wrong"))
}

pub fn read(text: &str) -> Result<(Descent, Scene), SaveError> {
    let saved: Snapshot = postcard::from_bytes(&unseal(text)?).map_err(|_| Damaged("it holds no run"))?;
    audit::drawings(&saved)?;
    let mut tiles = Grid::drawn(&saved.tiles, Tile::Wall, Tile::from_mark);
    for &(cell, opening) in &saved.doors {
        let Some(Tile::Door(door)) = tiles.get(cell) else { return Err(Damaged("a door is out of place")) };
        tiles[cell] = Tile::Door(Door { opening: opening.min(Door::WIDE_OPEN), ..door });
    }
    audit::places(&saved, &tiles)?;
    audit::numbers(&saved)?;

    let to_player = DistanceField::new(tiles.size());
    let (start, heading, depth) = (saved.start, saved.heading, saved.depth);
    let level =
        Level { tiles, start, heading, exit: Some(saved.exit), depth, scenery: dungeon::scenery_at(depth) };
    let mut scene = Scene {
        player: saved.player,
        creatures: saved.creatures,
        items: saved.items,
        traps: saved.traps,
        chart: Chart::Remembered(Grid::drawn(&saved.seen, false, |mark| mark == 'x')),
        exit_sealed: saved.exit_sealed,
        tick: saved.tick,
        arrived_at: saved.arrived_at,
        minimap_open: saved.minimap_open,
        ..Scene::new(level, Chart::Whole)
    };
    scene.bolts.extend(saved.bolts);
    let sliding = saved.doors.iter().filter(|(_, opening)| (1..Door::WIDE_OPEN).contains(opening));
    scene.sliding_doors.extend(sliding.map(|&(cell, _)| cell));
    Ok((Descent { seed: Seed::new(&saved.seed), run: saved.run, to_player }, scene))
}

#[cfg(test)]
mod tests;
