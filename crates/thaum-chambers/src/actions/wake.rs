//! `chambers wake`: coming round.

use thaum_core::prelude::*;

use crate::Chambers;

/// Bring a character round
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Wake {
    /// The character
    pub name: Name,
}

impl SheetAction for Wake {
    type Actor = Chambers;

    fn plan<'a>(&'a self, sheet: Found<Chambers>, _: &mut Check<'a>) -> Planned<'a> {
        Ok(sheet.surely(|sheet, resolution| {
            sheet.unconscious = false;
            note!(resolution, "wake", "{} is awake.", sheet.name);
        }))
    }

    fn candidates(sheet: Found<Chambers>, _: &Canon) -> Vec<Self> {
        vec![Self { name: sheet.name.clone() }]
    }
}
