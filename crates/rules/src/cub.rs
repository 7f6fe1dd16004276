//! cub3D maps: reading and writing `.cub` files, and decoding their textures.

mod colour;
mod elements;
mod enclosure;
mod excerpt;
mod export;
mod layout;
mod plan;
mod refusal;
mod remarks;
#[cfg(any(feature = "sketches", test))]
pub mod samples;
mod text;
mod texture;
mod tiles;

use std::rc::Rc;

use enum_map::EnumMap;

pub use elements::TexturePath;
pub use export::export;
pub use refusal::{Code, Refusal};
pub use remarks::Warning;
pub use texture::{Texture, TextureError};

use crate::world::level::Level;
pub use crate::world::theme::Surface;
use crate::world::theme::{Bitmap, Pictures, Theme};
use elements::Elements;
use plan::Plan;
use refusal::Fault;
use remarks::Remarks;
use text::Spot;

/// The largest map or texture that is read.
pub const MAX_FILE_BYTES: usize = 32 << 20;
const MAX_CELLS_A_SIDE: usize = 8192;
const MAX_PIXELS_A_SIDE: usize = 4096;

/// How closely a map must keep to the format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strictness {
    /// Any fault is refused.
    Strict,
    /// Letter case, and a bonus dialect's lines and cells, are guessed at, with a warning each.
    Lenient,
}

/// A map that can be walked through.
#[derive(Clone, Debug)]
pub struct Map {
    pub level: Level,
    paths: EnumMap<Surface, Option<TexturePath>>,
    /// What was guessed, and what may not look as its author meant.
    pub warnings: Vec<Warning>,
}

impl Map {
    /// Reads the contents of a `.cub` file.
    ///
    /// # Errors
    ///
    /// The first fault found, with its place in the file.
    pub fn parse(bytes: &[u8], strictness: Strictness) -> Result<Self, Refusal> {
        if bytes.len() > MAX_FILE_BYTES {
            let message = format_args!("The file is larger than the limit of {} MiB.", MAX_FILE_BYTES >> 20);
            return Err(Refusal::new(Fault::new(Code::TooLarge, Spot::START, message), "", false));
        }
        let text = String::from_utf8_lossy(bytes);
        let text = text.trim_start_matches(text::BYTE_ORDER_MARK);

        // Reading is always lenient, so that a strict refusal knows whether guessing would help.
        let mut remarks = Remarks::default();
        let reading = Self::read(text, &mut remarks);
        match remarks.first_forgiven() {
            Some(fault) if strictness == Strictness::Strict => {
                Err(Refusal::new(fault, text, reading.is_ok()))
            }
            _ => reading.map_err(|fault| Refusal::new(fault, text, false)),
        }
    }

    fn read(text: &str, remarks: &mut Remarks) -> Result<Self, Fault> {
        let (Elements { paths, floor, ceiling }, rows) = layout::read(text, remarks)?;
        let plan = Plan::survey(rows, remarks)?;
        let level = tiles::build(&plan, Pictures { floor, ceiling, bitmaps: EnumMap::default() })?;
        if let (Some(first), None) = (plan.first_sprite, &paths[Surface::Sprite]) {
            let message = format_args!("There are sprites, but no S line names their picture.");
            remarks.warn(plan.spot(first), message);
        }
        Ok(Self { level, paths, warnings: remarks.take_warnings() })
    }

    /// The width and height, in cells.
    pub fn size(&self) -> (u32, u32) {
        let size = self.level.tiles.size();
        (size.x as u32, size.y as u32)
    }

    /// The column and row of the start, counted from 0, and its letter: `N`, `S`, `E` or `W`.
    pub fn start(&self) -> (u32, u32, char) {
        let Level { start, heading, .. } = self.level;
        (start.x as u32, start.y as u32, plan::start_letter(heading).into())
    }

    /// The textures that the map names.
    pub fn texture_paths(&self) -> impl Iterator<Item = (Surface, &TexturePath)> {
        self.paths.iter().filter_map(|(surface, path)| Some((surface, path.as_ref()?)))
    }

    /// Gives a surface its picture. One that is given none is drawn with a stand-in.
    #[expect(clippy::needless_pass_by_value, reason = "the signature is released")]
    pub fn set_texture(&mut self, surface: Surface, texture: Rc<Texture>) {
        if let Theme::Pictures(pictures) = &mut self.level.theme {
            pictures.bitmaps[surface] =
                Some(Rc::new(Bitmap { width: texture.size().0, pixels: texture.pixels().into() }));
        }
    }
}

#[cfg(test)]
mod tests;
