//! How saves, replays and challenges become bytes: CBOR by `minicbor`, with each field and variant under a number.
//!
//! A number is never changed or reused. A new field takes the next one, and is an `Option` or has `#[cbor(default)]`.

pub mod packing;
pub mod plain;

use std::error::Error as _;
use std::fmt;

use minicbor::data::Type;
use minicbor::decode::{self, Decoder};
use minicbor::encode::{self, Encoder, Write};
use minicbor::{Decode, Encode};

/// A float that counts ticks stops growing here. Sums and products of a few such stay finite.
const LARGEST_FLOAT: f32 = (1 << f32::MANTISSA_DIGITS) as f32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Malformed,
    /// It names a variant, a creature or a rule set that came later.
    Newer,
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(if *self == Self::Newer { "it is from a later release" } else { "it is malformed" })
    }
}

impl std::error::Error for Fault {}

impl From<decode::Error> for Fault {
    fn from(error: decode::Error) -> Self {
        let own = error.source().and_then(|source| source.downcast_ref().copied());
        own.unwrap_or(if error.is_unknown_variant() { Self::Newer } else { Self::Malformed })
    }
}

pub fn encode(value: &impl Encode<()>) -> Vec<u8> {
    minicbor::to_vec(value).expect("a list of bytes takes all that is written")
}

pub fn decode<T: for<'b> Decode<'b, ()>>(bytes: &[u8]) -> Result<T, Fault> {
    check_floats(bytes)?;
    Ok(minicbor::decode(bytes)?)
}

/// No rule has to allow for NaN or infinity, whichever field a forged file puts it in.
fn check_floats(bytes: &[u8]) -> Result<(), Fault> {
    let mut decoder = Decoder::new(bytes);
    while decoder.position() < bytes.len() {
        match decoder.datatype()? {
            Type::Array | Type::ArrayIndef => _ = decoder.array()?,
            Type::F32 => (decoder.f32()?.abs() <= LARGEST_FLOAT).then_some(()).ok_or(Fault::Malformed)?,
            _ => decoder.skip()?,
        }
    }
    Ok(())
}

/// It is encoded apart, as a string of bytes, so what holds it still opens if it cannot be read. It is then `None`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lenient<T>(pub Option<T>);

impl<C, T: Encode<()>> Encode<C> for Lenient<T> {
    fn encode<W: Write>(&self, encoder: &mut Encoder<W>, _: &mut C) -> Result<(), encode::Error<W::Error>> {
        encoder.bytes(&encode(&self.0))?.ok()
    }
}

impl<'a, C, T: for<'b> Decode<'b, ()>> Decode<'a, C> for Lenient<T> {
    fn decode(decoder: &mut Decoder<'a>, _: &mut C) -> Result<Self, decode::Error> {
        Ok(Self(decode(decoder.bytes()?).unwrap_or_default()))
    }
}

/// Implements `Encode` and `Decode` for an enum whose variants without a field are bare numbers, as save 3
/// released them. The derive would write each as `[number, []]`. One with a field is `[number, [field]]` in both.
macro_rules! bare_variants {
    ($name:ident { $($number:literal: $variant:ident),* } with fields { $($tag:literal: $holder:ident),* }) => {
        impl<C> minicbor::Encode<C> for $name {
            fn encode<W: minicbor::encode::Write>(
                &self,
                encoder: &mut minicbor::Encoder<W>,
                _: &mut C,
            ) -> Result<(), minicbor::encode::Error<W::Error>> {
                match self {
                    $(Self::$variant => encoder.u32($number)?.ok(),)*
                    $(Self::$holder(field) => encoder.encode(($tag, (field,)))?.ok(),)*
                }
            }
        }

        impl<'b, C> minicbor::Decode<'b, C> for $name {
            fn decode(decoder: &mut minicbor::Decoder<'b>, _: &mut C) -> Result<Self, minicbor::decode::Error> {
                let has_field = decoder.datatype()? == minicbor::data::Type::Array && decoder.array()? == Some(2);
                match (decoder.u32()?, has_field) {
                    $(($number, false) => Ok(Self::$variant),)*
                    $(($tag, true) => decoder.decode().map(|(field,)| Self::$holder(field)),)*
                    (number, _) if [$($number,)* $($tag),*].contains(&number) => Err(minicbor::decode::Error::message("wrong fields")),
                    _ => Err(minicbor::decode::Error::custom($crate::codec::Fault::Newer)),
                }
            }
        }
    };
}

pub(crate) use bare_variants;

#[cfg(test)]
mod tests;
