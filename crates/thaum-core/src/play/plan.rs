//! An action that the rules allow, ready for the dice.

use std::{ops::Deref, rc::Rc};

use serde_json::Value;

use super::{Halt, Resolution, State};
use crate::{Rule, Seconds, Terms, action::FieldKey, sheet::Kind, time::Period};

type Resolve<'a> = Box<dyn Fn(&mut State, &mut Resolution) -> Result<(), Halt> + 'a>;

/// What planning an action gives.
pub type Planned<'a> = Result<Plan<'a>, Halt>;

/// What an action will do. It can be resolved any number of times, each on a copy of the state that it was made for.
pub struct Plan<'a> {
    /// The game time that the action takes.
    pub takes: Seconds,
    /// The acting sheet's place in the state.
    pub actor: Option<usize>,
    /// The totals that were worked out before the dice, if they are worth showing.
    pub figures: Option<Rc<dyn Figures>>,
    /// The longest period that it ends, if it only moves the clock. Such a plan fits any part of its state.
    pub ends: Option<Period>,
    /// Whether it acts on something secret, and so is secret whatever was asked.
    pub secret: bool,
    /// The refusals that were set aside.
    pub waived: Vec<Rule>,
    /// What it took for numbers that whoever asks does not know, a sentence each.
    pub assumes: Vec<String>,
    resolve: Resolve<'a>,
}

impl<'a> Plan<'a> {
    pub fn new(resolve: impl Fn(&mut State, &mut Resolution) -> Result<(), Halt> + 'a) -> Self {
        Self {
            takes: 0,
            actor: None,
            figures: None,
            ends: None,
            secret: false,
            waived: Vec::new(),
            assumes: Vec::new(),
            resolve: Box::new(resolve),
        }
    }

    pub fn taking(self, takes: Seconds) -> Self {
        Self { takes, ..self }
    }

    pub fn showing(self, figures: Rc<dyn Figures>) -> Self {
        Self { figures: Some(figures), ..self }
    }

    /// The same plan, for something that may be secret.
    pub fn secret_if(self, is_secret: bool) -> Self {
        Self { secret: self.secret || is_secret, ..self }
    }

    /// Plays the action out. After an error, `state` is half changed and must be thrown away.
    pub fn resolve(&self, state: &mut State, resolution: &mut Resolution) -> Result<(), Halt> {
        resolution.in_turns = state.clock.turn.is_some();
        resolution.secretly(self.secret, |resolution| {
            (self.resolve)(state, resolution)?;
            if !resolution.pause.has_stopped() {
                state.settle(resolution);
            }
            Ok(())
        })
    }
}

/// A system's own working-out of an action, such as a casting's pool and cost.
pub trait Figures {
    fn summary(&self) -> PlanSummary;
}

/// A plan's figures, for people and for programs.
#[derive(Clone, Debug, PartialEq)]
pub struct PlanSummary {
    /// What is done, such as a spell's name.
    pub title: String,
    /// How it is done, in a line.
    pub manner: String,
    pub totals: Vec<Total>,
    /// What the action takes for each field that was left empty.
    pub unstated: Vec<(FieldKey, String)>,
    /// The result's `plan`.
    pub json: Value,
}

/// One figure of a plan, with its parts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Total {
    pub label: &'static str,
    pub value: String,
    pub terms: Terms,
}

/// A sheet of a known kind as planning sees it, with its place in the state for resolving.
pub struct Found<'s, T> {
    pub place: usize,
    pub sheet: &'s T,
    /// The state that it was found in.
    pub state: &'s State,
}

impl<T> Clone for Found<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Found<'_, T> {}

impl<T> Deref for Found<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.sheet
    }
}

impl<T: Kind> Found<'_, T> {
    /// Whether the players know nothing of this sheet.
    pub fn is_hidden(self) -> bool {
        self.state.sheets()[self.place].margin.hidden
    }

    /// A plan of this sheet's that may change any party. Each is reached by [`State::party`], one at a time, so a sheet
    /// may be a party twice.
    pub fn then_among<'a>(self, resolve: impl Fn(&mut State, &mut Resolution) -> Result<(), Halt> + 'a) -> Plan<'a> {
        Plan { actor: Some(self.place), ..Plan::new(resolve) }
    }

    /// A plan that changes this sheet.
    pub fn then<'a>(self, resolve: impl Fn(&mut T, &mut Resolution) -> Result<(), Halt> + 'a) -> Plan<'a> {
        let place = self.place;
        self.then_among(move |state, resolution| resolve(state.party(place), resolution))
    }

    /// A plan that changes this sheet, and rolls nothing.
    pub fn surely<'a>(self, resolve: impl Fn(&mut T, &mut Resolution) + 'a) -> Plan<'a> {
        self.then(move |sheet, resolution| {
            resolve(sheet, resolution);
            Ok(())
        })
    }

    /// A plan that changes this sheet and one of another kind.
    pub fn then_with<'a, U: Kind>(
        self,
        other: Found<U>,
        resolve: impl Fn(&mut T, &mut U, &mut Resolution) -> Result<(), Halt> + 'a,
    ) -> Plan<'a> {
        let places = [self.place, other.place];
        self.then_among(move |state, resolution| {
            let (this, other) = state.two_parties(places);
            resolve(this, other, resolution)
        })
    }

    /// The sheet as it would be after `change`, to check it against a cap.
    pub fn supposing(self, change: impl FnOnce(&mut T)) -> T {
        let mut sheet = self.sheet.clone();
        change(&mut sheet);
        sheet
    }
}
