//! A mage's Nimbus, and flaring it.

use std::sync::Arc;

use thaum_core::{prelude::*, sheet::card::Row};

use crate::{
    Attribute, Condition, Mage, Settings,
    darkness::{
        conditions::{dice::TraitDice, held::Conditioned},
        health::Health,
        person::{find_person, others_than, person_at_mut},
        ratings::Rated,
    },
    roll, rule,
};

/// How her magic feels.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Nimbus {
    pub description: Arc<str>,
    /// The dice that it gives to Attributes and Skills, or takes from them, when it flares.
    pub tilt: TraitDice,
}

/// Flare her Nimbus, to give others its Tilt
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Flare {
    /// The mage
    pub name: Name,
    /// A mage or an NPC whom it touches; repeat it for several
    #[arg(long, value_name = "NAME")]
    #[serde(default)]
    pub on: Vec<Name>,
    /// They all consent
    #[arg(long)]
    #[serde(default)]
    pub willing: bool,
}

/// Someone whom a Nimbus touches.
struct Touched {
    place: usize,
    name: Name,
    /// The successes that give her the Tilt.
    needs: u32,
}

impl Flare {
    fn subjects(&self, mage: Found<Mage>, check: &mut Check) -> Result<Vec<Touched>, BadInput> {
        let mut subjects: Vec<Touched> = Vec::new();
        for name in &self.on {
            let (place, person) = find_person(mage.state, name)?;
            let name = person.parts().name.clone();
            if subjects.iter().any(|earlier| earlier.place == place) {
                return Err(BadInput::new(format!("{name} is named twice. Name each subject once.")));
            }
            person.check_living(check);
            let needs = if self.willing || place == mage.place {
                0
            } else if person.is_stand_in() {
                check.assume(format!("{name}'s Resolve is taken as 0."));
                0
            } else {
                person.attribute(Attribute::Resolve, check.rules.of())
            };
            subjects.push(Touched { place, name, needs });
        }
        Ok(subjects)
    }
}

impl SheetAction for Flare {
    type Actor = Mage;

    fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let subjects = self.subjects(mage, check)?;
        let name = mage.name.clone();
        if mage.this_scene.flared {
            refuse!(check, rule::NIMBUS_FLARE, "{name}'s Nimbus has flared in this scene.", "Wait for the next scene.");
        }
        let payment = mage.price(check.rules.of::<Settings>().contest.flare_mana, check);
        let terms = Terms::of("Gnosis", mage.gnosis, rule::NIMBUS_FLARE);
        let pool = Pool { name: roll::FLARE, terms, style: check.rules.dice.darkness() };
        let most_needed = subjects.iter().map(|subject| subject.needs).max().unwrap_or(0);
        let tilt = Condition::of_nimbus(&name, mage.nimbus.tilt.clone(), check.in_turns);
        let place = mage.place;
        let is_hidden = mage.is_hidden();
        Ok(mage.then_among(move |state, resolution| {
            let mage = state.party::<Mage>(place);
            match &*mage.nimbus.description {
                "" => note!(resolution, "flare", "{name}'s Nimbus flares."),
                description => note!(resolution, "flare", "{name}'s Nimbus flares: {description}"),
            }
            mage.this_scene.flared = true;
            mage.pay(payment, resolution);
            let roll = |resolution: &mut Resolution| resolution.roll(Some(&name), &pool, Reads::UpTo(most_needed));
            let successes = resolution.about(&name, roll)?.successes;
            for subject in &subjects {
                if successes < subject.needs {
                    note!(resolution, "flare-resisted", "{} is unmoved.", subject.name);
                    continue;
                }
                let mut tilt = Condition { secret: resolution.is_secret(), ..tilt.clone() };
                // Its usual name would give her away, on the subject's sheet and in each pool that it changes.
                if tilt.secret || is_hidden {
                    tilt.name = Name::ours("Nimbus of a stranger");
                }
                person_at_mut(state, subject.place).hold(tilt);
                resolution.about(&subject.name, |resolution| {
                    note!(resolution, "condition-gained", "{} takes the Tilt of a Nimbus.", subject.name);
                });
            }
            Ok(())
        }))
    }

    fn candidates(mage: Found<Mage>, _: &Canon) -> Vec<Self> {
        vec![Self { name: mage.name.clone(), on: Vec::new(), willing: false }]
    }

    fn options(mage: Found<Mage>, form: &mut FormBuilder) {
        form.offer(field!(Flare.on), FieldOptions::named(others_than(mage.state, mage.place)).or_any());
    }

    fn others(&self) -> Vec<&Name> {
        self.on.iter().collect()
    }
}

impl Mage {
    pub(super) fn check_nimbus(&self, check: &mut Check) {
        let name = &self.name;
        let size = self.nimbus.tilt.size();
        let most = self.charted(&check.rules.of::<Settings>().gnosis.nimbus_tilt);
        if size > most.into() {
            refuse!(
                check,
                rule::NIMBUS_FLARE,
                "The Tilt of {name}'s Nimbus comes to {size}, and her Gnosis allows {most}.",
                "Take dice out of nimbus.tilt. Those for and those against both count."
            );
        }
    }

    pub(super) fn nimbus_rows(&self) -> Vec<Row> {
        let Nimbus { description, tilt } = &*self.nimbus;
        let mut rows = Vec::new();
        if !description.is_empty() {
            rows.push(Row::text("Feels like", description).rule(rule::NIMBUS_FLARE));
        }
        if !tilt.is_empty() {
            let row = Row::text("Nimbus Tilt", tilt).rule(rule::NIMBUS_FLARE);
            rows.push(if self.this_scene.flared {
                row.remark("flared in this scene")
            } else {
                row.offer("Flare", Flare { name: self.name.clone(), on: Vec::new(), willing: false })
            });
        }
        rows
    }
}
