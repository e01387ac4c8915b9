//! `roll POOL --as NAME`: a character's own roll, with her system's dice.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    BadInput, Body, Check, Halt, Name, Plan, Play, Rulebook, State, Terms,
    dice::{Expression, Manner, Pool, Reads},
    mage::Mage,
    mortal::Mortal,
    npc::Npc,
};

/// A character rolls a sum of her traits and numbers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct TraitRoll {
    /// Who rolls.
    pub name: Name,
    pub pool: Expression,
    #[serde(default)]
    pub manner: Manner,
}

impl TraitRoll {
    pub(crate) fn plan<'a>(&'a self, state: &State, check: &mut Check<'a>) -> Result<Plan<'a>, Halt> {
        let body = &state.sheets[state.place(&self.name)?].body;
        body.check_alive(check);
        match body {
            Body::Mage(_) => Mage::plan_roll(state.find(&self.name)?, self, check),
            Body::Mortal(_) => Mortal::plan_roll(state.find(&self.name)?, self, check),
            Body::Npc(_) => Npc::plan_roll(state.find(&self.name)?, self, check),
            other => Err(BadInput::new(format!("{} has no dice of its own. Roll without --as.", other.name())).into()),
        }
    }

    /// The pool, with Chronicles of Darkness dice, from a character's traits and her penalties.
    pub(crate) fn darkness_pool(
        &self,
        traits: &[(Name, i64)],
        penalties: Terms,
        rules: &Rulebook,
    ) -> Result<Pool, BadInput> {
        if self.manner.exalted {
            return Err(BadInput::new("This character rolls Chronicles of Darkness dice. Drop --exalted."));
        }
        self.pool_in(&self.manner, traits, penalties, rules)
    }

    pub(crate) fn pool_in(
        &self,
        manner: &Manner,
        traits: &[(Name, i64)],
        penalties: Terms,
        rules: &Rulebook,
    ) -> Result<Pool, BadInput> {
        let mut terms = self.pool.terms(traits, manner.rule())?;
        terms.append(penalties);
        manner.pool(terms, rules)
    }

    pub(crate) fn throw(&self, who: &Name, pool: &Pool, play: &mut Play) -> Result<(), Halt> {
        let score = play.roll(Some(who), pool, Reads::Outcome)?;
        note!(play, "roll", "{who} rolls {}: {}.", self.pool, score.outcome);
        Ok(())
    }
}
