//! Reading every number off a sheet, by its path in the sheet's JSON, without building that JSON.

use std::fmt;

use serde::{
    Serialize,
    ser::{Impossible, SerializeMap, SerializeSeq, SerializeStruct, Serializer},
};
use thaum_rules::{Body, Canon};

/// Calls `visit` with the path and value of each number on a sheet, those under `derived` included. Numbers inside
/// lists are passed over.
pub fn for_each_number(body: &Body, canon: &Canon, mut visit: impl FnMut(&[&'static str], f64)) {
    let mut reader = Reader { path: Vec::with_capacity(4), visit: &mut visit };
    let own = body.serialize_fields(&mut reader);
    reader.path.push("derived");
    own.and(body.derived(canon).serialize(&mut reader))
        .expect("a sheet is made of structs, lists, maps and plain values");
}

struct Reader<F> {
    path: Vec<&'static str>,
    visit: F,
}

macro_rules! numbers {
    ($($method:ident($number:ty)),+) => {
        $(fn $method(self, number: $number) -> fmt::Result {
            (self.visit)(&self.path, number as f64);
            Ok(())
        })+
    };
}

macro_rules! answers {
    ($($method:ident($($argument:ty),*) -> $output:ty = $answer:expr;)+) => {
        $(fn $method(self, $(_: $argument),*) -> Result<$output, fmt::Error> { $answer })+
    };
}

impl<F: FnMut(&[&'static str], f64)> Serializer for &mut Reader<F> {
    type Ok = ();
    type Error = fmt::Error;
    type SerializeStruct = Self;
    type SerializeSeq = PassedOver;
    type SerializeMap = PassedOver;
    type SerializeTuple = Impossible<(), fmt::Error>;
    type SerializeTupleStruct = Impossible<(), fmt::Error>;
    type SerializeTupleVariant = Impossible<(), fmt::Error>;
    type SerializeStructVariant = Impossible<(), fmt::Error>;

    numbers! {
        serialize_i8(i8), serialize_i16(i16), serialize_i32(i32), serialize_i64(i64), serialize_f32(f32),
        serialize_u8(u8), serialize_u16(u16), serialize_u32(u32), serialize_u64(u64), serialize_f64(f64)
    }

    answers! {
        serialize_bool(bool) -> () = Ok(());
        serialize_char(char) -> () = Ok(());
        serialize_str(&str) -> () = Ok(());
        serialize_bytes(&[u8]) -> () = Ok(());
        serialize_none() -> () = Ok(());
        serialize_unit() -> () = Ok(());
        serialize_unit_struct(&'static str) -> () = Ok(());
        serialize_unit_variant(&'static str, u32, &'static str) -> () = Ok(());
        serialize_seq(Option<usize>) -> PassedOver = Ok(PassedOver);
        serialize_map(Option<usize>) -> PassedOver = Ok(PassedOver);
        serialize_tuple(usize) -> Self::SerializeTuple = Err(fmt::Error);
        serialize_tuple_struct(&'static str, usize) -> Self::SerializeTupleStruct = Err(fmt::Error);
        serialize_tuple_variant(&'static str, u32, &'static str, usize) -> Self::SerializeTupleVariant = Err(fmt::Error);
        serialize_struct_variant(&'static str, u32, &'static str, usize) -> Self::SerializeStructVariant = Err(fmt::Error);
    }

    fn collect_str<T: ?Sized>(self, _: &T) -> fmt::Result {
        Ok(())
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> fmt::Result {
        value.serialize(self)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &'static str, value: &T) -> fmt::Result {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: ?Sized>(self, _: &'static str, _: u32, _: &'static str, _: &T) -> fmt::Result {
        Ok(())
    }

    fn serialize_struct(self, _: &'static str, _: usize) -> Result<Self, fmt::Error> {
        Ok(self)
    }
}

impl<F: FnMut(&[&'static str], f64)> SerializeStruct for &mut Reader<F> {
    type Ok = ();
    type Error = fmt::Error;

    fn serialize_field<T: Serialize + ?Sized>(&mut self, key: &'static str, value: &T) -> fmt::Result {
        self.path.push(key);
        value.serialize(&mut **self)?;
        self.path.pop();
        Ok(())
    }

    fn end(self) -> fmt::Result {
        Ok(())
    }
}

struct PassedOver;

impl SerializeSeq for PassedOver {
    type Ok = ();
    type Error = fmt::Error;

    fn serialize_element<T: ?Sized>(&mut self, _: &T) -> fmt::Result {
        Ok(())
    }

    fn end(self) -> fmt::Result {
        Ok(())
    }
}

impl SerializeMap for PassedOver {
    type Ok = ();
    type Error = fmt::Error;

    fn serialize_key<T: ?Sized>(&mut self, _: &T) -> fmt::Result {
        Ok(())
    }

    fn serialize_value<T: ?Sized>(&mut self, _: &T) -> fmt::Result {
        Ok(())
    }

    fn end(self) -> fmt::Result {
        Ok(())
    }
}
