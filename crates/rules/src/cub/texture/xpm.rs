//! XPM: a C array of strings, which hold a header, then the palette, then the rows of pixels.

use fnv::FnvHashMap;

use super::{Rgba, Texture, TextureError, check_size, xpm_colour};
use crate::cub::text::Quoted;

/// Black, as `MiniLibX` draws it. Converters rely on that, and write black as `opaque`.
const UNKNOWN_COLOUR: Rgba = [0, 0, 0, u8::MAX];

/// The array may be declared in any way, so its header tells, or else the usual first comment.
pub fn is_xpm(bytes: &[u8]) -> bool {
    bytes.starts_with(b"/* XPM") || Strings(bytes).next().and_then(read_header).is_some()
}

pub fn decode(bytes: &[u8]) -> Result<Texture, TextureError> {
    let mut strings = Strings(bytes);
    let [width, height, colours, code_length] = strings.next().and_then(read_header).ok_or_else(|| {
        TextureError(
            "The XPM does not begin with its width, height, number of colours and characters a pixel.".into(),
        )
    })?;
    check_size(width, height)?;
    let palette = read_palette(&mut strings, colours, code_length)?;

    // A header may promise more pixels than the file has room for.
    let mut rgba = Vec::with_capacity((width * height).min(bytes.len()) * 4);
    for row in 1..=height {
        let text = strings
            .next()
            .ok_or_else(|| TextureError(format!("The XPM ends after {} of its {height} rows.", row - 1)))?;
        let codes = text.chunks_exact(code_length);
        if codes.len() < width {
            let found = codes.len();
            return Err(TextureError(format!("Row {row} of the XPM has {found} of its {width} pixels.")));
        }
        for code in codes.take(width) {
            rgba.extend(palette.get(code).ok_or_else(|| {
                let code = String::from_utf8_lossy(code);
                TextureError(format!("Row {row} of the XPM uses {}, which has no colour.", Quoted(&code)))
            })?);
        }
    }
    Ok(Texture { width, height, rgba })
}

/// A hot spot and `XPMEXT` may follow the four numbers.
fn read_header(text: &[u8]) -> Option<[usize; 4]> {
    let mut words = str::from_utf8(text).ok()?.split_ascii_whitespace();
    let mut number = || words.next()?.parse().ok();
    Some([number()?, number()?, number()?, number().filter(|&code_length| code_length > 0)?])
}

fn read_palette<'a>(
    strings: &mut Strings<'a>,
    colours: usize,
    code_length: usize,
) -> Result<FnvHashMap<&'a [u8], Rgba>, TextureError> {
    let mut palette = FnvHashMap::default();
    for read in 0..colours {
        let entry = strings
            .next()
            .ok_or_else(|| TextureError(format!("The XPM ends after {read} of its {colours} colours.")))?;
        let (code, definition) = entry.split_at(code_length.min(entry.len()));
        let colour = xpm_colour::read(&String::from_utf8_lossy(definition));
        palette.insert(code, colour.unwrap_or(UNKNOWN_COLOUR));
    }
    Ok(palette)
}

/// The string literals of C source, but for those in comments and directives. As in X11's reader,
/// a backslash is an ordinary character.
struct Strings<'a>(&'a [u8]);

impl<'a> Strings<'a> {
    /// Skips `opening` bytes, and returns what lies between them and `closing`.
    fn take_enclosed<const LENGTH: usize>(
        &mut self,
        opening: usize,
        closing: [u8; LENGTH],
    ) -> Option<&'a [u8]> {
        let rest = &self.0[opening..];
        let length = rest.windows(LENGTH).position(|window| window == closing)?;
        self.0 = &rest[length + LENGTH..];
        Some(&rest[..length])
    }

    fn next(&mut self) -> Option<&'a [u8]> {
        loop {
            match self.0 {
                [] => return None,
                [b'"', ..] => return self.take_enclosed(1, *b"\""),
                [b'/', b'*', ..] => _ = self.take_enclosed(2, *b"*/")?,
                [b'/', b'/', ..] => _ = self.take_enclosed(2, *b"\n")?,
                [b'#', ..] => _ = self.take_enclosed(1, *b"\n")?,
                [_, rest @ ..] => self.0 = rest,
            }
        }
    }
}
