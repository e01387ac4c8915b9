//! Knowing a file by what is in it.

use serde_json::Value;
use thaum_core::{Canon, Library, Rulebook, SheetKind, input::find_key};
use thaum_import::{Import, is_workbook};

use super::file::is_json;
use crate::{
    Failure, File, SYSTEMS,
    edit::{read_house, unwrapped},
    printed_rules,
};

/// What one file holds.
pub(super) enum Contents {
    /// One of thaum's own sheets, as it was written.
    Sheet(Value),
    Library(Library),
    House(Value, Rulebook),
    /// Another tool's.
    Foreign(Import),
}

impl Contents {
    /// `canon` is what it will join.
    pub fn of(file: &File, canon: &Canon) -> Result<Self, Failure> {
        let bytes = file.bytes()?;
        if is_workbook(bytes) {
            return Ok(Self::Foreign(Import::from_workbook(bytes, canon)?));
        }
        let text = file.text()?;
        if is_json(&text) {
            let document = unwrapped(file.document()?);
            let is_ours = has_kind(&document) || is_house(&document);
            return if is_ours {
                Self::ours(file, document)
            } else {
                Ok(Self::Foreign(Import::from_json(&document, canon)?))
            };
        }
        match file.document() {
            Ok(document) if has_kind(&document) || is_house(&document) => Self::ours(file, document),
            document if file.name().to_lowercase().ends_with(".toml") => Self::ours(file, document?),
            _ => Ok(Self::Foreign(Import::from_text(&text, canon)?)),
        }
    }

    fn ours(file: &File, document: Value) -> Result<Self, Failure> {
        if !has_kind(&document) && is_house(&document) {
            let (house, rules) = read_house(file)?;
            return Ok(Self::House(house, rules));
        }
        match SheetKind::of_document(SYSTEMS, &document).map_err(|error| file.blame(error))? {
            Some(_) => Ok(Self::Sheet(document)),
            None => Ok(Self::Library(Library::validate(SYSTEMS, &document).map_err(|error| file.blame(error))?)),
        }
    }

    /// What kind of file it is, in words.
    pub fn format(&self) -> &'static str {
        match self {
            Self::Sheet(_) => "a sheet of thaum's own",
            Self::Library(_) => "a library of thaum's own",
            Self::House(..) => "a set of house rules",
            Self::Foreign(import) => import.format,
        }
    }
}

fn has_kind(document: &Value) -> bool {
    document.as_object().is_some_and(|fields| find_key(fields, "kind").is_some())
}

/// Whether it has a part of the rulebook, and no name as a character has.
fn is_house(document: &Value) -> bool {
    let (Some(fields), Some(settings)) = (document.as_object(), printed_rules().settings().as_object()) else {
        return false;
    };
    let is_setting = |key: &String| key == Rulebook::WAIVE || find_key(settings, key).is_some();
    !fields.contains_key("name") && fields.keys().any(is_setting)
}
