//! The `png` crate's reading of a file, which ours must match.

use std::io::Cursor;

use png::{ColorType, Decoder, Transformations};

use crate::cub::Texture;

/// Its pixels, unless the crate refuses it, or it is an animation or too large to be kept whole.
fn pixels(file: &[u8]) -> Option<Vec<[u8; 4]>> {
    let mut decoder = Decoder::new(Cursor::new(file));
    decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
    let header = decoder.read_header_info().ok()?;
    let count = (header.width.max(header.height) <= 96).then(|| (header.width * header.height) as usize)?;
    let mut reader = decoder.read_info().ok()?;
    // The crate panics on a palette that ends partway through a colour.
    let is_ragged = reader.info().palette.as_ref().is_some_and(|palette| palette.len() % 3 != 0);
    if is_ragged || reader.info().frame_control.is_some() {
        return None;
    }
    let mut bytes = vec![0; count * 4];
    Some(if reader.next_frame(&mut bytes).ok()?.color_type == ColorType::GrayscaleAlpha {
        bytes.as_chunks().0[..count].iter().map(|&[grey, alpha]| [grey, grey, grey, alpha]).collect()
    } else {
        bytes.as_chunks().0.to_vec()
    })
}

/// Whether the crate reads it. If it does, we must read the same.
pub fn agrees(file: &[u8]) -> bool {
    let Some(theirs) = pixels(file) else { return false };
    // A clear pixel keeps no colour.
    let theirs: Vec<_> = theirs.into_iter().map(|pixel| if pixel[3] == 0 { [0; 4] } else { pixel }).collect();
    assert_eq!(Texture::decode(file).unwrap().pixels(), theirs);
    true
}
