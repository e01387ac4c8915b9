//! The one way that plainly beats a casting as it is stated.

use thaum_core::{action::Way, prelude::*, sentence};

use crate::{
    Casting, Mage, Method,
    casting::advice::{costs::Costs, front::Contender, scales::Scales, ways::Ways, wording::worded},
};

/// More Yantras than these make the search too slow to run beside every change.
const MOST_AT_HAND: usize = 8;

impl Casting {
    /// The same effect at the same pace, with all that only helps it along left open.
    pub(super) fn opened_up(&self, mage: &Mage, method: Method) -> Self {
        let mut yantras = self.yantras.clone();
        for yantra in mage.yantras_at_hand(method) {
            if yantras.len() < MOST_AT_HAND && !yantras.contains(&yantra) {
                yantras.push(yantra);
            }
        }
        let intervals = if self.instant { None } else { self.intervals.or(Some(Amount::ONE)) };
        Self { yantras, intervals, willpower: false, mitigate: None, ..self.clone() }
    }
}

/// The likeliest of `front` that is worse than `stated` in nothing and much better in something.
pub(super) fn better_than(
    stated: &Casting,
    front: Vec<Contender>,
    ways: &Ways,
    scales: &mut Scales,
) -> Result<Option<Way>, Halt> {
    let Some(plan) = ways.plan(stated) else { return Ok(None) };
    let now = Costs::of(scales.weigh(&plan)?, stated, &plan);
    let Some(Contender { costs, mut details }) = front.into_iter().find(|way| way.costs.plainly_beats(now)) else {
        return Ok(None);
    };
    scales.trim(&mut details.casting, costs)?;
    let casting = Casting { intervals: stated.intervals, ..details.casting };
    let manner = changes(stated, &casting);
    Ok(Some(Way { manner, ..worded(ways.cast(casting), details.method, details.prospect, costs, Vec::new()) }))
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
