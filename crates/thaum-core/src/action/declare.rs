//! What an action must give.

use std::fmt::Debug;

use schemars::JsonSchema;
use serde::{Serialize, de::DeserializeOwned};

use super::{FormBuilder, Situation, Way};
use crate::{
    Canon, Check, Halt, Name, State,
    play::{Found, Planned, Suggestion},
    sheet::Kind,
};

/// Who may take an action, beside the GM, who may take any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doer {
    /// Nobody.
    Gm,
    /// The actor's player.
    Player,
    /// The same. It is only a question, which [`SheetAction::advise`] answers, and it makes no entry.
    Asker,
}

/// An action's place among the others. [`actions!`](crate::actions!) declares it.
pub trait Named:
    clap::Args + Serialize + DeserializeOwned + JsonSchema + Clone + PartialEq + Debug + Send + Sync + 'static
{
    /// The words of its command, which are also the keys that lead to it in JSON.
    const PATH: &'static [&'static str];
    /// A line that shows it in use.
    const EXAMPLE: &'static str;
    const DOER: Doer;

    /// The sheet in its field `name`, if it has one.
    fn actor(&self) -> Option<&Name>;
}

/// The rules of an action that one sheet of a known kind takes.
pub trait SheetAction: Named {
    type Actor: Kind;

    /// Whether it can take up a suggestion, by [`Self::taking_up`].
    const JUDGES: bool = false;

    /// Checks it with no dice, and says what it will do.
    fn plan<'a>(&'a self, actor: Found<Self::Actor>, check: &mut Check<'a>) -> Planned<'a>;

    /// The plainest ways in which she could take it now, legal or not. It is available if any of them is legal, and
    /// with none it has nothing to act on.
    fn candidates(actor: Found<Self::Actor>, canon: &Canon) -> Vec<Self>;

    /// Gives its form the values that suit each field. They only suggest: `plan` decides.
    fn options(_actor: Found<Self::Actor>, _form: &mut FormBuilder) {}

    /// Refuses it if the actor is in no state for it.
    fn check_actor(actor: &Self::Actor, check: &mut Check) {
        actor.check_able(check);
    }

    /// The other sheets that it names.
    fn others(&self) -> Vec<&Name> {
        Vec::new()
    }

    /// The sheets that it names by way of her sheet, as something that she has saved there does.
    fn others_from<'a>(&'a self, _actor: &'a Self::Actor) -> Vec<&'a Name> {
        Vec::new()
    }

    /// Whether this use of a player's action is the GM's all the same.
    fn is_the_gms(&self) -> bool {
        false
    }

    /// The id of the suggestion that it says it takes up.
    fn suggestion_id(&self) -> Option<&str> {
        None
    }

    /// The action with what `suggestion` knows filled in, if it can be the one that takes that up.
    fn taking_up(&self, _suggestion: &Suggestion, _canon: &Canon) -> Option<Self> {
        None
    }

    /// The answer of a [`Doer::Asker`]. `check` says who asks, and hears what is assumed.
    fn advise(&self, _actor: Found<Self::Actor>, _canon: &Canon, _check: &mut Check) -> Result<Vec<Way>, Halt> {
        Ok(Vec::new())
    }
}

/// The rules of any action. One with an actor of a known kind has them from [`SheetAction`].
pub trait ActionRules: Named {
    const TAKES_UP_SUGGESTIONS: bool = false;

    fn plan_in<'a>(&'a self, state: &State, check: &mut Check<'a>) -> Planned<'a>;

    /// As [`SheetAction::candidates`], or `None` if it is no action of that sheet's.
    fn candidates_in(_situation: &Situation) -> Option<Vec<Self>> {
        None
    }

    fn options_in(_form: &mut FormBuilder) {}

    fn advise_in(&self, _state: &State, _canon: &Canon, _check: &mut Check) -> Result<Vec<Way>, Halt> {
        Ok(Vec::new())
    }

    fn other_parties(&self) -> Vec<&Name> {
        Vec::new()
    }

    fn parties_from<'a>(&'a self, _state: &'a State) -> Vec<&'a Name> {
        Vec::new()
    }

    fn is_kept_for_the_gm(&self) -> bool {
        false
    }

    fn named_suggestion(&self) -> Option<&str> {
        None
    }

    fn answering(&self, _suggestion: &Suggestion, _canon: &Canon) -> Option<Self> {
        None
    }
}

const HAS_ACTOR: &str = "an action of a sheet has a field that names it";

impl<A: SheetAction> ActionRules for A {
    const TAKES_UP_SUGGESTIONS: bool = A::JUDGES;

    fn plan_in<'a>(&'a self, state: &State, check: &mut Check<'a>) -> Planned<'a> {
        let actor = state.find(self.actor().expect(HAS_ACTOR))?;
        A::check_actor(actor.sheet, check);
        self.plan(actor, check)
    }

    fn candidates_in(situation: &Situation) -> Option<Vec<Self>> {
        Some(A::candidates(situation.actor()?, situation.canon))
    }

    fn options_in(form: &mut FormBuilder) {
        if let Some(actor) = form.situation.actor() {
            A::options(actor, form);
        }
    }

    fn advise_in(&self, state: &State, canon: &Canon, check: &mut Check) -> Result<Vec<Way>, Halt> {
        self.advise(state.find(self.actor().expect(HAS_ACTOR))?, canon, check)
    }

    fn other_parties(&self) -> Vec<&Name> {
        self.others()
    }

    fn parties_from<'a>(&'a self, state: &'a State) -> Vec<&'a Name> {
        let actor = state.find(self.actor().expect(HAS_ACTOR));
        actor.map(|actor| self.others_from(actor.sheet)).unwrap_or_default()
    }

    fn is_kept_for_the_gm(&self) -> bool {
        self.is_the_gms()
    }

    fn named_suggestion(&self) -> Option<&str> {
        self.suggestion_id()
    }

    fn answering(&self, suggestion: &Suggestion, canon: &Canon) -> Option<Self> {
        self.taking_up(suggestion, canon)
    }
}

/// Declares actions whose actor is in their field `name`, and a constant that lists them. Each line gives a type, the
/// words of its command, its [`Doer`], and an example.
#[macro_export]
macro_rules! actions {
    ($vis:vis const $all:ident; $($action:ty = [$($word:literal),+] by $doer:ident: $example:literal,)+) => {
        $vis const $all: &[$crate::ActionType] = &[$($crate::ActionType::of::<$action>()),+];

        $(impl $crate::action::Named for $action {
            const PATH: &'static [&'static str] = &[$($word),+];
            const EXAMPLE: &'static str = $example;
            const DOER: $crate::action::Doer = $crate::action::Doer::$doer;

            fn actor(&self) -> Option<&$crate::Name> {
                Some(&self.name)
            }
        })+
    };
}
