//! A way to cast, as the player is told of it.

use serde_json::{Map, json};
use thaum_core::{
    action::{Chance, Way},
    prelude::*,
    sentence,
};

use crate::{
    Cast, Casting, Method,
    casting::advice::{costs::Costs, scales::Prospect},
    effects::tallies::TAKES_EFFECT,
};

/// The way that `cast` is.
pub(crate) fn worded(cast: Cast, method: Method, prospect: Prospect, costs: Costs, labels: Vec<&'static str>) -> Way {
    let Prospect { success, paradox_chance, wounds } = prospect;
    let mut figures = Map::new();
    figures.insert("success".into(), json!(success));
    figures.insert("paradox_chance".into(), json!(paradox_chance));
    figures.insert("wounds".into(), json!(wounds));
    figures.insert("mana".into(), json!(costs.mana));
    figures.insert("willpower".into(), json!(costs.willpower));
    figures.insert("takes".into(), json!(costs.takes));
    Way {
        labels,
        manner: manner(&cast.casting, method),
        chances: vec![
            Chance { label: TAKES_EFFECT.label, chance: success, is_harmful: false },
            Chance { label: "Paradox harms", chance: paradox_chance, is_harmful: true },
        ],
        price: price(costs, wounds),
        figures,
        action: cast.into(),
    }
}

/// "As a rote, instant, with Mudra, spending Willpower, containing Paradox".
fn manner(casting: &Casting, method: Method) -> String {
    let mut parts = vec![sentence(method.title())];
    parts.push(match casting.intervals.map(Amount::get) {
        _ if casting.instant => "instant".into(),
        Some(intervals @ 2..) => format!("a ritual of {intervals} intervals"),
        _ => "a ritual".into(),
    });
    if let Some(potency) = casting.potency {
        parts.push(format!("at Potency {potency}"));
    }
    if casting.advanced_scale {
        parts.push("at advanced Scale".into());
    }
    if !casting.yantras.is_empty() {
        let yantras: Vec<String> = casting.yantras.iter().map(|yantra| yantra.title()).collect();
        parts.push(format!("with {}", yantras.join(" + ")));
    }
    for used in &casting.uses {
        parts.push(format!("using {}", used.title()));
    }
    if casting.swap_primary {
        parts.push("swapping the primary factor".into());
    }
    if casting.willpower {
        parts.push("spending Willpower".into());
    }
    if let Some(mana @ 1..) = casting.mitigate.map(Amount::get) {
        parts.push(format!("mitigating with {mana} Mana"));
    }
    if casting.contain {
        parts.push("containing Paradox".into());
    }
    listed(parts)
}

/// "2 Mana, 1 Willpower, 0.40 wounds on average, takes 3 seconds".
fn price(costs: Costs, wounds: f64) -> String {
    let mut parts = vec![format!("{} Mana", costs.mana)];
    if costs.willpower > 0 {
        parts.push(format!("{} Willpower", costs.willpower));
    }
    if wounds > 0.0 {
        parts.push(format!("{wounds:.2} wounds on average"));
    }
    parts.push(format!("takes {}", Lasting(costs.takes)));
    listed(parts)
}
