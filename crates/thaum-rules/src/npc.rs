//! A character with no system of magic: only named numbers to roll.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    BadInput, Check, Halt, Name, Plan, Terms, TraitRoll,
    card::{Card, Row, Section},
    plan::Found,
    time::Timed,
};

/// A Storyteller's character.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Npc {
    pub name: Name,
    /// Named numbers for `roll --as`.
    #[serde(default)]
    pub traits: BTreeMap<Name, i64>,
}

impl Timed for Npc {}

impl Npc {
    pub(crate) fn rolled_traits(&self) -> Vec<(Name, i64)> {
        self.traits.iter().map(|(name, value)| (name.clone(), *value)).collect()
    }

    pub(crate) fn plan_roll<'a>(npc: Found<Self>, roll: &'a TraitRoll, check: &Check) -> Result<Plan<'a>, Halt> {
        if npc.traits.is_empty() && roll.pool.terms(&[], roll.manner.rule()).is_err() {
            let name = npc.name.key();
            return Err(BadInput::new(format!(
                "{} has no traits. Give some with `set {name} traits.brawl=4`.",
                npc.name
            ))
            .into());
        }
        let pool = roll.darkness_pool(&npc.rolled_traits(), Terms::default(), check.rules)?;
        Ok(npc.then(move |npc, play| roll.throw(&npc.name, &pool, play)))
    }

    pub(crate) fn card(&self) -> Card {
        let traits = self.traits.iter().map(|(name, value)| Row::text(crate::catalogue::titled(name), value));
        Card::new("Storyteller's character", [Section::vital("Traits", traits)])
    }
}
