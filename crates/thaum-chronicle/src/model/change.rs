//! The before and after of one field of a document.

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use crate::Key;

/// A field does not hold what a change starts from.
pub(crate) struct Misfit;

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

    /// Makes the change in `document`, which is spoiled if it does not fit.
    pub(crate) fn apply(&self, document: &mut Option<Value>) -> Result<(), Misfit> {
        let Some((field, parents)) = self.path.split_last() else {
            return if std::mem::replace(document, self.after.clone()) == self.before { Ok(()) } else { Err(Misfit) };
        };
        let parent = document.as_mut().and_then(|root| parents.iter().try_fold(root, |node, key| node.get_mut(key)));
        let table = parent.and_then(Value::as_object_mut).ok_or(Misfit)?;
        let found = match &self.after {
            Some(value) => table.insert(field.clone(), value.clone()),
            None => table.shift_remove(field),
        };
        if found == self.before { Ok(()) } else { Err(Misfit) }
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
