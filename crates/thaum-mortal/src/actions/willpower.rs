//! `mortal willpower`: regaining or spending Willpower.

use thaum_core::{input::limits::Change, prelude::*};

use crate::Mortal;

/// Regain Willpower, or spend it with a negative number
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "MortalWillpower")]
pub struct Willpower {
    /// The mortal
    pub name: Name,
    /// How many points
    #[arg(value_name = "N")]
    pub points: Change,
}

impl SheetAction for Willpower {
    type Actor = Mortal;

    fn plan<'a>(&'a self, mortal: Found<Mortal>, check: &mut Check<'a>) -> Planned<'a> {
        mortal.check_willpower(self.points.loss(), check);
        Ok(mortal.surely(|mortal, resolution| match self.points.loss() {
            0 => mortal.regain_willpower(self.points.gain(), resolution),
            spent => mortal.spend_willpower(spent, resolution),
        }))
    }

    fn candidates(mortal: Found<Mortal>, _: &Canon) -> Vec<Self> {
        vec![Self { name: mortal.name.clone(), points: Change::GAIN_ONE }]
    }
}
