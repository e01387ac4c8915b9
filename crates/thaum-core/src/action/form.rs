//! An action as fields to fill in. They follow from its struct, and its rules add the values that suit them.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use super::{ActionRules, ActionType, Draft, Field, FieldKey, FieldOption, FieldOptions, Situation};
use crate::{Canon, sentence};

/// The fields of one action, as they stand for one sheet.
#[derive(Clone, Debug)]
pub struct Form {
    pub about: String,
    /// All but the one that names the actor.
    pub fields: Vec<FormField>,
    /// The question that finds the best ways to take this action. It has the same fields, and more.
    pub adviser: Option<ActionType>,
}

#[derive(Clone, Debug)]
pub struct FormField {
    pub key: FieldKey,
    pub label: String,
    pub help: String,
    pub group: Option<Group>,
    pub control: Control,
    /// Whether it takes any number of values.
    pub is_list: bool,
    pub is_required: bool,
    /// Whether people have no use for it here. A value that it is given still counts.
    pub is_hidden: bool,
    /// Whether it has any bearing, given the other fields.
    pub applies: bool,
    /// The values that suit it, if there is a list of them.
    pub options: Option<FieldOptions>,
    /// What a new form starts with.
    pub default: Option<Value>,
    /// What a number counts as while it is left out, if its rules say.
    pub unstated: Option<i64>,
}

/// What kind of value a field takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Toggle,
    Number {
        least: Option<i64>,
        most: Option<i64>,
    },
    Text,
    /// Text that adds up some of its options and a number, with `+` and `-` between them.
    Sum,
}

/// A heading over some fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    pub title: &'static str,
    /// Whether it is wanted often enough to start open.
    pub is_open: bool,
}

impl Form {
    /// The form of `draft`. Its options follow what is filled in so far.
    pub fn new(draft: &Draft, situation: Situation) -> Self {
        let action = draft.action_type();
        let schema = action.inline_schema();
        let mut fields = Vec::new();
        add_fields(None, &schema, &mut fields);
        fields.retain(|field| field.key != FieldKey::ACTOR);
        let about = schema["description"].as_str().unwrap_or_default().to_owned();
        let mut builder = FormBuilder { situation, draft, form: Self { about, fields, adviser: None } };
        action.add_options(&mut builder);
        builder.form
    }

    /// `draft` as a new form shows it, with the default of each field that is empty.
    pub fn opened(&self, mut draft: Draft) -> Draft {
        for field in &self.fields {
            if let (None, Some(default)) = (draft.value(&field.key), &field.default) {
                draft.set(&field.key, default.clone());
            }
        }
        draft
    }

    /// The first field that has to be filled in, and is not.
    pub fn missing(&self, draft: &Draft) -> Option<&FormField> {
        self.fields.iter().find(|field| field.is_required && draft.value(&field.key).is_none())
    }
}

/// Adds a field for each property of a table's `schema`, and of the tables inside it.
fn add_fields(parent: Option<&FieldKey>, schema: &Value, into: &mut Vec<FormField>) {
    for (name, property) in schema["properties"].as_object().into_iter().flatten() {
        let key = FieldKey::under(parent, name);
        if property["properties"].is_object() {
            add_fields(Some(&key), property, into);
            continue;
        }
        let is_required = schema["required"].as_array().is_some_and(|required| required.contains(&json!(name)));
        into.push(FormField::new(key, property, is_required));
    }
}

/// The schema of a value that may also be null, without that.
fn not_null(schema: &Value) -> &Value {
    schema["anyOf"].get(0).unwrap_or(schema)
}

fn type_of(schema: &Value) -> Option<&str> {
    schema["type"].as_str().or(schema["type"][0].as_str())
}

