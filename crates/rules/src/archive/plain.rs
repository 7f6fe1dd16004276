//! How numbers, text, lists and other crates' types are saved.

use enum_map::{EnumArray, EnumMap};
use enumset::{EnumSet, EnumSetType};
use glam::{IVec2, Vec2, Vec3};
use rand::SeedableRng;

use super::{ARRAY, Archive, BYTES, FLOAT, Fault, NEGATIVE, NULL, SIMPLE, Saved, TEXT, UNSIGNED};
use crate::world::seed::Random;

/// No count gets here in months of play.
const LARGEST_COUNT: u64 = 1 << 29;
const LARGEST_FLOAT: f32 = 1e6;
/// In cells, and far above any level's side.
const FURTHEST_CELL: u32 = 1 << 12;

/// Saved as one string of bytes, where a `Vec<u8>` is a list of numbers.
#[derive(Clone, Debug, Default)]
pub struct Bytes(pub Vec<u8>);

/// Stands for a number that no field has any more.
pub struct Retired;

/// What holds it still opens if it cannot be read, as when it names a creature that came later. It is then `None`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lenient<T>(pub Option<T>);

impl Archive {
    fn integer(&mut self, value: i64, least: i64, most: i64) -> i64 {
        if !self.is_reading() {
            let number = self.head(if value < 0 { NEGATIVE } else { UNSIGNED }, value.max(!value) as u64);
            self.insist(number <= LARGEST_COUNT);
            return value;
        }
        let (major, number) = self.read_head();
        let value = if major == NEGATIVE { !(number as i64) } else { number as i64 };
        self.insist(major <= NEGATIVE && number <= LARGEST_COUNT && (least..=most).contains(&value));
        value
    }

    fn insist(&mut self, holds: bool) {
        if !holds {
            self.refuse(Fault::Malformed);
        }
    }

    fn string(&mut self, major: u8, bytes: &mut Vec<u8>) {
        let length = self.length(major, bytes.len(), 1);
        if self.is_reading() {
            *bytes = self.take(length as u64).to_vec();
        } else {
            self.bytes.extend_from_slice(bytes);
        }
    }

    /// `value`, or else a blank and a fault.
    pub fn require<T: Saved>(&mut self, value: Option<T>) -> T {
        value.unwrap_or_else(|| {
            self.refuse(Fault::Malformed);
            T::blank()
        })
    }
}

/// Implements `Saved` for a type with no parameters, from its blank and its exchange.
macro_rules! saved {
    ($($type:ty = $blank:expr, |$value:pat_param, $archive:ident| $exchange:expr;)*) => {$(
        impl Saved for $type {
            fn blank() -> Self {
                $blank
            }

            fn exchange(&mut self, $archive: &mut Archive) {
                let $value = self;
                $exchange;
            }
        }
    )*};
}

macro_rules! integers {
    ($($type:ty),*) => {
        saved! {$(
            $type = 0, |value, archive| {
                *value = archive.integer((*value).into(), Self::MIN.into(), Self::MAX.into()) as Self;
            };
        )*}
    };
}

integers!(u8, u16, u32, i8, i16, i32);

