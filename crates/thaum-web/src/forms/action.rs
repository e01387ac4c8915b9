//! An action as the inputs of a form or a link, and back.
//!
//! They are `action`, the id of its type, `sheet`, its actor's id, an input named by the key of each of its fields,
//! and one for each flag.

use maud::{Markup, html};
use serde_json::Value;
use thaum_core::{
    ActionType, Draft, SheetId,
    action::{Control, FieldKey, Form, FormField},
    play::FieldChange,
    slug,
    text::plain,
};
use thaum_table::{Command, Failure, SYSTEMS, Snapshot, grammar::Flags, reply::SheetView};

use super::{Fields, picks::OFFERED};

const ACTION: &str = "action";
/// Marks a form that has been shown, in which an empty field is meant to be empty.
const OPENED: &str = "opened";
pub const DICE: &str = "dice";
pub const ASK: &str = "ask";
pub const ALSO: &str = "also";
pub const SECRET: &str = "secret";
/// The value of a box that is ticked.
pub const ON: &str = "on";

/// A default can bring up options for a later field, which has a default of its own.
const ROUNDS_OF_DEFAULTS: usize = 3;

/// An action that is being filled in.
pub struct ActionForm {
    pub draft: Draft,
    pub form: Form,
    pub actor: Option<SheetView>,
    /// As they were sent, so that what will not do can be shown again.
    pub inputs: Fields,
    /// Why nothing changed, if it has just been sent.
    pub failure: Option<Failure>,
}

/// The inputs that state `draft`, whose actor has this id.
pub fn inputs_of(draft: &Draft, actor: Option<SheetId>) -> Fields {
    let mut inputs = Fields::default();
    inputs.push(ACTION, draft.action_type().id());
    for (key, value) in draft.fields().as_object().into_iter().flatten() {
        add_inputs(key, value, &mut inputs);
    }
    if let Some(actor) = actor {
        inputs.set_sheet(actor);
    }
    inputs
}

fn add_inputs(key: &str, value: &Value, inputs: &mut Fields) {
    match value {
        Value::Object(table) => {
            for (inner, value) in table {
                add_inputs(&format!("{key}.{inner}"), value, inputs);
            }
        }
        Value::Array(items) => {
            for item in items {
                add_inputs(key, item, inputs);
            }
        }
        Value::Bool(true) => inputs.push(key, ON),
        _ => inputs.push(key, plain(value)),
    }
}

/// Adds the inputs that state `flags`.
pub fn add_flags(flags: &Flags, inputs: &mut Fields) {
    for given in &flags.dice {
        inputs.push(DICE, given);
    }
    for (name, is_on) in [(ASK, flags.ask), (SECRET, flags.secret)] {
        if is_on {
            inputs.push(name, ON);
        }
    }
}

/// The link that opens the form of `draft`, whose actor has this id.
pub fn form_link(draft: &Draft, actor: Option<SheetId>) -> String {
    inputs_of(draft, actor).link("act")
}

/// What `inputs` give `field`, if anything.
fn value_of(field: &FormField, inputs: &Fields) -> Option<Value> {
    let key = field.key.as_str();
    let last = inputs.get(key)?;
    let one = |text: &str| match field.control {
        Control::Toggle => Value::Bool(true),
        Control::Number { .. } => text.parse::<i64>().map_or_else(|_| text.into(), Value::from),
        Control::Text | Control::Sum => text.into(),
    };
    Some(match field.control {
        Control::Sum => inputs.all(key).collect::<Vec<_>>().join("+").replace("+-", "-").into(),
        _ if field.is_list => inputs.all(key).map(one).collect(),
        _ => one(last),
    })
}

impl ActionForm {
    pub fn read(mut inputs: Fields, snapshot: &mut Snapshot) -> Result<Self, Failure> {
        let mut draft = Draft::new(SYSTEMS.action(inputs.get(ACTION).unwrap_or_default())?);
        let actor = inputs.sheet(snapshot)?;
        if let Some(actor) = &actor {
            draft = draft.with_actor(&actor.name);
            inputs.set_sheet(actor.id);
        }
        for field in snapshot.form(&draft)?.fields {
            if let Some(value) = value_of(&field, &inputs) {
                draft.set(&field.key, value);
            }
        }
        Ok(Self { form: snapshot.form(&draft)?, draft, actor, inputs, failure: None })
    }

    /// The form of another action, with what this one holds.
    pub fn read_as(&self, action: ActionType, snapshot: &mut Snapshot) -> Result<Self, Failure> {
        let mut inputs = self.inputs.clone();
        inputs.push(ACTION, action.id());
        Self::read(inputs, snapshot)
    }

