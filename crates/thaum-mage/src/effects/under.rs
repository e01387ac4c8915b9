//! The spells that are on a person, and what they add up to.

use thaum_core::prelude::*;

use super::effect::{Effect, Stat};

/// A spell, as it is on one subject.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Under {
    pub spell: Name,
    /// Null if the reader may not know.
    #[serde(default)]
    pub caster: Option<Name>,
    /// What is left of it against her.
    #[serde(default)]
    pub potency: u32,
    #[serde(default)]
    pub effects: Vec<Effect>,
    /// Whether it was cast in secret.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub secret: bool,
}

/// The strongest raising of what `is_meant`, less its strongest lowering.
#[inline]
pub(crate) fn shift(under: &[Under], is_meant: impl Fn(Stat) -> bool) -> i64 {
    let mut raised = 0;
    let mut lowered = 0;
    for spell in under {
        for effect in &spell.effects {
            match *effect {
                Effect::Raise(stat) if is_meant(stat) => raised = spell.potency.max(raised),
                Effect::Lower(stat) if is_meant(stat) => lowered = spell.potency.max(lowered),
                _ => {}
            }
        }
    }
    i64::from(raised) - i64::from(lowered)
}

/// The name of each Tilt and Condition that these spells give.
pub(crate) fn conditions_given(under: &[Under]) -> impl Iterator<Item = &Name> {
    under.iter().flat_map(|spell| &spell.effects).filter_map(|effect| match effect {
        Effect::Tilt(name) | Effect::Condition(name) => Some(name),
        _ => None,
    })
}
