//! `chambers unattune`: beginning to free a Circuit.

use thaum_core::{action::Pick, prelude::*};

use crate::{Chambers, game::attunement::Attuning, rule};

/// Spend a short scene freeing a Circuit
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Unattune {
    /// The character
    pub name: Name,
    /// The artifact or enchantment; the oldest of that name
    #[arg(value_name = "ATTUNED", required_unless_present = "id")]
    pub thing: Option<Name>,
    /// Which attuned thing, by its number on the sheet
    #[arg(long, value_name = "N")]
    #[schemars(title = "Attuned thing")]
    pub id: Option<ThingId>,
}

impl Unattune {
    pub fn by_id(character: &Name, id: ThingId) -> Self {
        Self { name: character.clone(), thing: None, id: Some(id) }
    }
}

impl SheetAction for Unattune {
    type Actor = Chambers;

    fn plan<'a>(&'a self, sheet: Found<Chambers>, check: &mut Check<'a>) -> Planned<'a> {
        let pick = Pick::new(self.thing.as_ref(), self.id)?;
        let Some(attunement) = sheet.attunements.iter().find(|held| pick.is(&held.thing, held.id)) else {
            let name = &sheet.name;
            let attuned = listed(&sheet.attuned);
            impossible!(
                check,
                rule::CHAMBERS_ATTUNE,
                "{name} is attuned to no thing {pick}.",
                "Attuned now: {attuned}."
            );
        };
        Ok(Attuning::away_from(attunement).plan(sheet, check))
    }

    fn candidates(sheet: Found<Chambers>, _: &Canon) -> Vec<Self> {
        sheet.attunements.iter().map(|held| Self::by_id(&sheet.name, held.id)).collect()
    }

    fn options(sheet: Found<Chambers>, form: &mut FormBuilder) {
        let things: Vec<_> = sheet.attunements.iter().map(|held| (&held.thing, held.id)).collect();
        form.offer_things(field!(Unattune.thing), field!(Unattune.id), &things);
    }
}
