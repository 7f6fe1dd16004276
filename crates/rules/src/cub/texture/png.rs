//! PNG, by way of the `png` crate.

use std::io::Cursor;

use png::{ColorType, Decoder, DecodingError, Limits, Transformations};

use super::{Texture, TextureError, check_size};
use crate::cub::MAX_FILE_BYTES;

pub fn is_png(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x89PNG")
}

pub fn decode(bytes: &[u8]) -> Result<Texture, TextureError> {
    let mut decoder = Decoder::new_with_limits(Cursor::new(bytes), Limits { bytes: MAX_FILE_BYTES });
    // Neither changes a pixel, and a small one can unpack to a huge one.
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
    let header = decoder.read_header_info().map_err(explain)?;
    let (width, height) = (header.width as usize, header.height as usize);
    check_size(width, height)?;

    let mut reader = decoder.read_info().map_err(explain)?;
    // The crate panics on a palette that ends partway through a colour.
    if reader.info().palette.as_ref().is_some_and(|palette| palette.len() % 3 != 0) {
        return Err(damaged());
    }
    let mut rgba = vec![0; width * height * 4];
    let frame = reader.next_frame(&mut rgba).map_err(explain)?;
    if frame.color_type == ColorType::GrayscaleAlpha {
        spread_greys(&mut rgba);
    }
    Ok(Texture { width, height, rgba })
}

/// Turns the pairs of grey and alpha in the buffer's first half into pixels that fill it.
fn spread_greys(bytes: &mut [u8]) {
    for pixel in (0..bytes.len() / 4).rev() {
        let (grey, alpha) = (bytes[pixel * 2], bytes[pixel * 2 + 1]);
        bytes[pixel * 4..][..4].copy_from_slice(&[grey, grey, grey, alpha]);
    }
}

/// The crate's own messages are for programmers, and would add to the download.
#[expect(clippy::needless_pass_by_value, reason = "it is given to `map_err`")]
fn explain(error: DecodingError) -> TextureError {
    match error {
        DecodingError::IoError(_) => TextureError::new(format_args!("The PNG is cut short.")),
        DecodingError::LimitsExceeded => TextureError::new(format_args!("The PNG needs too much memory.")),
        DecodingError::Format(_) | DecodingError::Parameter(_) => damaged(),
    }
}

fn damaged() -> TextureError {
    TextureError::new(format_args!("The PNG is damaged."))
}
