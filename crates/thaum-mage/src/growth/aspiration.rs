//! Aspirations.

use std::sync::Arc;

use thaum_core::{prelude::*, slug};

use crate::{Mage, Settings, growth::experience::BeatKind, rule};

keywords! {
    pub enum AspirationChange: "change to an Aspiration" { Add = "add", Drop = "drop", Fulfil = "fulfil" }
}

/// Take up, drop or fulfil an Aspiration
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Aspiration {
    /// The mage
    pub name: Name,
    /// What happens to it
    pub change: AspirationChange,
    /// The Aspiration
    pub aspiration: Name,
}

impl SheetAction for Aspiration {
    type Actor = Mage;

    fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let name = &mage.name;
        let text = &self.aspiration;
        let place = mage.aspirations.iter().position(|held| slug(held) == text.key());
        match (self.change, place) {
            (AspirationChange::Add, None) => Ok(self.plan_add(mage, check)),
            (AspirationChange::Add, Some(_)) => impossible!(
                check,
                rule::EXPERIENCE_ASPIRATION,
                "{name} already aspires to \"{text}\".",
                "Fulfil it, or take up another."
            ),
            (_, Some(place)) => Ok(mage.surely(move |mage, resolution| self.end(mage, place, resolution))),
            (_, None) if mage.aspirations.is_empty() => {
                impossible!(check, rule::EXPERIENCE_ASPIRATION, "{name} has no Aspiration.", "Take one up first.")
            }
            (_, None) => {
                let held = listed(mage.aspirations.iter());
                impossible!(
                    check,
                    rule::EXPERIENCE_ASPIRATION,
                    "{name} has no Aspiration \"{text}\".",
                    "She has: {held}."
                )
            }
        }
    }

    fn candidates(mage: Found<Mage>, _: &Canon) -> Vec<Self> {
        let change = |change, text| Self { name: mage.name.clone(), change, aspiration: Name::ours(text) };
        let fulfilled = mage.aspirations.iter().map(|held| change(AspirationChange::Fulfil, held));
        fulfilled.chain([change(AspirationChange::Add, "A new Aspiration")]).collect()
    }

    fn options(mage: Found<Mage>, form: &mut FormBuilder) {
        form.offer(field!(Aspiration.aspiration), FieldOptions::named(mage.aspirations.iter()).or_any());
    }
}

impl Aspiration {
    fn plan_add<'a>(&'a self, mage: Found<Mage>, check: &mut Check) -> Plan<'a> {
        let name = &mage.name;
        let most = check.rules.of::<Settings>().experience.aspirations;
        if mage.aspirations.len() >= most as usize {
            let most = Count(most, "Aspiration");
            refuse!(
                check,
                rule::EXPERIENCE_ASPIRATION,
                "{name} may hold {most}.",
                "Drop or fulfil one first.",
                Draft::by::<Self>(name).with(field!(Aspiration.change), AspirationChange::Drop)
            );
        }
        mage.surely(|mage, resolution| {
            Arc::make_mut(&mut mage.aspirations).push(self.aspiration.to_string());
            note!(resolution, "aspiration-added", "{} takes up the Aspiration \"{}\".", mage.name, self.aspiration);
        })
    }

    fn end(&self, mage: &mut Mage, place: usize, resolution: &mut Resolution) {
        let aspiration = Arc::make_mut(&mut mage.aspirations).remove(place);
        if self.change == AspirationChange::Fulfil {
            note!(resolution, "aspiration-fulfilled", "{} fulfils \"{aspiration}\".", mage.name);
            mage.earn(resolution.rules.of::<Settings>().experience.aspiration_beats, BeatKind::Ordinary, resolution);
        } else {
            note!(resolution, "aspiration-dropped", "{} lets go of \"{aspiration}\".", mage.name);
        }
    }
}
