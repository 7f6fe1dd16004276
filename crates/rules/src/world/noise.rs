//! Cosmetic chance. It is a pure function of a place, so it needs no state and never touches the rules.

use glam::IVec2;

/// A number from 0 up to 1 that looks random. Each `purpose` gives an unrelated one.
pub fn noise(place: IVec2, purpose: u32) -> f32 {
    let mut bits = (place.x as u32).wrapping_mul(0x9e3779b1)
        ^ (place.y as u32).wrapping_mul(0x85ebca77)
        ^ purpose.wrapping_mul(0xc2b2ae3d);
    for _ in 0..2 {
        bits = (bits ^ bits >> 15).wrapping_mul(0x2c1b3c6d);
    }
    (bits >> 8) as f32 / (1 << 24) as f32
}
