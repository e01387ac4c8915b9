//! From a line of text to a command.

use std::{cell::RefCell, sync::LazyLock};

use clap::{
    FromArgMatches, Subcommand,
    error::{ContextKind, ContextValue, ErrorKind},
};
use thaum_core::{input::limits, slug};

use super::Command;
use crate::Failure;

/// What holds for every command, at every depth: `-2` is a value, and help fits 80 columns.
pub fn refine(command: clap::Command) -> clap::Command {
    command.allow_negative_numbers(true).max_term_width(80).mut_subcommands(refine)
}

/// The grammar of [`Command`].
pub fn grammar() -> &'static clap::Command {
    static GRAMMAR: LazyLock<clap::Command> = LazyLock::new(new_grammar);
    &GRAMMAR
}

fn new_grammar() -> clap::Command {
    let root = clap::Command::new("thaum").no_binary_name(true).bin_name("thaum").subcommand_required(true);
    refine(Command::augment_subcommands(root)).about(None::<&str>)
}

/// Splits a line as a shell would. Curly quotes, which phones and word processors put in, count as straight ones.
pub fn split(line: &str) -> Result<Vec<String>, Failure> {
    if line.len() > limits::TEXT {
        return Err(Failure::bad_input(format!(
            "This line is past the limit of {} characters. Cut it down.",
            limits::TEXT
        )));
    }
    let line = if line.contains('"') { line.to_owned() } else { line.replace(['“', '”'], "\"") };
    shlex::split(&with_paths_kept(&line.replace('\u{a0}', " "))).ok_or_else(|| {
        Failure::bad_input("A quote is not closed. Put a name that has a space or an apostrophe in \"double quotes\".")
    })
}

/// A shell would drop the backslashes of `C:\Users\me`. Outside quotes, one escapes only a space or a quote here.
fn with_paths_kept(line: &str) -> String {
    let mut kept = String::new();
    let mut quote = None;
    let mut letters = line.chars().peekable();
    while let Some(letter) = letters.next() {
        kept.push(letter);
        match (letter, quote) {
            ('\\', Some('"')) => kept.extend(letters.next()),
            ('\\', None) => kept.push(letters.next_if(|next| " \"'".contains(*next)).unwrap_or('\\')),
            ('"' | '\'', None) => quote = Some(letter),
            _ if quote == Some(letter) => quote = None,
            _ => {}
        }
    }
    kept
}

/// The line that [`split`] turns into `words`.
pub fn join<S: AsRef<str>>(words: impl IntoIterator<Item = S>) -> String {
    let mut line = String::new();
    for word in words {
        push_word(&mut line, word.as_ref());
    }
    line
}

/// Adds `word` to a line, in quotes if it needs them.
pub(super) fn push_word(line: &mut String, word: &str) {
    if !line.is_empty() {
        line.push(' ');
    }
    let is_plain = |c: char| c.is_alphanumeric() || matches!(c, '-' | '_' | '=' | '+' | '.' | ',' | '/' | ':');
    if !word.is_empty() && word.chars().all(is_plain) {
        line.push_str(word);
    } else {
        line.push_str(&shlex::try_quote(&word.replace('\0', "")).unwrap_or_default());
    }
}

/// A usage error as bad input.
pub fn usage_error(error: &clap::Error) -> Failure {
    let text = error.render().to_string();
    if matches!(error.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand) {
        return Failure::bad_input(text.trim());
    }
    if let Some(ContextValue::String(word)) = error.get(ContextKind::InvalidSubcommand) {
        let systems = grammar().get_subcommands().filter(|system| system.find_subcommand(word).is_some());
        let lines: Vec<_> = systems.map(|system| format!("`{} {word}`", system.get_name())).collect();
        if !lines.is_empty() {
            return Failure::bad_input(format!("There is no command \"{word}\" here. Try {}.", lines.join(" or ")));
        }
    }
    if let (ErrorKind::UnknownArgument, Some(ContextValue::String(word))) =
        (error.kind(), error.get(ContextKind::InvalidArg))
        && word.parse::<i8>().is_ok()
    {
        return Failure::bad_input(format!(
            "The value that starts with \"{word}\" cannot be negative. Drop the minus."
        ));
    }
    let paragraphs = text
        .trim_start_matches("error: ")
        .split("\n\n")
        .filter(|paragraph| !paragraph.starts_with("For more information"));
    let paragraphs = paragraphs.map(|paragraph| paragraph.split_whitespace().collect::<Vec<_>>().join(" "));
    Failure::bad_input(paragraphs.collect::<Vec<_>>().join("\n"))
}

/// Spells the names of commands and flags as `grammar` does.
fn respell(words: &mut [String], grammar: &clap::Command) {
    let mut level = Some(grammar);
    for word in words.iter_mut().take_while(|word| *word != "--") {
        level = level.and_then(|level| level.find_subcommand(slug(word)));
        if let Some(command) = level {
            *word = command.get_name().to_owned();
        } else if word.starts_with("--") {
            let end = word.find('=').unwrap_or(word.len());
            word[..end].make_ascii_lowercase();
        }
    }
}

impl Command {
    /// Reads a line, with or without `thaum` before it.
    pub fn parse(line: &str) -> Result<Self, Failure> {
        Self::from_words(split(line)?)
    }

    /// Reads the words of a line. The names of commands and flags may be in any case.
    pub fn from_words(mut words: Vec<String>) -> Result<Self, Failure> {
        thread_local! {
            static PARSER: RefCell<clap::Command> = RefCell::new(new_grammar());
        }
        if words.first().is_some_and(|word| word.eq_ignore_ascii_case("thaum")) {
            words.remove(0);
        }
        let matches = PARSER.with_borrow_mut(|parser| {
            respell(&mut words, parser);
            parser.try_get_matches_from_mut(words)
        });
        matches.and_then(|matches| Self::from_arg_matches(&matches)).map_err(|error| usage_error(&error))
    }
}

#[cfg(test)]
mod tests {
    use super::{join, split};

    #[test]
    fn a_windows_path_keeps_its_backslashes() {
        for path in [r"C:\Users\me\spells.csv", r"\\shelf\games\1.csv", r"..\_old\(2).csv"] {
            assert_eq!(split(&format!("import {path}")).unwrap(), ["import", path]);
            assert_eq!(split(&join([path])).unwrap(), [path]);
        }
        assert_eq!(split(r#""C:\My Games\a.csv""#).unwrap(), [r"C:\My Games\a.csv"]);
        assert_eq!(split(r"arc\ lash goat\'s").unwrap(), ["arc lash", "goat's"]);
    }
}
