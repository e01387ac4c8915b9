//! How a power is described on a card.

use thaum_chambers::{Chamber, Settings, Tag, library::effect::Effect};
use thaum_core::text::titled;

use crate::screens::repertoire::choosing::Choice;

/// "1 Mana", "Free".
pub fn price(effect: Effect, upcast: Option<Chamber>, rules: &Settings) -> String {
    effect.price(upcast, rules).map_or_else(|| "Free".into(), |(essence, cost)| essence.count(cost).to_string())
}

/// "25 m", "Self".
pub fn range(effect: Effect, rules: &Settings) -> String {
    match effect.reach(rules) {
        0 => "Self".into(),
        metres => format!("{metres} m"),
    }
}

/// Its sphere, or "Chi".
pub fn art(effect: Effect) -> String {
    effect.bundle.sphere.as_ref().map_or_else(|| "Chi".into(), titled)
}

/// Where it comes from, its range, and how it is kept up.
pub fn facts(effect: Effect, rules: &Settings) -> Vec<String> {
    let is_part = *effect.name != effect.bundle.name;
    let mut facts = vec![if is_part { format!("Part of {}", effect.bundle.name) } else { art(effect) }];
    facts.push(range(effect, rules));
    facts.extend(effect.hold().map(|hold| hold.to_string()));
    facts.extend(effect.lasts().map(|duration| format!("Lasts {}", duration.words())));
    facts.extend(effect.tags.contains(&Tag::Innate).then(|| "Innate".into()));
    facts
}

/// As a list offers it.
pub fn choice<'a>(effect: Effect<'a>, rules: &Settings) -> Choice<'a> {
    Choice {
        name: effect.name,
        price: price(effect, None, rules),
        facts: facts(effect, rules),
        description: effect.description,
    }
}
