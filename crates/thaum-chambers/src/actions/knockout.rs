//! `chambers knockout`: falling unconscious.

use thaum_core::prelude::*;

use crate::Chambers;

/// Fall unconscious
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Knockout {
    /// The character
    pub name: Name,
}

impl SheetAction for Knockout {
    type Actor = Chambers;

    fn plan<'a>(&'a self, sheet: Found<Chambers>, _: &mut Check<'a>) -> Planned<'a> {
        Ok(sheet.surely(|sheet, resolution| {
            sheet.unconscious = true;
            note!(resolution, "knockout", "{} is unconscious.", sheet.name);
            sheet.end_attention(resolution);
        }))
    }

    fn candidates(sheet: Found<Chambers>, _: &Canon) -> Vec<Self> {
        vec![Self { name: sheet.name.clone() }]
    }
}
