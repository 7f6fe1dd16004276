//! A wave that costs far less than a sine.

/// From 1 down to -1 and back, for each whole number.
#[inline]
pub fn zigzag(phase: f32) -> f32 {
    (phase - phase.floor() - 0.5).abs() * 4.0 - 1.0
}
