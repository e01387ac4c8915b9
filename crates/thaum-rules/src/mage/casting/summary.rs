//! A casting's plan, laid out for people.

use super::{CastPlan, Range};
use crate::prelude::*;

/// One figure of a casting, with its parts.
#[derive(Clone, Debug)]
pub struct Total<'a> {
    pub label: &'static str,
    pub value: String,
    pub terms: &'a Terms,
}

impl CastPlan {
    /// How it is cast, and what it does if it works.
    pub fn summary(&self) -> String {
        let pace = if self.instant { "instant" } else { "ritual" };
        format!("{}, {pace}, Potency {}, {}", self.method, self.potency, self.duration.words())
    }

    /// What the casting takes for each flag that was left unstated, by the flag's field.
    pub fn unstated(&self) -> [(&'static str, String); 6] {
        let (potency, range) = (self.intent.full_potency.to_string(), Range::Touch.id().into());
        [
            ("potency", potency),
            ("duration", self.duration.to_string()),
            ("method", self.method.id().into()),
            ("range", range),
            ("subjects", "1".into()),
            ("intervals", "1".into()),
        ]
    }

    pub fn totals(&self) -> [Total<'_>; 5] {
        let paradox = match self.paradox_dice {
            None => "none".into(),
            Some(0) => "chance".into(),
            Some(dice) => dice.to_string(),
        };
        [
            ("Pool", self.pool.to_string(), &self.terms.pool),
            ("Reach", self.reach_used.to_string(), &self.terms.reach_used),
            ("Free Reach", self.reach_free.to_string(), &self.terms.reach_free),
            ("Paradox", paradox, &self.terms.paradox_dice),
            ("Mana", self.mana.to_string(), &self.terms.mana),
        ]
        .map(|(label, value, terms)| Total { label, value, terms })
    }
}
