//! What people type in a cell. Whatever is not understood here stays as it is, for the library's reader to name.

use serde_json::{Value, json};
use thaum_rules::{Word, mage::Skill, slug};

/// The words for the levels of a Mage spell, and for Circles.
const RANKS: [&[&str]; 5] = [
    &["initiate", "first", "1st", "i"],
    &["apprentice", "second", "2nd", "ii"],
    &["disciple", "third", "3rd", "iii"],
    &["adept", "iv"],
    &["master", "v"],
];

/// Whether an optional cell says that there is nothing.
pub fn is_blank(text: &str) -> bool {
    matches!(slug(text).as_str(), "" | "–" | "—" | "n/a" | "na" | "none" | "null")
}

/// A whole number, with or without a unit after it: `3`, `3.0`, `25 m`.
pub fn number(text: &str, units: &[&str]) -> Value {
    let lower = text.to_lowercase();
    let bare = units.iter().find_map(|unit| lower.strip_suffix(unit)).unwrap_or(&lower).trim();
    let whole =
        bare.split_once(['.', ',']).filter(|(_, zeros)| matches!(*zeros, "0" | "00")).map_or(bare, |(whole, _)| whole);
    whole.parse::<u64>().map_or_else(|_| text.into(), Value::from)
}

/// A number, a row of dots, or the name of a rank.
pub fn level(text: &str) -> Value {
    let worth = |mark: char| match mark {
        '•' | '●' | '·' | '∙' | '⚫' | '⬤' | '*' | '★' | '.' => Some(1),
        '…' => Some(3),
        '○' | '◯' | '◦' | '☆' | '⚪' | ' ' | '\u{fe0f}' => Some(0),
        _ => None,
    };
    let rank = || {
        RANKS.iter().position(|words| words.contains(&slug(text).trim_end_matches("-circle"))).map(|place| place + 1)
    };
    text.chars()
        .map(worth)
        .sum::<Option<usize>>()
        .or_else(rank)
        .map_or_else(|| number(text, &["dots", "dot"]), Value::from)
}

pub fn truth(text: &str) -> Value {
    match slug(text).as_str() {
        "y" | "x" | "1" | "✓" | "✔" => true.into(),
        "n" | "0" => false.into(),
        _ => text.into(),
    }
}

pub fn items<'a>(text: &'a str, between: &'a [char]) -> impl Iterator<Item = &'a str> {
    text.split(between).map(str::trim).filter(|item| !item.is_empty())
}

/// The first of several Skills that is one.
pub fn skill<'a>(suggested: impl Iterator<Item = &'a str>) -> Option<Skill> {
    suggested.filter_map(Skill::find).next()
}

/// `Mind 2, Prime ••`.
pub fn arcana(text: &str) -> Value {
    let pair = |item: &str| {
        let (arcanum, dots) = item.split_at(item.find(|c: char| !c.is_alphabetic()).unwrap_or(item.len()));
        (arcanum.to_owned(), if dots.is_empty() { "no dots".into() } else { level(dots.trim()) })
    };
    items(text, &[',', ';', '+', '\n']).map(pair).collect()
}

/// The name of an option that has none: its first words, and its number.
pub fn option_name(place: usize, effect: &str) -> String {
    let words: Vec<_> = effect.split_whitespace().take(5).collect();
    let start: String = words.join(" ").chars().filter(|c| !c.is_control()).take(60).collect();
    format!("Option {} {}", place + 1, start.trim_end_matches(['.', ',', ':'])).trim_end().into()
}

/// One a line: `Forked (+1 Reach, 1 Mana): It strikes twice.` or `+1 Reach: It strikes twice.`
pub fn options(text: &str) -> Value {
    let option = |(place, line): (usize, &str)| {
        let (name, price, effect) =
            match line.split_once("(+").and_then(|(name, rest)| Some((name, rest.split_once(')')?))) {
                Some((name, (price, effect))) if !line.starts_with('+') => (name.trim(), price, effect),
                _ => line.split_once(':').map_or(("", line, ""), |(price, effect)| ("", price, effect)),
            };
        let effect = effect.trim_start_matches(':').trim();
        let mut option = json!({ "name": if name.is_empty() { option_name(place, effect) } else { name.into() }, "description": effect });
        for part in items(price, &[',']) {
            let key = if part.to_lowercase().ends_with("mana") { "mana" } else { "reach" };
            option[key] = number(part.trim_start_matches('+'), &[key]);
        }
        option
    };
    items(text, &['\n']).enumerate().map(option).collect()
}
