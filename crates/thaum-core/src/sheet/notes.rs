//! `note`: rewriting the notes of a sheet.

use std::sync::Arc;

use crate::{
    State,
    action::{ActionRules, Doer, Named, Situation},
    input::limits,
    prelude::*,
};

/// Write the notes of a sheet
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Note {
    /// Whose notes they are
    pub name: Name,
    /// The whole of the notes; with none, they are wiped
    pub text: Option<String>,
    /// The notes as they were last read, which this replaces
    #[arg(long, value_name = "TEXT")]
    pub was: Option<String>,
    /// Replace whatever is there
    #[arg(long)]
    #[serde(default)]
    pub replace: bool,
}

impl Note {
    /// Whether it would wipe out `present` notes that its writer has not seen. Spacing does not count.
    pub fn clashes_with(&self, present: &str) -> bool {
        let reads_as = |text: &Option<String>| {
            text.as_deref().unwrap_or_default().split_whitespace().eq(present.split_whitespace())
        };
        !(self.replace || present.is_empty() || reads_as(&self.was) || reads_as(&self.text))
    }
}

impl Named for Note {
    const PATH: &'static [&'static str] = &["note"];
    const EXAMPLE: &'static str = "note vesper \"Owes Nettle a favour\" --replace";
    const DOER: Doer = Doer::Player;

    fn actor(&self) -> Option<&Name> {
        Some(&self.name)
    }
}

impl ActionRules for Note {
    fn plan_in<'a>(&'a self, state: &State, _: &mut Check<'a>) -> Planned<'a> {
        let place = state.place(&self.name)?;
        let text = self.text.as_deref().unwrap_or_default();
        limits::check(&text.into())?;
        if self.clashes_with(&state.sheets[place].margin.notes) {
            let message = "There are other notes on the sheet now. Read them, and then replace them if you mean to.";
            return Err(BadInput::new(message).in_terminal("Use --replace.").into());
        }
        let mut plan = Plan::new(move |state, resolution| {
            let sheet = &mut state.sheets[place];
            text.clone_into(&mut Arc::make_mut(&mut sheet.margin).notes);
            note!(resolution, "noted", "{}'s notes are rewritten.", sheet.name());
            Ok(())
        });
        plan.actor = Some(place);
        Ok(plan.secret_if(true))
    }

    fn candidates_in(situation: &Situation) -> Option<Vec<Self>> {
        let sheet = situation.sheet()?;
        let text = Some(sheet.margin.notes.clone());
        Some(vec![Self { name: sheet.name().clone(), text, was: None, replace: false }])
    }
}
