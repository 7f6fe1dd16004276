//! PNG of any colour type and depth. Of an animation, the first picture is read.

use std::io::Cursor;

use png::{ColorType, Decoder, DecodingError, Transformations};

use super::{Texture, TextureError, check_size};

/// Only the start of the signature, so that a file whose line ends were converted is called damaged.
pub fn is_png(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x89PNG")
}

pub fn decode(bytes: &[u8]) -> Result<Texture, TextureError> {
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info().map_err(refusal)?;
    check_size(header.width as usize, header.height as usize)?;

    let mut reader = decoder.read_info().map_err(refusal)?;
    let info = reader.info();
    // The crate panics on a palette that ends partway through a colour.
    let is_ragged = info.palette.as_ref().is_some_and(|palette| !palette.len().is_multiple_of(3));
    if info.color_type == ColorType::Indexed && is_ragged {
        return Err(damaged());
    }
    let mut samples = vec![0; reader.output_buffer_size().ok_or_else(damaged)?];
    let frame = reader.next_frame(&mut samples).map_err(refusal)?;
    samples.truncate(frame.buffer_size());
    let rgba = if frame.color_type == ColorType::GrayscaleAlpha {
        samples.as_chunks().0.iter().flat_map(|&[grey, alpha]| [grey, grey, grey, alpha]).collect()
    } else {
        samples
    };
    Ok(Texture { width: frame.width as usize, height: frame.height as usize, rgba })
}

#[expect(clippy::needless_pass_by_value, reason = "it is given to `map_err`")]
fn refusal(error: DecodingError) -> TextureError {
    match error {
        // Reading from memory fails only at the end.
        DecodingError::IoError(_) => TextureError("The PNG is cut short.".into()),
        _ => damaged(),
    }
}

fn damaged() -> TextureError {
    TextureError("The PNG is damaged.".into())
}
