//! A person's `roll --as`.

use thaum_core::{State, actions::RollDice, prelude::*};

use super::{
    pools::{Circumstances, Pooled},
    purpose::Purpose,
    shedding::Shedding,
};
use crate::{
    Mage, Settings,
    darkness::{
        conditions::dice::Trait,
        person::{Person, person_at, person_at_mut},
    },
};

impl Mage {
    pub(crate) fn ratings(&self, rules: &Settings) -> Vec<(Name, i64)> {
        self.named_traits(rules)
    }

    pub(crate) fn plan_trait_roll<'a>(mage: Found<Self>, roll: &'a RollDice, check: &mut Check) -> Planned<'a> {
        plan_roll(mage.state, mage.place, roll, check)
    }
}

/// A pool of hers, with all that bears on it.
pub(super) struct OwnPool {
    pub pool: Pool,
    /// The dice that her traits and her Specialty give it.
    pub ability: i64,
}

impl OwnPool {
    pub(super) fn of(person: &dyn Person, roll: &RollDice, check: &mut Check) -> Result<Self, BadInput> {
        let rules = check.rules.of::<Settings>();
        let ratings = person.named_traits(rules);
        let mut ability = 0;
        let mut traits = Vec::new();
        for name in roll.pool.named(&ratings)? {
            ability += ratings.iter().find(|(rated, _)| *rated == name).map_or(0, |(_, dots)| *dots);
            traits.extend(Trait::find(name.as_str()).filter(|rated| !traits.contains(rated)));
        }
        let mut terms = person.specialty_dice(roll.occasion.specialty.as_ref(), &traits, check);
        ability += terms.total();
        let circumstances = Circumstances { is_attack: false, is_magical: roll.occasion.magical };
        terms.append(person.state_dice(&traits, circumstances, rules));
        Ok(Self { pool: roll.darkness_pool(&ratings, terms, check.rules)?, ability })
    }
}

/// Plans the roll of the person at `place`.
pub(crate) fn plan_roll<'a>(state: &State, place: usize, roll: &'a RollDice, check: &mut Check) -> Planned<'a> {
    let person = person_at(state, place);
    let own = OwnPool::of(person, roll, check)?;
    let mut purpose = Purpose::of(state, place, &roll.occasion, own.ability, check)?;
    person.check_effort(roll.manner.willpower, check);
    let shedding = roll.occasion.shed.as_ref().map(|name| Shedding::of(person, name, check)).transpose()?;
    let pool = shedding.map_or_else(|| own.pool.clone(), |shedding| shedding.applied_to(&own.pool));
    purpose.weigh(&pool, &own.pool);
    let is_secret = purpose.is_secret();

    let mut plan = Plan::new(move |state, resolution| {
        let person = person_at_mut(state, place);
        let who = person.parts().name;
        let score = resolution.roll(Some(who), &pool, purpose.reads())?;
        note!(resolution, "roll", "{who} rolls {}: {}.", roll.pool, score.outcome);
        person.spend_effort(roll.manner.willpower, resolution);
        if let Some(shedding) = shedding {
            shedding.resolve(person, resolution);
        }
        purpose.resolve(state, place, score, resolution)
    });
    plan.actor = Some(place);
    Ok(plan.secret_if(is_secret))
}
