//! A material: a grid of shades that repeats over a wall, a floor or the sky.

use crate::lines::{for_each_line, number};
use crate::paint;
use crate::tape::{Recorder, Track};

/// Each paint, after its count of shades, and then 0; the size, the darkest shade and the grain, in percent;
/// the counts of columns and rows; and for each texel, its place among all the paints' shades.
pub fn record(text: &str, out: &mut Recorder) -> Result<(), String> {
    let (mut size, mut darkest, mut grain) = ([100; 2], 25, 0);
    let (mut shades, mut rows) = (Vec::new(), Vec::<Vec<u8>>::new());
    for_each_line(text, |line| {
        if let Some(row) = line.strip_prefix('|') {
            let texels = row.trim_end_matches('|').chars().map(|character| texel(&shades, character));
            rows.push(texels.collect::<Result<_, _>>()?);
            let is_even = !rows[0].is_empty() && rows[0].len() == rows[rows.len() - 1].len();
            return if is_even { Ok(()) } else { Err("the rows must be of one length".into()) };
        }
        match *line.split_whitespace().collect::<Vec<_>>() {
            ["size", width, height] => size = [number(width)?.max(1), number(height)?.max(1)],
            ["darkest", percent] => darkest = number(percent)?,
            ["grain", percent] => grain = number(percent)?,
            ["paint", characters, ref rest @ ..] => {
                shades.extend(characters.chars());
                out.step(characters.chars().count());
                paint::record(rest, out)?;
            }
            _ => return Err("expected size, darkest, grain, paint or a row".into()),
        }
        Ok(())
    })?;
    out.step(0);
    for number in [size[0], size[1], darkest, grain] {
        out.number(Track::Sizes, number);
    }
    out.step(rows.first().ok_or("there are no rows")?.len());
    out.step(rows.len());
    out.bytes(Track::Texels, &rows.concat());
    Ok(())
}

fn texel(shades: &[char], character: char) -> Result<u8, String> {
    let place = shades.iter().position(|&other| other == character);
    place.and_then(|place| place.try_into().ok()).ok_or_else(|| format!("no paint has the shade {character}"))
}
