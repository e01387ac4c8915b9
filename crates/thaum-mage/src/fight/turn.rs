//! A person's instant action in a turn, and spending it on a Dodge.

use thaum_core::{
    State,
    action::{ActionRules, Situation},
    actions::{Next, Step},
    prelude::*,
    time::TURN,
};

use crate::{
    darkness::{
        health::Health,
        person::{Person, acting_person, find_person, plan_for},
    },
    rule,
};

/// Only a mage is held to one instant action.
pub(super) trait Acting: Person {
    fn check_instant_action(&self, check: &mut Check) {
        if let Some(mage) = self.as_mage() {
            mage.check_action(check);
        }
    }

    fn take_instant_action(&mut self, resolution: &Resolution) {
        if let Some(mage) = self.as_mage_mut() {
            mage.this_turn.acted |= resolution.in_turns;
        }
    }
}

impl<T: Person + ?Sized> Acting for T {}

pub(super) fn next_turn() -> Draft {
    Action::new(Next::new(Step::Turn)).draft()
}

/// Spend this turn's action on avoiding attacks
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Dodge {
    /// The mage or NPC
    pub name: Name,
}

impl ActionRules for Dodge {
    fn plan_in<'a>(&'a self, state: &State, check: &mut Check<'a>) -> Planned<'a> {
        let (place, person) = find_person(state, &self.name)?;
        person.check_living(check);
        person.check_instant_action(check);
        if !check.in_turns {
            refuse!(check, rule::FIGHT_DODGE, "A Dodge is made in turns.", "Begin a turn.", next_turn());
        }
        let plan = plan_for(place, |person, resolution| {
            person.take_instant_action(resolution);
            person.parts_mut().guard.dodging = true;
            note!(resolution, "dodge", "{} dodges until the next turn.", person.parts().name);
        });
        Ok(plan.taking(TURN))
    }

    fn candidates_in(situation: &Situation) -> Option<Vec<Self>> {
        Some(vec![Self { name: acting_person(situation)?.parts().name.clone() }])
    }
}
