//! The Effect column of a spreadsheet, which holds a spell's `effect` in some tables and its description in others.

use serde_json::Value;
use thaum_core::slug;

use crate::effects::effect::Effect;

/// The most words in an effect.
const LONGEST_EFFECT: usize = 3;
const EFFECT_WORDS: [&str; 8] = ["damage", "bashing", "lethal", "aggravated", "heal", "raise", "lower", "dispel"];
/// The most words that a Tilt's or a Condition's name has, where it could be taken for a sentence.
const LONGEST_NAME: usize = 2;
/// No such name starts with one of these.
const SMALL_WORDS: [&str; 6] = ["a", "an", "the", "of", "her", "his"];

/// A cell that is an effect is the spell's `effect`. Any other is part of its description.
pub(super) fn read(spell: &mut Value, text: &str) {
    if text.parse::<Effect>().is_ok() && !is_sentence(text) {
        spell["effect"] = text.into();
        return;
    }
    spell["description"] = match spell["description"].as_str() {
        Some(earlier) => format!("{earlier} {text}").into(),
        None => text.into(),
    };
}

/// Points out a cell that looks meant as an effect, and is none.
pub(super) fn remark(text: &str) -> Option<String> {
    let key = slug(text);
    let words: Vec<&str> = key.split('-').collect();
    let looks_meant = words.len() <= LONGEST_EFFECT && words.iter().any(|word| EFFECT_WORDS.contains(word));
    let error = text.parse::<Effect>().err().filter(|_| looks_meant)?;
    Some(format!("Its Effect was kept as a description. {error}"))
}

/// The cell of a spell. A hyphen keeps a long name from being read as a sentence.
pub(super) fn written(spell: &Value) -> String {
    let effect = spell["effect"].as_str().unwrap_or_default();
    if is_sentence(effect) { effect.replacen(' ', "-", 1) } else { effect.to_owned() }
}

/// Whether `text` only happens to start as a Tilt or a Condition does, as "Tilt the odds" does.
fn is_sentence(text: &str) -> bool {
    let Ok(Effect::Tilt(name) | Effect::Condition(name)) = text.parse() else { return false };
    let has_hyphen = text.split_whitespace().next().is_some_and(|first| first.contains('-'));
    let name = name.as_str().to_lowercase();
    let words: Vec<&str> = name.split_whitespace().collect();
    let starts_small = words.first().is_some_and(|first| SMALL_WORDS.contains(first));
    !has_hyphen && (words.len() > LONGEST_NAME || starts_small || name.contains(['.', ',', ';', ':']))
}
