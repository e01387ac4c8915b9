//! From an action, or the next step of a refusal, back to the words of a command.

use clap::Arg;
use serde_json::Value;
use thaum_core::{ActionType, Draft, NextStep, Refusal, play::FieldChange, text::plain};

use super::{grammar, join};

fn command_of(action: ActionType) -> &'static clap::Command {
    action.path().iter().fold(grammar(), |level, word| level.find_subcommand(word).unwrap_or(level))
}

/// The words of the command that does `draft`. An operand that it lacks is named in capitals.
pub fn action_words(draft: &Draft) -> Vec<String> {
    let fields = stated(draft.fields());
    let mut operands = Vec::new();
    let mut options = Vec::new();
    for arg in command_of(draft.action_type()).get_arguments() {
        let words = match fields.iter().find(|(key, _)| arg.get_id() == key) {
            Some((_, value)) => argument_words(arg, value),
            None if arg.is_required_set() => argument_words(arg, &arg.get_id().as_str().to_uppercase().into()),
            None => continue,
        };
        if arg.is_positional() { operands.extend(words) } else { options.extend(words) }
    }
    let path: Vec<String> = draft.action_type().path().iter().map(|word| (*word).to_owned()).collect();
    if operands.iter().any(|operand| operand.starts_with('-') && operand.parse::<i64>().is_err()) {
        return [path, options, vec!["--".into()], operands].concat();
    }
    [path, operands, options].concat()
}

/// The same, as a line.
pub fn action_line(draft: &Draft) -> String {
    join(action_words(draft))
}

fn argument_words(arg: &Arg, value: &Value) -> Vec<String> {
    let mut words = Vec::new();
    for value in value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice) {
        let text = plain(value);
        match (arg.get_long(), value) {
            (Some(flag), Value::Bool(true)) => words.push(format!("--{flag}")),
            (Some(flag), _) if text.starts_with('-') => words.push(format!("--{flag}={text}")),
            (Some(flag), _) => words.extend([format!("--{flag}"), text]),
            (None, _) => words.push(text),
        }
    }
    words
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
            let arg = command_of(*action).get_arguments().find(|arg| arg.get_id() == field.last())?;
            match (arg.get_long(), value) {
                (Some(flag), Value::Null | Value::Bool(false)) => format!("Drop --{flag}."),
                (Some(_), _) => format!("Add {}.", join(argument_words(arg, value))),
                (None, Value::Null) => return None,
                (None, _) => format!("Give {}.", join(argument_words(arg, value))),
            }
        }
    })
}
