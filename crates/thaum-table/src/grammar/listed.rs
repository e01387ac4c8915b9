//! Arguments whose values come from the list of systems.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, TypedValueParser};
use thaum_core::{BadInput, Rule, SheetKind, library::ShelfType};

use crate::{SYSTEMS, files::FileKind};

/// Reads one of a list of words, and gives them all for help and completion.
#[derive(Clone)]
pub struct Listed<T> {
    parse: fn(&str) -> Result<T, BadInput>,
    words: fn() -> Vec<&'static str>,
}

pub const RULE: Listed<Rule> =
    Listed { parse: |text| SYSTEMS.rule(text), words: || SYSTEMS.rules().map(Rule::id).collect() };

pub const SHEET_KIND: Listed<SheetKind> =
    Listed { parse: |text| SYSTEMS.kind(text), words: || SYSTEMS.kinds().map(SheetKind::id).collect() };

pub const LIST: Listed<ShelfType> =
    Listed { parse: |text| SYSTEMS.shelf(text), words: || SYSTEMS.shelves().map(ShelfType::list).collect() };

pub const FILE_KIND: Listed<FileKind> =
    Listed { parse: FileKind::parse, words: || FileKind::all().map(FileKind::id).collect() };

impl<T: Clone + Send + Sync + 'static> TypedValueParser for Listed<T> {
    type Value = T;

    fn parse_ref(&self, command: &clap::Command, arg: Option<&clap::Arg>, value: &OsStr) -> Result<T, clap::Error> {
        self.parse.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new((self.words)().into_iter().map(PossibleValue::new)))
    }
}
