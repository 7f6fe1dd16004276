//! Lets a field of another crate's type be saved, with `#[cbor(with = "cbor")]`.

use enumset::{EnumSet, EnumSetType};
use glam::{IVec2, Vec2};
use minicbor::decode::Error as DecodeError;
use minicbor::encode::{Error as EncodeError, Write};
use minicbor::{Decode, Decoder, Encode, Encoder};
use rand::SeedableRng;

use crate::world::seed::Random;

/// A type that is saved as a plainer one.
pub trait SavedAs {
    type Plain: Encode<()> + for<'bytes> Decode<'bytes, ()>;

    fn to_plain(&self) -> Self::Plain;
    fn from_plain(plain: Self::Plain) -> Self;
}

pub fn encode<C, T: SavedAs, W: Write>(
    value: &T,
    to: &mut Encoder<W>,
    _: &mut C,
) -> Result<(), EncodeError<W::Error>> {
    to.encode(value.to_plain())?.ok()
}

pub fn decode<C, T: SavedAs>(from: &mut Decoder, _: &mut C) -> Result<T, DecodeError> {
    from.decode().map(T::from_plain)
}

impl SavedAs for Vec2 {
    type Plain = (f32, f32);

    fn to_plain(&self) -> Self::Plain {
        (*self).into()
    }

    fn from_plain(plain: Self::Plain) -> Self {
        plain.into()
    }
}

impl SavedAs for IVec2 {
    type Plain = (i32, i32);

    fn to_plain(&self) -> Self::Plain {
        (*self).into()
    }

    fn from_plain(plain: Self::Plain) -> Self {
        plain.into()
    }
}

impl SavedAs for Random {
    type Plain = minicbor::bytes::ByteArray<16>;

    fn to_plain(&self) -> Self::Plain {
        self.state().into()
    }

    fn from_plain(plain: Self::Plain) -> Self {
        Self::from_seed(plain.into())
    }
}

impl<T: EnumSetType + Encode<()> + for<'bytes> Decode<'bytes, ()>> SavedAs for EnumSet<T> {
    type Plain = Vec<T>;

    fn to_plain(&self) -> Self::Plain {
        self.iter().collect()
    }

    fn from_plain(plain: Self::Plain) -> Self {
        plain.into_iter().collect()
    }
}
