//! What a dungeon must keep to, so that it is read at once and plays smoothly.

use super::Dungeon;
use crate::game::legend::Thing;
use crate::world::device::PostKind;
use crate::world::footing;
use crate::world::grid::Cell;
use crate::world::script::Body;
use crate::world::terrain::Ground;
use crate::world::text::{Code, Drawn, Outline, Section, TextError, Word};
use crate::world::tile::Tile;

pub const MOST_LEVELS: usize = 20;
pub const MOST_SETTINGS: usize = 2000;
/// These are for each level.
pub const MOST_CREATURES: usize = 200;
pub const MOST_DEVICES: usize = 100;
pub const MOST_SIGNS: usize = 100;
pub const MOST_MOVERS: usize = 100;
pub const MOST_IDS: usize = 100;
/// It shines, and each light costs time whenever another is lit.
pub const MOST_LAVA: usize = 4000;
/// The creatures that a `group` counts as.
const GROUP: usize = 8;

pub fn check_size(bytes: usize) -> Result<(), TextError> {
    if bytes <= Dungeon::MAX_BYTES {
        return Ok(());
    }
    Err(Word::FIRST
        .fault(Code::TooLarge, format_args!("A dungeon may be {} KB at most.", Dungeon::MAX_BYTES >> 10)))
}

pub fn check_outline(outline: &Outline) -> Result<(), TextError> {
    if let Some(excess) = outline.levels().get(MOST_LEVELS) {
        return Err(excess
            .name
            .fault(Code::TooManyLevels, format_args!("A dungeon may have {MOST_LEVELS} levels at most.")));
    }
    if let Some((excess, _)) = outline.settings().get(MOST_SETTINGS) {
        return Err(excess.fault(
            Code::TooLarge,
            format_args!("A dungeon may have {MOST_SETTINGS} settings and letters at most."),
        ));
    }
    Ok(())
}

pub fn check_level(section: &Section, Drawn { level, starts, .. }: &Drawn) -> Result<(), TextError> {
    if level.tiles[level.start] != Tile::Floor || !footing::can_stand(level, level.start) {
        return Err(
            starts[0].fault(Code::BadStart, format_args!("The start needs safe ground, with room to stand."))
        );
    }
    let (mut creatures, mut movers, mut standing) = (Vec::new(), Vec::new(), Vec::from_iter(level.exit));
    let mut signs: Vec<_> = level.inscriptions.iter().map(|inscription| inscription.cell).collect();
    if level.script.ids.len() > MOST_IDS {
        return Err(section
            .name
            .fault(Code::TooManyThings, format_args!("A level may have {MOST_IDS} ids at most.")));
    }
    for (part, role) in level.script.parts.iter().map(|part| (part, level.script.role(part.role))) {
        let cell = Some(part.cell);
        standing.extend(cell.filter(|_| !matches!(role.body, Body::Area | Body::Wall(_) | Body::Door(_))));
        creatures.extend(cell.filter(|_| matches!(role.body, Body::Enemy(_) | Body::Companion(_))));
        signs.extend(cell.filter(|_| role.says.is_some() && role.comes_and_goes()));
        movers.extend(cell.filter(|_| matches!(role.body, Body::Plate | Body::Crate(_))));
    }
    for spawn in &level.spawns {
        standing.push(spawn.cell);
        creatures.extend(matches!(Thing::of(spawn), Some(Thing::Creature(_))).then_some(spawn.cell));
    }
    for post in &level.posts {
        standing.push(post.cell);
        creatures.resize(creatures.len() + if post.kind == PostKind::Group { GROUP } else { 1 }, post.cell);
    }
    let devices: Vec<_> = level.devices.iter().map(|device| device.cell).collect();
    let lava: Vec<Cell> =
        level.tiles.cells().filter(|&cell| level.terrain[cell].ground == Ground::Lava).collect();
    for (cells, most, code, kind) in [
        (&creatures, MOST_CREATURES, Code::TooManyCreatures, "creatures"),
        (&devices, MOST_DEVICES, Code::TooManyThings, "devices"),
        (&signs, MOST_SIGNS, Code::TooManyThings, "signs"),
        (&movers, MOST_MOVERS, Code::TooManyThings, "plates and crates"),
        (&lava, MOST_LAVA, Code::TooManyThings, "cells of lava"),
    ] {
        if let Some(&excess) = cells.get(most) {
            return Err(section
                .letter_at(excess)
                .fault(code, format_args!("A level may hold {most} {kind} at most.")));
        }
    }
    match standing.iter().chain(&devices).find(|&&cell| level.tiles[cell] != Tile::Floor) {
        Some(&cell) => Err(section.letter_at(cell).fault(
            Code::BadPlace,
            format_args!("This is inside a wall or a door. It must stand on the floor."),
        )),
        None => Ok(()),
    }
}
