//! Textures, decoded from XPM or PNG.

mod png;
mod xpm;
mod xpm_colour;

use std::fmt::{self, Display};

use super::{MAX_FILE_BYTES, MAX_PIXELS_A_SIDE};

/// Red, green, blue, and alpha from 0 for clear to 255 for opaque.
type Rgba = [u8; 4];

/// Pixels a side. More would not show in 160×50 characters.
const LARGEST_KEPT: usize = 96;

/// A picture of at least one pixel, shrunk to as many as the screen can show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Texture {
    width: usize,
    height: usize,
    rgba: Vec<u8>,
}

/// Why a texture cannot be read. It displays as one plain sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextureError(String);

impl Display for TextureError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for TextureError {}

impl Texture {
    /// Decodes the contents of an XPM or PNG file, whatever the file is called.
    ///
    /// # Errors
    ///
    /// When it is neither, is damaged, or is over a limit.
    pub fn decode(bytes: &[u8]) -> Result<Self, TextureError> {
        let whole = Self::decode_whole(bytes)?;
        Ok(whole.resampled(whole.width.min(LARGEST_KEPT), whole.height.min(LARGEST_KEPT)))
    }

    fn decode_whole(bytes: &[u8]) -> Result<Self, TextureError> {
        if bytes.len() > MAX_FILE_BYTES {
            let limit = MAX_FILE_BYTES >> 20;
            Err(TextureError(format!("The file is larger than the limit of {limit} MiB.")))
        } else if bytes.is_empty() {
            Err(TextureError("The file is empty.".into()))
        } else if png::is_png(bytes) {
            png::decode(bytes)
        } else if xpm::is_xpm(bytes) {
            xpm::decode(bytes)
        } else {
            Err(TextureError("The file is neither an XPM nor a PNG image.".into()))
        }
    }

    /// The width and height, in pixels.
    pub fn size(&self) -> (usize, usize) {
        (self.width, self.height)
    }

    /// Row after row from the top left: red, green, blue, and alpha from 0 for clear to 255.
    pub fn pixels(&self) -> &[[u8; 4]] {
        self.rgba.as_chunks().0
    }

    /// A copy of the given size, each pixel the average of the area that it covers.
    fn resampled(&self, width: usize, height: usize) -> Self {
        let mut rgba = Vec::with_capacity(width * height * 4);
        for y in 0..height {
            for x in 0..width {
                rgba.extend(self.average(&overlaps(x, width, self.width), overlaps(y, height, self.height)));
            }
        }
        Self { width, height, rgba }
    }

    /// Colours count by their alpha, so that clear pixels leave no dark fringe around a sprite.
    fn average(&self, columns: &impl Overlaps, rows: impl Overlaps) -> Rgba {
        let (mut colour, mut opacity) = ([0; 3], 0);
        for (y, tall) in rows {
            for (x, wide) in columns.clone() {
                let pixel = self.pixels()[y * self.width + x].map(u64::from);
                let weight = wide * tall * pixel[3];
                colour.iter_mut().zip(pixel).for_each(|(sum, channel)| *sum += channel * weight);
                opacity += weight;
            }
        }
        let mean = |sum: u64, count: u64| ((sum + count / 2) / count.max(1)) as u8;
        let [red, green, blue] = colour.map(|sum| mean(sum, opacity));
        [red, green, blue, mean(opacity, (self.width * self.height) as u64)]
    }
}

trait Overlaps: Iterator<Item = (usize, u64)> + Clone {}
impl<T: Iterator<Item = (usize, u64)> + Clone> Overlaps for T {}

/// The old pixels that new pixel `index` covers along one axis, and by how much. In these units
/// an old pixel is `new_count` long and a new one `old_count`, so the sums are exact.
fn overlaps(index: usize, new_count: usize, old_count: usize) -> impl Overlaps {
    let (from, to) = (index * old_count, (index + 1) * old_count);
    (from / new_count..to.div_ceil(new_count))
        .map(move |old| (old, (to.min((old + 1) * new_count) - from.max(old * new_count)) as u64))
}

/// Checks the size in a header, before any memory is taken for it.
fn check_size(width: usize, height: usize) -> Result<(), TextureError> {
    if [width, height].iter().all(|side| (1..=MAX_PIXELS_A_SIDE).contains(side)) {
        return Ok(());
    }
    Err(TextureError(format!(
        "The image is {width}×{height} pixels, but each side must be from 1 to {MAX_PIXELS_A_SIDE}."
    )))
}