    /// Whether it comes from a form that has been shown.
    pub fn was_opened(&self) -> bool {
        self.inputs.has(OPENED)
    }

    /// Makes it ready to be shown. A new form gets its defaults, and one that has been shown loses the picks that no
    /// longer apply.
    pub fn open(&mut self, snapshot: &mut Snapshot) -> Result<(), Failure> {
        if !self.was_opened() {
            return self.fill_defaults(snapshot);
        }
        while self.drop_stale_picks() {
            *self = Self { failure: self.failure.take(), ..Self::read(self.inputs.clone(), snapshot)? };
        }
        Ok(())
    }

    fn fill_defaults(&mut self, snapshot: &mut Snapshot) -> Result<(), Failure> {
        for _ in 0..ROUNDS_OF_DEFAULTS {
            let opened = self.form.opened(self.draft.clone());
            if opened == self.draft {
                break;
            }
            for FormField { key, .. } in &self.form.fields {
                if let (None, Some(default)) = (self.draft.value(key), opened.value(key)) {
                    add_inputs(key.as_str(), default, &mut self.inputs);
                }
            }
            self.form = snapshot.form(&opened)?;
            self.draft = opened;
        }
        Ok(())
    }

    pub fn action_type(&self) -> ActionType {
        self.draft.action_type()
    }

    pub fn field(&self, key: &FieldKey) -> Option<&FormField> {
        self.form.fields.iter().find(|field| field.key == *key)
    }

    /// The inputs of `field` that count.
    pub fn values(&self, field: &FormField) -> Vec<&str> {
        let key = field.key.as_str();
        if field.is_list || field.control == Control::Sum {
            self.inputs.all(key).collect()
        } else {
            self.inputs.get(key).into_iter().collect()
        }
    }

    /// What `field` holds, as its control words that.
    pub fn titles(&self, field: &FormField) -> Vec<String> {
        let options = field.options.as_ref().map_or(&[][..], |options| &options.all);
        let title = |value: &str| match options.iter().find(|option| slug(&option.value) == slug(value)) {
            Some(option) => option.title.clone(),
            None if field.control == Control::Toggle => "Yes".into(),
            None => value.into(),
        };
        self.values(field).into_iter().map(title).collect()
    }

    pub fn flags(&self) -> Result<Flags, Failure> {
        Ok(Flags {
            also: self.inputs.all(ALSO).map(str::parse).collect::<Result<_, _>>()?,
            dice: self.inputs.all(DICE).map(str::parse).collect::<Result<_, _>>()?,
            ask: self.inputs.has(ASK),
            secret: self.inputs.has(SECRET),
            waive: self.inputs.waived()?,
            ..Flags::default()
        })
    }

    pub fn command(&self) -> Result<Command, Failure> {
        let flags = if self.action_type().only_asks() { Flags::default() } else { self.flags()? };
        Ok(Command::acting(self.draft.complete()?, flags))
    }

    /// The hidden inputs that say which action this is, whose, and which of its values were on offer.
    pub fn heading(&self) -> Markup {
        html! {
            input type="hidden" name=(ACTION) value=(self.action_type().id());
            input type="hidden" name=(Fields::SHEET) value=[self.inputs.get(Fields::SHEET)];
            input type="hidden" name=(OPENED) value=(ON);
            @for mark in self.offered() { input type="hidden" name=(OFFERED) value=(mark); }
        }
    }

    /// The link to a form that holds just what `draft` states, with this one's actor, real dice and secrecy.
    pub fn link_to(&self, draft: &Draft) -> String {
        let mut inputs = inputs_of(draft, self.actor.as_ref().map(|actor| actor.id));
        inputs.push(OPENED, ON);
        for flag in [ASK, SECRET] {
            if self.inputs.has(flag) {
                inputs.push(flag, ON);
            }
        }
        inputs.link("act")
    }

    /// The link to this form, with one field changed.
    pub fn link_with(&self, change: &FieldChange) -> String {
        let mut draft = self.draft.clone();
        draft.change(change);
        self.link_to(&draft)
    }

    /// The link to the form of the question that finds the best ways to take this action, if there is one.
    pub fn link_to_adviser(&self) -> Option<String> {
        let mut inputs = self.inputs.clone();
        inputs.remove(OPENED);
        inputs.remove(OFFERED);
        inputs.remove(ACTION);
        inputs.push(ACTION, self.form.adviser?.id());
        Some(inputs.link("act"))
    }
}
