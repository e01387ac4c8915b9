//! Circuits, and the short scene that it takes to fill or free one.

use super::{Chambers, attention::Attention, power::Hold};
use crate::prelude::*;

/// A change to her Circuits, which is made when the short scene ends.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Attuning {
    pub thing: Name,
    /// Whether she is letting go of it.
    #[serde(default)]
    pub unattune: bool,
}

impl Attuning {
    pub(super) fn words(&self) -> String {
        format!("{} {}", if self.unattune { "unattuning from" } else { "attuning to" }, self.thing)
    }

    fn plan<'a>(self, sheet: Found<Chambers>, check: &mut Check) -> Plan<'a> {
        sheet.check_awake(check);
        sheet.check_not_concentrating("attune", check);
        let plan = sheet.surely(move |sheet, play| {
            note!(play, "attuning", "{} concentrates on {}, until the short scene ends.", sheet.name, self.words());
            sheet.end_attention(play);
            sheet.attention = Some(Attention { kind: Hold::Concentrate, power: None, attuning: Some(self.clone()) });
        });
        plan.taking(check.rules.time.short_scene.seconds())
    }
}

impl Chambers {
    /// Refuses her attuned things, with `more` of them, if they outnumber her Circuits.
    pub(super) fn check_circuits(&self, more: usize, check: &mut Check) {
        let (name, things, circuits) =
            (&self.name, Count((self.attuned.len() + more) as u32, "attuned thing"), self.circuits);
        if things.0 > circuits {
            refuse!(
                check,
                ChambersCircuits,
                "{things} would take a Circuit each, and {name} has {circuits}.",
                "Free one with `chambers unattune`."
            );
        }
    }

    pub(super) fn finish_attuning(&mut self, play: &mut Play) {
        let finished = self.attention.take_if(|attention| attention.power.is_none());
        let Some(Attuning { thing, unattune }) = finished.and_then(|attention| attention.attuning) else { return };
        note!(play, "attuned", "{} is {} attuned to {thing}.", self.name, if unattune { "no longer" } else { "now" });
        if !unattune {
            self.attuned.push(thing);
        } else if let Some(place) = self.attuned.iter().position(|attuned| *attuned == thing) {
            self.attuned.remove(place);
        }
    }
}

/// Spend a short scene attuning to an artifact or an enchantment
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Attune {
    /// The character
    pub name: Name,
    /// The artifact or enchantment
    pub thing: Name,
}

impl Attune {
    pub(super) fn plan<'a>(&'a self, sheet: Found<Chambers>, check: &mut Check<'a>) -> Planned<'a> {
        sheet.check_circuits(1, check);
        Ok(Attuning { thing: self.thing.clone(), unattune: false }.plan(sheet, check))
    }
}

/// Spend a short scene freeing a Circuit
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Unattune {
    /// The character
    pub name: Name,
    /// The artifact or enchantment
    #[arg(value_name = "ATTUNED")]
    pub thing: Name,
}

impl Unattune {
    pub(super) fn plan<'a>(&'a self, sheet: Found<Chambers>, check: &mut Check<'a>) -> Planned<'a> {
        let Some(thing) = sheet.attuned.iter().find(|attuned| **attuned == self.thing) else {
            let (name, thing, attuned) = (&sheet.name, &self.thing, listed(&sheet.attuned));
            impossible!(check, ChambersAttune, "{name} is not attuned to \"{thing}\".", "Attuned now: {attuned}.");
        };
        Ok(Attuning { thing: thing.clone(), unattune: true }.plan(sheet, check))
    }
}