impl FormField {
    fn new(key: FieldKey, property: &Value, is_required: bool) -> Self {
        let is_list = type_of(not_null(property)) == Some("array");
        let value = not_null(if is_list { &property["items"] } else { property });
        let control = match type_of(value) {
            Some("boolean") => Control::Toggle,
            Some("integer") => Control::Number { least: value["minimum"].as_i64(), most: value["maximum"].as_i64() },
            _ => Control::Text,
        };
        let options = value["enum"].as_array().map(|words| {
            let words = words.iter().filter_map(Value::as_str);
            FieldOptions::of(words.map(|word| FieldOption::new(word, sentence(word))))
        });
        let is_number = matches!(control, Control::Number { .. });
        Self {
            label: property["title"].as_str().map_or_else(|| sentence(key.last()), String::from),
            help: property["description"].as_str().unwrap_or_default().to_owned(),
            key,
            group: None,
            control,
            is_list,
            is_required,
            is_hidden: false,
            applies: true,
            options,
            default: (is_required && is_number).then(|| json!(1)),
            unstated: None,
        }
    }
}

/// A form, while an action's rules add to it. What they say of a field that it lacks is ignored, so actions that share
/// fields can share that code.
pub struct FormBuilder<'a> {
    pub situation: Situation<'a>,
    draft: &'a Draft,
    form: Form,
}

impl<'a> FormBuilder<'a> {
    pub fn canon(&self) -> &'a Canon {
        self.situation.canon
    }

    /// What `field` holds so far.
    pub fn given<T: DeserializeOwned>(&self, field: Field<T>) -> Option<T> {
        self.draft.get(field)
    }

    fn edit(&mut self, key: &FieldKey, change: impl FnOnce(&mut FormField)) {
        if let Some(field) = self.form.fields.iter_mut().find(|field| field.key == *key) {
            change(field);
        }
    }

    /// Lists the values that suit `field`.
    pub fn offer<T>(&mut self, field: Field<T>, mut options: FieldOptions) {
        let is_gm = self.situation.is_gm;
        options.all.retain(|option| is_gm || !option.is_the_gms);
        self.edit(&field.key(), |field| field.options = Some(options));
    }

    /// Has a new form start with `value` in `field`.
    pub fn default<T: Serialize>(&mut self, field: Field<T>, value: T) {
        self.edit(&field.key(), |field| field.default = Some(json!(value)));
    }

    /// Gives `field` the words that a page has for it, where those of the command line will not do.
    pub fn label<T>(&mut self, field: Field<T>, label: &str, help: &str) {
        self.edit(&field.key(), |field| (field.label, field.help) = (label.into(), help.into()));
    }

    /// Has the box of a number stop at these limits.
    pub fn limit<T>(&mut self, field: Field<T>, least: impl Into<i64>, most: impl Into<i64>) {
        self.edit(&field.key(), |field| {
            field.control = Control::Number { least: Some(least.into()), most: Some(most.into()) };
        });
    }

    /// Says what a number counts as while it is left out. Its box shows that, and steps from there.
    pub fn counts_as<T>(&mut self, field: Field<T>, value: impl Into<i64>) {
        self.edit(&field.key(), |field| field.unstated = Some(value.into()));
    }

    pub fn hide<T>(&mut self, field: Field<T>) {
        self.edit(&field.key(), |field| field.is_hidden = true);
    }

    /// Hides a field that does not apply, unless it holds something that would then have to be taken out.
    pub fn hide_if_empty<T>(&mut self, field: Field<T>) {
        let is_empty = self.draft.value(&field.key()).is_none();
        self.edit(&field.key(), |field| {
            field.applies = false;
            field.is_hidden |= is_empty;
        });
    }

    /// Has the form ask for a field that the action's struct can do without.
    pub fn require<T>(&mut self, field: Field<T>) {
        self.edit(&field.key(), |field| field.is_required = true);
    }

    /// Puts these fields under a heading.
    pub fn group(&mut self, group: Group, keys: &[FieldKey]) {
        for key in keys {
            self.edit(key, |field| field.group = Some(group));
        }
    }

    pub(crate) fn add_up<T>(&mut self, field: Field<T>) {
        self.edit(&field.key(), |field| field.control = Control::Sum);
    }

    pub fn advised_by<A: ActionRules>(&mut self) {
        self.form.adviser = Some(ActionType::of::<A>());
    }
}
