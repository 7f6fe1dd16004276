//! Types that `minicbor` does not know, each as a plain one that it does: `#[cbor(with = "plain")]`.

use std::rc::Rc;

use enumset::{EnumSet, EnumSetType};
use glam::{IVec2, Vec2, Vec3};
use minicbor::bytes::ByteArray;
use minicbor::decode::{self, Decoder};
use minicbor::encode::{self, Encoder, Write};
use minicbor::{Decode, Encode};
use rand::SeedableRng;

use super::Fault;
use crate::world::seed::Random;

/// In cells, and far above any level's side. No sum or product of a few cells overflows.
const FURTHEST_CELL: u32 = 1 << 12;

pub trait AsPlain: Sized {
    type Plain: Encode<()> + for<'b> Decode<'b, ()>;

    fn to_plain(&self) -> Self::Plain;
    fn from_plain(plain: Self::Plain) -> Result<Self, Fault>;
}

pub fn encode<C, W: Write>(
    value: &impl AsPlain,
    encoder: &mut Encoder<W>,
    _: &mut C,
) -> Result<(), encode::Error<W::Error>> {
    encoder.encode(value.to_plain())?.ok()
}

pub fn decode<C, T: AsPlain>(decoder: &mut Decoder, _: &mut C) -> Result<T, decode::Error> {
    T::from_plain(decoder.decode()?).map_err(decode::Error::custom)
}

impl AsPlain for Vec2 {
    type Plain = [f32; 2];

    fn to_plain(&self) -> Self::Plain {
        self.to_array()
    }

    fn from_plain(plain: Self::Plain) -> Result<Self, Fault> {
        Ok(plain.into())
    }
}

impl AsPlain for Vec3 {
    type Plain = [f32; 3];

    fn to_plain(&self) -> Self::Plain {
        self.to_array()
    }

    fn from_plain(plain: Self::Plain) -> Result<Self, Fault> {
        Ok(plain.into())
    }
}

impl AsPlain for IVec2 {
    type Plain = [i32; 2];

    fn to_plain(&self) -> Self::Plain {
        self.to_array()
    }

    fn from_plain(plain: Self::Plain) -> Result<Self, Fault> {
        let is_near = plain.iter().all(|along| along.unsigned_abs() <= FURTHEST_CELL);
        is_near.then_some(plain.into()).ok_or(Fault::Malformed)
    }
}

impl AsPlain for u128 {
    type Plain = [u64; 2];

    fn to_plain(&self) -> Self::Plain {
        [*self as u64, (self >> 64) as u64]
    }

    fn from_plain([low, high]: Self::Plain) -> Result<Self, Fault> {
        Ok(Self::from(high) << 64 | Self::from(low))
    }
}

impl AsPlain for Random {
    type Plain = ByteArray<16>;

    fn to_plain(&self) -> Self::Plain {
        self.state().into()
    }

    fn from_plain(state: Self::Plain) -> Result<Self, Fault> {
        Ok(Self::from_seed(*state))
    }
}

impl<T: EnumSetType + Encode<()> + for<'b> Decode<'b, ()>> AsPlain for EnumSet<T> {
    type Plain = Vec<T>;

    fn to_plain(&self) -> Self::Plain {
        self.iter().collect()
    }

    fn from_plain(members: Self::Plain) -> Result<Self, Fault> {
        Ok(members.into_iter().collect())
    }
}

impl<T: AsPlain> AsPlain for Option<T> {
    type Plain = Option<T::Plain>;

    fn to_plain(&self) -> Self::Plain {
        self.as_ref().map(T::to_plain)
    }

    fn from_plain(plain: Self::Plain) -> Result<Self, Fault> {
        plain.map(T::from_plain).transpose()
    }
}

impl<T: AsPlain> AsPlain for Vec<T> {
    type Plain = Vec<T::Plain>;

    fn to_plain(&self) -> Self::Plain {
        self.iter().map(T::to_plain).collect()
    }

    fn from_plain(plain: Self::Plain) -> Result<Self, Fault> {
        plain.into_iter().map(T::from_plain).collect()
    }
}

impl AsPlain for Rc<str> {
    type Plain = String;

    fn to_plain(&self) -> String {
        self.to_string()
    }

    fn from_plain(text: String) -> Result<Self, Fault> {
        Ok(text.into())
    }
}
