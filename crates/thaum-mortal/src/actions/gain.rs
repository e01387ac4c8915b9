//! `mortal gain`: the GM's gift of motes.

use thaum_core::prelude::*;

use crate::Mortal;

/// Award motes from a source that the Storyteller allows
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Gain {
    /// The mortal
    pub name: Name,
    /// How many motes
    #[arg(value_name = "N")]
    pub amount: Amount,
}

impl SheetAction for Gain {
    type Actor = Mortal;

    fn plan<'a>(&'a self, mortal: Found<Mortal>, _: &mut Check<'a>) -> Planned<'a> {
        Ok(mortal.surely(|mortal, resolution| mortal.gain_motes(self.amount.get(), resolution)))
    }

    fn candidates(mortal: Found<Mortal>, _: &Canon) -> Vec<Self> {
        vec![Self { name: mortal.name.clone(), amount: Amount::ONE }]
    }
}
