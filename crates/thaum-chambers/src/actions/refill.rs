//! `chambers refill`: emptying a Chamber into the lesser pools.

use thaum_core::prelude::*;

use crate::{
    Chambers, Settings,
    game::pools::{Chamber, Essence},
    rule,
};

/// Spend a Chamber to refill the lesser pools
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Refill {
    /// The character
    pub name: Name,
    /// The Chamber to spend
    pub chamber: Chamber,
}

impl SheetAction for Refill {
    type Actor = Chambers;

    fn plan<'a>(&'a self, sheet: Found<Chambers>, check: &mut Check<'a>) -> Planned<'a> {
        sheet.check_awake(check);
        sheet.check_cost(self.chamber.into(), 1, check);
        let refilled = match self.chamber {
            Chamber::Minor => Essence::Mana,
            Chamber::Major => Essence::Minor,
        };
        if sheet.is_full_up_to(refilled) {
            let name = &sheet.name;
            let chamber = self.chamber;
            refuse!(
                check,
                rule::CHAMBERS_REFILL,
                "{name} would gain nothing from a {chamber}.",
                "Keep it until the lesser pools are down."
            );
        }
        Ok(sheet.surely(|sheet, resolution| {
            sheet.pay(self.chamber.into(), 1, resolution);
            if self.chamber == Chamber::Major {
                sheet.regain(Essence::Minor, resolution.rules.of::<Settings>().minor_for_a_major, resolution);
            }
            sheet.refresh(Essence::Mana, resolution);
        }))
    }

    fn candidates(sheet: Found<Chambers>, _: &Canon) -> Vec<Self> {
        Chamber::ALL.iter().map(|&chamber| Self { name: sheet.name.clone(), chamber }).collect()
    }

    fn options(_: Found<Chambers>, form: &mut FormBuilder) {
        form.offer(field!(Refill.chamber), FieldOptions::keywords::<Chamber>());
    }
}
