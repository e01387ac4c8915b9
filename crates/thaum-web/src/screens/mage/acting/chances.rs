//! The odds of a casting or an attack, as they stay in view.

use std::collections::BTreeMap;

use maud::{Markup, html};
use thaum_core::{
    dice::{Outcome, RollName},
    play::Tally,
};
use thaum_mage::effects::tallies::{DAMAGE, FALLS, TAKES_EFFECT};
use thaum_odds::{Percent, RollOdds, TallyOdds};
use thaum_table::reply::Odds;

use crate::pages::act::odds::bar;

fn tally(odds: &Odds, tally: Tally) -> Option<&TallyOdds> {
    odds.odds.tallies.iter().find(|odds| odds.tally == tally)
}

pub fn takes_effect(odds: &Odds) -> f64 {
    tally(odds, TAKES_EFFECT).and_then(TallyOdds::chance).unwrap_or(0.0)
}

pub fn roll(odds: &Odds, name: RollName) -> Option<&RollOdds> {
    odds.odds.rolls.iter().find(|roll| roll.name.id == name.id)
}

/// The chance that a roll succeeds at all.
pub fn successes(outcomes: &BTreeMap<Outcome, f64>) -> f64 {
    outcomes.iter().filter(|(outcome, _)| outcome.succeeded()).map(|(_, chance)| chance).sum()
}

/// A chance in whole per cent, which never rounds to certainty.
pub fn rounded(chance: f64) -> String {
    match chance {
        ..=0.0 => "0%".into(),
        1.0.. => "100%".into(),
        _ => format!("{:.0}%", (chance * 100.0).clamp(1.0, 99.0)),
    }
}

/// The harm that it may do to its targets, a few words each.
pub fn harm(odds: &Odds) -> Vec<String> {
    let damage = tally(odds, DAMAGE).map(|damage| format!("{:.1} damage on average", damage.counts.mean()));
    let falls = tally(odds, FALLS).and_then(TallyOdds::chance).filter(|&chance| chance > 0.0);
    damage.into_iter().chain(falls.map(|chance| format!("the target falls {}", Percent(chance)))).collect()
}

/// The one chance that matters, over a line of `notes`. It takes the same room when there is no chance to give.
pub fn headline(label: &str, chance: Option<f64>, notes: &[String]) -> Markup {
    html! {
        ul.bars.headline {
            @match chance {
                Some(chance) => (bar(label, chance, "good")),
                None => li { span { (label) } progress value="0" aria-hidden="true" {} b { "–" } }
            }
        }
        p.notes { (notes.join(" · ")) }
    }
}

/// One figure, which opens to its `parts`.
pub fn total(label: &str, value: &str, is_bad: bool, parts: Markup) -> Markup {
    html! { details.risky[is_bad] name="total" { summary { b { (value) } " " small { (label) } } div.parts { (parts) } } }
}
