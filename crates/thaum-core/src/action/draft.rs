//! An action that is being filled in.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Serialize, Serializer, de::DeserializeOwned};
use serde_json::{Map, Value, json};

use super::{Action, ActionRules, ActionType, Field, FieldKey};
use crate::{BadInput, Name, input, play::FieldChange};

/// An action of which some fields may still be empty.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    action: ActionType,
    /// A table, with nothing in it that is null, false or empty.
    fields: Value,
}

impl Draft {
    /// With no field filled in.
    pub fn new(action: ActionType) -> Self {
        Self { action, fields: Map::new().into() }
    }

    /// An `A` that `actor` takes.
    pub fn by<A: ActionRules>(actor: &Name) -> Self {
        Self::new(ActionType::of::<A>()).with_actor(actor)
    }

    pub(super) fn stating(action: ActionType, mut fields: Value) -> Self {
        drop_unstated(&mut fields);
        Self { action, fields }
    }

    pub fn action_type(&self) -> ActionType {
        self.action
    }

    /// The fields that are filled in, as they are nested in the action's JSON.
    pub fn fields(&self) -> &Value {
        &self.fields
    }

    pub fn actor(&self) -> Option<Name> {
        input::read(self.value(&FieldKey::ACTOR)?).ok()
    }

    pub fn with_actor(mut self, actor: &Name) -> Self {
        self.set(&FieldKey::ACTOR, actor.as_str().into());
        self
    }

    pub fn with<T: Serialize>(mut self, field: Field<T>, value: T) -> Self {
        self.set(&field.key(), json!(value));
        self
    }

    /// What `field` holds, if it is filled in with something that will do.
    pub fn get<T: DeserializeOwned>(&self, field: Field<T>) -> Option<T> {
        input::read(self.value(&field.key())?).ok()
    }

    pub fn value(&self, key: &FieldKey) -> Option<&Value> {
        key.steps().try_fold(&self.fields, |node, step| node.get(step))
    }

    /// Fills a field in. Null, false and an empty list empty it.
    pub fn set(&mut self, key: &FieldKey, value: Value) {
        let mut node = &mut self.fields;
        for step in key.steps() {
            if !node.is_object() {
                *node = Map::new().into();
            }
            node = &mut node[step];
        }
        *node = value;
        drop_unstated(&mut self.fields);
    }

    /// Takes a refusal's next step.
    pub fn change(&mut self, FieldChange { field, value, .. }: &FieldChange) {
        let changed = match (self.value(field), value) {
            (Some(Value::Array(had)), Value::Array(more)) => had.iter().chain(more).cloned().collect(),
            _ => value.clone(),
        };
        self.set(field, changed);
    }

    /// The action, if every field that it needs is filled in, and each will do.
    pub fn complete(&self) -> Result<Action, BadInput> {
        self.action.read(&self.fields)
    }
}

fn drop_unstated(fields: &mut Value) {
    let Value::Object(table) = fields else { return };
    table.values_mut().for_each(drop_unstated);
    table.retain(|_, value| match value {
        Value::Null | Value::Bool(false) => false,
        Value::Array(items) => !items.is_empty(),
        Value::Object(inner) => !inner.is_empty(),
        _ => true,
    });
}

impl Serialize for Draft {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.action.nested(self.fields.clone()).serialize(serializer)
    }
}

impl JsonSchema for Draft {
    fn schema_name() -> Cow<'static, str> {
        "Draft".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "object", "description": "An Action, which may lack some of its fields." })
    }
}
