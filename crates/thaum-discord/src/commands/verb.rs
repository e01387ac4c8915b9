//! How the options of a slash command fill in the fields of an action.

use serde_json::Value;
use thaum_core::{
    ActionType, Draft,
    action::{Field, FieldKey, FieldOption, Form},
    slug,
};
use thaum_table::{Failure, Snapshot};

use super::{
    definitions::{AS, Parameter, SECRET},
    request::Request,
    shared, systems,
};

/// What stands before a favourite's name, which may also be that of a spell.
pub const FAVOURITE: &str = "★ ";

/// One action that a command may stand for. It stands for the first that the character has.
pub struct Verb {
    pub command: &'static str,
    pub action: ActionType,
    pub inputs: Vec<Input>,
    /// Other ways to take it, each a button beside its plan: the label, and the field that it switches on.
    pub variants: Vec<(&'static str, FieldKey)>,
    /// The field that asks its adviser for a way that is plainly better.
    pub better: Option<FieldKey>,
}

/// An option, and the field that it fills in.
pub struct Input {
    pub parameter: Parameter,
    pub field: FieldKey,
    /// The field that it fills in instead, when it names a favourite.
    pub favourites: Option<FieldKey>,
    /// The word that leaves the field empty, whatever its default.
    pub nothing: Option<&'static str>,
}

impl Parameter {
    pub fn fills<T>(self, field: Field<T>) -> Input {
        Input { parameter: self, field: field.key(), favourites: None, nothing: None }
    }
}

/// Every verb, the shared ones first.
pub fn all() -> Vec<Verb> {
    shared::verbs().into_iter().chain(systems::verbs()).collect()
}

/// The values that `form` offers for a field.
pub fn offered<'a>(form: &'a Form, key: &FieldKey) -> &'a [FieldOption] {
    let field = form.fields.iter().find(|field| field.key == *key);
    field.and_then(|field| field.options.as_ref()).map_or(&[], |options| &options.all)
}

pub fn is_list(form: &Form, key: &FieldKey) -> bool {
    form.fields.iter().any(|field| field.key == *key && field.is_list)
}

impl Verb {
    pub fn new(command: &'static str, action: ActionType, inputs: Vec<Input>) -> Self {
        Self { command, action, inputs, variants: Vec::new(), better: None }
    }

    pub fn input(&self, option: &str) -> Option<&Input> {
        self.inputs.iter().find(|input| input.parameter.name == option)
    }

    /// `blank` as its form would open, with all that `request` states.
    pub fn fill(&self, blank: Draft, request: &Request, snapshot: &mut Snapshot) -> Result<Draft, Failure> {
        let form = snapshot.form(&blank)?;
        let mut draft = form.opened(blank);
        for (option, value) in request.given.iter().filter(|(option, _)| option != AS && option != SECRET) {
            let Some(input) = self.input(option) else {
                let message = format!("The option “{option}” is for another kind of character. Leave it out.");
                return Err(Failure::bad_input(message));
            };
            let (field, value) = input.read(value, &form);
            draft.set(field, value);
        }
        Ok(draft)
    }
}

impl Input {
    /// Whether `form` offers `text` for it.
    pub fn offers(&self, text: &str, form: &Form) -> bool {
        let wanted = slug(text.strip_prefix(FAVOURITE).unwrap_or(text));
        let mut options = self.favourites.iter().chain([&self.field]).flat_map(|key| offered(form, key));
        options.any(|option| slug(&option.value) == wanted)
    }

    /// The field that `value` is for, and what goes in it.
    fn read(&self, value: &Value, form: &Form) -> (&FieldKey, Value) {
        let Some(text) = value.as_str() else { return (&self.field, value.clone()) };
        let is_among = |key| offered(form, key).iter().any(|option| slug(&option.value) == slug(text));
        if let Some(favourites) = &self.favourites {
            match text.strip_prefix(FAVOURITE) {
                Some(name) => return (favourites, name.into()),
                None if is_among(favourites) && !is_among(&self.field) => return (favourites, text.into()),
                None => {}
            }
        }
        let value = match (is_list(form, &self.field), is_among(&self.field)) {
            (true, true) => vec![text].into(),
            (true, false) => text.split(',').map(str::trim).filter(|item| !item.is_empty()).collect(),
            (false, false) if self.nothing.is_some_and(|word| word.eq_ignore_ascii_case(text)) => Value::Null,
            (false, _) => text.into(),
        };
        (&self.field, value)
    }
}
