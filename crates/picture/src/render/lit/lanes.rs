//! Arithmetic on four lanes at once, where glam would go lane by lane through `libm`.

use glam::{Mat4, Vec4, Vec4Swizzles};

/// How bright each channel looks. Blue counts for more than it does to the eye, or no blue wall would get ink.
pub const BRIGHTNESS: Vec4 = Vec4::new(0.33, 0.47, 0.2, 0.0);

#[inline]
pub fn sqrt(lanes: Vec4) -> Vec4 {
    #[cfg(target_feature = "simd128")]
    return core::arch::wasm32::f32x4_sqrt(lanes.into()).into();
    #[cfg(not(target_feature = "simd128"))]
    Vec4::from(lanes.to_array().map(f32::sqrt))
}

#[inline]
pub fn floor(lanes: Vec4) -> Vec4 {
    #[cfg(target_feature = "simd128")]
    return core::arch::wasm32::f32x4_floor(lanes.into()).into();
    #[cfg(not(target_feature = "simd128"))]
    Vec4::from(lanes.to_array().map(f32::floor))
}

/// The sum of the lanes, in every lane.
#[inline]
pub fn total(lanes: Vec4) -> Vec4 {
    let pairs = lanes + lanes.yxwz();
    pairs + pairs.zwxy()
}

/// A colour's brightness, in every lane.
#[inline]
pub fn brightness(colour: Vec4) -> Vec4 {
    total(colour * BRIGHTNESS)
}

#[inline]
pub fn saturate(lanes: Vec4) -> Vec4 {
    lanes.max(Vec4::ZERO).min(Vec4::ONE)
}

/// The first lane of each, then the second of each, and so on.
#[inline]
pub fn transpose([a, b, c, d]: [Vec4; 4]) -> [Vec4; 4] {
    let Mat4 { x_axis, y_axis, z_axis, w_axis } = Mat4::from_cols(a, b, c, d).transpose();
    [x_axis, y_axis, z_axis, w_axis]
}

/// For each of four cells, its eight samples combined.
#[inline]
pub fn fold_each([a, b, c, d]: &[[Vec4; 2]; 4], with: impl Fn(Vec4, Vec4) -> Vec4) -> Vec4 {
    let [a, b, c, d] = transpose([with(a[0], a[1]), with(b[0], b[1]), with(c[0], c[1]), with(d[0], d[1])]);
    with(with(a, b), with(c, d))
}

/// The texel that each place falls in, along a side that is a power of two and repeats. Adding a
/// large number leaves the whole part in the low bits, at less cost than a cast.
#[inline]
pub fn wrap(places: Vec4, side: u32) -> [u32; 4] {
    let (shifted, mask) = (places - 0.5 + 12_582_912.0, side - 1);
    #[cfg(target_feature = "simd128")]
    {
        use core::arch::wasm32::{u32x4_extract_lane as lane, u32x4_splat, v128_and};
        let bits = v128_and(shifted.into(), u32x4_splat(mask));
        [lane::<0>(bits), lane::<1>(bits), lane::<2>(bits), lane::<3>(bits)]
    }
    #[cfg(not(target_feature = "simd128"))]
    shifted.to_array().map(|place| place.to_bits() & mask)
}

#[inline]
pub fn from_bytes([a, b, c, d]: [u8; 4]) -> Vec4 {
    #[cfg(target_feature = "simd128")]
    {
        use core::arch::wasm32::{f32x4_convert_i32x4, u32x4};
        f32x4_convert_i32x4(u32x4(a.into(), b.into(), c.into(), d.into())).into()
    }
    #[cfg(not(target_feature = "simd128"))]
    Vec4::new(a.into(), b.into(), c.into(), d.into())
}

/// The low bytes, and the high ones.
#[inline]
pub fn from_byte_pairs([a, b, c, d]: [u16; 4]) -> [Vec4; 2] {
    #[cfg(target_feature = "simd128")]
    {
        use core::arch::wasm32::{f32x4_convert_i32x4 as floats, u32x4, u32x4_shr, u32x4_splat, v128_and};
        let pairs = u32x4(a.into(), b.into(), c.into(), d.into());
        [floats(v128_and(pairs, u32x4_splat(255))).into(), floats(u32x4_shr(pairs, 8)).into()]
    }
    #[cfg(not(target_feature = "simd128"))]
    [0, 8].map(|shift| from_bytes([a, b, c, d].map(|pair| (pair >> shift) as u8)))
}

/// Each lane's neighbour to the left, with the last of `before` coming in.
#[inline]
pub fn shifted(before: Vec4, lanes: Vec4) -> Vec4 {
    Vec4::new(before.w, lanes.x, lanes.y, lanes.z)
}