saved! {
    u64 = 0, |value, archive| *value = archive.head(UNSIGNED, *value);
    u128 = 0, |value, archive| {
        let (mut low, mut high) = (*value as u64, (*value >> 64) as u64);
        archive.record(&mut [&mut low, &mut high]);
        *value = Self::from(high) << 64 | Self::from(low);
    };
    usize = 0, |value, archive| *value = archive.integer(*value as i64, 0, u32::MAX.into()) as Self;
    char = '\0', |value, archive| {
        let number = archive.integer(u32::from(*value).into(), 0, u32::MAX.into());
        *value = archive.require(Self::from_u32(number as u32));
    };
    bool = false, |value, archive| {
        const FALSE: u64 = 20;
        let number = archive.head(SIMPLE, FALSE + u64::from(*value)).wrapping_sub(FALSE);
        *value = archive.require((number < 2).then_some(number == 1));
    };
    f32 = 0.0, |value, archive| {
        if !archive.marker(FLOAT, true) {
            archive.refuse(Fault::Malformed);
        } else if archive.is_reading() {
            *value = Self::from_bits(archive.read_number(4) as u32);
        } else {
            archive.bytes.extend_from_slice(&value.to_be_bytes());
        }
        archive.insist(value.abs() <= LARGEST_FLOAT);
    };
    Bytes = Self::default(), |Self(bytes), archive| archive.string(BYTES, bytes);
    String = Self::new(), |text, archive| {
        let mut bytes = std::mem::take(text).into_bytes();
        archive.string(TEXT, &mut bytes);
        *text = archive.require(Self::from_utf8(bytes).ok());
    };
    Retired = Self, |_, archive| if !archive.marker(NULL, true) { archive.skip() };
    IVec2 = Self::ZERO, |Self { x, y }, archive| {
        archive.record(&mut [x, y]);
        archive.insist(x.unsigned_abs().max(y.unsigned_abs()) <= FURTHEST_CELL);
    };
    Vec2 = Self::ZERO, |Self { x, y }, archive| archive.record(&mut [x, y]);
    Vec3 = Self::ZERO, |Self { x, y, z }, archive| archive.record(&mut [x, y, z]);
    Random = Self::seed_from_u64(0), |random, archive| {
        let mut state = random.state().to_vec();
        archive.string(BYTES, &mut state);
        *random = archive.require(state[..].try_into().ok().map(Self::from_seed));
    };
}

impl<T: Saved> Saved for Option<T> {
    fn blank() -> Self {
        None
    }

    fn exchange(&mut self, archive: &mut Archive) {
        if archive.marker(NULL, self.is_none()) {
            *self = None;
        } else {
            self.get_or_insert_with(T::blank).exchange(archive);
        }
    }

    fn is_absent(&self) -> bool {
        self.is_none()
    }
}

impl<T: Saved> Saved for Lenient<T> {
    fn blank() -> Self {
        Self(None)
    }

    fn exchange(&mut self, archive: &mut Archive) {
        let mut bytes = super::write(&mut self.0);
        archive.string(BYTES, &mut bytes);
        if super::read(bytes, &mut self.0).is_err() {
            self.0 = None;
        }
    }
}

impl<T: Saved> Saved for Box<T> {
    fn blank() -> Self {
        Self::new(T::blank())
    }

    fn exchange(&mut self, archive: &mut Archive) {
        T::exchange(self, archive);
    }
}

impl<T: Saved> Saved for Vec<T> {
    fn blank() -> Self {
        Self::new()
    }

    fn exchange(&mut self, archive: &mut Archive) {
        let length = archive.length(ARRAY, self.len(), size_of::<T>());
        self.truncate(length);
        for place in 0..length {
            if place == self.len() {
                self.push(T::blank());
            }
            self[place].exchange(archive);
        }
    }
}

/// Like a record, it may grow in a later release.
fn exchange_row<T: Saved>(row: &mut [T], archive: &mut Archive) {
    for place in 0..archive.length(ARRAY, row.len(), 0) {
        match row.get_mut(place) {
            Some(value) => value.exchange(archive),
            None => archive.skip(),
        }
    }
}

impl<T: Saved, const N: usize> Saved for [T; N] {
    fn blank() -> Self {
        std::array::from_fn(|_| T::blank())
    }

    fn exchange(&mut self, archive: &mut Archive) {
        exchange_row(self, archive);
    }
}

/// By the order of the keys, so new ones go last.
impl<K: EnumArray<T>, T: Saved> Saved for EnumMap<K, T> {
    fn blank() -> Self {
        Self::from_fn(|_| T::blank())
    }

    fn exchange(&mut self, archive: &mut Archive) {
        exchange_row(self.as_mut_slice(), archive);
    }
}

impl<A: Saved, B: Saved> Saved for (A, B) {
    fn blank() -> Self {
        (A::blank(), B::blank())
    }

    fn exchange(&mut self, archive: &mut Archive) {
        archive.record(&mut [&mut self.0, &mut self.1]);
    }
}

impl<T: EnumSetType + Saved> Saved for EnumSet<T> {
    fn blank() -> Self {
        Self::new()
    }

    fn exchange(&mut self, archive: &mut Archive) {
        let mut members = std::mem::take(self).iter();
        for _ in 0..archive.length(ARRAY, members.len(), 0) {
            let mut member = members.next().unwrap_or_else(T::blank);
            member.exchange(archive);
            self.insert(member);
        }
    }
}
