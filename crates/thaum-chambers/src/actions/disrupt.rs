//! `chambers disrupt`: a save that Concentration hangs on.

use thaum_core::prelude::*;

use crate::Chambers;

keywords! {
    pub enum SaveResult: "result of a save" { Passed = "passed" as "passes", Failed = "failed" as "fails" }
}

/// Report a save against being knocked back, frightened or blinded
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Disrupt {
    /// The character
    pub name: Name,
    /// How the table's save went
    #[arg(long, value_name = "RESULT")]
    pub save: SaveResult,
}

impl SheetAction for Disrupt {
    type Actor = Chambers;

    fn plan<'a>(&'a self, sheet: Found<Chambers>, _: &mut Check<'a>) -> Planned<'a> {
        Ok(sheet.surely(|sheet, resolution| {
            note!(resolution, "disrupt", "{} is disrupted, and {} the save.", sheet.name, self.save);
            resolution.secretly(sheet.is_attention_secret(), |resolution| {
                if self.save == SaveResult::Failed && sheet.is_concentrating() {
                    note!(resolution, "attention-broken", "{}'s Concentration breaks.", sheet.name);
                    sheet.end_attention(resolution);
                } else if let Some(attention) = &sheet.attention {
                    note!(resolution, "attention-held", "{}'s {} holds.", sheet.name, attention.kind);
                }
            });
        }))
    }

    fn candidates(sheet: Found<Chambers>, _: &Canon) -> Vec<Self> {
        vec![Self { name: sheet.name.clone(), save: SaveResult::Passed }]
    }
}
