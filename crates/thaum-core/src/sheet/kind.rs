//! What a kind of sheet must give.

use std::{fmt, hash::Hash};

use schemars::JsonSchema;
use serde::{Serialize, de::DeserializeOwned};

use super::{Linked, Stamp, Written, card::Card};
use crate::{
    ActionType, BadInput, Canon, Check, Draft, Halt, Name, Resolution, Rulebook, Seconds, Terms,
    action::{FieldKey, FormBuilder},
    actions::{Occasion, RollDice},
    library::ShelfType,
    play::{Found, Planned, Suggestion},
    time::Period,
};

/// All of a sheet that one system's rules read.
///
/// A field's schema may tell an editor more: `x-written` is "never" for what play fills in and "seldom" for what a new
/// sheet can do without, `x-default` is the number that an empty field stands for, `x-shelf` is the list of the
/// library whose names it holds, and `x-long` marks text of several lines.
pub trait Kind:
    Timed + Linked + Clone + Eq + Hash + fmt::Debug + Serialize + DeserializeOwned + JsonSchema + Send + Sync + 'static
{
    /// How files spell it.
    const ID: &'static str;
    /// What people call it.
    const TITLE: &'static str;
    /// A commented file to fill in.
    const TEMPLATE: &'static str;
    /// Whether a player runs such a sheet.
    const IS_PLAYED: bool = false;
    /// Whether every player sees all of it, unless it is hidden.
    const IS_PUBLIC: bool = false;
    /// The fields that are worth following over time.
    const FOLLOWED: &'static [&'static str] = &[];
    /// The fields that are its state of play, beside those that are never written. Importing it again leaves them be.
    const IN_PLAY: &'static [&'static str] = &[];
    /// The numbers that count what it has earned, a group for each currency with its largest unit first. Importing it
    /// again takes a group from the file only if the file has more.
    const EARNED: &'static [&'static [&'static str]] = &[];
    /// The fields whose numbers only keep the rules' books.
    const UNTOLD: &'static [&'static str] = &[];
    /// What people call a number, by its dotted path, where that is not its own name.
    const LABELS: &'static [(&'static str, &'static str)] = &[];
    /// The actions that its player most often wants, the main one first.
    const SHORTCUTS: &'static [ActionType] = &[];
    /// The actions that the GM most often wants.
    const GM_SHORTCUTS: &'static [ActionType] = &[];
    /// The actions by which it grows, which roll no dice. Its player may try them on a copy.
    const GROWTH: &'static [ActionType] = &[];

    /// What the rules work out from it.
    type Derived: Serialize + JsonSchema;

    fn name(&self) -> &Name;

    fn derived(&self, canon: &Canon) -> Self::Derived;

    fn card(&self, canon: &Canon) -> Card;

    /// Fills in what a written sheet leaves out, and checks it. What breaks a cap is refused through `check`.
    fn validate(&mut self, _written: &Written, _check: &mut Check) -> Result<(), BadInput> {
        Ok(())
    }

    /// The table that holds `key`, for one that was written at the top of the sheet by mistake.
    fn table_of(_key: &str) -> Option<&'static str> {
        None
    }

    /// Brings each pool down to its maximum, which an edit or a house rule may have lowered, and says so.
    fn fit(&mut self, _resolution: &mut Resolution) {}

    fn has_died(&self, _rules: &Rulebook) -> bool {
        false
    }

    /// What she adds to the die for her place in a fight, if her system says.
    fn initiative(&self, _rules: &Rulebook) -> Option<Terms> {
        None
    }

    /// Refuses anything that is done by or to her, if she is dead.
    fn check_alive(&self, _check: &mut Check) {}

    /// Refuses one of her system's actions, if she is in no state to take any.
    fn check_able(&self, check: &mut Check) {
        self.check_alive(check);
    }

    /// What she can add up for a plain roll, if she has dice of her own.
    fn rolled_traits(&self, _rules: &Rulebook) -> Option<RolledTraits> {
        None
    }

    /// A plain roll of hers.
    ///
    /// It must not read the library, which may not have been loaded.
    fn plan_roll<'a>(sheet: Found<Self>, _roll: &'a RollDice, _check: &mut Check<'a>) -> Planned<'a> {
        Err(BadInput::new(format!("{} has no dice of its own. Roll them as nobody's.", sheet.name()))
            .in_terminal("Drop --as.")
            .into())
    }

    /// Gives the form of her roll the values that suit its [`Occasion`].
    fn roll_options(&self, form: &mut FormBuilder) {
        Occasion::hide_in(form);
    }

    /// Each thing that lasts on it, the oldest of a kind first.
    fn stamps(&mut self) -> Vec<Stamp<'_>> {
        Vec::new()
    }

    /// Follows an entry of the library to its new name.
    fn follow_rename(&mut self, _renamed: &Renamed) {}

    /// What a suggestion of hers means.
    fn propose(&self, _suggestion: &Suggestion, _canon: &Canon) -> Option<Proposal> {
        None
    }
}

/// A sheet that time changes.
///
/// A sheet holds how long each thing has left, never a time on the clock. So it means the same in any chronicle,
/// and one long wait is the same as several short ones.
pub trait Timed {
    /// A period ends.
    fn end(&mut self, _period: Period, _resolution: &mut Resolution) -> Result<(), Halt> {
        Ok(())
    }

    /// A turn begins.
    fn begin_turn(&mut self) {}

    /// How long until something falls due.
    fn next_due(&self, _rules: &Rulebook) -> Option<Seconds> {
        None
    }

    /// Time passes, no more than [`Self::next_due`] of it, and then what is due happens.
    fn elapse(&mut self, _seconds: Seconds, _resolution: &mut Resolution) {}

    /// Daily limits reset and daily income arrives.
    fn dawn(&mut self, _resolution: &mut Resolution) {}

    /// Whether she has had today's long rest, or `None` for a sheet that never rests.
    fn rested(&mut self) -> Option<&mut bool> {
        None
    }

    /// The benefits of a long rest.
    fn rest(&mut self, _resolution: &mut Resolution) -> Result<(), Halt> {
        Ok(())
    }
}

/// A character's traits, and the dice that she rolls them with.
pub struct RolledTraits {
    pub traits: Vec<(Name, i64)>,
    /// Whether they are Exalted dice, and not those of Chronicles of Darkness.
    pub exalted: bool,
}

/// An entry of the library that has a new name.
pub struct Renamed {
    pub shelf: ShelfType,
    pub old: Name,
    pub new: Name,
}

impl Renamed {
    /// Gives the new name to each of `names` that has the old one, if they name entries of `shelf`.
    pub fn apply<'n>(&self, shelf: ShelfType, names: impl IntoIterator<Item = &'n mut Name>) {
        for name in names {
            if shelf == self.shelf && *name == self.old {
                *name = self.new.clone();
            }
        }
    }
}

/// A suggestion, as the Storyteller is shown it.
#[derive(Clone, Debug)]
pub struct Proposal {
    pub description: String,
    /// The action that takes it up, with all that is known of it filled in.
    pub action: Draft,
}

impl Proposal {
    /// The action, naming the suggestion by its `id`.
    pub fn taking_up(&self, id: &str) -> Draft {
        let mut action = self.action.clone();
        action.set(&FieldKey::SUGGESTION, id.into());
        action
    }
}
