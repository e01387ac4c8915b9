//! `mortal abandon`: giving a shaping up.

use thaum_core::prelude::*;

use crate::{Mortal, rule};

/// Give up a shaping, with no refund
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Abandon {
    /// The mortal
    pub name: Name,
}

impl SheetAction for Abandon {
    type Actor = Mortal;

    fn plan<'a>(&'a self, mortal: Found<Mortal>, check: &mut Check<'a>) -> Planned<'a> {
        let shaping = mortal.require_shaping(rule::MORTAL_BUSY, check)?;
        let plan = mortal.surely(|mortal, resolution| {
            note!(resolution, "abandoned", "{} stops shaping.", mortal.name);
            mortal.lose_shaping(resolution);
        });
        Ok(plan.secret_if(shaping.secret))
    }

    fn candidates(mortal: Found<Mortal>, _: &Canon) -> Vec<Self> {
        vec![Self { name: mortal.name.clone() }]
    }
}
