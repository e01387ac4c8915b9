//! `chambers grant`: the GM's gift of an upgrade.

use thaum_core::prelude::*;

use crate::Chambers;

/// Give one upgrade, after a major arc or an ordeal
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Grant {
    /// The character
    pub name: Name,
}

impl SheetAction for Grant {
    type Actor = Chambers;

    fn plan<'a>(&'a self, sheet: Found<Chambers>, _: &mut Check<'a>) -> Planned<'a> {
        Ok(sheet.surely(|sheet, resolution| {
            raise(&mut sheet.upgrades, 1);
            note!(resolution, "granted", "{} is granted an upgrade.", sheet.name);
        }))
    }

    fn candidates(sheet: Found<Chambers>, _: &Canon) -> Vec<Self> {
        vec![Self { name: sheet.name.clone() }]
    }
}
