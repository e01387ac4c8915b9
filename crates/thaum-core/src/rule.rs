//! The ids of rules, and those of the rules that every system shares. Each is explained in a `rulebook/` folder.

use std::{borrow::Cow, fmt};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The id of a rule that a term comes from, or that a refusal names, such as `dice.pool`.
///
/// Any text is read as one, so that an entry stays readable when its rule has gone. What people type is checked by
/// [`Systems::rule`](crate::Systems::rule).
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[schemars(description = "The id of a rule, such as dice.pool.")]
pub struct Rule(Cow<'static, str>);

impl Rule {
    pub const fn new(id: &'static str) -> Self {
        Self(Cow::Borrowed(id))
    }

    pub fn id(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.id())
    }
}

/// Declares a constant for each rule, and `ALL`, which lists them.
#[macro_export]
macro_rules! rules {
    ($($name:ident = $id:literal,)+) => {
        $(pub const $name: $crate::Rule = $crate::Rule::new($id);)+

        pub const ALL: &[$crate::Rule] = &[$($name),+];
    };
}

rules! {
    DICE_POOL = "dice.pool",
    DICE_AGAIN = "dice.again",
    DICE_ROTE = "dice.rote",
    DICE_CHANCE = "dice.chance",
    DICE_EXALTED = "dice.exalted",
    DICE_BOTCH = "dice.botch",
    DICE_BOUGHT_SUCCESS = "dice.bought-success",
    DICE_NOTATION = "dice.notation",
    TIME_TURNS = "time.turns",
    TIME_NO_RITUAL = "time.no-ritual",
    TIME_DAWN = "time.dawn",
    TIME_REST = "time.rest",
    FIGHT_ORDER = "fight.order",
    FIGHT_NEXT = "fight.next",
    FIGHT_DELAY = "fight.delay",
    UNDO_DEPENDS = "undo.depends",
    ACTION_BEGUN = "action.begun",
}
