//! `counter`: changing one of the table's own numbers on a sheet.

use std::{cmp::Ordering, sync::Arc};

use crate::{
    State,
    action::{ActionRules, Doer, Named, Situation},
    input::limits::Change,
    prelude::*,
};

/// Raise one of a sheet's counters, or lower it with a negative number
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct ChangeCounter {
    /// Whose counter it is
    pub name: Name,
    /// A counter on that sheet
    pub counter: Name,
    /// By how much; it stops at 0, and at its maximum if it has one
    #[arg(value_name = "N")]
    pub amount: Change,
}

impl ChangeCounter {
    pub fn raising(owner: &Name, counter: &Name) -> Self {
        Self { name: owner.clone(), counter: counter.clone(), amount: Change::GAIN_ONE }
    }
}

impl Named for ChangeCounter {
    const PATH: &'static [&'static str] = &["counter"];
    const EXAMPLE: &'static str = "counter oren health -3";
    const DOER: Doer = Doer::Player;

    fn actor(&self) -> Option<&Name> {
        Some(&self.name)
    }
}

impl ActionRules for ChangeCounter {
    fn plan_in<'a>(&'a self, state: &State, check: &mut Check<'a>) -> Planned<'a> {
        let place = state.place(&self.name)?;
        let sheet = &state.sheets[place];
        let (counter, before) = sheet.margin.counter(&self.counter)?;
        sheet.body.check_alive(check);

        let room = i64::from(sheet.margin.counter_limit(counter)).saturating_sub(before);
        let gain = room.clamp(0, self.amount.gain().into());
        let loss = before.clamp(0, self.amount.loss().into());
        let name = sheet.name().clone();
        let counter = counter.clone();
        let mut plan = Plan::new(move |state, resolution| {
            match gain.cmp(&loss) {
                Ordering::Greater => note!(resolution, "counter", "{name}'s {counter} rises by {gain}."),
                Ordering::Less => note!(resolution, "counter", "{name}'s {counter} falls by {loss}."),
                Ordering::Equal => note!(resolution, "counter", "{name}'s {counter} stays as it is."),
            }
            let margin = Arc::make_mut(&mut state.sheets[place].margin);
            margin.counters.insert(counter.clone(), before + gain - loss);
            Ok(())
        });
        plan.actor = Some(place);
        Ok(plan)
    }

    fn candidates_in(situation: &Situation) -> Option<Vec<Self>> {
        let sheet = situation.sheet()?;
        let counter = sheet.margin.counters.keys().next()?;
        Some(vec![Self::raising(sheet.name(), counter)])
    }

    fn options_in(form: &mut FormBuilder) {
        if let Some(sheet) = form.situation.sheet() {
            form.offer(field!(ChangeCounter.counter), FieldOptions::named(sheet.margin.counters.keys()));
        }
    }
}
