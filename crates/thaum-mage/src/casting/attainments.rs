//! The Attainments of the Arcana, which trade Mana for Reach or steps.

use std::{fmt, str::FromStr};

use thaum_core::{input::within, prelude::*};

use crate::{
    Arcanum, Cast, Casting, CastingSettings, Mage, Range, Settings, Yantra, YantraKind,
    casting::{parts::Parts, yantras::rated},
    rule,
};

keywords! {
    pub enum Attainment: "Attainment" {
        Permanence = "permanence",
        Everywhere = "everywhere",
        TimeInABottle = "time-in-a-bottle" as "Time in a Bottle",
        ConditionalDuration = "conditional-duration" as "Conditional Duration",
    }
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct AttainmentSettings {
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
pub(crate) struct Price {
    pub arcanum: Arcanum,
    pub dots: u32,
    pub mana: u32,
}

impl AttainmentSettings {
    pub fn price_of(&self, attainment: Attainment) -> Price {
        match attainment {
            Attainment::Permanence => self.permanence,
            Attainment::Everywhere => self.everywhere,
            Attainment::TimeInABottle => self.time_in_a_bottle,
            Attainment::ConditionalDuration => self.conditional_duration,
        }
    }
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
    /// "Permanence", "Conditional Duration 2".
    pub fn title(self) -> String {
        match self.steps {
            Some(steps) => format!("{} {steps}", self.attainment),
            None => self.attainment.to_string(),
        }
    }

    /// Every use that there is of `attainment`.
    pub fn all_of(attainment: Attainment, rules: &CastingSettings) -> Vec<Self> {
        match attainment {
            Attainment::ConditionalDuration => {
                (1..=rules.attainments.conditional_steps).map(|steps| Self { attainment, steps: Some(steps) }).collect()
            }
            _ => vec![Self { attainment, steps: None }],
        }
    }
}

impl Casting {
    pub(crate) fn uses(&self, attainment: Attainment) -> bool {
        self.uses.iter().any(|used| used.attainment == attainment)
    }

    /// The steps of Duration that Conditional Duration gives free.
    pub(crate) fn conditional_steps(&self, rules: &AttainmentSettings) -> Result<u32, BadInput> {
        let Some(used) = self.uses.iter().rfind(|used| used.attainment == Attainment::ConditionalDuration) else {
            return Ok(0);
        };
        let steps = used.steps.unwrap_or(1);
        within(used.attainment.id(), steps, 1, rules.conditional_steps).map(|()| steps)
    }
}

/// Checks the Attainments of a casting, and adds their Mana.
pub(crate) fn pay_for_attainments(
    mage: &Mage,
    casting: &Casting,
    parts: &Parts,
    has_sympathy: bool,
    mana: &mut Terms,
    check: &mut Check,
) {
    let rules = &check.rules.of::<Settings>().casting.attainments;
    let sympathetic = casting.range == Some(Range::Sympathetic);
    let used = Attainment::ALL.iter().copied().filter(|&attainment| casting.uses(attainment));
    let used = used.map(|attainment| (attainment.title(), rules.price_of(attainment)));
    let range = sympathetic.then_some((Range::Sympathetic.title(), rules.sympathetic_range));
    for (title, Price { arcanum, dots, mana: cost }) in used.chain(range) {
        if mage.arcana.of(arcanum) < dots {
            let name = &mage.name;
            refuse!(
                check,
                rule::CAST_ATTAINMENT,
                "{title} needs {arcanum} {dots}, which {name} lacks.",
                "Cast without it."
            );
        }
        mana.add(title, cost, rule::CAST_ATTAINMENT);
    }
    let arcanum = rules.permanence.arcanum;
    if casting.uses(Attainment::Permanence) && parts.spells.iter().any(|spell| spell.arcanum != arcanum) {
        refuse!(check, rule::CAST_ATTAINMENT, "Permanence serves only {arcanum} spells.", "Cast without it.");
    }
    if sympathetic && !has_sympathy {
        refuse!(
            check,
            rule::CAST_ATTAINMENT,
            "Sympathetic range needs a sympathy Yantra.",
            "Add one.",
            NextStep::set(
                field!(Cast.casting.yantras),
                vec![Yantra::Plain { kind: YantraKind::Sympathy, rating: None }]
            )
        );
    }
}
