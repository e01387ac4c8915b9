//! `mortal interrupt`: a distraction that may break a shaping.

use thaum_core::prelude::*;

use crate::{Mortal, game::concentration::RollChoices, rule};

/// Roll to hold a shaping through a distraction that does no harm
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "MortalInterrupt")]
pub struct Interrupt {
    /// The mortal
    pub name: Name,
    #[command(flatten)]
    #[serde(default)]
    pub roll: RollChoices,
}

impl SheetAction for Interrupt {
    type Actor = Mortal;

    fn plan<'a>(&'a self, mortal: Found<Mortal>, check: &mut Check<'a>) -> Planned<'a> {
        let shaping = mortal.require_shaping(rule::MORTAL_INTERRUPT, check)?;
        mortal.check_willpower(self.roll.willpower.into(), check);
        let choices = self.roll.counted(check);
        let plan = mortal.then(move |mortal, resolution| {
            note!(resolution, "interrupted", "{} is distracted.", mortal.name);
            mortal.concentrate(0, choices, resolution)
        });
        Ok(plan.secret_if(shaping.secret))
    }

    fn is_the_gms(&self) -> bool {
        self.roll.are_the_gms()
    }

    fn candidates(mortal: Found<Mortal>, _: &Canon) -> Vec<Self> {
        vec![Self { name: mortal.name.clone(), roll: RollChoices::default() }]
    }

    fn options(_: Found<Mortal>, form: &mut FormBuilder) {
        RollChoices::offer_botch(field!(Interrupt.roll.botch), form);
    }
}
