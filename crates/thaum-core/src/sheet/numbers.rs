//! Reading every number off a sheet, by its path in the sheet's JSON, without building that JSON.

use std::fmt;

use serde::{
    Serialize,
    ser::{Impossible, SerializeMap, SerializeSeq, SerializeStruct, Serializer},
};

use super::Kind;
use crate::Canon;

/// A plain value on a sheet.
#[derive(Clone, Copy)]
pub enum Reading {
    Number(f64),
    Truth(bool),
}

/// Shows `visit` each plain value of `sheet` and of what derives from it, or `only` the one at a path.
pub(super) fn read<T: Kind>(
    sheet: &T,
    canon: &Canon,
    only: Option<&[&'static str]>,
    visit: impl FnMut(&[&'static str], Reading),
) {
    const READABLE: &str = "a sheet is made of structs, lists, maps and plain values";
    let mut reader = Reader { path: [""; DEEPEST], depth: 0, only, visit };
    sheet.serialize(&mut reader).expect(READABLE);
    if reader.wants("derived") {
        (&mut reader).serialize_field("derived", &sheet.derived(canon)).expect(READABLE);
    }
}

/// No struct on a sheet is nested deeper.
const DEEPEST: usize = 6;

struct Reader<'a, F> {
    path: [&'static str; DEEPEST],
    depth: usize,
    /// The one path to go down, if not all.
    only: Option<&'a [&'static str]>,
    visit: F,
}

impl<F: FnMut(&[&'static str], Reading)> Reader<'_, F> {
    #[inline(always)]
    fn wants(&self, key: &str) -> bool {
        self.depth < DEEPEST && self.only.is_none_or(|path| path.get(self.depth) == Some(&key))
    }

    #[inline(always)]
    fn found(&mut self, reading: Reading) -> fmt::Result {
        (self.visit)(&self.path[..self.depth], reading);
        Ok(())
    }
}

macro_rules! numbers {
    ($($method:ident($number:ty)),+) => {
        $(fn $method(self, number: $number) -> fmt::Result { self.found(Reading::Number(number as f64)) })+
    };
}

macro_rules! answers {
    ($($method:ident($($argument:ty),*) -> $output:ty = $answer:expr;)+) => {
        $(fn $method(self, $(_: $argument),*) -> Result<$output, fmt::Error> { $answer })+
    };
}

impl<F: FnMut(&[&'static str], Reading)> Serializer for &mut Reader<'_, F> {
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

    fn serialize_bool(self, truth: bool) -> fmt::Result {
        self.found(Reading::Truth(truth))
    }

    fn collect_str<T: ?Sized>(self, _: &T) -> fmt::Result {
        Ok(())
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> fmt::Result {
        value.serialize(self)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, name: &'static str, value: &T) -> fmt::Result {
        // An id counts nothing.
        if name == stringify!(ThingId) { Ok(()) } else { value.serialize(self) }
    }

    fn serialize_newtype_variant<T: ?Sized>(self, _: &'static str, _: u32, _: &'static str, _: &T) -> fmt::Result {
        Ok(())
    }

    fn serialize_struct(self, _: &'static str, _: usize) -> Result<Self, fmt::Error> {
        Ok(self)
    }
}

impl<F: FnMut(&[&'static str], Reading)> SerializeStruct for &mut Reader<'_, F> {
    type Ok = ();
    type Error = fmt::Error;

    // Odds read every field of every ending, so the call itself is much of their time.
    #[inline(always)]
    fn serialize_field<T: Serialize + ?Sized>(&mut self, key: &'static str, value: &T) -> fmt::Result {
        if self.wants(key) {
            self.path[self.depth] = key;
            self.depth += 1;
            value.serialize(&mut **self)?;
            self.depth -= 1;
        }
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
