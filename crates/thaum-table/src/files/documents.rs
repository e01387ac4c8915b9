//! Files that go out again: a sheet as TOML, the library, and the schemas and templates that help to write them.

use serde_json::{Value, json};
use thaum_core::{BadInput, SheetKind, System, schema, slug};

use crate::{Failure, Reply, SYSTEMS, printed_rules, reply::Format};

/// The kinds of file that people write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Sheet(SheetKind),
    Library,
    House,
}

impl FileKind {
    pub fn all() -> impl Iterator<Item = Self> {
        SYSTEMS.kinds().map(Self::Sheet).chain([Self::Library, Self::House])
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Sheet(kind) => kind.id(),
            Self::Library => "library",
            Self::House => "house",
        }
    }

    pub fn parse(text: &str) -> Result<Self, BadInput> {
        let found = Self::all().find(|kind| kind.id() == slug(text));
        found.ok_or_else(|| BadInput::unknown("kind of file", text, Self::all().map(Self::id)))
    }

    pub(crate) fn schema(self) -> Reply {
        let schema = match self {
            Self::Sheet(kind) => schema::sheet(kind),
            Self::Library => schema::library(SYSTEMS),
            Self::House => schema::house(printed_rules()),
        };
        Reply::Text { format: Format::Json, text: format!("{schema:#}\n") }
    }

    pub(crate) fn template(self) -> Reply {
        let text = match self {
            Self::Sheet(kind) => kind.template().into(),
            Self::Library => with_parts(include_str!("../../templates/library.toml"), System::library_template),
            Self::House => with_parts(include_str!("../../templates/house.toml"), System::house_template),
        };
        Reply::Text { format: Format::Toml, text }
    }
}

/// `heading`, and then each system's `part` of a template.
fn with_parts(heading: &str, part: fn(&'static dyn System) -> &'static str) -> String {
    let parts = [heading].into_iter().chain(SYSTEMS.iter().map(part));
    parts.map(str::trim).filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n") + "\n"
}

/// A sheet or a library as the TOML that `add` takes back.
pub(crate) fn as_toml(kind: &str, fields: Value) -> Result<Reply, Failure> {
    let mut document = json!({ "kind": kind });
    thaum_core::input::overlay(&mut document, &fields);
    if let Some(table) = document.as_object_mut() {
        table.shift_remove("derived");
        // What is under `extra` has no default to fall back on, so a null there is not dropped in silence.
        table.iter_mut().filter(|(key, _)| *key != "extra").for_each(|(_, value)| drop_nulls(value));
        table.retain(|_, value| !value.is_null());
    }
    let text = toml::to_string(&document).map_err(|error| {
        Failure::bad_input(
            "This kind of file cannot hold all that was imported with the sheet. Save an export instead.",
        )
        .in_terminal(format!("TOML cannot hold all of its `extra` ({error}). Use --json, which `add` also takes."))
    })?;
    Ok(Reply::Text { format: Format::Toml, text })
}

/// TOML has no null, and a field that is left out is read as one.
fn drop_nulls(value: &mut Value) {
    match value {
        Value::Object(table) => {
            table.retain(|_, value| !value.is_null());
            table.values_mut().for_each(drop_nulls);
        }
        Value::Array(items) => items.iter_mut().for_each(drop_nulls),
        _ => {}
    }
}
