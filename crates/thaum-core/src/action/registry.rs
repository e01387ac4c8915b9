//! One kind of action, as a value: all that a surface needs to build one.

use std::fmt;

use clap::ArgMatches;
use schemars::{Schema, SchemaGenerator};
use serde_json::{Value, json};

use super::{Action, ActionRules, Doer, FormBuilder, Situation};
use crate::{BadInput, State, Systems, input, sentence, slug};

/// One kind of action.
#[derive(Clone, Copy)]
pub struct ActionType(&'static ActionTable);

struct ActionTable {
    path: &'static [&'static str],
    example: &'static str,
    doer: Doer,
    takes_up_suggestions: bool,
    add_arguments: fn(clap::Command) -> clap::Command,
    from_matches: fn(&ArgMatches) -> Result<Action, clap::Error>,
    read: fn(&Value) -> Result<Action, BadInput>,
    schema: fn(&mut SchemaGenerator) -> Schema,
    candidates: fn(&Situation) -> Option<Vec<Action>>,
    options: fn(&mut FormBuilder),
}

impl ActionType {
    pub const fn of<A: ActionRules>() -> Self {
        Self(
            &const {
                ActionTable {
                    path: A::PATH,
                    example: A::EXAMPLE,
                    doer: A::DOER,
                    takes_up_suggestions: A::TAKES_UP_SUGGESTIONS,
                    add_arguments: A::augment_args,
                    from_matches: |matches| A::from_arg_matches(matches).map(Action::new),
                    read: |fields| input::read::<A>(fields).map(Action::new),
                    schema: SchemaGenerator::subschema_for::<A>,
                    candidates: |situation| Some(A::candidates_in(situation)?.into_iter().map(Action::new).collect()),
                    options: A::options_in,
                }
            },
        )
    }

    /// The words of its command, which are also the keys that lead to it in JSON.
    pub fn path(self) -> &'static [&'static str] {
        self.0.path
    }

    /// Its path with dots, by which [`Systems::action`] finds it.
    pub fn id(self) -> String {
        self.path().join(".")
    }

    /// The last word of its path.
    pub fn verb(self) -> &'static str {
        self.path().last().copied().unwrap_or_default()
    }

    /// "Cast", "Hubris".
    pub fn title(self) -> String {
        sentence(self.verb())
    }

    /// What it does, in a line.
    pub fn about(self) -> String {
        self.inline_schema()["description"].as_str().unwrap_or_default().to_owned()
    }

    /// A line that shows it in use.
    pub fn example(self) -> &'static str {
        self.0.example
    }

    /// Whether no player may take it.
    pub fn is_the_gms(self) -> bool {
        self.0.doer == Doer::Gm
    }

    /// Whether it is a question, which [`Action::advise`] answers.
    pub fn only_asks(self) -> bool {
        self.0.doer == Doer::Asker
    }

    pub fn takes_up_suggestions(self) -> bool {
        self.0.takes_up_suggestions
    }

    /// `command`, with this action's arguments and help.
    pub fn add_arguments(self, command: clap::Command) -> clap::Command {
        (self.0.add_arguments)(command)
    }

    /// The action that a command line gives.
    pub fn from_matches(self, matches: &ArgMatches) -> Result<Action, clap::Error> {
        (self.0.from_matches)(matches)
    }

    /// The action that has these fields.
    pub fn read(self, fields: &Value) -> Result<Action, BadInput> {
        (self.0.read)(fields)
    }

    /// The same, where some of `fields` may belong in one of its groups of fields.
    fn read_regrouped(self, fields: &Value) -> Result<Action, BadInput> {
        let schema = self.inline_schema();
        let mut regrouped = json!({});
        for (key, value) in fields.as_object().into_iter().flatten() {
            let mut groups = schema["properties"].as_object().into_iter().flatten();
            match groups.find(|(_, group)| group["properties"].get(key).is_some()) {
                Some((group, _)) => regrouped[group][key] = value.clone(),
                None => regrouped[key] = value.clone(),
            }
        }
        self.read(&regrouped)
    }

    /// The schema of its fields.
    pub fn schema(self, types: &mut SchemaGenerator) -> Schema {
        (self.0.schema)(types)
    }

    /// `inner` under the keys of its path.
    pub fn nested(self, inner: Value) -> Value {
        self.path().iter().rev().fold(inner, |inner, key| json!({ *key: inner }))
    }

    pub(super) fn inline_schema(self) -> Value {
        self.schema(&mut crate::schema::inlining()).to_value()
    }

    pub(super) fn candidates(self, situation: &Situation) -> Option<Vec<Action>> {
        (self.0.candidates)(situation)
    }

    pub(super) fn add_options(self, form: &mut FormBuilder) {
        (self.0.options)(form);
    }
}

impl Action {
    /// The action that this one stands for on its actor's sheet. A command with no system before it is that of her own
    /// system, if another system gave it and hers has one of that name.
    pub fn in_her_system(&self, systems: Systems, state: &State) -> Result<Self, BadInput> {
        let action = self.action_type();
        let (Some(actor), [word]) = (self.actor(), action.path()) else { return Ok(self.clone()) };
        let kind = state.sheets()[state.place(actor)?].kind();
        let hers = systems.iter().find(|system| system.kinds().contains(&kind) && !system.actions().contains(&action));
        let own = hers.and_then(|hers| hers.actions().iter().find(|own| own.path() == [hers.id(), word]));
        match own {
            Some(own) if systems.iter().any(|system| system.actions().contains(&action)) => {
                own.read_regrouped(self.draft().fields())
            }
            _ => Ok(self.clone()),
        }
    }

    /// Reads an action from its JSON: its fields, under the keys of its path.
    pub fn from_json(systems: Systems, json: &Value) -> Result<Self, BadInput> {
        read_among(&systems.actions().collect::<Vec<_>>(), 0, json)
    }
}

/// Reads one of `types`, whose paths are alike up to `depth`.
fn read_among(types: &[ActionType], depth: usize, json: &Value) -> Result<Action, BadInput> {
    if let Some(found) = types.iter().find(|action| action.path().len() == depth) {
        return found.read(json);
    }
    let mut words: Vec<&str> = types.iter().map(|action| action.path()[depth]).collect();
    words.dedup();
    let only_entry = json.as_object().filter(|table| table.len() == 1).and_then(|table| table.iter().next());
    let Some((key, inner)) = only_entry else {
        return Err(BadInput::new(format!("Give a table with one key, from: {}.", words.join(", "))));
    };
    let word = slug(key);
    let narrowed: Vec<ActionType> = types.iter().copied().filter(|action| action.path()[depth] == word).collect();
    if narrowed.is_empty() {
        return Err(BadInput::unknown("key", key, words).at(key));
    }
    read_among(&narrowed, depth + 1, inner).map_err(|error| error.at(key))
}

impl PartialEq for ActionType {
    fn eq(&self, other: &Self) -> bool {
        self.path() == other.path()
    }
}

impl Eq for ActionType {}

impl fmt::Debug for ActionType {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.id())
    }
}
