//! Something done in the game. Each action is one struct: its flags, its JSON, its form and its rules.

mod advice;
mod available;
mod declare;
mod draft;
mod field;
mod form;
mod options;
mod pick;
mod registry;

use std::{any::Any, fmt, sync::Arc};

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

pub use advice::{Chance, Way, WayWords};
pub use available::{Available, Obstacle, Situation};
pub use declare::{ActionRules, Doer, Named, SheetAction};
pub use draft::Draft;
pub use field::{Field, FieldKey};
pub use form::{Control, Form, FormBuilder, FormField, Group};
pub use options::{FieldOption, FieldOptions};
pub use pick::Pick;
pub use registry::ActionType;

use crate::{
    Canon, Check, Halt, Name, State,
    play::{Planned, Suggestion},
};

/// An action of any system.
#[derive(Clone)]
pub struct Action(Arc<dyn AnyAction>);

/// [`ActionRules`], for a value whose type is not known.
trait AnyAction: Any + fmt::Debug + Send + Sync {
    fn action_type(&self) -> ActionType;
    fn fields(&self) -> Value;
    fn equals(&self, other: &Action) -> bool;
    fn plan<'a>(&'a self, state: &State, check: &mut Check<'a>) -> Planned<'a>;
    fn advise(&self, state: &State, canon: &Canon, check: &mut Check) -> Result<Vec<Way>, Halt>;
    fn actor(&self) -> Option<&Name>;
    fn others(&self) -> Vec<&Name>;
    fn others_in<'a>(&'a self, state: &'a State) -> Vec<&'a Name>;
    fn is_the_gms(&self) -> bool;
    fn suggestion_id(&self) -> Option<&str>;
    fn taking_up(&self, suggestion: &Suggestion, canon: &Canon) -> Option<Action>;
}

impl<A: ActionRules> AnyAction for A {
    fn action_type(&self) -> ActionType {
        ActionType::of::<A>()
    }

    fn fields(&self) -> Value {
        json!(self)
    }

    fn equals(&self, other: &Action) -> bool {
        other.of::<A>() == Some(self)
    }

    fn plan<'a>(&'a self, state: &State, check: &mut Check<'a>) -> Planned<'a> {
        ActionRules::plan_in(self, state, check)
    }

    fn advise(&self, state: &State, canon: &Canon, check: &mut Check) -> Result<Vec<Way>, Halt> {
        ActionRules::advise_in(self, state, canon, check)
    }

    fn actor(&self) -> Option<&Name> {
        Named::actor(self)
    }

    fn others(&self) -> Vec<&Name> {
        ActionRules::other_parties(self)
    }

    fn others_in<'a>(&'a self, state: &'a State) -> Vec<&'a Name> {
        ActionRules::parties_from(self, state)
    }

    fn is_the_gms(&self) -> bool {
        A::DOER == Doer::Gm || ActionRules::is_kept_for_the_gm(self)
    }

    fn suggestion_id(&self) -> Option<&str> {
        ActionRules::named_suggestion(self)
    }

    fn taking_up(&self, suggestion: &Suggestion, canon: &Canon) -> Option<Action> {
        ActionRules::answering(self, suggestion, canon).map(Action::new)
    }
}

impl Action {
    pub fn new(action: impl ActionRules) -> Self {
        Self(Arc::new(action))
    }

    /// The action, if it is an `A`.
    pub fn of<A: ActionRules>(&self) -> Option<&A> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    pub fn is<A: ActionRules>(&self) -> bool {
        self.of::<A>().is_some()
    }

    pub fn action_type(&self) -> ActionType {
        self.0.action_type()
    }

    /// Checks the action, with no dice, and gives its plan or every reason to refuse it.
    pub fn plan<'a>(&'a self, state: &State, check: Check<'a>) -> Planned<'a> {
        let mut check = check.at(state.clock);
        let mut plan = self.0.plan(state, &mut check)?;
        plan.assumes = check.take_assumptions();
        plan.waived = check.verdict()?;
        Ok(plan)
    }

    /// The answer of an action that [only asks](ActionType::only_asks).
    pub fn advise(&self, state: &State, canon: &Canon, check: &mut Check) -> Result<Vec<Way>, Halt> {
        self.0.advise(state, canon, check)
    }

    /// The character who acts, or is acted on. The clock's actions have none, and reach every sheet.
    pub fn actor(&self) -> Option<&Name> {
        self.0.actor()
    }

    /// The actor, and then every other sheet that the action names. One sheet may come twice.
    pub fn parties(&self) -> Vec<&Name> {
        self.actor().into_iter().chain(self.0.others()).collect()
    }

    /// The same, with those that it names by way of its actor's sheet.
    pub fn parties_in<'a>(&'a self, state: &'a State) -> Vec<&'a Name> {
        [self.parties(), self.0.others_in(state)].concat()
    }

    /// Whether only the GM may do it.
    pub fn is_the_gms(&self) -> bool {
        self.0.is_the_gms()
    }

    /// The id of the suggestion that it says it takes up.
    pub fn suggestion_id(&self) -> Option<&str> {
        self.0.suggestion_id()
    }

    /// The action with what `suggestion` knows filled in, if it can be the one that takes that up.
    pub fn taking_up(&self, suggestion: &Suggestion, canon: &Canon) -> Option<Self> {
        self.0.taking_up(suggestion, canon)
    }

    /// The fields that it states.
    pub fn draft(&self) -> Draft {
        Draft::stating(self.action_type(), self.0.fields())
    }
}

impl<A: ActionRules> From<A> for Action {
    fn from(action: A) -> Self {
        Self::new(action)
    }
}

impl PartialEq for Action {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(other)
    }
}

impl fmt::Debug for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Serialize for Action {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.action_type().nested(self.0.fields()).serialize(serializer)
    }
}
