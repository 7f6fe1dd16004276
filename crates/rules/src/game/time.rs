//! The rules count in ticks.

pub const TICKS_PER_SECOND: u32 = 60;
/// The clock stops here, after 414 days of play, so that no moment to come overflows.
pub const LAST_TICK: u32 = 1 << 31;

/// A duration in ticks.
pub const fn seconds(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32 + 0.5) as u32
}

/// A speed in cells a tick.
pub const fn per_tick(cells_a_second: f32) -> f32 {
    cells_a_second / TICKS_PER_SECOND as f32
}
