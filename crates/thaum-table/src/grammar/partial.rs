//! A command that may not be complete yet, for forms and completion.

use clap::{Arg, ArgAction};

use super::grammar;

/// As much of a command as its words say so far.
#[derive(Clone, Debug)]
pub struct Partial {
    /// Such as `mage cast`.
    pub path: Vec<String>,
    pub grammar: &'static clap::Command,
    /// By their names in the action's JSON. A flag that takes no value has `on`.
    pub fields: Vec<(String, String)>,
    /// What a next word that is no flag would be.
    pub next: Option<&'static Arg>,
}

impl Partial {
    pub fn of(words: &[String]) -> Self {
        let (mut words, mut path, mut grammar) = (words.iter().peekable(), Vec::new(), grammar());
        while let Some(command) = words.peek().and_then(|word| grammar.find_subcommand(word)) {
            path.extend(words.next().cloned());
            grammar = command;
        }
        let (mut operands, mut fields, mut awaited) = (grammar.get_positionals().peekable(), Vec::new(), None::<&Arg>);
        for word in words {
            let flag = word
                .strip_prefix("--")
                .and_then(|long| grammar.get_arguments().find(|arg| arg.get_long() == Some(long)));
            let (arg, value) = match (awaited.take(), flag) {
                (None, Some(flag)) if flag.get_action().takes_values() => {
                    awaited = Some(flag);
                    continue;
                }
                (None, Some(flag)) => (Some(flag), "on"),
                (None, None) => (
                    operands
                        .next_if(|arg| !matches!(arg.get_action(), ArgAction::Append))
                        .or_else(|| operands.peek().copied()),
                    word.as_str(),
                ),
                (awaited, _) => (awaited, word.as_str()),
            };
            fields.extend(arg.map(|arg| (arg.get_id().to_string(), value.to_owned())));
        }
        Self { path, grammar, fields, next: awaited.or(operands.next()) }
    }
}
