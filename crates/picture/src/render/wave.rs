//! A wave that costs far less than a sine.

/// From 1 down to -1 and back, for each whole number from 0 on.
#[inline]
pub fn zigzag(phase: f32) -> f32 {
    (phase - (phase as i32) as f32 - 0.5).abs() * 4.0 - 1.0
}
