//! Making sheets without a file.

use serde_json::{Map, Value, json};
use thaum_core::{Name, SheetKind, input::within, schema, sheet::Arrival};

use super::{
    Assignment, edit_entry,
    sheets::{Document, assign},
};
use crate::{Failure, Reply, grammar::Create, session::Session};

/// The most sheets that one command makes.
const MOST_COPIES: u32 = 100;

impl Session<'_> {
    pub fn create(&mut self, create: &Create) -> Result<Reply, Failure> {
        let mut written = match &create.from {
            Some(stock) => self.canon()?.library.stock_sheet(create.kind, stock)?,
            None => json!({ "kind": create.kind }),
        };
        written["name"] = json!(create.name);
        assign(&create.fields, &mut written, &empty_texts(create.kind))?;
        let sheets = match create.count {
            Some(count) => self.numbered_copies(&written, &create.name, count)?,
            None => vec![written],
        };
        let documents = sheets.into_iter().map(|written| Document { written, file: None }).collect();
        let arrival = if create.starting { Arrival::Starting } else { Arrival::New };
        self.admit(documents, arrival, &create.flags, edit_entry(words_of(create))).map(Reply::from)
    }

    /// `count` copies of a sheet, called `name` with the lowest numbers that are free.
    pub(crate) fn numbered_copies(&self, written: &Value, name: &Name, count: u32) -> Result<Vec<Value>, Failure> {
        within("count", count, 1, MOST_COPIES)?;
        let mut copies = Vec::new();
        let mut number = 0;
        while copies.len() < count as usize {
            number += 1;
            let numbered: Name = format!("{name} {number}").parse()?;
            if self.ledger.sheet_id(&numbered)?.is_none() {
                let mut copy = written.clone();
                copy["name"] = json!(numbered);
                copies.push(copy);
            }
        }
        Ok(copies)
    }
}

/// The command, as the log keeps it.
fn words_of(create: &Create) -> Vec<String> {
    let mut words = vec!["create".to_owned(), create.kind.id().to_owned(), create.name.to_string()];
    words.extend(create.fields.iter().map(Assignment::to_string));
    if let Some(stock) = &create.from {
        words.extend(["--from".to_owned(), stock.to_string()]);
    }
    if let Some(count) = create.count {
        words.extend(["--count".to_owned(), count.to_string()]);
    }
    words
}

/// An empty text for each field of `kind` that holds one, so that what is assigned there is read as text.
fn empty_texts(kind: SheetKind) -> Value {
    let schema = schema::sheet(kind);
    let mut texts = Map::new();
    for (key, field) in schema["properties"].as_object().into_iter().flatten() {
        if field["type"] == "string" {
            texts.insert(key.clone(), "".into());
        }
    }
    texts.into()
}
