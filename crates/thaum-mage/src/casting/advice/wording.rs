//! A way to cast, as the player is told of it.

use std::sync::Arc;

use thaum_core::{
    action::{Chance, Way, WayWords},
    prelude::*,
    sentence,
};

use crate::{
    Cast, Casting, Method,
    casting::advice::{costs::Costs, scales::Prospect},
    effects::tallies::TAKES_EFFECT,
};

/// All that is said of a way.
#[derive(Debug)]
pub(super) struct Told {
    pub casting: Casting,
    pub method: Method,
    pub prospect: Prospect,
    pub costs: Costs,
    /// The casting that it betters, if it is told as a change to one.
    pub instead_of: Option<Box<Casting>>,
}

impl Told {
    pub fn into_way(self, cast: Cast, labels: Vec<&'static str>) -> Way {
        let Prospect { success, paradox_chance, wounds } = self.prospect;
        Way {
            action: cast.into(),
            labels,
            chances: vec![
                Chance { label: TAKES_EFFECT.label, chance: success, is_harmful: false },
                Chance { label: "Paradox harms", chance: paradox_chance, is_harmful: true },
            ],
            figures: vec![
                ("success", success.into()),
                ("paradox_chance", paradox_chance.into()),
                ("wounds", wounds.into()),
                ("mana", self.costs.mana.into()),
                ("willpower", self.costs.willpower.into()),
                ("takes", self.costs.takes.into()),
            ],
            words: Arc::new(self),
        }
    }
}

impl WayWords for Told {
    fn manner(&self) -> String {
        match &self.instead_of {
            Some(stated) => changes(stated, &self.casting),
            None => manner(&self.casting, self.method),
        }
    }

    fn price(&self) -> String {
        price(self.costs, self.prospect.wounds)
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

/// "Add Mudra and Copper Rod, keep the Willpower".
fn changes(from: &Casting, to: &Casting) -> String {
    let mut parts = Vec::new();
    for (verb, has, lacks) in [("add", to, from), ("leave out", from, to)] {
        let yantras = has.yantras.iter().filter(|yantra| !lacks.yantras.contains(yantra));
        let titles: Vec<String> = yantras.map(|yantra| yantra.title()).collect();
        if !titles.is_empty() {
            parts.push(format!("{verb} {}", titles.join(" and ")));
        }
    }
    parts.extend(to.method.filter(|_| to.method != from.method).map(|method| format!("cast it {method}")));
    parts.extend(to.range.filter(|_| to.range != from.range).map(|range| format!("take {range}")));
    parts.extend(to.potency.filter(|_| to.potency != from.potency).map(|potency| format!("take Potency {potency}")));
    parts.extend(to.uses.iter().filter(|used| !from.uses.contains(used)).map(|used| format!("use {}", used.title())));
    if to.mitigate != from.mitigate {
        parts.push(format!("spend {} Mana against Paradox", to.mitigate.unwrap_or_default()));
    }
    for (differs, words) in [
        (to.advanced_scale != from.advanced_scale, "take advanced Scale"),
        (to.swap_primary != from.swap_primary, "swap the primary factor"),
        (to.willpower != from.willpower, "keep the Willpower"),
        (to.contain != from.contain, "contain the Paradox"),
    ] {
        parts.extend(differs.then(|| words.to_owned()));
    }
    sentence(&listed(parts))
}
