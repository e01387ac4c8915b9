//! A serde reader for what people write. Keys match loosely, `"3"` is a number, one item is a list of one, and an
//! unknown key is an error that knows its path and the nearest right key.

use std::fmt::Display;

use serde::{
    de::{self, DeserializeOwned, DeserializeSeed, IntoDeserializer, Visitor},
    forward_to_deserialize_any,
};
use serde_json::Value;

use super::{BadInput, limits};
use crate::slug;

/// Reads `value` as a `T`.
pub fn read<T: DeserializeOwned>(value: &Value) -> Result<T, BadInput> {
    T::deserialize(Lenient(value))
}

impl de::Error for BadInput {
    fn custom<T: Display>(message: T) -> Self {
        Self::new(message.to_string())
    }

    fn missing_field(field: &'static str) -> Self {
        Self::new(format!("The key \"{field}\" is missing. Add it."))
    }

    fn duplicate_field(field: &'static str) -> Self {
        Self::new("This key is given twice. Keep one.").at(field)
    }
}

fn known(noun: &str, word: &str, words: &'static [&'static str]) -> Result<&'static str, BadInput> {
    let all = || words.iter().copied();
    let loosely = || {
        let key = slug(word);
        all().find(|known| known.replace('_', "-") == key)
    };
    all().find(|known| *known == word).or_else(loosely).ok_or_else(|| BadInput::unknown(noun, word, all()))
}

#[derive(Clone, Copy)]
struct Lenient<'v>(&'v Value);

impl Lenient<'_> {
    fn is_not(self, wanted: &str) -> BadInput {
        let found = match self.0 {
            Value::Array(_) => "A list".to_owned(),
            Value::Object(_) => "A table".to_owned(),
            other => other.to_string().chars().take(limits::NAME).collect(),
        };
        BadInput::new(format!("{found} will not do here. Give {wanted}."))
    }

    fn number(self) -> Option<f64> {
        self.0.as_f64().or_else(|| self.0.as_str()?.trim().parse().ok()).filter(|number| number.is_finite())
    }

    fn whole(self, least: i64) -> Result<i64, BadInput> {
        let most = limits::NUMBER;
        match self.number() {
            Some(number) if number.fract() == 0.0 && (least as f64..=most.into()).contains(&number) => {
                Ok(number as i64)
            }
            _ => Err(self.is_not(&format!("a whole number from {least} to {most}"))),
        }
    }
}

impl<'de> de::Deserializer<'de> for Lenient<'de> {
    type Error = BadInput;

    forward_to_deserialize_any! { i8 i16 i32 u8 u16 f32 char bytes byte_buf unit unit_struct tuple_struct identifier ignored_any }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, BadInput> {
        self.0.deserialize_any(visitor).map_err(de::Error::custom)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, BadInput> {
        let text = self.0.as_str().map_or_else(|| self.0.to_string(), slug);
        match text.as_str() {
            "true" | "yes" => visitor.visit_bool(true),
            "false" | "no" => visitor.visit_bool(false),
            _ => Err(self.is_not("true or false")),
        }
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, BadInput> {
        visitor.visit_i64(self.whole(0)?)
    }

    fn deserialize_i64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, BadInput> {
        visitor.visit_i64(self.whole(-i64::from(limits::NUMBER))?)
    }

    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, BadInput> {
        let number = self.0.as_u64().or_else(|| self.0.as_str()?.trim().parse().ok());
        visitor.visit_u64(number.ok_or_else(|| self.is_not("a whole number, 0 or more"))?)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, BadInput> {
        visitor.visit_f64(self.number().ok_or_else(|| self.is_not("a number"))?)
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, BadInput> {
        match self.0 {
            Value::String(text) => visitor.visit_str(text),
            Value::Number(_) | Value::Bool(_) => visitor.visit_string(self.0.to_string()),
            _ => Err(self.is_not("text")),
        }
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, BadInput> {
        self.deserialize_str(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, BadInput> {
        let blank = self.0.is_null() || matches!(self.0.as_str().map(str::trim), Some("" | "null"));
        if blank { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &'static str, visitor: V) -> Result<V::Value, BadInput> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, BadInput> {
        let items = self.0.as_array().map_or(std::slice::from_ref(self.0), Vec::as_slice);
        visitor.visit_seq(Items(items.iter().enumerate()))
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, BadInput> {
        match self.0 {
            Value::Array(items) if items.len() == length => self.deserialize_seq(visitor),
            _ => Err(self.is_not(&format!("a list of exactly {length} values"))),
        }
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, BadInput> {
        let table = self.0.as_object().ok_or_else(|| self.is_not("a table of keys and values"))?;
        visitor.visit_map(Keys::new(table.iter().map(|(key, value)| (key.as_str(), value)), None))
    }

    /// Text in place of a table stands for its first field, so `active = ["Spark"]` names a spell.
    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, BadInput> {
        match (self.0, fields) {
            (Value::Object(table), _) => {
                visitor.visit_map(Keys::new(table.iter().map(|(key, value)| (key.as_str(), value)), Some(fields)))
            }
            (Value::String(_), [first @ ("name" | "spell" | "power"), ..]) => {
                visitor.visit_map(Keys::new([(*first, self.0)].into_iter(), Some(fields)))
            }
            _ => Err(self.is_not(&format!("a table with keys from: {}", fields.join(", ")))),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, BadInput> {
        match self.0 {
            Value::String(word) => visitor.visit_enum(known("choice", word, variants)?.into_deserializer()),
            Value::Object(table) if table.len() == 1 => {
                let keys = Keys::new(table.iter().map(|(key, value)| (key.as_str(), value)), Some(variants));
                visitor.visit_enum(de::value::MapAccessDeserializer::new(keys))
            }
            _ => Err(self.is_not(&format!("a table with one key, from: {}", variants.join(", ")))),
        }
    }
}

struct Items<'v>(std::iter::Enumerate<std::slice::Iter<'v, Value>>);

impl<'de> de::SeqAccess<'de> for Items<'de> {
    type Error = BadInput;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>, BadInput> {
        self.0.next().map(|(place, item)| seed.deserialize(Lenient(item)).map_err(|error| error.at(place))).transpose()
    }
}

struct Keys<'v, I> {
    entries: I,
    fields: Option<&'static [&'static str]>,
    current: (&'v str, &'v Value),
}

impl<I> Keys<'_, I> {
    fn new(entries: I, fields: Option<&'static [&'static str]>) -> Self {
        Self { entries, fields, current: ("", &Value::Null) }
    }
}

impl<'de, I: Iterator<Item = (&'de str, &'de Value)>> de::MapAccess<'de> for Keys<'de, I> {
    type Error = BadInput;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>, BadInput> {
        for (key, value) in self.entries.by_ref() {
            let field =
                self.fields.map_or(Ok(key), |fields| known("key", key, fields)).map_err(|error| error.at(key))?;
            // A field that is null is left out, and so takes its default.
            if self.fields.is_none() || !value.is_null() {
                self.current = (key, value);
                return seed.deserialize(field.into_deserializer()).map(Some).map_err(|error: BadInput| error.at(key));
            }
        }
        Ok(None)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, BadInput> {
        let (key, value) = self.current;
        seed.deserialize(Lenient(value)).map_err(|error| error.at(key))
    }
}
