//! Taking values out of another tool's JSON.

use serde_json::Value;
use thaum_core::{BadInput, Name, input::limits::NUMBER};

/// `animalKen` as `animal_ken`.
pub(super) fn snake_case(key: &str) -> String {
    let mut snake = String::new();
    let mut before = ' ';
    for letter in key.chars() {
        if before.is_lowercase() && letter.is_uppercase() {
            snake.push('_');
        }
        snake.extend(letter.to_lowercase());
        before = letter;
    }
    snake
}

/// The words of `text` as a name, or null if they make none.
pub(super) fn name_or_null(text: &str) -> Value {
    let words: Vec<&str> = text.split_whitespace().collect();
    words.join(" ").parse::<Name>().map_or(Value::Null, |name| name.as_str().into())
}

/// Takes the value at a dotted path out of `node`.
pub(super) fn take(node: &mut Value, path: &str) -> Value {
    node.pointer_mut(&format!("/{}", path.replace('.', "/"))).map(Value::take).unwrap_or_default()
}

/// Takes the whole number at a dotted path out of `node`, if anything is there.
pub(super) fn take_whole(node: &mut Value, path: &str) -> Result<Option<i64>, BadInput> {
    let value = take(node, path);
    if value.is_null() {
        return Ok(None);
    }
    match value.as_f64().or_else(|| value.as_str()?.trim().parse().ok()) {
        Some(number) if number.fract() == 0.0 && number.abs() <= NUMBER.into() => Ok(Some(number as i64)),
        _ => {
            let message = format!("{value:.60} is not a whole number. Mend it in Foundry, and export again.");
            Err(BadInput::new(message).at(path))
        }
    }
}

/// A table without the keys that have no value.
pub(super) fn without_nulls(mut table: Value) -> Value {
    if let Some(fields) = table.as_object_mut() {
        fields.retain(|_, value| !value.is_null());
    }
    table
}
