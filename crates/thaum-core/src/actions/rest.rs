//! `rest`: one character's long rest.

use crate::{
    State,
    action::{ActionRules, Doer, Named, Situation},
    prelude::*,
    rule,
};

/// Give one character a long rest, once a day
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Rest {
    /// Who rests
    pub name: Name,
}

impl Named for Rest {
    const PATH: &'static [&'static str] = &["rest"];
    const EXAMPLE: &'static str = "rest vesper";
    const DOER: Doer = Doer::Gm;

    fn actor(&self) -> Option<&Name> {
        Some(&self.name)
    }
}

impl ActionRules for Rest {
    fn plan_in<'a>(&'a self, state: &State, check: &mut Check<'a>) -> Planned<'a> {
        let place = state.place(&self.name)?;
        let body = &state.sheets[place].body;
        let name = body.name().clone();
        body.check_alive(check);
        match body.clone().rested() {
            None => return Err(BadInput::new(format!("{name} does not rest. Name a player's character.")).into()),
            Some(true) => {
                refuse!(check, rule::TIME_REST, "{name} has had a long rest today.", "The next one comes at dawn.");
            }
            Some(false) => {}
        }
        let mut plan = Plan::new(move |state, resolution| {
            note!(resolution, "rest", "{name} has a long rest.");
            let body = &mut state.sheets[place].body;
            if let Some(rested) = body.rested() {
                *rested = true;
            }
            body.rest(resolution)
        });
        plan.actor = Some(place);
        Ok(plan)
    }

    fn candidates_in(situation: &Situation) -> Option<Vec<Self>> {
        let sheet = situation.sheet().filter(|sheet| sheet.kind().is_played())?;
        Some(vec![Self { name: sheet.name().clone() }])
    }
}
