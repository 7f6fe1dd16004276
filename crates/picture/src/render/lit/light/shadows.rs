//! How much of one lamp gets to each cell round it. Light is passed outward from cell to cell, which
//! costs far less than rays do, and softens a shadow with its length.

use glam::Vec4;

use crate::world::grid::Cell;
use crate::world::tile::{Door, DoorKind, Tile, Tiles};

/// Cells. No lamp lights further.
pub const MOST_REACH: i32 = 15;
const SIDE: usize = 2 * MOST_REACH as usize + 3;
pub const CORNERS: [Cell; 4] = [Cell::ZERO, Cell::X, Cell::Y, Cell::ONE];

#[derive(Clone, Copy, Default)]
struct ShadowCell {
    arrives: f32,
    leaves: f32,
    /// 1 unless it is a wall or a pillar.
    open: f32,
}

pub struct Shadows {
    source: Cell,
    spots: Vec<ShadowCell>,
}

impl Default for Shadows {
    fn default() -> Self {
        Self { source: Cell::ZERO, spots: vec![ShadowCell::default(); SIDE * SIDE] }
    }
}

#[inline]
fn index(offset: Cell) -> usize {
    (offset.y + MOST_REACH + 1) as usize * SIDE + (offset.x + MOST_REACH + 1) as usize
}

impl Shadows {
    /// For the cells within `reach` of `source` along both axes. It is as if doors never opened.
    pub fn cast(&mut self, tiles: &Tiles, source: Cell, reach: i32) {
        self.source = source;
        for quarter in CORNERS.map(|corner| corner * 2 - 1) {
            let [across, down] = [Cell::X, Cell::Y].map(|axis| axis * quarter);
            for y in 0..reach + 2 {
                for x in 0..reach + 2 {
                    let offset = Cell::new(x, y) * quarter;
                    let (open, clear) = match tiles.get(source + offset) {
                        Some(Tile::Floor | Tile::Door(Door { kind: DoorKind::Gate, .. })) => (1.0, 1.0),
                        Some(Tile::Door(_)) => (1.0, 0.0),
                        _ => (0.0, 0.0),
                    };
                    let from = |step: Cell| self.spots[index(offset - step)];
                    let (arrives, leaves) = if x + y == 0 {
                        (1.0, 1.0)
                    } else {
                        let slant = x.min(y) as f32 / x.max(y) as f32;
                        // None gets between walls that touch at a corner.
                        let aslant = from(across + down).leaves * from(across).open.max(from(down).open);
                        let arrives =
                            from(if x > y { across } else { down }).leaves * (1.0 - slant) + aslant * slant;
                        (arrives, arrives * clear)
                    };
                    self.spots[index(offset)] = ShadowCell { arrives: arrives * open, leaves, open };
                }
            }
        }
    }

    /// The share that gets to each of a cell's [`CORNERS`]. It is the mean over the cells that meet there,
    /// so that neighbours agree. One that touches `cell` only at that point is left out, or light would leak.
    pub fn at_corners(&self, cell: Cell) -> Vec4 {
        let at = |step: Cell| self.spots[index(cell - self.source + step)];
        let mut shares = Vec4::ZERO;
        for (lane, corner) in CORNERS.into_iter().enumerate() {
            let outward = corner * 2 - 1;
            let (own, beside, ahead, beyond) =
                (at(Cell::ZERO), at(outward * Cell::X), at(outward * Cell::Y), at(outward));
            let joined = beside.open.max(ahead.open);
            shares[lane] = (own.arrives + beside.arrives + ahead.arrives + beyond.arrives * joined)
                / (own.open + beside.open + ahead.open + beyond.open * joined).max(1.0);
        }
        shares
    }
}
