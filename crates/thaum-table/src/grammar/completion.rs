//! What may come next on a line that is being typed.

use clap::Arg;
use serde_json::{Map, json};
use thaum_core::{Draft, Name, Rule, action::Control, rulebook::flatten, slug};

use super::{Partial, placeholder, prompt::commands_of};
use crate::{Failure, SYSTEMS, Snapshot};

impl Snapshot<'_, '_> {
    /// What may follow `words`, of all that starts with `start`. Names come in the form that needs no quotes.
    pub fn completions(&mut self, words: &[String], start: &str) -> Result<Vec<String>, Failure> {
        let mut all = match (words.len(), self.speaker(words)?) {
            (0, _) => self.first_words()?,
            (1, Some(sheet)) => commands_of(&sheet).into_iter().map(|(verb, _)| verb.to_owned()).collect(),
            _ => {
                let words = self.in_full(words)?.unwrap_or_else(|| words.to_vec());
                self.next_words(&Partial::of(&words), start.starts_with('-'))?
            }
        };
        let start = start.to_lowercase();
        if all.iter().any(|word| word.starts_with(&start)) {
            all.retain(|word| word.starts_with(&start));
        } else {
            all.retain(|word| word.split('-').any(|part| part.starts_with(&start)));
        }
        all.sort();
        all.dedup();
        Ok(all)
    }

    fn next_words(&mut self, partial: &Partial, wants_flag: bool) -> Result<Vec<String>, Failure> {
        let grammar = partial.grammar;
        if grammar.has_subcommands() && partial.given.is_empty() {
            return Ok(grammar.get_subcommands().map(|command| command.get_name().to_owned()).collect());
        }
        let Some(arg) = partial.next.filter(|_| !wants_flag) else {
            return Ok(grammar.get_arguments().filter_map(|arg| Some(format!("--{}", arg.get_long()?))).collect());
        };
        match placeholder::of(arg) {
            placeholder::SHEET => self.sheets_for(partial),
            placeholder::ASSIGNMENT => self.keys_for(partial, "="),
            placeholder::KEY => self.keys_for(partial, ""),
            placeholder::RULE => Ok(SYSTEMS.rules().map(Rule::to_string).collect()),
            _ => self.values_for(partial, arg),
        }
    }

    /// The sheets that the command can name. A system's action is for those of its own that are played.
    fn sheets_for(&mut self, partial: &Partial) -> Result<Vec<String>, Failure> {
        let system = SYSTEMS.iter().find(|system| partial.path.first().is_some_and(|word| word == system.id()));
        let mut sheets = self.status()?.sheets;
        if let Some(system) = system {
            sheets.retain(|_, sheet| sheet.kind.is_played() && system.kinds().contains(&sheet.kind));
        }
        Ok(sheets.into_keys().collect())
    }

    /// The keys of the sheet that the command has named, or else of the settings, each with this `ending`.
    fn keys_for(&mut self, partial: &Partial, ending: &str) -> Result<Vec<String>, Failure> {
        let named = partial.given.iter().find(|(arg, _)| placeholder::of(arg) == placeholder::SHEET);
        let mut document = match named.and_then(|(_, name)| name.parse::<Name>().ok()) {
            Some(name) => json!(self.sheet(&name)?),
            None => self.canon()?.rules.settings().clone(),
        };
        if let Some(fields) = document.as_object_mut() {
            fields.shift_remove("derived");
        }
        let mut keys = Map::new();
        flatten("", &document, &mut keys);
        Ok(keys.keys().map(|key| format!("{key}{ending}")).collect())
    }

    /// What the action's form offers for `arg`, or else the words that it takes.
    fn values_for(&mut self, partial: &Partial, arg: &Arg) -> Result<Vec<String>, Failure> {
        if let Some(draft) = self.draft_of(partial)? {
            let field = self.form(&draft)?.fields.into_iter().find(|field| arg.get_id() == field.key.last());
            if let Some(options) = field.and_then(|field| field.options) {
                return Ok(options.all.iter().map(|option| slug(&option.value)).collect());
            }
        }
        Ok(arg.get_possible_values().iter().map(|value| value.get_name().to_owned()).collect())
    }

    /// As much of an action as `partial` says, if it is one.
    fn draft_of(&mut self, partial: &Partial) -> Result<Option<Draft>, Failure> {
        let Some(action) = SYSTEMS.actions().find(|action| action.path() == partial.path) else { return Ok(None) };
        let mut draft = Draft::new(action);
        let fields = self.form(&draft)?.fields;
        for (arg, text) in &partial.given {
            match fields.iter().find(|field| arg.get_id() == field.key.last()) {
                Some(field) if field.control == Control::Toggle => draft.set(&field.key, true.into()),
                Some(field) => draft.set(&field.key, text.as_str().into()),
                None if placeholder::of(arg) == placeholder::SHEET => draft = draft.with_actor(&text.parse()?),
                None => {}
            }
        }
        Ok(Some(draft))
    }
}
