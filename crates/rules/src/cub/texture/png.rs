//! PNG. The `png` crate would add over 20 KB to the download, so it only checks this in the tests.

mod inflate;
mod rows;

use super::{Rgba, Texture, TextureError, check_size};
use inflate::inflate;

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";

// The bits of a colour type.
const INDEXED: u8 = 1;
const COLOURED: u8 = 2;
const ALPHA: u8 = 4;

/// What the bytes of a row mean.
struct Format<'a> {
    colour_type: u8,
    /// Bits a sample.
    depth: usize,
    /// Samples a pixel.
    channels: usize,
    palette: &'a [u8],
    /// The alpha of each of the palette's colours, or else the samples of the one colour that is clear.
    transparency: &'a [u8],
}

pub fn is_png(bytes: &[u8]) -> bool {
    bytes.starts_with(&SIGNATURE[..4])
}

pub fn decode(bytes: &[u8]) -> Result<Texture, TextureError> {
    let mut file = bytes.get(SIGNATURE.len()..).ok_or_else(cut_short)?;
    let (b"IHDR", Some(&[w0, w1, w2, w3, h0, h1, h2, h3, depth, colour_type, 0, 0, interlace @ (0 | 1)])) =
        next_chunk(&mut file)?
    else {
        return Err(damaged());
    };
    let (width, height) = (u32::from_be_bytes([w0, w1, w2, w3]), u32::from_be_bytes([h0, h1, h2, h3]));
    let (width, height) = (width as usize, height as usize);
    check_size(width, height)?;
    let mut format =
        Format::new(colour_type, depth).filter(|_| bytes.starts_with(SIGNATURE)).ok_or_else(damaged)?;

    let passes = rows::passes(interlace == 1);
    let mut stream = Vec::new();
    let is_whole = loop {
        match next_chunk(&mut file) {
            Ok((b"IDAT", Some(contents))) => stream.extend_from_slice(contents),
            // What follows the pixels does not matter.
            Ok((name, _)) if name != b"IDAT" && !stream.is_empty() => break true,
            Ok((b"PLTE", Some(contents))) => format.palette = contents,
            Ok((b"tRNS", Some(contents))) => format.transparency = contents,
            // A capital marks a chunk that cannot be done without.
            Ok((name, _)) if name[0].is_ascii_uppercase() => return Err(damaged()),
            Ok(_) => {}
            Err(_) => break false,
        }
    };
    let rows = inflate(&stream, rows::length(passes, &format, width, height));
    let rows = rows.ok_or_else(if is_whole { damaged } else { cut_short })?;
    let has_palette = !format.palette.is_empty() && format.palette.len() % 3 == 0;
    if colour_type & INDEXED != 0 && !has_palette {
        return Err(damaged());
    }
    let rgba = rows::pixels(rows, passes, &format, width, height).ok_or_else(damaged)?;
    Ok(Texture { width, height, rgba })
}

/// Its name, and its contents if their checksum is right.
fn next_chunk<'a>(file: &mut &'a [u8]) -> Result<(&'a [u8; 4], Option<&'a [u8]>), TextureError> {
    let mut read = || {
        let (length, rest) = file.split_first_chunk()?;
        let (chunk, rest) = rest.split_at_checked((u32::from_be_bytes(*length) as usize).checked_add(4)?)?;
        let (name, contents) = chunk.split_first_chunk()?;
        let checksum;
        (checksum, *file) = rest.split_first_chunk()?;
        Some((name, (u32::from_be_bytes(*checksum) == crc32(chunk)).then_some(contents)))
    };
    read().ok_or_else(cut_short)
}

fn crc32(bytes: &[u8]) -> u32 {
    let mut register = u32::MAX;
    for &byte in bytes {
        register ^= u32::from(byte);
        for _ in 0..8 {
            register = (register >> 1) ^ ((register & 1) * 0xEDB8_8320);
        }
    }
    !register
}

impl Format<'_> {
    fn new(colour_type: u8, depth: u8) -> Option<Self> {
        let channels = match (colour_type, depth) {
            (0, 1 | 2 | 4 | 8 | 16) | (3, 1 | 2 | 4 | 8) => 1,
            (4, 8 | 16) => 2,
            (2, 8 | 16) => 3,
            (6, 8 | 16) => 4,
            _ => return None,
        };
        Some(Self { colour_type, depth: depth.into(), channels, palette: &[], transparency: &[] })
    }

    /// How many bytes this many pixels take.
    fn bytes_of(&self, pixels: usize) -> usize {
        (pixels * self.channels * self.depth).div_ceil(8)
    }

    fn pixel(&self, row: &[u8], x: usize) -> Rgba {
        let mut samples = [0; 4];
        let mut is_clear = self.colour_type & ALPHA == 0 && self.transparency.len() >= 2 * self.channels;
        let (bits, is_wide) = (self.depth.min(8), self.depth == 16);
        let most = u8::MAX >> (8 - bits);
        for (channel, scaled) in samples[..self.channels].iter_mut().enumerate() {
            let bit = (x * self.channels + channel) * self.depth;
            let sample = row[bit / 8] >> (8 - bits - bit % 8) & most;
            if self.colour_type & INDEXED != 0 {
                let [red, green, blue] =
                    *self.palette.as_chunks().0.get(usize::from(sample)).unwrap_or(&[0; 3]);
                return [red, green, blue, *self.transparency.get(usize::from(sample)).unwrap_or(&u8::MAX)];
            }
            is_clear = is_clear
                && self.transparency[2 * channel + 1] == if is_wide { row[bit / 8 + 1] } else { sample }
                && (!is_wide || self.transparency[2 * channel] == sample);
            *scaled = sample * (u8::MAX / most);
        }
        let opaque = if is_clear { 0 } else { u8::MAX };
        let alpha = if self.colour_type & ALPHA == 0 { opaque } else { samples[self.channels - 1] };
        let [first, green, blue, _] = samples;
        if self.colour_type & COLOURED == 0 {
            [first, first, first, alpha]
        } else {
            [first, green, blue, alpha]
        }
    }
}

fn cut_short() -> TextureError {
    TextureError::new(format_args!("The PNG is cut short."))
}

fn damaged() -> TextureError {
    TextureError::new(format_args!("The PNG is damaged."))
}
