//! The figures that a run adds up, such as kills and treasure.

/// A count stops here. A save holds it, and sums of a few do not overflow.
pub const LARGEST: u32 = 1 << 29;

pub fn add(count: &mut u32, amount: u32) {
    *count = count.saturating_add(amount).min(LARGEST);
}
