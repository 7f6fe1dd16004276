//! Fills in the hollows that chance has left with no way out.

use super::site::{Part, Site};
use crate::world::footing::{can_stand, can_step};
use crate::world::grid::{CARDINALS, Cell, Grid};
use crate::world::tile::Tile;

/// A larger hollow would be missed, so the level is begun again.
const MOST_FILLED: i32 = 30;

/// Returns the cells that can be walked to, outside the drawn rooms.
pub fn fill_hollows(site: &mut Site) -> Option<Grid<bool>> {
    let (has_way_out, mut filled) = (spread(site, false), 0);
    for cell in site.parts.cells() {
        if !matches!(site.parts[cell], Part::Rock | Part::Drawn)
            && !has_way_out[cell]
            && can_stand(&site.level, cell)
        {
            site.clear(cell);
            match site.manner.gulf.filter(|_| site.manner.has_sky) {
                Some(void) => site.cover(cell, void),
                None => site.build(cell, Tile::Wall, 60),
            }
            filled += 1;
        }
    }
    (filled <= MOST_FILLED).then(|| spread(site, true))
}

/// The cells that can be walked to from an aisle, or else those from which one can be.
fn spread(site: &Site, is_outward: bool) -> Grid<bool> {
    let mut reached = site.aisles.clone();

    let mut queue: Vec<Cell> =
        reached.cells().filter(|&cell| reached[cell] && site.parts[cell] != Part::Drawn).collect();
    while let Some(cell) = queue.pop() {
        for next in CARDINALS.map(|step| cell + step) {
            let (from, to) = if is_outward { (cell, next) } else { (next, cell) };
            if reached.get(next) == Some(false)
                && site.parts[next] != Part::Drawn
                && can_stand(&site.level, from)
                && can_step(&site.level, from, to)
            {
                reached[next] = true;
                queue.push(next);
            }
        }
    }
    reached
}
