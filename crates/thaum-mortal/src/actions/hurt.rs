//! `mortal hurt`: taking damage, which may break a shaping.

use thaum_core::prelude::*;

use crate::{
    Mortal,
    game::{
        concentration::RollChoices,
        health::{Damage, LEVELS},
    },
};

/// Take damage that the table has already soaked
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "MortalHurt")]
pub struct Hurt {
    /// The mortal
    pub name: Name,
    /// How many levels
    #[arg(value_name = "N")]
    pub amount: Amount,
    /// The kind of damage; lethal unless stated
    pub damage: Option<Damage>,
    #[command(flatten)]
    #[serde(default)]
    pub roll: RollChoices,
}

impl SheetAction for Hurt {
    type Actor = Mortal;

    fn plan<'a>(&'a self, mortal: Found<Mortal>, check: &mut Check<'a>) -> Planned<'a> {
        let levels = self.amount.get();
        let will_roll = mortal.shaping.is_some() && mortal.wounds.total() + levels < LEVELS;
        mortal.check_willpower((will_roll && self.roll.willpower).into(), check);
        let choices = self.roll.counted(check);
        Ok(mortal.then(move |mortal, resolution| {
            mortal.wound(levels, self.damage.unwrap_or(Damage::Lethal), resolution);
            mortal.concentrate(levels, choices, resolution)
        }))
    }

    fn is_the_gms(&self) -> bool {
        self.roll.are_the_gms()
    }

    fn candidates(mortal: Found<Mortal>, _: &Canon) -> Vec<Self> {
        vec![Self { name: mortal.name.clone(), amount: Amount::ONE, damage: None, roll: RollChoices::default() }]
    }

    fn options(mortal: Found<Mortal>, form: &mut FormBuilder) {
        form.default(field!(Hurt.damage), Some(Damage::Lethal));
        RollChoices::offer_botch(field!(Hurt.roll.botch), form);
        if mortal.shaping.is_none() {
            form.hide(field!(Hurt.roll.willpower));
            form.hide(field!(Hurt.roll.botch));
        }
    }
}
