//! Obsessions.

use std::sync::Arc;

use thaum_core::prelude::*;

use crate::{Growth, Mage, Settings, growth::experience::BeatKind, rule};

keywords! {
    pub enum ObsessionChange: "change to an Obsession" {
        Add = "add", Drop = "drop", Progress = "progress", Fulfil = "fulfil",
    }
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

impl SheetAction for Obsession {
    type Actor = Mage;

    fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let name = &mage.name;
        let text = &self.obsession;
        let place = match (mage.obsessions.iter().position(|held| held == text), self.change) {
            (None, ObsessionChange::Add) => return Ok(self.plan_add(mage, check)),
            (Some(_), ObsessionChange::Add) => {
                impossible!(
                    check,
                    rule::GNOSIS_OBSESSIONS,
                    "{name} already holds \"{text}\".",
                    "Make progress on it, or fulfil it.",
                    NextStep::set(field!(Obsession.change), ObsessionChange::Progress)
                )
            }
            (Some(place), _) => place,
            (None, _) => {
                let held = listed(mage.obsessions.iter());
                impossible!(check, rule::GNOSIS_OBSESSIONS, "{name} has no Obsession \"{text}\".", "She has: {held}.")
            }
        };
        Ok(mage.surely(move |mage, resolution| {
            let rules = resolution.rules.of::<Settings>();
            let obsession = mage.obsessions[place].clone();
            if self.change == ObsessionChange::Progress {
                note!(resolution, "obsession-progress", "{} makes progress on \"{obsession}\".", mage.name);
                if obsession == rules.wisdom.obsession {
                    mage.wisdom_growth = mage.wisdom_growth.max(Growth::Progress);
                }
            } else {
                Arc::make_mut(&mut mage.obsessions).remove(place);
                if self.change == ObsessionChange::Drop {
                    note!(resolution, "obsession-dropped", "{} lets go of \"{obsession}\".", mage.name);
                    return;
                }
                note!(resolution, "obsession-fulfilled", "{} fulfils \"{obsession}\".", mage.name);
                mage.gain_mana(rules.mana.obsession, resolution);
            }
            mage.earn(rules.experience.obsession_beats, BeatKind::Arcane, resolution);
        }))
    }

    fn candidates(mage: Found<Mage>, _: &Canon) -> Vec<Self> {
        let change = |change, obsession| Self { name: mage.name.clone(), change, obsession };
        let progress = mage.obsessions.iter().map(|held| change(ObsessionChange::Progress, held.clone()));
        progress.chain([change(ObsessionChange::Add, Name::ours("A new Obsession"))]).collect()
    }

    fn options(mage: Found<Mage>, form: &mut FormBuilder) {
        form.offer(field!(Obsession.obsession), FieldOptions::named(mage.obsessions.iter()).or_any());
    }
}

impl Obsession {
    /// A change that has yet to name its Obsession.
    pub(crate) fn draft(mage: &Name, change: ObsessionChange) -> Draft {
        Draft::by::<Self>(mage).with(field!(Obsession.change), change)
    }

    fn plan_add<'a>(&'a self, mage: Found<Mage>, check: &mut Check) -> Plan<'a> {
        let add = |mage: &mut Mage| Arc::make_mut(&mut mage.obsessions).push(self.obsession.clone());
        mage.supposing(add).check_obsessions(check);
        mage.surely(move |mage, resolution| {
            add(mage);
            note!(resolution, "obsession-added", "{} takes up the Obsession \"{}\".", mage.name, self.obsession);
        })
    }
}
