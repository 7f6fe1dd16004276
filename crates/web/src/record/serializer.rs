//! serde's calls, as steps of the builder.

use std::fmt::{self, Display};

use serde::ser::{self, Impossible, Serialize};
use wasm_bindgen::JsValue;

use super::{Builder, Done, Never};

macro_rules! numbers {
    ($($method:ident: $type:ty),*) => {$(
        fn $method(self, number: $type) -> Done {
            self.serialize_f64(number as f64)
        }
    )*};
}

#[allow(clippy::cast_lossless, reason = "one macro casts every type of number")]
impl ser::Serializer for &mut Builder {
    type Ok = ();
    type Error = Never;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeTupleStruct = Impossible<(), Never>;
    type SerializeTupleVariant = Impossible<(), Never>;
    type SerializeStructVariant = Impossible<(), Never>;

    numbers!(serialize_u8: u8, serialize_u16: u16, serialize_u32: u32, serialize_u64: u64, serialize_f32: f32);
    numbers!(serialize_i8: i8, serialize_i16: i16, serialize_i32: i32, serialize_i64: i64);

    #[inline(never)]
    fn serialize_f64(self, number: f64) -> Done {
        self.make(number.into())
    }

    fn serialize_bool(self, value: bool) -> Done {
        self.make(value.into())
    }

    #[inline(never)]
    fn serialize_str(self, text: &str) -> Done {
        self.make(text.into())
    }

    fn serialize_char(self, character: char) -> Done {
        self.serialize_str(character.encode_utf8(&mut [0; 4]))
    }

    fn serialize_bytes(self, bytes: &[u8]) -> Done {
        self.collect_seq(bytes)
    }

    fn serialize_unit(self) -> Done {
        self.make(JsValue::NULL)
    }

    fn serialize_none(self) -> Done {
        self.serialize_unit()
    }

    fn serialize_unit_struct(self, _: &str) -> Done {
        self.serialize_unit()
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Done {
        value.serialize(self)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Done {
        value.serialize(self)
    }

    fn serialize_unit_variant(self, _: &str, _: u32, variant: &'static str) -> Done {
        let name = self.name(variant);
        self.make(name)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &str,
        _: u32,
        variant: &'static str,
        value: &T,
    ) -> Done {
        ser::SerializeStruct::serialize_field(&mut self.open(false), variant, value)?;
        self.close()
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Self, Never> {
        Ok(self.open(true))
    }

    fn serialize_tuple(self, _: usize) -> Result<Self, Never> {
        Ok(self.open(true))
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Self, Never> {
        Ok(self.open(false))
    }

    fn serialize_struct(self, _: &str, _: usize) -> Result<Self, Never> {
        Ok(self.open(false))
    }

    fn serialize_tuple_struct(self, _: &str, _: usize) -> Result<Impossible<(), Never>, Never> {
        unsupported()
    }

    fn serialize_tuple_variant(
        self,
        _: &str,
        _: u32,
        _: &str,
        _: usize,
    ) -> Result<Impossible<(), Never>, Never> {
        unsupported()
    }

    fn serialize_struct_variant(
        self,
        _: &str,
        _: u32,
        _: &str,
        _: usize,
    ) -> Result<Impossible<(), Never>, Never> {
        unsupported()
    }
}

/// Implements one of serde's traits for the members of an array or an object.
macro_rules! members {
    ($trait:ident { $($method:item)* }) => {
        impl ser::$trait for &mut Builder {
            type Ok = ();
            type Error = Never;

            $($method)*

            fn end(self) -> Done {
                self.close()
            }
        }
    };
}

members!(SerializeSeq {
    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Done {
        value.serialize(&mut **self).map(|()| self.put_last())
    }
});

members!(SerializeTuple {
    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Done {
        ser::SerializeSeq::serialize_element(self, value)
    }
});

members!(SerializeStruct {
    fn serialize_field<T: Serialize + ?Sized>(&mut self, name: &'static str, value: &T) -> Done {
        value.serialize(&mut **self).map(|()| self.put_under(name))
    }
});

members!(SerializeMap {
    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Done {
        key.serialize(&mut **self).map(|()| self.keep_as_key())
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Done {
        value.serialize(&mut **self).map(|()| self.put_under_kept_key())
    }
});

fn unsupported() -> ! {
    panic!("the page is sent only structs with named fields, and enums with a `tag`")
}

impl ser::Error for Never {
    fn custom<T: Display>(_: T) -> Self {
        unsupported()
    }
}

impl Display for Never {
    fn fmt(&self, _: &mut fmt::Formatter) -> fmt::Result {
        match *self {}
    }
}

impl std::error::Error for Never {}
