//! An action that the rules allow, ready for the dice.

use std::{ops::Deref, rc::Rc};

use crate::{Halt, Play, Rule, Seconds, State, mage::CastPlan, sheet::Kind};

type Resolve<'a> = Box<dyn Fn(&mut State, &mut Play) -> Result<(), Halt> + 'a>;

/// What an action will do. It can be resolved any number of times, each on a copy of the state that it was made for.
pub struct Plan<'a> {
    /// The game time that the action takes.
    pub takes: Seconds,
    /// The acting sheet's place in the state.
    pub actor: Option<usize>,
    /// The figures of a casting.
    pub casting: Option<Rc<CastPlan>>,
    /// The refusals that were set aside.
    pub waived: Vec<Rule>,
    resolve: Resolve<'a>,
}

impl<'a> Plan<'a> {
    pub(crate) fn new(resolve: impl Fn(&mut State, &mut Play) -> Result<(), Halt> + 'a) -> Self {
        Self { takes: 0, actor: None, casting: None, waived: Vec::new(), resolve: Box::new(resolve) }
    }

    pub(crate) fn taking(self, takes: Seconds) -> Self {
        Self { takes, ..self }
    }

    /// Plays the action out. After an error, `state` is half changed and must be thrown away.
    pub fn resolve(&self, state: &mut State, play: &mut Play) -> Result<(), Halt> {
        play.in_turns = state.clock.turn.is_some();
        (self.resolve)(state, play)
    }
}

/// A sheet of a known kind as planning sees it, with its place in the state for resolving.
pub(crate) struct Found<'s, T> {
    pub(crate) place: usize,
    pub(crate) sheet: &'s T,
    /// The state that it was found in.
    pub(crate) state: &'s State,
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

const SAME_STATE: &str = "a plan is resolved on the state that it was made for";

impl<T: Kind> Found<'_, T> {
    /// A plan that changes this sheet.
    pub(crate) fn then<'a>(self, resolve: impl Fn(&mut T, &mut Play) -> Result<(), Halt> + 'a) -> Plan<'a> {
        let place = self.place;
        let plan =
            Plan::new(move |state, play| resolve(T::of_mut(&mut state.sheets[place].body).expect(SAME_STATE), play));
        Plan { actor: Some(place), ..plan }
    }

    /// A plan that changes this sheet, and rolls nothing.
    pub(crate) fn surely<'a>(self, resolve: impl Fn(&mut T, &mut Play) + 'a) -> Plan<'a> {
        self.then(move |sheet, play| {
            resolve(sheet, play);
            Ok(())
        })
    }

    /// A plan that changes this sheet and one of another kind.
    pub(crate) fn then_with<'a, U: Kind>(
        self,
        other: Found<U>,
        resolve: impl Fn(&mut T, &mut U, &mut Play) -> Result<(), Halt> + 'a,
    ) -> Plan<'a> {
        let places = [self.place, other.place];
        let plan = Plan::new(move |state, play| {
            let [this, other] = state.sheets.get_disjoint_mut(places).expect(SAME_STATE);
            resolve(T::of_mut(&mut this.body).expect(SAME_STATE), U::of_mut(&mut other.body).expect(SAME_STATE), play)
        });
        Plan { actor: Some(self.place), ..plan }
    }
}

impl<T: Clone> Found<'_, T> {
    /// The sheet as it would be after `change`, to check it against a cap.
    pub(crate) fn supposing(self, change: impl FnOnce(&mut T)) -> T {
        let mut sheet = self.sheet.clone();
        change(&mut sheet);
        sheet
    }
}
