//! Discord's limits on commands and messages.

use std::collections::HashSet;

use serde_json::Value;

pub type Verdict = Result<(), String>;

pub fn require(holds: bool, limit: &str) -> Verdict {
    if holds { Ok(()) } else { Err(limit.into()) }
}

pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// The length of a text, if it is within `most`.
fn text(value: &Value, most: usize) -> Result<usize, String> {
    let length = value.as_str().unwrap_or_default().chars().count();
    require(length <= most, &format!("more than {most} characters: {value}")).map(|()| length)
}

fn list(value: &Value, most: usize) -> Result<&[Value], String> {
    require(items(value).len() <= most, &format!("more than {most} items: {value}")).map(|()| items(value))
}

pub fn commands(all: &Value) -> Verdict {
    for command in list(all, 100)? {
        require(described(command)? <= 8_000, "a command has 8,000 characters in all")?;
    }
    Ok(())
}

/// The characters of a command or an option, with all that is in it.
fn described(it: &Value) -> Result<usize, String> {
    require(it["name"] != "" && it["description"] != "", "a name and a description are needed")?;
    let mut length = text(&it["name"], 32)? + text(&it["description"], 100)? + choices(&it["choices"])?;
    let options = list(&it["options"], 25)?;
    require(options.is_sorted_by_key(|option| option["required"] != true), "required options come first")?;
    for option in options {
        length += described(option)?;
    }
    Ok(length)
}

pub fn choices(all: &Value) -> Result<usize, String> {
    list(all, 25)?.iter().map(|choice| Ok(text(&choice["name"], 100)? + text(&choice["value"], 100)?)).sum()
}

pub fn message(message: &Value) -> Verdict {
    let mut embedded = 0;
    for embed in list(&message["embeds"], 10)? {
        embedded += text(&embed["title"], 256)? + text(&embed["description"], 4_096)?;
        for field in list(&embed["fields"], 25)? {
            embedded += text(&field["name"], 256)? + text(&field["value"], 1_024)?;
        }
    }
    require(embedded <= 6_000, "embeds have 6,000 characters in all")?;
    require(text(&message["content"], 2_000)? + embedded > 0, "a message is not empty")?;
    text(&message["nonce"], 25)?;
    let mut ids = HashSet::new();
    for row in list(&message["components"], 5)? {
        for button in list(&row["components"], 5)? {
            text(&button["label"], 80)?;
            text(&button["custom_id"], 100)?;
            require(ids.insert(button["custom_id"].to_string()), "a custom id is unique")?;
        }
    }
    require(message["allowed_mentions"]["parse"].as_array().is_some_and(Vec::is_empty), "a message could ping")
}
