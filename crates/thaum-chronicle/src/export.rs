//! The whole chronicle as JSON, and back. Tokens and the receipts of requests are left out.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json, value::RawValue};

use crate::{
    Entry, Error, FORMAT, Key, Ledger,
    ledger::{BegunRows, parse},
    migration::OldExport,
};

const KIND: &str = "chronicle";

/// An export that has been read, but for its entries.
pub struct Export<'a>(Contents<'a>);

enum Contents<'a> {
    Format1(OldExport<'a>),
    Current(Current<'a>),
}

#[derive(Deserialize)]
struct Current<'a> {
    documents: BTreeMap<Key, Value>,
    begun: BegunRows,
    #[serde(borrow)]
    entries: Vec<&'a RawValue>,
}

#[derive(Deserialize)]
struct Heading {
    kind: String,
    format: i64,
}

impl<'a> Export<'a> {
    /// `name` serves in messages.
    pub fn read(name: &str, json: &'a str) -> Result<Self, Error> {
        let misread = |error: serde_json::Error| Error::BadExport(error.to_string());
        let Heading { kind, format } = serde_json::from_str(json).map_err(misread)?;
        if kind != KIND {
            return Err(Error::BadExport(format!("its kind is not \"{KIND}\"")));
        }
        let contents = match format {
            ..1 => return Err(Error::BadExport("its format is under 1".into())),
            1 => serde_json::from_str(json).map(Contents::Format1),
            FORMAT => serde_json::from_str(json).map(Contents::Current),
            _ => return Err(Error::TooNew(name.into(), format)),
        };
        contents.map(Self).map_err(misread)
    }
}

impl Ledger<'_> {
    /// An entry a line, so that two exports can be compared with `diff`.
    pub fn export(&self) -> Result<String, Error> {
        let mut text = format!("{{\"ok\":true,\"kind\":\"{KIND}\",\"format\":{FORMAT},\n");
        text += &format!("\"documents\":{},\n", json!(self.documents()?));
        text += &format!("\"begun\":{},\n", json!(self.begun_rows()?));
        text += "\"entries\":[";
        let mut separator = "\n";
        self.each_entry_text("SELECT id, json FROM entries ORDER BY id", |number, json| {
            parse::<Entry>(format_args!("entry {number}"), json)?;
            text.extend([separator, json]);
            separator = ",\n";
            Ok(())
        })?;
        Ok(text + "\n]}\n")
    }

    /// Replays `export` into this empty chronicle, and checks that it adds up to the documents that came with it.
    pub fn load(&self, export: &Export) -> Result<(), Error> {
        let loaded = match &export.0 {
            Contents::Format1(export) => export.load_into(self),
            Contents::Current(export) => self.load_current(export),
        };
        loaded.map_err(|error| match error {
            Error::Unreadable(what, why) => Error::BadExport(format!("its {what} cannot be read: {why}")),
            other => other,
        })
    }

    fn load_current(&self, export: &Current) -> Result<(), Error> {
        for (number, json) in (1..).zip(&export.entries) {
            self.replay(&mut parse(format_args!("entry {number}"), json.get())?)?;
        }
        self.check_documents(&export.documents)?;
        self.restore_begun(&export.begun)
    }
}
