//! `mortal release`: ending a spell that keeps its motes.

use thaum_core::{action::Pick, prelude::*};

use crate::{Mortal, rule};

/// End a spell that keeps its motes; they do not come back
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "MortalRelease")]
pub struct Release {
    /// The mortal
    pub name: Name,
    /// The spell; the oldest of that name
    #[arg(value_name = "COMMITTED", required_unless_present = "id")]
    pub spell: Option<Name>,
    /// Which committed spell, by its number on the sheet
    #[arg(long, value_name = "N")]
    #[schemars(title = "Committed spell")]
    pub id: Option<ThingId>,
}

impl Release {
    pub fn by_id(mortal: &Name, id: ThingId) -> Self {
        Self { name: mortal.clone(), spell: None, id: Some(id) }
    }
}

impl SheetAction for Release {
    type Actor = Mortal;

    fn plan<'a>(&'a self, mortal: Found<Mortal>, check: &mut Check<'a>) -> Planned<'a> {
        let pick = Pick::new(self.spell.as_ref(), self.id)?;
        let Some(place) = mortal.committed.iter().position(|held| pick.is(&held.spell, held.id)) else {
            let name = &mortal.name;
            let held = listed(mortal.committed.iter().map(|held| &held.spell));
            impossible!(
                check,
                rule::MORTAL_COMMIT,
                "{name} has no motes committed to a spell {pick}.",
                "Committed now: {held}."
            );
        };
        let plan = mortal.surely(move |mortal, resolution| {
            mortal.note_lack_of_motes(mortal.is_full_of_motes(), resolution);
            let spell = mortal.committed.remove(place).spell;
            note!(resolution, "released", "{} releases {spell}.", mortal.name);
        });
        Ok(plan.secret_if(mortal.committed[place].secret))
    }

    fn candidates(mortal: Found<Mortal>, _: &Canon) -> Vec<Self> {
        mortal.committed.iter().map(|held| Self::by_id(&mortal.name, held.id)).collect()
    }

    fn options(mortal: Found<Mortal>, form: &mut FormBuilder) {
        let spells: Vec<_> = mortal.committed.iter().map(|held| (&held.spell, held.id)).collect();
        form.offer_things(field!(Release.spell), field!(Release.id), &spells);
    }
}
