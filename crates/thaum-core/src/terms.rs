//! Totals that keep their parts, so that what is shown is what was added up.

use std::{borrow::Cow, fmt};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Rule;

/// Few totals have more parts, and advice makes too many totals to let each one grow.
const USUAL_PARTS: usize = 12;

/// One part of a total.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Term {
    pub label: Cow<'static, str>,
    pub value: i64,
    /// The rule that it comes from.
    pub rule: Rule,
}

/// A total, as the list of its parts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Terms(Vec<Term>);

impl Terms {
    /// A total that starts from this part, which is shown even at 0.
    pub fn of(label: impl Into<Cow<'static, str>>, value: impl Into<i64>, rule: Rule) -> Self {
        let mut parts = Vec::with_capacity(USUAL_PARTS);
        parts.push(Term { label: label.into(), value: value.into(), rule });
        Self(parts)
    }

    /// Adds a part, unless it is 0.
    pub fn add(&mut self, label: impl Into<Cow<'static, str>>, value: impl Into<i64>, rule: Rule) {
        let value = value.into();
        if value != 0 {
            self.push(Term { label: label.into(), value, rule });
        }
    }

    /// Takes a part away, unless it is 0.
    pub fn subtract(&mut self, label: impl Into<Cow<'static, str>>, value: impl Into<i64>, rule: Rule) {
        self.add(label, -value.into(), rule);
    }

    #[inline]
    pub fn push(&mut self, term: Term) {
        if self.0.capacity() == 0 {
            self.0 = Vec::with_capacity(USUAL_PARTS);
        }
        self.0.push(term);
    }

    #[inline]
    pub fn append(&mut self, mut other: Terms) {
        self.0.append(&mut other.0);
    }

    /// Takes out the parts that come from `rule`.
    pub fn remove(&mut self, rule: Rule) {
        self.0.retain(|term| term.rule != rule);
    }

    #[inline]
    pub fn total(&self) -> i64 {
        self.0.iter().map(|term| term.value).sum()
    }

    /// The total as a quantity, which cannot be under 0.
    #[inline]
    pub fn amount(&self) -> u32 {
        u32::try_from(self.total().max(0)).unwrap_or(u32::MAX)
    }

    pub fn parts(&self) -> &[Term] {
        &self.0
    }
}

/// The sum as it is read out: "Gnosis 3 + Forces 2 − Scale 2".
impl fmt::Display for Terms {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (place, Term { label, value, .. }) in self.0.iter().enumerate() {
            let sign = match (place, *value < 0) {
                (0, false) => "",
                (0, true) => "−\u{a0}",
                (_, false) => " +\u{a0}",
                (_, true) => " −\u{a0}",
            };
            write!(f, "{sign}{label}\u{a0}{}", value.unsigned_abs())?;
        }
        Ok(())
    }
}
