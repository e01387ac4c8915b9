//! `chambers release`: letting go of a power, or of an attuning.

use thaum_core::prelude::*;

use crate::{Chambers, rule};

/// End a sustained power, or whatever holds the attention
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ChambersRelease")]
pub struct Release {
    /// The character
    pub name: Name,
    /// The power; the one in Focus or Concentration unless stated
    #[arg(value_name = "SUSTAINED")]
    pub power: Option<Name>,
}

impl SheetAction for Release {
    type Actor = Chambers;

    fn plan<'a>(&'a self, sheet: Found<Chambers>, check: &mut Check<'a>) -> Planned<'a> {
        let is_secret = match &self.power {
            Some(power) => sheet.find_sustained(power).map(|sustained| sustained.secret),
            None => sheet.attention.is_some().then(|| sheet.is_attention_secret()),
        };
        let Some(is_secret) = is_secret else {
            let name = &sheet.name;
            let held = listed(sheet.sustained.iter().map(|sustained| &sustained.power));
            if let Some(power) = &self.power {
                impossible!(
                    check,
                    rule::CHAMBERS_ATTENTION,
                    "{name} is not sustaining \"{power}\".",
                    "Sustained now: {held}."
                );
            }
            impossible!(
                check,
                rule::CHAMBERS_ATTENTION,
                "Nothing holds {name}'s attention.",
                "Name a power to end. Sustained now: {held}."
            );
        };
        let plan = sheet.surely(|sheet, resolution| match &self.power {
            Some(power) => sheet.end_powers(|sustained| sustained.power == *power, resolution),
            None => sheet.end_attention(resolution),
        });
        Ok(plan.secret_if(is_secret))
    }

    fn candidates(sheet: Found<Chambers>, _: &Canon) -> Vec<Self> {
        let attention = sheet.attention.iter().map(|_| None);
        let powers = sheet.sustained.iter().map(|sustained| Some(sustained.power.clone()));
        attention.chain(powers).map(|power| Self { name: sheet.name.clone(), power }).collect()
    }

    fn options(sheet: Found<Chambers>, form: &mut FormBuilder) {
        let powers = sheet.sustained.iter().map(|sustained| &sustained.power);
        form.offer(field!(Release.power), FieldOptions::named(powers));
        if sheet.attention.is_none() {
            form.require(field!(Release.power));
        }
    }
}
