//! Reading the odds of a casting or an attack.

use std::collections::BTreeMap;

use serde::Deserialize;
use thaum_core::{dice::Outcome, play::Tally};
use thaum_mage::effects::tallies::TAKES_EFFECT;
use thaum_odds::TallyOdds;
use thaum_table::reply::Odds;

/// The figures of a casting's plan.
#[derive(Deserialize)]
pub struct Figures {
    pub pool: i64,
    pub paradox_dice: Option<u32>,
    pub mana: u32,
}

impl Figures {
    pub fn of(odds: &Odds) -> Option<Self> {
        Self::deserialize(&odds.plan.as_ref()?.json).ok()
    }

    /// "10 dice", and any Mana and Paradox.
    pub fn facts(&self) -> Vec<String> {
        let mut facts = vec![match self.pool {
            ..=0 => "a chance die".into(),
            1 => "1 die".into(),
            dice => format!("{dice} dice"),
        }];
        facts.extend((self.mana > 0).then(|| format!("{} Mana", self.mana)));
        facts.extend(self.paradox_dice.map(|_| "risks Paradox".into()));
        facts
    }
}

pub fn tally(odds: &Odds, tally: Tally) -> Option<&TallyOdds> {
    odds.odds.tallies.iter().find(|odds| odds.tally == tally)
}

pub fn takes_effect(odds: &Odds) -> Option<f64> {
    tally(odds, TAKES_EFFECT)?.chance()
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
