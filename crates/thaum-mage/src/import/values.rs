//! Taking values out of another tool's JSON.

use serde_json::Value;
use thaum_core::Name;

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

/// A table without the keys that have no value.
pub(super) fn without_nulls(mut table: Value) -> Value {
    if let Some(fields) = table.as_object_mut() {
        fields.retain(|_, value| !value.is_null());
    }
    table
}
