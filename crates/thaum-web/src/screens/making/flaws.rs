//! Finding every fault of a form at once. The rules stop at the first, so each is set aside to find the next.

use maud::html;
use serde_json::Value;
use thaum_core::BadInput;

use crate::forms::{Shape, document::Remark};

/// The most faults that are looked for.
const MOST_FLAWS: usize = 40;

/// What is wrong with a document, and what the rules make of the rest.
pub struct Findings<T> {
    pub remarks: Vec<Remark>,
    /// `None` if some fault cannot be set aside.
    pub rest: Option<T>,
}

/// Has `validate` read `written` until it finds nothing more.
pub fn examine<T>(shape: &Shape, mut written: Value, validate: impl Fn(&Value) -> Result<T, BadInput>) -> Findings<T> {
    let mut remarks = Vec::new();
    supply_missing(shape, "", &mut written, &mut remarks);
    let mut set_aside: Vec<Vec<String>> = Vec::new();
    for _ in 0..MOST_FLAWS {
        let error = match validate(&written) {
            Ok(rest) => return Findings { remarks, rest: Some(rest) },
            Err(error) => error,
        };
        let path = as_first_written(&error.path, &set_aside);
        let at = shape.place_of(&path);
        if remarks.iter().all(|remark| remark.at != at || at.is_empty()) || !is_exact(&at, &path) {
            remarks.push(Remark { says: html! { (worded(&error, shape, is_exact(&at, &path))) }, at });
        }
        if set_aside.contains(&path) || take_out(shape, &error.path, &mut written).is_none() {
            break;
        }
        set_aside.push(path);
    }
    Findings { remarks, rest: None }
}

/// Whether the control `at` holds the very value at `path`.
fn is_exact(at: &str, path: &[String]) -> bool {
    at.matches('/').count() == path.len()
}

/// The message, with labels in the place of keys. At a group it says which of its values it is about.
fn worded(error: &BadInput, shape: &Shape, is_exact: bool) -> String {
    let mut message = error.message.clone();
    for part in shape.parts().iter().filter(|part| part.key.contains('_')) {
        message = message.replace(&part.key, &part.label);
    }
    match error.path.last().filter(|key| !is_exact && !key.is_empty()) {
        Some(key) => format!("{}: {message}", thaum_core::sentence(key)),
        None => message,
    }
}

/// A value that lets the rules read on past one that is needed.
fn stand_in(shape: &Shape) -> Value {
    match shape {
        Shape::Keyword(words) => words.first().cloned().into(),
        Shape::Number { .. } | Shape::Dots { .. } => 1.into(),
        _ => "Unnamed".into(),
    }
}

fn supply_missing(shape: &Shape, at: &str, value: &mut Value, remarks: &mut Vec<Remark>) {
    match (shape, value) {
        (Shape::Table(parts), Value::Object(table)) => {
            for part in parts {
                let at = format!("{at}/{}", part.key);
                if let Some(inner) = table.get_mut(&part.key).filter(|inner| !inner.is_null()) {
                    supply_missing(&part.shape, &at, inner, remarks);
                } else if part.is_required {
                    let next_step = if matches!(part.shape, Shape::Keyword(_)) { "Pick one." } else { "Fill it in." };
                    remarks.push(Remark { at, says: html! { (part.label) " is needed. " (next_step) } });
                    table.insert(part.key.clone(), stand_in(&part.shape));
                }
            }
        }
        (Shape::List(item), Value::Array(items)) => {
            for (row, inner) in items.iter_mut().enumerate() {
                supply_missing(item, &format!("{at}/{row}"), inner, remarks);
            }
        }
        _ => {}
    }
}

/// `None` if there is nothing at `path`.
fn take_out(shape: &Shape, path: &[String], value: &mut Value) -> Option<()> {
    let (step, rest) = path.split_first()?;
    match (shape, value) {
        (Shape::List(item), Value::Array(items)) => {
            let row = step.parse().ok().filter(|row| *row < items.len())?;
            if !rest.is_empty() {
                return take_out(item, rest, &mut items[row]);
            }
            items.remove(row);
        }
        (_, Value::Object(table)) => match shape.part(step) {
            Some(part) if !rest.is_empty() => return take_out(&part.shape, rest, table.get_mut(step)?),
            Some(part) if part.is_required => drop(table.insert(step.clone(), stand_in(&part.shape))),
            _ => drop(table.shift_remove(step)?),
        },
        _ => return None,
    }
    Some(())
}

/// `path`, with its rows numbered as they were before any was set aside.
fn as_first_written(path: &[String], set_aside: &[Vec<String>]) -> Vec<String> {
    let mut first: Vec<String> = Vec::new();
    for step in path {
        let Ok(row) = step.parse::<usize>() else {
            first.push(step.clone());
            continue;
        };
        let is_gone = |row: &String| set_aside.iter().any(|path| path.split_last() == Some((row, &first[..])));
        let original = (0..=row.saturating_add(set_aside.len()).min(u16::MAX.into()))
            .map(|row| row.to_string())
            .filter(|row| !is_gone(row))
            .nth(row);
        first.push(original.unwrap_or_else(|| step.clone()));
    }
    first
}
