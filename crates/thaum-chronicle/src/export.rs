//! The whole chronicle as JSON, and back. Tokens and the receipts of requests are left out.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json, value::RawValue};

use crate::{Entry, Error, FORMAT, Ledger, ledger::parse};

const KIND: &str = "chronicle";

/// One row of the table of suggestions.
#[derive(Serialize, Deserialize)]
struct Judged {
    entry: i64,
    sheet: String,
    act: String,
    judged_by: Option<i64>,
}

/// An export that has been read, but for its entries.
#[derive(Deserialize)]
pub struct Export<'a> {
    documents: BTreeMap<String, Value>,
    suggestions: Vec<Judged>,
    #[serde(borrow)]
    entries: Vec<&'a RawValue>,
}

impl<'a> Export<'a> {
    /// `name` serves in messages.
    pub fn read(name: &str, json: &'a str) -> Result<Self, Error> {
        #[derive(Deserialize)]
        struct Heading {
            kind: String,
            format: i64,
        }
        let misread = |error: serde_json::Error| Error::BadExport(error.to_string());
        match serde_json::from_str(json).map_err(misread)? {
            Heading { kind, .. } if kind != KIND => Err(Error::BadExport(format!("its kind is not \"{KIND}\""))),
            Heading { format: 1..=FORMAT, .. } => serde_json::from_str(json).map_err(misread),
            Heading { format: ..1, .. } => Err(Error::BadExport("its format is under 1".into())),
            Heading { format, .. } => Err(Error::TooNew(name.into(), format)),
        }
    }
}

impl Ledger<'_> {
    /// An entry a line, so that two exports can be compared with `diff`.
    pub fn export(&self) -> Result<String, Error> {
        let mut rows = self.0.prepare("SELECT entry, sheet, act, judged_by FROM suggestions ORDER BY entry, act")?;
        let judged = rows.query_map([], |row| {
            Ok(Judged { entry: row.get(0)?, sheet: row.get(1)?, act: row.get(2)?, judged_by: row.get(3)? })
        })?;
        let (suggestions, documents) = (json!(judged.collect::<Result<Vec<_>, _>>()?), json!(self.documents()?));
        let mut text = format!(
            "{{\"ok\":true,\"kind\":\"{KIND}\",\"format\":{FORMAT},\n\"documents\":{documents},\n\"suggestions\":{suggestions},\n\"entries\":["
        );
        self.forwards(|entry, json| {
            text.extend([if entry.entry == 1 { "\n" } else { ",\n" }, json]);
            Ok(())
        })?;
        Ok(text + "\n]}\n")
    }

    /// Replays `export` into this empty chronicle, and checks that it adds up to the documents that came with it.
    pub fn load(&self, export: &Export) -> Result<(), Error> {
        let replayed = (1..)
            .zip(&export.entries)
            .try_for_each(|(number, json)| self.replay(parse::<Entry>(format_args!("entry {number}"), json.get())?));
        let whole = replayed.and_then(|()| self.check_documents(&export.documents));
        whole.and_then(|()| self.restore(&export.suggestions)).map_err(|error| match error {
            Error::Unreadable(what, why) => Error::BadExport(format!("its {what} cannot be read: {why}")),
            other => other,
        })
    }

    fn restore(&self, suggestions: &[Judged]) -> Result<(), Error> {
        suggestions.iter().try_for_each(|Judged { entry, sheet, act, judged_by }| {
            self.run("INSERT INTO suggestions VALUES (?, ?, ?, ?)", rusqlite::params![entry, sheet, act, judged_by])
        })?;
        self.check_suggestions()
    }
}
