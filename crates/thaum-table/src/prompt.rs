//! Lines as they are typed at a prompt or in a chat: a character's name may come first, and implies her system.

use serde_json::{Map, json};
use thaum_rules::{Name, Word, explain::flatten, picks::Asked, slug};

use crate::{
    Command, Failure, Glance,
    grammar::{Partial, grammar, split},
    reply::SheetView,
};

/// What can be done to any sheet, beside its own system's actions.
const FOR_ANY_SHEET: [&str; 5] = ["sheet", "set", "roll", "rest", "library"];

impl Glance<'_, '_> {
    /// Reads a line, such as `vesper cast "arc lash" --instant`.
    pub fn parse(&mut self, line: &str) -> Result<Command, Failure> {
        let words = split(line)?;
        Command::from_words(self.in_full(&words)?.unwrap_or(words))
    }

    /// The sheet that `words` start with, unless they start with a command.
    fn speaker(&mut self, words: &[String]) -> Result<Option<SheetView>, Failure> {
        let first = words.first().filter(|word| {
            grammar().find_subcommand(slug(word)).is_none()
                && !word.starts_with('-')
                && !matches!(slug(word).as_str(), "help" | "thaum")
        });
        let Some(first) = first else { return Ok(None) };
        if let Some(sheet) = first.parse::<Name>().ok().and_then(|name| self.sheet(&name).ok()) {
            return Ok(Some(sheet));
        }
        let known = self.first_words()?;
        Err(thaum_rules::BadInput::unknown("command or sheet", first, known.iter().map(String::as_str)).into())
    }

    fn first_words(&mut self) -> Result<Vec<String>, Failure> {
        let commands = grammar().get_subcommands().map(|command| command.get_name().to_owned());
        Ok(self.status()?.sheets.into_keys().chain(commands).collect())
    }

    fn in_full(&mut self, words: &[String]) -> Result<Option<Vec<String>>, Failure> {
        let Some(sheet) = self.speaker(words)? else { return Ok(None) };
        let (name, action) = (sheet.name().key(), words.get(1).map_or("sheet".into(), |word| slug(word)));
        let start = match action.as_str() {
            "roll" => vec!["roll", "--as", name],
            "library" => vec!["library", "--for", name],
            action if FOR_ANY_SHEET.contains(&action) => vec![action, name],
            action if sheet.kind().is_played() => vec![sheet.kind().id(), action, name],
            action => {
                return Err(thaum_rules::BadInput::unknown(
                    &format!("action of {} called", sheet.name()),
                    action,
                    FOR_ANY_SHEET,
                )
                .into());
            }
        };
        Ok(Some(start.into_iter().map(String::from).chain(words.iter().skip(2).cloned()).collect()))
    }

    /// What may follow `words`, of all that starts with `start`. Names come in the form that needs no quotes.
    pub fn completions(&mut self, words: &[String], start: &str) -> Result<Vec<String>, Failure> {
        let mut all = match (words.len(), self.speaker(words)?) {
            (0, _) => self.first_words()?,
            (1, Some(sheet)) => {
                let actions =
                    grammar().find_subcommand(sheet.kind().id()).into_iter().flat_map(clap::Command::get_subcommands);
                actions.map(clap::Command::get_name).chain(FOR_ANY_SHEET).map(String::from).collect()
            }
            _ => {
                let words = self.in_full(words)?.unwrap_or_else(|| words.to_vec());
                self.next_words(&Partial::of(&words), start.starts_with('-'))?
            }
        };
        let start = start.to_lowercase();
        all.retain(|word| {
            word.starts_with(&start) || (!start.is_empty() && word.split('-').any(|part| part.starts_with(&start)))
        });
        if all.iter().any(|word| word.starts_with(&start)) {
            all.retain(|word| word.starts_with(&start));
        }
        all.sort();
        all.dedup();
        Ok(all)
    }

    fn next_words(
        &mut self,
        Partial { path, grammar, fields, next }: &Partial,
        wants_flag: bool,
    ) -> Result<Vec<String>, Failure> {
        if grammar.has_subcommands() && fields.is_empty() {
            return Ok(grammar.get_subcommands().map(|command| command.get_name().to_owned()).collect());
        }
        let Some(arg) = next.filter(|_| !wants_flag) else {
            return Ok(grammar.get_arguments().filter_map(|arg| Some(format!("--{}", arg.get_long()?))).collect());
        };
        let field = arg.get_id().as_str();
        if matches!(field, "name" | "reader") {
            let fits = |sheet: &SheetView| path.len() < 2 || sheet.kind().id() == path[0];
            return Ok(self
                .status()?
                .sheets
                .into_iter()
                .filter(|(_, sheet)| fits(sheet))
                .map(|(key, _)| key)
                .collect());
        }
        if matches!(field, "settings" | "keys" | "fields") {
            let name = fields.iter().find(|(field, _)| field == "name").and_then(|(_, name)| name.parse::<Name>().ok());
            let (document, mut keys) = (
                if let Some(name) = name { json!(self.sheet(&name)?) } else { self.canon()?.rules.settings().clone() },
                Map::new(),
            );
            flatten("", &document, &mut keys);
            let ending = if field == "keys" { "" } else { "=" };
            return Ok(keys
                .keys()
                .filter(|key| !key.starts_with("derived."))
                .map(|key| format!("{key}{ending}"))
                .collect());
        }
        if grammar.get_name() == "rules" {
            return Ok(thaum_rules::Rule::ALL.iter().map(|rule| rule.id().to_owned()).collect());
        }
        let actor = fields.iter().find(|(field, _)| field == "name").and_then(|(_, name)| name.parse::<Name>().ok());
        let picks = actor
            .map(|name| self.picks(&name, &Asked { action: grammar.get_name(), field, given: fields }))
            .transpose()?
            .flatten();
        Ok(match picks {
            Some(picks) => picks.all.iter().map(|pick| slug(&pick.value)).collect(),
            None => arg.get_possible_values().iter().map(|value| value.get_name().to_owned()).collect(),
        })
    }
}
