//! `chambers attune`: beginning to fill a Circuit.

use thaum_core::prelude::*;

use crate::{Chambers, actions::Unattune, game::attunement::Attuning, rule};

/// Spend a short scene attuning to an artifact or an enchantment
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Attune {
    /// The character
    pub name: Name,
    /// The artifact or enchantment
    pub thing: Name,
}

impl SheetAction for Attune {
    type Actor = Chambers;

    fn plan<'a>(&'a self, sheet: Found<Chambers>, check: &mut Check<'a>) -> Planned<'a> {
        if let Some(shortage) = sheet.circuit_shortage(1) {
            refuse!(
                check,
                rule::CHAMBERS_CIRCUITS,
                "{shortage}",
                "Unattune from something, to free one.",
                Draft::by::<Unattune>(&sheet.name)
            );
        }
        Ok(Attuning::to(&self.thing).plan(sheet, check))
    }

    fn candidates(sheet: Found<Chambers>, _: &Canon) -> Vec<Self> {
        vec![Self { name: sheet.name.clone(), thing: Name::ours("anything") }]
    }
}
