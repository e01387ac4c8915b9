//! Lines as they are typed at a prompt or in a chat: a character's name may come first, and implies her system.

use thaum_core::{BadInput, Name, slug};

use super::{grammar, split};
use crate::{Command, Failure, SYSTEMS, Snapshot, reply::SheetView};

/// The commands that can follow any sheet's name, each with the words that go before that name.
const FOR_ANY_SHEET: [&[&str]; 5] = [&["sheet"], &["set"], &["roll", "--as"], &["rest"], &["library", "--for"]];

/// For each command that can follow the name of `sheet`: its word there, and the words that go before the name.
pub(super) fn commands_of(sheet: &SheetView) -> Vec<(&'static str, &'static [&'static str])> {
    let mut commands: Vec<_> = FOR_ANY_SHEET.into_iter().map(|words| (words[0], words)).collect();
    let system = SYSTEMS.iter().find(|system| sheet.kind.is_played() && system.kinds().contains(&sheet.kind));
    commands
        .extend(system.into_iter().flat_map(|system| system.actions()).map(|action| (action.verb(), action.path())));
    commands
}

/// Whether the command with these words also goes by `alias`.
fn has_alias(words: &[&str], alias: &str) -> bool {
    let command = words.iter().try_fold(grammar(), |level, word| level.find_subcommand(word));
    command.is_some_and(|command| command.get_all_aliases().any(|known| known == alias))
}

impl Snapshot<'_, '_> {
    /// Reads a line, such as `vesper cast "arc lash" --instant`.
    pub fn parse(&mut self, line: &str) -> Result<Command, Failure> {
        let words = split(line)?;
        Command::from_words(self.in_full(&words)?.unwrap_or(words))
    }

    /// The sheet that `words` start with, unless they start with a command.
    pub(super) fn speaker(&mut self, words: &[String]) -> Result<Option<SheetView>, Failure> {
        let Some(first) = words.first() else { return Ok(None) };
        let word = slug(first);
        if first.starts_with('-') || word == "help" || word == "thaum" || grammar().find_subcommand(word).is_some() {
            return Ok(None);
        }
        if let Some(sheet) = first.parse::<Name>().ok().and_then(|name| self.sheet(&name).ok()) {
            return Ok(Some(sheet));
        }
        let known = self.first_words()?;
        Err(BadInput::unknown("command or sheet", first, known.iter().map(String::as_str)).into())
    }

    pub(super) fn first_words(&mut self) -> Result<Vec<String>, Failure> {
        let commands = grammar().get_subcommands().map(|command| command.get_name().to_owned());
        Ok(self.status()?.sheets.into_keys().chain(commands).collect())
    }

    /// The whole command that `words` stand for, if they start with a sheet.
    pub(super) fn in_full(&mut self, words: &[String]) -> Result<Option<Vec<String>>, Failure> {
        let Some(sheet) = self.speaker(words)? else { return Ok(None) };
        let commands = commands_of(&sheet);
        let verb = words.get(1).map_or_else(|| commands[0].0.to_owned(), |word| slug(word));
        let Some((_, start)) = commands.iter().find(|(known, start)| *known == verb || has_alias(start, &verb)) else {
            let noun = format!("action of {} called", sheet.name);
            return Err(BadInput::unknown(&noun, &verb, commands.iter().map(|(known, _)| *known)).into());
        };
        let start = start.iter().copied().chain([sheet.name.key()]).map(String::from);
        Ok(Some(start.chain(words.iter().skip(2).cloned()).collect()))
    }
}
