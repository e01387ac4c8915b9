//! Circuits, and the short scene that it takes to fill or free one.

use std::sync::Arc;

use thaum_core::prelude::*;

use crate::{
    Chambers,
    game::attention::{Attention, Hold},
};

/// A thing that fills a Circuit.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Attunement {
    pub thing: Name,
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub id: ThingId,
    /// Whether it comes from a secret action.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[schemars(extend("x-written" = "never"))]
    pub secret: bool,
}

/// A change to her Circuits, which is made when the short scene ends.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Attuning {
    pub thing: Name,
    /// Whether she is letting go of it.
    #[serde(default)]
    pub unattune: bool,
    /// Which thing of that name she is letting go of; the oldest unless given.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(extend("x-written" = "never"))]
    pub frees: Option<ThingId>,
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub id: ThingId,
    /// Whether it comes from a secret action.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[schemars(extend("x-written" = "never"))]
    pub secret: bool,
}

impl Attuning {
    pub(crate) fn to(thing: &Name) -> Self {
        Self { thing: thing.clone(), unattune: false, frees: None, id: ThingId::default(), secret: false }
    }

    pub(crate) fn away_from(attunement: &Attunement) -> Self {
        Self { unattune: true, frees: Some(attunement.id), secret: attunement.secret, ..Self::to(&attunement.thing) }
    }

    pub fn words(&self) -> String {
        format!("{} {}", if self.unattune { "unattuning from" } else { "attuning to" }, self.thing)
    }

    /// The plan of beginning it.
    pub(crate) fn plan<'a>(self, sheet: Found<Chambers>, check: &mut Check) -> Plan<'a> {
        sheet.check_awake(check);
        sheet.check_not_concentrating("attune", check);
        let is_secret = self.secret;
        let plan = sheet.surely(move |sheet, resolution| {
            let name = &sheet.name;
            note!(resolution, "attuning", "{name} concentrates on {}, until the short scene ends.", self.words());
            sheet.end_attention(resolution);
            sheet.attention = Some(Attention { kind: Hold::Concentrate, power: None, attuning: Some(self.clone()) });
        });
        plan.taking(check.rules.time.short_scene.seconds()).secret_if(is_secret)
    }
}

impl Chambers {
    pub(crate) fn attuning(&self) -> Option<&Attuning> {
        self.attention.as_ref()?.attuning.as_ref()
    }

    pub fn free_circuits(&self) -> u32 {
        self.circuits.saturating_sub(self.attuned.len() as u32)
    }

    /// What is wrong, if her attuned things and `more` of them outnumber her Circuits.
    pub(crate) fn circuit_shortage(&self, more: u32) -> Option<String> {
        let things = self.attuned.len() as u32 + more;
        if things <= self.circuits {
            return None;
        }
        let things = Count(things, "attuned thing");
        Some(format!("{things} would take a Circuit each, and {} has {}.", self.name, self.circuits))
    }

    /// Makes `attunements` follow `attuned`, which is the list that people write. A thing that stays keeps its id.
    pub(crate) fn match_attunements(&mut self) {
        let mut earlier = self.attunements.to_vec();
        let mut matched = Vec::new();
        for thing in &self.attuned {
            let mut attunement = Attunement { thing: thing.clone(), id: ThingId::default(), secret: false };
            if let Some(place) = earlier.iter().position(|kept| kept.thing == *thing) {
                attunement = Attunement { thing: attunement.thing, ..earlier.remove(place) };
            }
            matched.push(attunement);
        }
        self.attunements = Arc::new(matched);
    }

    pub(crate) fn finish_attuning(&mut self, resolution: &mut Resolution) {
        let finished = self.attention.take_if(|attention| attention.power.is_none());
        let Some(attuning) = finished.and_then(|attention| attention.attuning) else { return };
        resolution.secretly(attuning.secret, |resolution| {
            if attuning.unattune {
                self.free_circuit(&attuning, resolution);
            } else {
                self.fill_circuit(attuning, resolution);
            }
        });
    }

    fn fill_circuit(&mut self, Attuning { thing, id, secret, .. }: Attuning, resolution: &mut Resolution) {
        note!(resolution, "attuned", "{} is now attuned to {thing}.", self.name);
        self.attuned.push(thing.clone());
        Arc::make_mut(&mut self.attunements).push(Attunement { thing, id, secret });
    }

    fn free_circuit(&mut self, Attuning { thing, frees, .. }: &Attuning, resolution: &mut Resolution) {
        note!(resolution, "attuned", "{} is no longer attuned to {thing}.", self.name);
        let picked = self.attunements.iter().position(|held| held.thing == *thing && Some(held.id) == *frees);
        let oldest = self.attunements.iter().position(|held| held.thing == *thing);
        if let Some(place) = picked.or(oldest) {
            Arc::make_mut(&mut self.attunements).remove(place);
            self.attuned = self.attunements.iter().map(|held| held.thing.clone()).collect();
        }
    }
}
