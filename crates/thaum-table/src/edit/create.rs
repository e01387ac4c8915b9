//! Making a sheet without a file.

use serde_json::{Map, Value, json};
use thaum_core::{SheetKind, schema, sheet::Arrival};

use super::{
    Assignment, edit_entry,
    sheets::{Document, assign},
};
use crate::{Failure, Reply, grammar::Create, session::Session};

impl Session<'_> {
    pub fn create(&mut self, create: &Create) -> Result<Reply, Failure> {
        let mut written = json!({ "kind": create.kind, "name": create.name });
        assign(&create.fields, &mut written, &empty_texts(create.kind))?;
        let words = ["create", create.kind.id(), create.name.as_str()].map(String::from);
        let entry = edit_entry(words.into_iter().chain(create.fields.iter().map(Assignment::to_string)));
        let arrival = if create.starting { Arrival::Starting } else { Arrival::New };
        self.admit(vec![Document { written, file: None }], arrival, &create.flags, entry).map(Reply::from)
    }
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
