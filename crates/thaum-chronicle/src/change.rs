//! The before and after of one field of a document.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Value, json};
use thaum_rules::Name;

pub(crate) const SHEETS: &str = "sheet/";

/// Which document.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Key(pub(crate) String);

impl Key {
    pub fn clock() -> Self {
        Self("clock".into())
    }

    pub fn library() -> Self {
        Self("library".into())
    }

    pub fn house() -> Self {
        Self("house".into())
    }

    pub fn sheet(name: &Name) -> Self {
        Self(format!("{SHEETS}{}", name.key()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_sheet(&self) -> bool {
        self.0.starts_with(SHEETS)
    }

    /// What the document is before any entry changes it.
    pub(crate) fn initial(&self) -> Option<Value> {
        match self.0.as_str() {
            "clock" => Some(json!({ "seconds": 0, "turn": null })),
            "library" | "house" => Some(json!({})),
            _ => None,
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.replacen('/', " ", 1))
    }
}

/// One field's change. A side that is left out means that the field, or the whole document, was not there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Change {
    pub document: Key,
    /// The keys that lead to the field; none for the whole document.
    pub path: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "present")]
    pub before: Option<Value>,
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "present")]
    pub after: Option<Value>,
}

/// Reads a null as a value, and not as a missing side.
fn present<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Value>, D::Error> {
    Value::deserialize(deserializer).map(Some)
}

impl Change {
    /// The changes that turn `before` into `after`.
    pub fn between(document: &Key, before: Option<&Value>, after: Option<&Value>) -> Vec<Self> {
        let mut changes = Vec::new();
        compare(document, &mut Vec::new(), before, after, &mut changes);
        changes
    }

    pub(crate) fn reversed(self) -> Self {
        Self { before: self.after, after: self.before, ..self }
    }

    /// Makes the change in `document`, or says that the field does not hold what the change starts from.
    pub(crate) fn apply(&self, document: &mut Option<Value>) -> Result<(), String> {
        let misfit = || {
            format!(
                "{} does not hold what it starts from",
                [self.document.to_string(), self.path.join(".")].join(" ").trim_end()
            )
        };
        let Some((field, parents)) = self.path.split_last() else {
            return if std::mem::replace(document, self.after.clone()) == self.before { Ok(()) } else { Err(misfit()) };
        };
        let parent = document.as_mut().and_then(|root| parents.iter().try_fold(root, |node, key| node.get_mut(key)));
        let table = parent.and_then(Value::as_object_mut).ok_or_else(misfit)?;
        let found = match &self.after {
            Some(value) => table.insert(field.clone(), value.clone()),
            None => table.shift_remove(field),
        };
        if found == self.before { Ok(()) } else { Err(misfit()) }
    }
}

fn compare<'v>(
    document: &Key,
    path: &mut Vec<&'v str>,
    before: Option<&'v Value>,
    after: Option<&'v Value>,
    into: &mut Vec<Change>,
) {
    match (before, after) {
        _ if before == after => {}
        (Some(Value::Object(before)), Some(Value::Object(after))) => {
            for key in before.keys().chain(after.keys().filter(|key| !before.contains_key(*key))) {
                path.push(key);
                compare(document, path, before.get(key), after.get(key), into);
                path.pop();
            }
        }
        _ => {
            let path = path.iter().map(|&key| key.to_owned()).collect();
            into.push(Change { document: document.clone(), path, before: before.cloned(), after: after.cloned() });
        }
    }
}
