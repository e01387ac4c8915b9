//! The steps that an address names, played on a copy.

use serde_json::json;
use thaum_core::{Action, Name};
use thaum_table::{
    Failure, SYSTEMS,
    own::{Supposed, WhatIf},
};

use super::{PAGE, picking};
use crate::forms::{Fields, sheet_link};

/// The input that holds one step, as its action's JSON.
const STEP: &str = "step";

/// A copy, before and after her steps.
pub struct Trial {
    pub before: WhatIf,
    pub after: WhatIf,
    pub steps: Vec<(Action, Supposed)>,
    /// Why each step that is left out could not be taken.
    pub failures: Vec<Failure>,
    /// The character of the player who looks at it.
    pub reader: Option<Name>,
}

/// A step stays hers when she is renamed.
fn read_step(text: &str, name: &Name) -> Result<Action, Failure> {
    let json = serde_json::from_str(text).map_err(|_| Failure::bad_input("One change is garbled. Pick it again."))?;
    Ok(Action::from_json(SYSTEMS, &json)?.draft().with_actor(name).complete()?)
}

impl Trial {
    pub(super) fn play(before: WhatIf, reader: Option<Name>, query: &Fields) -> Self {
        let name = before.sheet().name().clone();
        let listed = query.all(STEP).take(WhatIf::MOST_STEPS + 1).map(|text| read_step(text, &name));
        let picked = picking::read(&before, query);
        let mut trial = Self { after: before.clone(), before, steps: Vec::new(), failures: Vec::new(), reader };
        for action in listed.chain(picked) {
            match action.and_then(|action| trial.after.grow(&action).map(|step| (action, step))) {
                Ok(step) => trial.steps.push(step),
                Err(failure) => trial.failures.push(failure),
            }
        }
        trial
    }

    fn actions(&self) -> impl Iterator<Item = &Action> {
        self.steps.iter().map(|(action, _)| action)
    }

    fn inputs_for<'a>(&self, actions: impl Iterator<Item = &'a Action>) -> Fields {
        let mut inputs = Fields::default();
        inputs.set_sheet(self.before.sheet().id);
        for action in actions {
            inputs.push(STEP, json!(action));
        }
        inputs
    }

    /// The inputs that state this copy as it is.
    pub fn inputs(&self) -> Fields {
        self.inputs_for(self.actions())
    }

    /// The same, with one step more.
    pub fn inputs_with(&self, next: &Action) -> Fields {
        self.inputs_for(self.actions().chain([next]))
    }

    pub(super) fn link_without(&self, place: usize) -> String {
        let kept = self.actions().enumerate().filter(|(other, _)| *other != place);
        self.inputs_for(kept.map(|(_, action)| action)).link(PAGE)
    }

    pub(super) fn link_afresh(&self) -> String {
        sheet_link(PAGE, self.before.sheet().id)
    }
}
