//! From an action, or the next step of a refusal, back to the words of a command.

use std::{
    borrow::Cow,
    sync::{LazyLock, OnceLock},
};

use clap::Arg;
use serde_json::Value;
use thaum_core::{ActionType, Draft, NextStep, Refusal, play::FieldChange, text::plain};

use super::{actions::with_arguments, line::push_word};
use crate::SYSTEMS;

/// The arguments of one action's command. Building the whole grammar would take longer than most actions do.
fn arguments_of(action: ActionType) -> impl Iterator<Item = &'static Arg> {
    static COMMANDS: LazyLock<Vec<(ActionType, OnceLock<Box<clap::Command>>)>> =
        LazyLock::new(|| SYSTEMS.actions().map(|action| (action, OnceLock::new())).collect());
    let build = move || Box::new(with_arguments(clap::Command::new("action"), action));
    let command = COMMANDS.iter().find(|(known, _)| *known == action);
    command.into_iter().flat_map(move |(_, command)| command.get_or_init(build).get_arguments())
}

/// The line of the command that does `draft`. An operand that it lacks is named in capitals.
pub fn action_line(draft: &Draft) -> String {
    let fields = stated(draft.fields());
    let mut operands = String::new();
    let mut options = String::new();
    let mut has_a_dashed_operand = false;
    for arg in arguments_of(draft.action_type()) {
        let id = arg.get_id().as_str();
        let words = if arg.is_positional() { &mut operands } else { &mut options };
        match fields.iter().find(|(key, _)| *key == id) {
            Some((_, value)) => {
                has_a_dashed_operand |= arg.is_positional() && each(value).iter().any(looks_like_a_flag);
                push_argument(words, arg, value);
            }
            None if arg.is_required_set() => push_argument(words, arg, &id.to_uppercase().into()),
            None => {}
        }
    }
    let path = draft.action_type().path().join(" ");
    let parts: &[&str] =
        if has_a_dashed_operand { &[&path, &options, "--", &operands] } else { &[&path, &operands, &options] };
    parts.iter().copied().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}

/// The items of a list, or else the one value.
fn each(value: &Value) -> &[Value] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}

fn looks_like_a_flag(value: &Value) -> bool {
    value.as_str().is_some_and(|text| text.starts_with('-') && text.parse::<i64>().is_err())
}

fn push_argument(line: &mut String, arg: &Arg, value: &Value) {
    for value in each(value) {
        let text = || value.as_str().map_or_else(|| Cow::Owned(plain(value)), Cow::Borrowed);
        match (arg.get_long(), value) {
            (Some(flag), Value::Bool(true)) => push_flag(line, flag),
            (Some(flag), _) => push_option(line, flag, &text()),
            (None, _) => push_word(line, &text()),
        }
    }
}

fn push_flag(line: &mut String, flag: &str) {
    line.push_str(if line.is_empty() { "--" } else { " --" });
    line.push_str(flag);
}

fn push_option(line: &mut String, flag: &str, text: &str) {
    if text.starts_with('-') {
        push_word(line, &format!("--{flag}={text}"));
    } else {
        push_flag(line, flag);
        push_word(line, text);
    }
}

fn argument_line(arg: &Arg, value: &Value) -> String {
    let mut line = String::new();
    push_argument(&mut line, arg, value);
    line
}

/// The fields that an action states, with those of any group of flags inside it.
fn stated(fields: &Value) -> Vec<(&str, &Value)> {
    let mut all = Vec::new();
    for (key, value) in fields.as_object().into_iter().flatten() {
        if value.is_object() { all.extend(stated(value)) } else { all.push((key.as_str(), value)) }
    }
    all
}

/// A refusal's hint, and then its next step as a terminal has it.
pub fn hint_with_command(refusal: &Refusal) -> String {
    match refusal.next_step.as_ref().and_then(next_step_words) {
        Some(step) => format!("{} {step}", refusal.hint),
        None => refusal.hint.clone(),
    }
}

fn next_step_words(step: &NextStep) -> Option<String> {
    Some(match step {
        NextStep::Take(draft) => format!("Use `{}`.", action_line(draft)),
        NextStep::Undo(None) => "Use `undo`.".into(),
        NextStep::Undo(Some(entry)) => format!("Use `undo {entry}`."),
        NextStep::Change(FieldChange { action, field, value }) => {
            let arg = arguments_of(*action).find(|arg| arg.get_id() == field.last())?;
            match (arg.get_long(), value) {
                (Some(flag), Value::Null | Value::Bool(false)) => format!("Drop --{flag}."),
                (Some(_), _) => format!("Add {}.", argument_line(arg, value)),
                (None, Value::Null) => return None,
                (None, _) => format!("Give {}.", argument_line(arg, value)),
            }
        }
    })
}
