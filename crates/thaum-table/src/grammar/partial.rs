//! A line that is not complete yet, for completion.

use std::any::TypeId;

use clap::{Arg, ArgAction};

use super::grammar;
use crate::File;

/// As much of a command as its words say so far.
#[derive(Clone, Debug)]
pub struct Partial {
    /// The words that name the command.
    pub path: Vec<String>,
    pub grammar: &'static clap::Command,
    /// Each argument so far, with its value. A flag that takes none has an empty one.
    pub given: Vec<(&'static Arg, String)>,
    /// What a next word that is no flag would be.
    pub next: Option<&'static Arg>,
}

impl Partial {
    pub fn of(words: &[String]) -> Self {
        let mut partial = Self { path: Vec::new(), grammar: grammar(), given: Vec::new(), next: None };
        for word in words {
            let Some(command) = partial.grammar.find_subcommand(word) else { break };
            partial.path.push(command.get_name().to_owned());
            partial.grammar = command;
        }
        let grammar = partial.grammar;
        let mut operands = grammar.get_positionals().peekable();
        let mut awaited: Option<&Arg> = None;
        for word in &words[partial.path.len()..] {
            let long = word.strip_prefix("--");
            let flag = grammar.get_arguments().find(|arg| long.is_some() && arg.get_long() == long);
            match (awaited.take(), flag) {
                (Some(arg), _) => partial.given.push((arg, word.clone())),
                (None, Some(flag)) if flag.get_action().takes_values() => awaited = Some(flag),
                (None, Some(flag)) => partial.given.push((flag, String::new())),
                (None, None) => {
                    let Some(&operand) = operands.peek() else { continue };
                    partial.given.push((operand, word.clone()));
                    if !matches!(operand.get_action(), ArgAction::Append) {
                        operands.next();
                    }
                }
            }
        }
        partial.next = awaited.or(operands.next());
        partial
    }

    /// Whether the next word names a file.
    pub fn wants_file(&self) -> bool {
        self.next.is_some_and(|arg| arg.get_value_parser().type_id() == TypeId::of::<File>())
    }
}
