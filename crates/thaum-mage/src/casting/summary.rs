//! A casting's plan, laid out for people and for programs.

use serde_json::json;
use thaum_core::{
    action::FieldKey,
    play::{Figures, PlanSummary, Total},
    prelude::*,
};

use crate::{Cast, CastPlan, Range};

impl Figures for CastPlan {
    fn summary(&self) -> PlanSummary {
        let pace = match self.turns {
            None => "ritual".into(),
            Some(1) => "instant".into(),
            Some(turns) => format!("instant ({turns} turns to cast)"),
        };
        PlanSummary {
            title: self.spell.to_string(),
            manner: format!("{}, {pace}, Potency {}, {}", self.method, self.potency, self.duration.words()),
            totals: self.totals(),
            unstated: self.unstated(),
            json: json!(self),
        }
    }
}

impl CastPlan {
    /// What the casting takes for each field that is left empty.
    fn unstated(&self) -> Vec<(FieldKey, String)> {
        vec![
            (field!(Cast.casting.potency).key(), self.intent.full_potency.to_string()),
            (field!(Cast.casting.duration).key(), self.duration.to_string()),
            (field!(Cast.casting.method).key(), self.method.id().into()),
            (field!(Cast.casting.range).key(), Range::Touch.id().into()),
            (field!(Cast.casting.subjects).key(), self.withstand.len().max(1).to_string()),
            (field!(Cast.casting.intervals).key(), "1".into()),
        ]
    }

    fn totals(&self) -> Vec<Total> {
        let paradox = match self.paradox_dice {
            None => "none".into(),
            Some(0) => "chance".into(),
            Some(dice) => dice.to_string(),
        };
        let total = |label, value, terms: &Terms| Total { label, value, terms: terms.clone() };
        let mut totals = vec![
            total("Pool", self.pool.to_string(), &self.terms.pool),
            total("Reach", self.reach_used.to_string(), &self.terms.reach_used),
            total("Free Reach", self.reach_free.to_string(), &self.terms.reach_free),
            total("Paradox", paradox, &self.terms.paradox_dice),
            total("Mana", self.mana.to_string(), &self.terms.mana),
        ];
        if self.withstand.iter().any(|subject| subject.rating > 0) {
            let ratings = self.withstand.iter().map(|subject| format!("{} {}", subject.name, subject.rating));
            totals.push(total("Withstand", listed(ratings), &Terms::default()));
        }
        totals
    }
}
