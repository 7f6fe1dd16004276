//! A run of Descent as text: a line of `voidwalker VERSION CHECKSUM`, then a snapshot in JSON.
//!
//! The snapshot is made of the game's own records, so renaming one of their fields changes the
//! format. docs/architecture.md says how to bring in a new version.

mod audit;

use std::borrow::Cow;
use std::fmt::{self, Display};
use std::hash::Hasher;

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

const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveError {
    Newer,
    Damaged(Cow<'static, str>),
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

impl From<&'static str> for SaveError {
    fn from(fault: &'static str) -> Self {
        Self::Damaged(fault.into())
    }
}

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
    let mut json = Vec::new();
    serde_json::to_writer(&mut json, &snapshot).expect("a snapshot is plain data");
    seal(&String::from_utf8_lossy(&json))
}

fn checksum(json: &str) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(json.as_bytes());
    hasher.finish()
}

fn seal(json: &str) -> String {
    format!("voidwalker {VERSION} {:016x}\n{json}", checksum(json))
}

fn unseal(text: &str) -> Result<&str, SaveError> {
    let (header, json) =
        text.trim_start_matches('\u{feff}').trim().split_once('\n').ok_or("it is cut short")?;
    let mut words = header.strip_prefix("voidwalker ").ok_or("it is not a save")?.split_ascii_whitespace();
    match words.next().and_then(|version| version.parse().ok()) {
        Some(VERSION) => {}
        Some(0) | None => return Err("it has no version".into()),
        Some(_) => return Err(SaveError::Newer),
    }
    let is_whole = words.next().and_then(|sum| u64::from_str_radix(sum, 16).ok()) == Some(checksum(json));
    if is_whole { Ok(json) } else { Err("its checksum is wrong".into()) }
}

pub fn read(text: &str) -> Result<(Descent, Scene), SaveError> {
    let saved: Snapshot =
        serde_json::from_str(unseal(text)?).map_err(|error| SaveError::Damaged(error.to_string().into()))?;
    audit::drawings(&saved)?;
    let mut tiles = Grid::drawn(&saved.tiles, Tile::Wall, Tile::from_mark);
    for &(cell, opening) in &saved.doors {
        let Some(Tile::Door(door)) = tiles.get(cell) else { return Err("a door is out of place".into()) };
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
