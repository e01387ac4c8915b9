//! How a spell is described on a card.

use thaum_core::{Lasting, text::titled, time::turns_in};
use thaum_mortal::{Settings, Spell};

use crate::screens::repertoire::choosing::Choice;

/// "2 turns", "1 hour".
pub fn shaping_time(spell: &Spell, rules: &Settings) -> String {
    let time = spell.shaping_time(rules);
    if spell.ritual.is_some() { Lasting(time).to_string() } else { turns_in(time).to_string() }
}

/// Its Circle, its time, and whether it keeps its motes.
pub fn facts(spell: &Spell, rules: &Settings) -> Vec<String> {
    let kind = if spell.ritual.is_some() { "Ritual of" } else { "Shaped in" };
    let mut facts = vec![rules.circle_title(None, spell.circle), format!("{kind} {}", shaping_time(spell, rules))];
    facts.extend(spell.commits.then(|| "Keeps its motes".into()));
    facts
}

/// As a list offers it, with its Path.
pub fn choice<'a>(spell: &'a Spell, rules: &Settings) -> Choice<'a> {
    Choice {
        name: &spell.name,
        price: spell.price(rules),
        facts: [titled(&spell.path)].into_iter().chain(facts(spell, rules)).collect(),
        description: &spell.description,
    }
}
