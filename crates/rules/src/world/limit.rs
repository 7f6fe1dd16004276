//! Keeping a number between two others.

/// As `f32::clamp`, but a NaN gives `least`. The standard one can panic with its bounds in the
/// message, and printing floats would add 9 KB to the download.
pub fn limit(value: f32, least: f32, most: f32) -> f32 {
    let value = if value > least { value } else { least };
    if value < most { value } else { most }
}
