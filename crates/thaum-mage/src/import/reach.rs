//! A spell's Reach options, in a cell of their own or inside its description.

use serde_json::{Value, json};
use thaum_core::{import::cells, text::plain};

use crate::effects::effect::Effect;

/// The most bytes in a price, such as `+2 Reach and 1 Mana:`.
const LONGEST_PRICE: usize = 40;

/// Moves each `+1 Reach: …` out of the description of a spell that has no options. One ends with its line.
pub(super) fn find_in_description(spell: &mut Value) {
    let Some(text) = spell["description"].as_str().filter(|_| spell["options"][0].is_null()) else { return };
    let mut prose = Vec::new();
    let mut found = Vec::new();
    for line in text.lines() {
        let (before, priced) = split_at_prices(line);
        if priced.is_empty() || before.contains(char::is_alphanumeric) {
            prose.push(before.trim_end());
        }
        found.extend(priced);
    }
    if !found.is_empty() {
        let description = prose.join("\n").trim().to_owned();
        spell["options"] = numbered(&found);
        spell["description"] = description.into();
    }
}

/// What comes before the first price in a line, and each part that starts with one.
fn split_at_prices(line: &str) -> (&str, Vec<&str>) {
    let mut before = line;
    let mut priced = Vec::new();
    for (start, _) in line.rmatch_indices('+').filter(|&(start, _)| starts_with_price(&line[start..])) {
        priced.push(before[start..].trim());
        before = &line[..start];
    }
    priced.reverse();
    (before, priced)
}

fn starts_with_price(text: &str) -> bool {
    let Some((price, _)) = text[..text.floor_char_boundary(LONGEST_PRICE)].split_once(':') else { return false };
    let price = price.to_lowercase();
    let parts: Vec<&str> = price_parts(&price).collect();
    let is_in = |part: &str, unit| part.ends_with(unit) && cells::number(part, &[unit]).is_number();
    matches!(parts[..], [reach] if is_in(reach, "reach"))
        || matches!(parts[..], [reach, mana] if is_in(reach, "reach") && is_in(mana, "mana"))
}

fn price_parts(price: &str) -> impl Iterator<Item = &str> {
    let parts = price.split(" and ").flat_map(|part| cells::items(part, &[',', '(', ')', '+']));
    parts.filter(|part| *part != "and")
}

/// One a line, or several that each start with their price.
pub(super) fn options(text: &str) -> Value {
    let mut found = Vec::new();
    for line in cells::items(text, &['\n']) {
        match split_at_prices(line) {
            ("", priced) => found.extend(priced),
            _ => found.push(line),
        }
    }
    numbered(&found)
}

fn numbered(options: &[&str]) -> Value {
    options.iter().enumerate().map(|(place, text)| option(place, text)).collect()
}

/// `Forked (+1 Reach, 1 Mana, lethal damage): It strikes twice.` or `+1 Reach: It strikes twice.`
pub(super) fn option(place: usize, line: &str) -> Value {
    let named = line.split_once("(+").and_then(|(name, rest)| Some((name, rest.split_once(')')?)));
    let (name, (price, effect)) = match named {
        Some(parts) if !line.starts_with('+') => parts,
        _ => ("", line.split_once(':').unwrap_or((line, ""))),
    };
    let effect = effect.trim_start_matches(':').trim();
    let name = match name.trim() {
        "" => option_name(place, effect),
        name => name.to_owned(),
    };
    let mut option = json!({ "name": name, "description": effect });
    for part in cells::items(price, &[',']) {
        if part.parse::<Effect>().is_ok() {
            option["effect"] = part.into();
            continue;
        }
        for amount in price_parts(part) {
            let unit = if amount.to_lowercase().ends_with("mana") { "mana" } else { "reach" };
            option[unit] = cells::number(amount, &[unit]);
        }
    }
    option
}

/// The name of an option that has none: its number, and its first words.
pub(super) fn option_name(place: usize, effect: &str) -> String {
    let words: Vec<_> = effect.split_whitespace().take(5).collect();
    let start: String = words.join(" ").chars().filter(|c| !c.is_control()).take(60).collect();
    format!("Option {} {}", place + 1, start.trim_end_matches(['.', ',', ':'])).trim_end().into()
}

pub(super) fn written(spell: &Value) -> String {
    let mut lines = Vec::new();
    for option in spell["options"].as_array().into_iter().flatten() {
        let name = plain(&option["name"]);
        let description = plain(&option["description"]);
        let effect = option["effect"].as_str().map(|effect| format!(", {effect}")).unwrap_or_default();
        let line = format!("{name} (+{} Reach, {} Mana{effect}): {description}", option["reach"], option["mana"]);
        lines.push(line.replace('\n', " ").trim_end_matches([':', ' ']).to_owned());
    }
    lines.join("\n")
}
