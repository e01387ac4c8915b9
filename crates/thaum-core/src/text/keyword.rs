//! Closed vocabularies, which read the same in files, on the command line and in JSON.

use std::{ffi::OsStr, marker::PhantomData};

use clap::builder::{PossibleValue, TypedValueParser};

use crate::{BadInput, slug};

/// One word of a fixed list.
pub trait Keyword: Copy + Eq + Send + Sync + 'static {
    /// What a message calls such a word.
    const NOUN: &'static str;
    const ALL: &'static [Self];

    /// How files and JSON spell it.
    fn id(self) -> &'static str;
    /// How a sentence spells it.
    fn title(self) -> &'static str;
    /// Its place in [`Self::ALL`].
    fn index(self) -> usize;

    /// The word that `text` spells, whatever its case and separators.
    fn find(text: &str) -> Option<Self> {
        let all = || Self::ALL.iter().copied();
        all().find(|word| word.id() == text).or_else(|| {
            let key = slug(text);
            all().find(|word| word.id().replace('_', "-") == key)
        })
    }

    /// As [`Self::find`], with an error that suggests the nearest word.
    fn parse(text: &str) -> Result<Self, BadInput> {
        Self::find(text).ok_or_else(|| BadInput::unknown(Self::NOUN, text, Self::ALL.iter().map(|word| word.id())))
    }
}

/// Reads a [`Keyword`] on the command line, and lists its values for help, completion and forms.
#[derive(Clone)]
pub struct KeywordParser<W>(pub PhantomData<W>);

impl<W: Keyword> TypedValueParser for KeywordParser<W> {
    type Value = W;

    fn parse_ref(&self, command: &clap::Command, arg: Option<&clap::Arg>, value: &OsStr) -> Result<W, clap::Error> {
        W::parse.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(W::ALL.iter().map(|word| PossibleValue::new(word.id()))))
    }
}

/// Declares an enum that is a [`Keyword`]. A variant's title is its Rust name, unless one follows `as`; so is
/// the enum's name in JSON Schemas.
#[macro_export]
macro_rules! keywords {
    (@title $variant:ident) => { stringify!($variant) };
    (@title $variant:ident $title:literal) => { $title };
    ($(#[$meta:meta])* $vis:vis enum $name:ident $(as $schema:literal)?: $noun:literal {
        $($(#[$variant_meta:meta])* $variant:ident = $id:literal $(as $title:literal)?),+ $(,)?
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $vis enum $name { $($(#[$variant_meta])* $variant),+ }

        impl $crate::Keyword for $name {
            const NOUN: &'static str = $noun;
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn id(self) -> &'static str {
                match self { $(Self::$variant => $id),+ }
            }

            fn title(self) -> &'static str {
                match self { $(Self::$variant => $crate::keywords!(@title $variant $($title)?)),+ }
            }

            fn index(self) -> usize {
                self as usize
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.pad($crate::Keyword::title(*self))
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str($crate::Keyword::id(*self))
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::Keyword::parse(&String::deserialize(deserializer)?).map_err(serde::de::Error::custom)
            }
        }

        impl schemars::JsonSchema for $name {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                $crate::keywords!(@title $name $($schema)?).into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                let ids: Vec<_> = <Self as $crate::Keyword>::ALL.iter().map(|word| $crate::Keyword::id(*word)).collect();
                schemars::json_schema!({ "type": "string", "enum": ids })
            }
        }

        impl clap::builder::ValueParserFactory for $name {
            type Parser = $crate::KeywordParser<Self>;

            fn value_parser() -> Self::Parser {
                $crate::KeywordParser(std::marker::PhantomData)
            }
        }
    };
}

/// Makes a type with `FromStr` and `Display` a string in JSON, in files and in schemas.
#[macro_export]
macro_rules! as_text {
    ($name:ident, $description:literal) => {
        $crate::as_text!($name as stringify!($name), $description);
    };
    ($name:ident as $title:expr, $description:literal) => {
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }

        impl schemars::JsonSchema for $name {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                $title.into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!({ "type": "string", "description": $description })
            }
        }
    };
}
