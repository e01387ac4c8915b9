//! The Attainments of the Arcana, which trade Mana for Reach or steps.

use std::{fmt, str::FromStr};

use super::{Casting, Range, YantraKind, parts::Parts, yantras::rated};
use crate::{
    mage::{Arcanum, Mage},
    prelude::*,
};

words! {
    pub enum Attainment: "Attainment" {
        Permanence = "permanence",
        Everywhere = "everywhere",
        TimeInABottle = "time-in-a-bottle" as "Time in a Bottle",
        ConditionalDuration = "conditional-duration" as "Conditional Duration",
    }
}

#[derive(Clone, Debug, Deserialize)]
pub(super) struct Settings {
    permanence: Price,
    everywhere: Price,
    #[serde(rename = "time-in-a-bottle")]
    time_in_a_bottle: Price,
    #[serde(rename = "conditional-duration")]
    conditional_duration: Price,
    sympathetic_range: Price,
    conditional_steps: u32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
struct Price {
    arcanum: Arcanum,
    dots: u32,
    mana: u32,
}

/// The use of an Attainment, with its steps if it gives any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Use {
    pub attainment: Attainment,
    pub steps: Option<u32>,
}

impl FromStr for Use {
    type Err = BadInput;

    fn from_str(text: &str) -> Result<Self, BadInput> {
        match rated::<Attainment>(text)? {
            (attainment, Some(_)) if attainment != Attainment::ConditionalDuration => {
                Err(BadInput::new(format!("{attainment} takes no number. Write just {}.", attainment.id())))
            }
            (attainment, steps) => Ok(Self { attainment, steps }),
        }
    }
}

impl fmt::Display for Use {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.attainment.id())?;
        self.steps.map_or(Ok(()), |steps| write!(f, "={steps}"))
    }
}

as_text!(Use, "permanence, everywhere, time-in-a-bottle or conditional-duration=N.");

impl Use {
    /// Every use that there is of `attainment`.
    pub fn all_of(attainment: Attainment, rules: &super::Settings) -> Vec<Self> {
        match attainment {
            Attainment::ConditionalDuration => {
                (1..=rules.attainments.conditional_steps).map(|steps| Self { attainment, steps: Some(steps) }).collect()
            }
            _ => vec![Self { attainment, steps: None }],
        }
    }
}

impl Casting {
    pub(super) fn uses(&self, attainment: Attainment) -> bool {
        self.uses.iter().any(|used| used.attainment == attainment)
    }

    /// The steps of Duration that Conditional Duration gives free.
    pub(super) fn conditional_steps(&self, rules: &Settings) -> Result<u32, BadInput> {
        let Some(used) = self.uses.iter().rfind(|used| used.attainment == Attainment::ConditionalDuration) else {
            return Ok(0);
        };
        let steps = used.steps.unwrap_or(1);
        crate::input::within(used.attainment.id(), steps, 1, rules.conditional_steps).map(|()| steps)
    }
}

/// Checks the Attainments of a casting, and adds their Mana.
pub(super) fn pay_for(mage: &Mage, casting: &Casting, parts: &Parts, mana: &mut Terms, check: &mut Check) {
    let rules = &check.rules.mage.casting.attainments;
    let sympathetic = casting.range == Some(Range::Sympathetic);
    let prices = [rules.permanence, rules.everywhere, rules.time_in_a_bottle, rules.conditional_duration];
    let used = Attainment::ALL.iter().zip(prices).filter(|(attainment, _)| casting.uses(**attainment));
    let used = used.map(|(attainment, price)| (attainment.title(), price));
    for (title, Price { arcanum, dots, mana: cost }) in
        used.chain(sympathetic.then_some((Range::Sympathetic.title(), rules.sympathetic_range)))
    {
        if mage.arcana.of(arcanum) < dots {
            let name = &mage.name;
            refuse!(check, CastAttainment, "{title} needs {arcanum} {dots}, which {name} lacks.", "Cast without it.");
        }
        mana.add(title, cost, Rule::CastAttainment);
    }
    let arcanum = rules.permanence.arcanum;
    if casting.uses(Attainment::Permanence) && parts.spells.iter().any(|spell| spell.arcanum != arcanum) {
        refuse!(check, CastAttainment, "Permanence serves only {arcanum} spells.", "Cast without it.");
    }
    if sympathetic && casting.yantras.iter().all(|yantra| yantra.kind != YantraKind::Sympathy) {
        refuse!(check, CastAttainment, "Sympathetic range needs a sympathy Yantra.", "Add --yantra sympathy.");
    }
}
