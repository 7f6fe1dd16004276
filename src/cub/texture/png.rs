//! PNG, by way of `minipng`, which adds a quarter as much to the download as the `png` crate.

use minipng::Error;

use super::{Texture, TextureError, check_size};

pub fn is_png(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x89PNG")
}

pub fn decode(bytes: &[u8]) -> Result<Texture, TextureError> {
    let header = minipng::decode_png_header(bytes).map_err(|error| explain(&error))?;
    let (width, height) = (header.width() as usize, header.height() as usize);
    check_size(width, height)?;
    let mut rgba = vec![0; header.required_bytes_rgba8bpc()];
    minipng::decode_png(bytes, &mut rgba)
        .and_then(|mut image| image.convert_to_rgba8bpc())
        .map_err(|error| explain(&error))?;
    // The pixels are at the front of the buffer, and the rest was the decoder's working space.
    rgba.truncate(width * height * 4);
    Ok(Texture { width, height, rgba })
}

fn explain(error: &Error) -> TextureError {
    match error {
        Error::UnsupportedInterlace => {
            TextureError::new(format_args!("The PNG is interlaced: save it again without interlacing."))
        }
        Error::UnexpectedEof => TextureError::new(format_args!("The PNG is cut short.")),
        _ => TextureError::new(format_args!("The PNG cannot be decoded: {error}.")),
    }
}
