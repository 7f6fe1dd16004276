//! Arithmetic on four lanes at once, where glam would go lane by lane through `libm`.

use glam::{Mat4, Vec4, Vec4Swizzles};

pub const LANES: Vec4 = Vec4::new(0.0, 1.0, 2.0, 3.0);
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

/// One group of four among `values`, in one load. `Vec4::from` would take four.
#[inline]
pub fn four(values: &[f32], group: usize) -> Vec4 {
    bytemuck::cast(values.as_chunks::<4>().0[group])
}

#[inline]
pub fn set_four(values: &mut [f32], group: usize, lanes: Vec4) {
    values.as_chunks_mut::<4>().0[group] = bytemuck::cast(lanes);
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

/// Combines them in pairs, which do not wait for each other.
#[inline]
pub fn fold([left, right]: [[Vec4; 4]; 2], with: impl Fn(Vec4, Vec4) -> Vec4) -> Vec4 {
    let pair = |index: usize| with(left[index], right[index]);
    with(with(pair(0), pair(1)), with(pair(2), pair(3)))
}

/// The texel that each place falls in, along a side that is a power of two and repeats. Adding a
/// large number leaves the whole part in the low bits, at less cost than a cast.
#[inline]
pub fn wrap(places: Vec4, side: u32) -> [u32; 4] {
    let (shifted, mask) = (places - 0.5 + 12_582_912.0, side - 1);
    #[cfg(target_feature = "simd128")]
    {
        use core::arch::wasm32::{u32x4_splat, v128_and};
        bytemuck::cast(v128_and(shifted.into(), u32x4_splat(mask)))
    }
    #[cfg(not(target_feature = "simd128"))]
    shifted.to_array().map(|place| place.to_bits() & mask)
}

/// The whole part of a small number that is not negative, by the same means.
#[inline]
pub fn whole(number: f32) -> usize {
    ((number - 0.499 + 12_582_912.0).to_bits() & 0xffff) as usize
}

/// Which of sixteen bytes goes to each lane. A place beyond them gives 0.
#[derive(Clone, Copy)]
pub struct ByteShuffle([u32; 4]);

impl ByteShuffle {
    pub fn new(places: [u8; 4]) -> Self {
        Self(places.map(|place| 0xffff_ff00 | u32::from(place)))
    }

    #[inline]
    pub fn of(self, bytes: [u8; 16]) -> Vec4 {
        #[cfg(target_feature = "simd128")]
        {
            use core::arch::wasm32::{f32x4_convert_i32x4, i8x16_swizzle};
            f32x4_convert_i32x4(i8x16_swizzle(bytemuck::cast(bytes), bytemuck::cast(self.0))).into()
        }
        #[cfg(not(target_feature = "simd128"))]
        from_bytes(self.0.map(|place| bytes.get(place as usize & 255).copied().unwrap_or(0)))
    }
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
