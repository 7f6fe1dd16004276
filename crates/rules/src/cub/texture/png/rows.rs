//! A PNG's rows: each is the number of a filter, and then its bytes less what that filter predicts.

use super::Format;

/// Some of the picture's pixels: the first, and the steps across and down to the others.
pub struct Pass([u8; 4]);

pub fn passes(is_interlaced: bool) -> &'static [Pass] {
    const ADAM_7: &[Pass] = &[
        Pass([0, 0, 8, 8]),
        Pass([4, 0, 8, 8]),
        Pass([0, 4, 4, 8]),
        Pass([2, 0, 4, 4]),
        Pass([0, 2, 2, 4]),
        Pass([1, 0, 2, 2]),
        Pass([0, 1, 1, 2]),
    ];
    if is_interlaced { ADAM_7 } else { &[Pass([0, 0, 1, 1])] }
}

impl Pass {
    /// How many columns and rows it has.
    fn size(&self, width: usize, height: usize) -> (usize, usize) {
        let (x, y) = self.place(0, 0);
        let columns = width.saturating_sub(x).div_ceil(self.0[2].into());
        (columns, if columns == 0 { 0 } else { height.saturating_sub(y).div_ceil(self.0[3].into()) })
    }

    fn place(&self, column: usize, row: usize) -> (usize, usize) {
        let [x, y, across, down] = self.0;
        (usize::from(x) + column * usize::from(across), usize::from(y) + row * usize::from(down))
    }
}

/// In bytes.
pub fn length(passes: &[Pass], format: &Format, width: usize, height: usize) -> usize {
    let sizes = passes.iter().map(|pass| pass.size(width, height));
    sizes.map(|(columns, rows)| (1 + format.bytes_of(columns)) * rows).sum()
}

/// Red, green, blue and alpha. Nothing if a filter is unknown.
pub fn pixels(
    mut bytes: Vec<u8>,
    passes: &[Pass],
    format: &Format,
    width: usize,
    height: usize,
) -> Option<Vec<u8>> {
    let (mut rgba, mut rest) = (vec![0; width * height * 4], &mut bytes[..]);
    for pass in passes {
        let (columns, rows) = pass.size(width, height);
        let mut above: &[u8] = &[];
        for row in 0..rows {
            let (filter, line) = rest.split_off_mut(..=format.bytes_of(columns))?.split_first_mut()?;
            unfilter(*filter, line, above, format.bytes_of(1))?;
            for column in 0..columns {
                let (x, y) = pass.place(column, row);
                rgba.as_chunks_mut().0[y * width + x] = format.pixel(line, column);
            }
            above = line;
        }
    }
    Some(rgba)
}

fn unfilter(filter: u8, line: &mut [u8], above: &[u8], pixel_bytes: usize) -> Option<()> {
    let byte = |line: &[u8], place: usize| line.get(place).map_or(0, |&byte| i32::from(byte));
    for place in 0..line.len() {
        let before = place.wrapping_sub(pixel_bytes);
        let (left, up) = (byte(line, before), byte(above, place));
        let prediction = match filter {
            0 => break,
            1 => left,
            2 => up,
            3 => (left + up) >> 1,
            4 => paeth(left, up, byte(above, before)),
            _ => return None,
        };
        line[place] = line[place].wrapping_add(prediction as u8);
    }
    Some(())
}

/// The neighbour nearest to the plane through all three.
fn paeth(left: i32, up: i32, corner: i32) -> i32 {
    let miss = |neighbour: i32| (left + up - corner - neighbour).abs();
    let nearer = if miss(up) <= miss(corner) { up } else { corner };
    if miss(left) <= miss(nearer) { left } else { nearer }
}
