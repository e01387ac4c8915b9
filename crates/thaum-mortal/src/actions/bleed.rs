//! `mortal bleed`: trading health for motes.

use thaum_core::prelude::*;

use crate::{
    Mortal,
    game::{concentration::RollChoices, health::Damage},
};

/// Take lethal damage for motes
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Bleed {
    /// The mortal
    pub name: Name,
    /// How many health levels
    #[arg(value_name = "N")]
    pub levels: Amount,
}

impl SheetAction for Bleed {
    type Actor = Mortal;

    fn plan<'a>(&'a self, mortal: Found<Mortal>, check: &mut Check<'a>) -> Planned<'a> {
        mortal.check_free(check);
        Ok(mortal.then(|mortal, resolution| {
            let levels = self.levels.get();
            note!(resolution, "bleed", "{} bleeds for power.", mortal.name);
            mortal.wound(levels, Damage::Lethal, resolution);
            mortal.gain_motes(levels * mortal.stamina, resolution);
            mortal.concentrate(levels, RollChoices::default(), resolution)
        }))
    }

    fn candidates(mortal: Found<Mortal>, _: &Canon) -> Vec<Self> {
        vec![Self { name: mortal.name.clone(), levels: Amount::ONE }]
    }
}
