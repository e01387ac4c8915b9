//! `chambers act`: an action that is no power, which Concentration may forbid.

use thaum_core::prelude::*;

use crate::Chambers;

keywords! {
    /// What she does with her action.
    pub enum Deed: "deed" {
        Attack = "attack" as "attacks", Maneuver = "maneuver" as "makes a maneuver", Move = "move" as "moves",
        Simple = "simple" as "does something simple", Walk = "walk" as "walks",
    }
}

/// Attack, maneuver, move, walk, or do something simple
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ChambersAct")]
pub struct Act {
    /// The character
    pub name: Name,
    /// What is done
    pub deed: Deed,
}

impl Act {
    /// A speed that Concentration has lowered would give that away. If it is secret, the table is told her usual one.
    fn tell_speed(&self, sheet: &Chambers, resolution: &mut Resolution) {
        let name = &sheet.name;
        let speed = sheet.speed_now(resolution.rules.of());
        let is_slowed_in_secret = sheet.is_concentrating() && sheet.is_attention_secret();
        let told = if is_slowed_in_secret { sheet.speed.into() } else { speed };
        note!(resolution, "act", "{name} {}, at a speed of {told}.", self.deed);
        if is_slowed_in_secret {
            resolution.secretly(true, |resolution| {
                note!(resolution, "slowed", "Concentration slows {name} to a speed of {speed}.");
            });
        }
    }
}

impl SheetAction for Act {
    type Actor = Chambers;

    fn plan<'a>(&'a self, sheet: Found<Chambers>, check: &mut Check<'a>) -> Planned<'a> {
        sheet.check_awake(check);
        let mut round = sheet.this_turn;
        match self.deed {
            Deed::Simple | Deed::Walk => round = sheet.round_after_simple_act(check),
            deed => sheet.check_not_concentrating(deed.id(), check),
        }
        Ok(sheet.surely(move |sheet, resolution| {
            sheet.this_turn = round;
            match self.deed {
                Deed::Walk | Deed::Move => self.tell_speed(sheet, resolution),
                deed => note!(resolution, "act", "{} {deed}.", sheet.name),
            }
        }))
    }

    fn candidates(sheet: Found<Chambers>, _: &Canon) -> Vec<Self> {
        vec![Self { name: sheet.name.clone(), deed: Deed::Simple }]
    }
}
