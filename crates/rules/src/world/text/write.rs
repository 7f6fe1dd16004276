//! Writes a level as text that a person can read and change.
//!
//! The first grid shows the chief thing in each cell. Layers then add whatever shares a cell, and the
//! floors, the ceilings and the roofs, each as a map of contours.

mod phrases;

use std::f32::consts::TAU;
use std::fmt::Write;

use super::values::HEADINGS;
use super::vocabulary::Legend;
use crate::world::grid::{Cell, Grid};
use crate::world::level::Level;
use crate::world::terrain::{Ground, Height, Terrain};
pub use phrases::decimal;
use phrases::ready_made;

/// No letter here ends a script element, begins a comment or a setting, or is changed by an editor.
const SPARE_LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ!,;()[]{}0987";
const CONTOURS: &str = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ!#$%()*+,;=?@[]^_{|}~";
/// The letters that suit some words better than their initials do.
const FAVOURITES: [(&str, char); 7] = [
    ("water", '~'),
    ("lava", '%'),
    ("void", '_'),
    ("bridge", '-'),
    ("carpet", ','),
    ("growth", ';'),
    ("sign", '!'),
];
/// Stands for the sky among ceilings.
const SKY: Height = Height(i16::MAX);

/// With `is_plan`, its heights and lights are left for the reader to give it again.
pub fn write(level: &Level, legend: &Legend, is_plan: bool) -> String {
    let outside = level.terrain[Cell::NEG_ONE];
    let is_adrift = outside.ground == Ground::Void;
    let usual =
        Terrain { ground: if is_adrift { Ground::Floating } else { outside.ground }, roof: None, ..outside };
    let mut text =
        format!("region: {}\nfacing: {}\n", <&str>::from(level.theme.scenery()), facing(level.heading));
    if !is_plan {
        let (ground, floor) = (<&str>::from(usual.ground), decimal(usual.floor));
        let ceiling = height_words("ceiling", usual.ceiling.unwrap_or(SKY));
        _ = writeln!(text, "lights: own\neverywhere: {ground}, floor {floor}, {ceiling}");
        if let Some(words) =
            outside.roof.map(|roof| height_words("roof", roof)).or(is_adrift.then(|| "void".into()))
        {
            _ = writeln!(text, "outside: {words}");
        }
    }
    write_things(&mut text, level, phrases::of(level, usual.ground, is_plan), legend);
    if !is_plan {
        let unusual = |height: Height, usual: Height| (height != usual).then_some(height);
        write_heights(&mut text, level, "floor", &|terrain| unusual(terrain.floor, usual.floor));
        write_heights(&mut text, level, "ceiling", &|terrain| {
            unusual(terrain.ceiling.unwrap_or(SKY), usual.ceiling.unwrap_or(SKY))
        });
        write_heights(&mut text, level, "roof", &|terrain| terrain.roof);
    }
    text
}

fn facing(heading: f32) -> String {
    let degrees = (heading * 360.0 / TAU).round() as usize % 360;
    if degrees.is_multiple_of(90) {
        HEADINGS[degrees / 90].into()
    } else {
        format!("{}", (degrees + 90) % 360)
    }
}

fn height_words(word: &str, height: Height) -> String {
    if height == SKY { "sky".into() } else { format!("{word} {}", decimal(height)) }
}

/// Each phrase takes the first grid in which its cell is still free.
fn write_things(text: &mut String, level: &Level, phrases: Vec<(Cell, String)>, legend: &Legend) {
    let (mut letters, mut grids) = (ready_made(legend), Vec::<Grid<char>>::new());
    text.push('\n');
    for (cell, phrase) in phrases {
        let letter =
            letters.iter().find_map(|entry| (entry.1 == phrase).then_some(entry.0)).unwrap_or_else(|| {
                let letter = free_letter(&phrase, &letters);
                _ = writeln!(text, "{letter}: {phrase}");
                letters.push((letter, phrase));
                letter
            });
        let layer = grids.iter().take_while(|grid| grid[cell] != '.').count();
        if layer == grids.len() {
            grids.push(Grid::filled(level.tiles.size(), '.'));
        }
        grids[layer][cell] = letter;
    }
    for (layer, grid) in grids.iter().enumerate() {
        text.push_str(if layer == 0 {
            "\n"
        } else {
            "\n// What shares a cell with something else.\nlayer:\n"
        });
        write_grid(text, grid, layer > 0);
    }
}

fn free_letter(phrase: &str, taken: &[(char, String)]) -> char {
    let initial = phrase.chars().next().unwrap_or('a');
    let favourite =
        FAVOURITES.iter().find(|entry| phrase.starts_with(entry.0)).map_or(initial, |entry| entry.1);
    // An editor's legend offers `t` as a torch.
    let is_free = |letter: char| {
        (letter != 't' || phrase.starts_with("torch")) && taken.iter().all(|entry| entry.0 != letter)
    };
    for letter in [favourite, initial.to_ascii_uppercase()] {
        if is_free(letter) {
            return letter;
        }
    }
    (0..usize::MAX)
        .map(|index| nth_letter(SPARE_LETTERS, index))
        .find(|&letter| is_free(letter))
        .unwrap_or('.')
}

/// When the alphabet runs out, accented letters follow.
fn nth_letter(alphabet: &str, index: usize) -> char {
    let code = alphabet
        .as_bytes()
        .get(index)
        .map_or_else(|| u32::from('À') + (index - alphabet.len()) as u32, |&byte| byte.into());
    char::from_u32(code).unwrap_or('.')
}

/// A layer with a letter for each height, from the lowest up.
fn write_heights(
    text: &mut String,
    level: &Level,
    word: &str,
    height_of: &dyn Fn(Terrain) -> Option<Height>,
) {
    let mut heights = Vec::new();
    for height in level.terrain.values().filter_map(height_of) {
        if let Err(place) = heights.binary_search(&height) {
            heights.insert(place, height);
        }
    }
    if heights.is_empty() {
        return;
    }
    _ = writeln!(text, "\n// Each {word}. These letters hold in this layer alone.\nlayer:");
    for (index, &height) in heights.iter().enumerate() {
        _ = writeln!(text, "{}: {}", nth_letter(CONTOURS, index), height_words(word, height));
    }
    let mut grid = Grid::filled(level.tiles.size(), '.');
    for cell in grid.cells() {
        if let Some(Ok(index)) = height_of(level.terrain[cell]).map(|height| heights.binary_search(&height)) {
            grid[cell] = nth_letter(CONTOURS, index);
        }
    }
    write_grid(text, &grid, true);
}

/// A layer stops where it has no more to say.
fn write_grid(text: &mut String, grid: &Grid<char>, is_layer: bool) {
    let mut end = text.len();
    for row in grid.values().chunks(grid.size().x as usize) {
        let said = row.iter().rposition(|&letter| letter != '.' || !is_layer);
        row[..=said.unwrap_or(0)].iter().for_each(|&letter| text.push(letter));
        text.push('\n');
        end = said.map_or(end, |_| text.len());
    }
    text.truncate(end);
}
