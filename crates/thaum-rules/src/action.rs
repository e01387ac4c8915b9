//! Everything that can be done in the game. Each action is one struct: its flags, its JSON and its rules.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    Check, Halt, Name, Plan, State, TraitRoll,
    chambers::ChambersAction,
    mage::MageAction,
    mortal::MortalAction,
    time::{Next, Rest, Wait},
};

/// Something done in the game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Mage(MageAction),
    Mortal(MortalAction),
    Chambers(ChambersAction),
    Next(Next),
    Wait(Wait),
    Rest(Rest),
    Roll(TraitRoll),
}

impl Action {
    /// Checks the action, with no dice, and gives its plan or every reason to refuse it.
    pub fn plan<'a>(&'a self, state: &State, mut check: Check<'a>) -> Result<Plan<'a>, Halt> {
        check.in_turns = state.clock.turn.is_some();
        let mut plan = match self {
            Self::Mage(action) => action.plan(state, &mut check)?,
            Self::Mortal(action) => action.plan(state, &mut check)?,
            Self::Chambers(action) => action.plan(state, &mut check)?,
            Self::Next(next) => next.plan(state.clock, &check.rules.time),
            Self::Wait(wait) => wait.plan(&check.rules.time),
            Self::Rest(rest) => rest.plan(state, &mut check)?,
            Self::Roll(roll) => roll.plan(state, &mut check)?,
        };
        plan.waived = check.verdict()?;
        Ok(plan)
    }

    /// The character who acts, or is acted on. The clock's actions have none, and reach every sheet.
    pub fn actor(&self) -> Option<&Name> {
        match self {
            Self::Mage(action) => Some(action.name()),
            Self::Mortal(action) => Some(action.name()),
            Self::Chambers(action) => Some(action.name()),
            Self::Next(_) | Self::Wait(_) => None,
            Self::Rest(Rest { name }) | Self::Roll(TraitRoll { name, .. }) => Some(name),
        }
    }

    /// The actor and any other sheet that the action names.
    pub fn sheets(&self) -> impl Iterator<Item = &Name> {
        let hallow = if let Self::Mage(action) = self { action.hallow() } else { None };
        self.actor().into_iter().chain(hallow)
    }

    /// The named act of hubris that it rolls for.
    pub fn judges(&self) -> Option<&Name> {
        if let Self::Mage(MageAction::Hubris(hubris)) = self { hubris.act.as_ref() } else { None }
    }

    /// Whether only the GM may do it: time, rest, and what the Storyteller awards or inflicts.
    pub fn is_the_gms(&self) -> bool {
        match self {
            Self::Mage(action) => action.is_the_gms(),
            Self::Mortal(action) => action.is_the_gms(),
            Self::Chambers(action) => action.is_the_gms(),
            Self::Next(_) | Self::Wait(_) | Self::Rest(_) => true,
            Self::Roll(_) => false,
        }
    }
}

/// Declares the actions of a system. Each variant holds a struct with a `name`, and a `plan` for the sheet so named.
macro_rules! actions {
    ($(#[$meta:meta])* $name:ident for $sheet:ty { $($variant:ident($action:ty) = $example:literal,)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, clap::Subcommand, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
        #[serde(rename_all = "kebab-case")]
        pub enum $name {
            $(#[command(after_help = concat!("Example:\n  thaum ", $example))] $variant($action),)+
        }

        impl $name {
            /// The character whose action it is.
            pub fn name(&self) -> &$crate::Name {
                match self { $(Self::$variant(action) => &action.name,)+ }
            }

            fn plan_for<'a>(
                &'a self,
                sheet: $crate::plan::Found<$sheet>,
                check: &mut $crate::Check<'a>,
            ) -> Result<$crate::Plan<'a>, $crate::Halt> {
                match self { $(Self::$variant(action) => action.plan(sheet, check),)+ }
            }
        }
    };
}

pub(crate) use actions;
