//! Files that go out again: a sheet as TOML, the library, and the schemas and templates that help to write them.

use serde_json::{Value, json};
use thaum_rules::{Word, schema, sheet::SheetKind, words};

use crate::{Failure, Reply, reply::Format};

words! {
    /// The kinds of file that people write.
    pub enum FileKind: "kind of file" {
        Mage = "mage", Mortal = "mortal", Chambers = "chambers", Hallow = "hallow", Npc = "npc", Library = "library", House = "house",
    }
}

impl FileKind {
    pub(crate) fn schema(self) -> Reply {
        let schema = match SheetKind::find(self.id()) {
            Some(kind) => schema::sheet(kind),
            None if self == Self::Library => schema::library(),
            None => schema::house(),
        };
        Reply::Text { format: Format::Json, text: format!("{schema:#}\n") }
    }

    pub(crate) fn template(self) -> Reply {
        let text = match self {
            Self::Mage => include_str!("../templates/mage.toml"),
            Self::Mortal => include_str!("../templates/mortal.toml"),
            Self::Chambers => include_str!("../templates/chambers.toml"),
            Self::Hallow => include_str!("../templates/hallow.toml"),
            Self::Npc => include_str!("../templates/npc.toml"),
            Self::Library => include_str!("../templates/library.toml"),
            Self::House => include_str!("../templates/house.toml"),
        };
        Reply::Text { format: Format::Toml, text: text.into() }
    }
}

/// A sheet or a library as the TOML that `add` takes back.
pub(crate) fn as_toml(kind: &str, fields: Value) -> Result<Reply, Failure> {
    let mut document = json!({ "kind": kind });
    thaum_rules::input::overlay(&mut document, &fields);
    if let Some(table) = document.as_object_mut() {
        table.shift_remove("derived");
        // What is under `extra` has no default to fall back on, so a null there is not dropped in silence.
        table.iter_mut().filter(|(key, _)| *key != "extra").for_each(|(_, value)| drop_nulls(value));
        table.retain(|_, value| !value.is_null());
    }
    let text = toml::to_string(&document).map_err(|error| {
        Failure::bad_input(format!(
            "TOML cannot hold all of its `extra` ({error}). Use --json, which `add` also takes."
        ))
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
