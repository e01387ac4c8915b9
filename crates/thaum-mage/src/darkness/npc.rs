//! A character with no system of magic: only named numbers to roll.

use std::collections::BTreeMap;

use thaum_core::{
    ActionType, Rulebook,
    actions::RollDice,
    prelude::*,
    sheet::{
        Kind, RolledTraits, Timed,
        card::{Card, Row, Section},
    },
    text::titled,
};

use crate::sheet::derived::NothingDerived;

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
    fn ratings(&self) -> Vec<(Name, i64)> {
        self.traits.iter().map(|(name, value)| (name.clone(), *value)).collect()
    }
}

impl Kind for Npc {
    const ID: &'static str = "npc";
    const TITLE: &'static str = "Storyteller’s character";
    const TEMPLATE: &'static str = include_str!("../../content/npc.template.toml");
    const SHORTCUTS: &'static [ActionType] = &[ActionType::of::<RollDice>()];
    const GM_SHORTCUTS: &'static [ActionType] = Self::SHORTCUTS;

    type Derived = NothingDerived;

    fn name(&self) -> &Name {
        &self.name
    }

    fn derived(&self, _: &Canon) -> NothingDerived {
        NothingDerived {}
    }

    fn card(&self, _: &Canon) -> Card {
        let traits = self.traits.iter().map(|(name, value)| Row::text(titled(name), value));
        Card::new("Storyteller's character", [Section::vital("Traits", traits)])
    }

    fn rolled_traits(&self, _: &Rulebook) -> Option<RolledTraits> {
        Some(RolledTraits { traits: self.ratings(), exalted: false })
    }

    fn plan_roll<'a>(npc: Found<Self>, roll: &'a RollDice, check: &mut Check<'a>) -> Planned<'a> {
        if npc.traits.is_empty() && roll.pool.terms(&[], roll.manner.rule()).is_err() {
            let name = &npc.name;
            let message = format!("{name} has no traits. Give some with `set {} traits.brawl=4`.", name.key());
            return Err(BadInput::new(message).into());
        }
        let pool = roll.darkness_pool(&npc.ratings(), Terms::default(), check.rules)?;
        Ok(npc.then(move |npc, resolution| roll.throw(&npc.name, &pool, resolution)))
    }
}
