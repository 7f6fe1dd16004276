//! Fills in the hollows that chance has left with no way out.

use super::site::{Part, Site};
use crate::world::footing::{can_stand, can_step};
use crate::world::grid::CARDINALS;
use crate::world::terrain::Ground;
use crate::world::tile::Tile;

/// Cells. Any more would spoil the heart.
const MOST_FILLED: i32 = 30;

/// It leaves `site.walked` as the cells that can be walked to.
pub fn fill_hollows(site: &mut Site) -> Option<()> {
    let mut filled = 0;
    spread(site, false);
    for cell in site.parts.cells() {
        if !matches!(site.parts[cell], Part::Rock | Part::Drawn)
            && !site.walked[cell]
            && can_stand(&site.level, cell)
        {
            site.clear(cell);
            if site.generator.is_void() {
                site.cover(cell, Ground::Void);
            } else {
                site.build(cell, Tile::Wall, 60);
            }
            filled += 1;
        }
    }
    spread(site, true);
    (filled <= MOST_FILLED).then_some(())
}

/// Marks the cells that can be walked to from an aisle, or else those from which one can be.
fn spread(Site { level, parts, aisles, walked, .. }: &mut Site, is_outward: bool) {
    let mut queue = Vec::new();
    for cell in parts.cells() {
        walked[cell] = aisles[cell] && parts[cell] != Part::Drawn;
        if walked[cell] {
            queue.push(cell);
        }
    }
    while let Some(cell) = queue.pop() {
        for &step in &CARDINALS {
            let next = cell + step;
            let (from, to) = if is_outward { (cell, next) } else { (next, cell) };
            if walked.get(next) == Some(false)
                && parts[next] != Part::Drawn
                && can_stand(level, from)
                && can_step(level, from, to)
            {
                walked[next] = true;
                queue.push(next);
            }
        }
    }
}
