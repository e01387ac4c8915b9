//! Obsessions.

use std::sync::Arc;

use super::{Mage, experience::BeatKind, wisdom::Growth};
use crate::prelude::*;

words! {
    pub enum ObsessionChange: "change to an Obsession" { Add = "add", Drop = "drop", Progress = "progress", Fulfil = "fulfil" }
}

/// Take up, drop, advance or fulfil an Obsession
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Obsession {
    /// The mage
    pub name: Name,
    /// What happens to it
    pub change: ObsessionChange,
    /// The Obsession
    pub obsession: Name,
}

impl Obsession {
    pub(super) fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let (name, text) = (&mage.name, &self.obsession);
        let place = match (mage.obsessions.iter().position(|held| held == text), self.change) {
            (None, ObsessionChange::Add) => return Ok(self.plan_add(mage, check)),
            (Some(_), ObsessionChange::Add) => {
                impossible!(
                    check,
                    GnosisObsessions,
                    "{name} already holds \"{text}\".",
                    "Make progress on it, or fulfil it."
                )
            }
            (Some(place), _) => place,
            (None, _) => {
                let held = listed(mage.obsessions.iter());
                impossible!(check, GnosisObsessions, "{name} has no Obsession \"{text}\".", "She has: {held}.")
            }
        };
        Ok(mage.surely(move |mage, play| {
            let (rules, obsession) = (&play.rules.mage, mage.obsessions[place].clone());
            if self.change == ObsessionChange::Progress {
                note!(play, "obsession-progress", "{} makes progress on \"{obsession}\".", mage.name);
                if obsession == rules.wisdom.obsession {
                    mage.wisdom_growth = mage.wisdom_growth.max(Growth::Progress);
                }
            } else {
                Arc::make_mut(&mut mage.obsessions).remove(place);
                if self.change == ObsessionChange::Drop {
                    note!(play, "obsession-dropped", "{} lets go of \"{obsession}\".", mage.name);
                    return;
                }
                note!(play, "obsession-fulfilled", "{} fulfils \"{obsession}\".", mage.name);
                mage.gain_mana(rules.mana.obsession, play);
            }
            mage.earn(rules.experience.obsession_beats, BeatKind::Arcane, play);
        }))
    }

    fn plan_add<'a>(&'a self, mage: Found<Mage>, check: &mut Check) -> Plan<'a> {
        let add = |mage: &mut Mage| Arc::make_mut(&mut mage.obsessions).push(self.obsession.clone());
        mage.supposing(add).check_obsessions(check);
        mage.surely(move |mage, play| {
            add(mage);
            note!(play, "obsession-added", "{} takes up the Obsession \"{}\".", mage.name, self.obsession);
        })
    }
}
