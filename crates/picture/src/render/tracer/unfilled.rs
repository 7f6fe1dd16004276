//! The rows of a column that nothing nearer has covered.

use std::ops::Range;

/// A view under a bridge, over it and over a lintel has three. With more than this, the
/// farthest things show through a sliver of something nearer.
const MOST_GAPS: usize = 16;

pub struct Unfilled {
    /// Each is a first row and the row after the last, in no order.
    gaps: [(u8, u8); MOST_GAPS],
    count: usize,
}

impl Unfilled {
    pub fn new(rows: usize) -> Self {
        Self { gaps: [(0, rows as u8); MOST_GAPS], count: 1 }
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// The row after the lowest.
    pub fn end(&self) -> usize {
        self.gaps[..self.count].iter().fold(0, |lowest, gap| lowest.max(gap.1.into()))
    }

    /// Calls `fill` with each part of `rows` that is unfilled, which it then no longer is.
    #[inline]
    pub fn take(&mut self, rows: Range<usize>, mut fill: impl FnMut(Range<usize>)) {
        if rows.is_empty() {
            return;
        }
        for index in (0..self.count).rev() {
            let (top, bottom) = self.gaps[index];
            let (start, end) = (rows.start.max(top.into()), rows.end.min(bottom.into()));
            if start >= end {
                continue;
            }
            fill(start..end);
            let (above, below) = ((top, start as u8), (end as u8, bottom));
            match (above.0 < above.1, below.0 < below.1) {
                (true, true) if self.count == MOST_GAPS => {}
                (true, true) => {
                    (self.gaps[index], self.gaps[self.count]) = (above, below);
                    self.count += 1;
                }
                (true, false) => self.gaps[index] = above,
                (false, true) => self.gaps[index] = below,
                (false, false) => {
                    self.count -= 1;
                    self.gaps[index] = self.gaps[self.count];
                }
            }
        }
    }
}
