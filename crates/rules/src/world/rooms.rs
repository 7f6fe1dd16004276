//! The drawn rooms in assets/rooms/, which docs/contributors/level-generation.md describes.

mod room;

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use strum::{EnumString, VariantArray};

use super::grid::Cell;
use super::level::Level;
use super::regions::Region;
use super::text::{self, Legend};
pub use room::{Room, TURNINGS};

static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/rooms");
/// Each file's path without `.txt`, and its text. Rooms are drawn at random from this order, that of the paths.
static FILES: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
    let files = FOLDER.files().chain(FOLDER.dirs().flat_map(Dir::files));
    files
        .filter_map(|file| {
            let name = file.path().to_str()?.strip_suffix(".txt")?;
            let text = file.contents_utf8().unwrap_or_else(|| panic!("assets/rooms/{name}.txt is not UTF-8"));
            Some((name, text.trim_start_matches('\u{feff}')))
        })
        .collect()
});

/// What a room is for. Its file's name begins with it, so that rooms are chosen unread.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Role {
    Plain,
    Exit,
    Key,
    Beacon,
    Idol,
    Hold,
    Vault,
    Shrine,
    Secret,
    Arena,
    Camp,
    /// It ends a level, with a choice of relics and two exits.
    Fork,
    /// It stands in the middle of a level's heart.
    Landmark,
}

/// A room's file, as one region uses it.
#[derive(Clone, Copy)]
pub struct Drawing {
    /// As `any/exit-well`.
    pub name: &'static str,
    pub role: Role,
    pub region: Region,
    text: &'static str,
}

fn folder_of(region: Region) -> &'static str {
    match region {
        Region::Cellars => "cellars",
        Region::Ruins => "ruins",
        Region::Mines => "mines",
        Region::Ossuary => "ossuary",
        Region::Library => "library",
        Region::Void => "void",
    }
}

/// The rooms for `role` that are the region's own, or that suit any.
pub fn drawings(region: Region, role: Role) -> Vec<Drawing> {
    let mut found = Vec::new();
    for &(name, text) in FILES.iter() {
        if let Some((folder, file)) = name.split_once('/')
            && (folder == "any" || folder == folder_of(region))
            && file.split_once('-').is_some_and(|(first, _)| first.parse() == Ok(role))
        {
            found.push(Drawing { name, role, region, text });
        }
    }
    found
}

/// Those of them that have one of these `names`.
pub fn listed(names: &[&str], region: Region, role: Role) -> Vec<Drawing> {
    let mut drawings = drawings(region, role);
    drawings.retain(|drawing| names.contains(&drawing.name));
    drawings
}

/// Every room, in each region that uses it.
#[cfg(any(feature = "sketches", test))]
pub fn all() -> Vec<Drawing> {
    let regions = Region::VARIANTS.iter().copied();
    regions.flat_map(|region| Role::VARIANTS.iter().flat_map(move |&role| drawings(region, role))).collect()
}

impl Drawing {
    pub fn read(self, legend: &Legend) -> Room {
        Room::new(self.level(legend))
    }

    /// Whether it has an entrance to the east, the south, the west and the north, as it is drawn.
    pub fn sides(self) -> [bool; 4] {
        let (mut sides, mut last) = ([false; 4], None);
        for row in self.first_grid() {
            sides[0] |= row.ends_with('E');
            sides[2] |= row.starts_with('E');
            sides[3] |= last.is_none() && row.contains('E');
            last = Some(row);
        }
        sides[1] = last.is_some_and(|row| row.contains('E'));
        sides
    }

    fn first_grid(self) -> impl Iterator<Item = &'static str> {
        let lines = self.text.lines().take_while(|&line| line != "layer:");
        lines.filter(|line| !line.is_empty() && !line.contains(':') && !line.trim_start().starts_with("//"))
    }

    pub(super) fn level(self, legend: &Legend) -> Level {
        let (mut common, mut regional) = ("", "");
        for &(name, text) in FILES.iter() {
            match name.split_once('/') {
                None => common = text,
                Some((folder, "legend")) if folder == folder_of(self.region) => regional = text,
                Some(_) => {}
            }
        }
        let mut level = text::read_piece(&format!("{common}\n{regional}\n{}", self.text), legend)
            .unwrap_or_else(|fault| panic!("{}: {}", self.name, fault.message));
        if self.region == Region::Void {
            level.terrain.surround_with(level.terrain[Cell::ZERO]);
        }
        level
    }
}

#[cfg(test)]
mod tests;
