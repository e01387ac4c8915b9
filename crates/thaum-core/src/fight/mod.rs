//! The order of a fight: who is in it, and whose go it is. Characters of any system take part.

mod going;
mod joining;
mod muster;
mod order;
mod tactics;

pub use going::{Delay, EndFight, PassGo};
pub use joining::{JoinFight, LeaveFight, Place, StartFight};
pub use muster::{Foes, Muster};
pub use order::{Fight, Fighter};
pub use tactics::{Cost, Measure, Move, Tactics};

use crate::{ActionType, State, dice::RollName, prelude::*, rule};

pub const INITIATIVE: RollName = RollName::new("initiative", "Initiative");

pub(crate) const ACTIONS: &[ActionType] = &[
    ActionType::of::<StartFight>(),
    ActionType::of::<PassGo>(),
    ActionType::of::<Delay>(),
    ActionType::of::<JoinFight>(),
    ActionType::of::<LeaveFight>(),
    ActionType::of::<Place>(),
    ActionType::of::<EndFight>(),
];

/// Declares an action of the fight's. None has an actor, since each may reach every sheet.
macro_rules! of_the_fight {
    ($($action:ty = $word:literal by $doer:ident: $example:literal,)+) => {
        $(impl crate::action::Named for $action {
            const PATH: &'static [&'static str] = &["fight", $word];
            const EXAMPLE: &'static str = $example;
            const DOER: crate::action::Doer = crate::action::Doer::$doer;

            fn actor(&self) -> Option<&Name> {
                None
            }
        })+
    };
}

of_the_fight! {
    StartFight = "start" by Gm: "fight start vesper halloran",
    PassGo = "next" by Player: "fight next",
    Delay = "delay" by Player: "fight delay vesper --after halloran",
    JoinFight = "join" by Gm: "fight join nettle",
    LeaveFight = "leave" by Gm: "fight leave nettle",
    Place = "place" by Gm: "fight place nettle 12",
    EndFight = "end" by Gm: "fight end",
}

/// The fight that is on. With none, that is refused under `rule`.
fn under_way<'s>(state: &'s State, rule: Rule, check: &mut Check) -> Result<&'s Fight, Halt> {
    let Some(fight) = state.fight.as_deref() else {
        impossible!(check, rule, "There is no fight.", "The Storyteller starts one.");
    };
    Ok(fight)
}

/// The place in the order of the one with this name. If she has none, that is refused under `rule`.
fn find_fighter(state: &State, name: &Name, rule: Rule, check: &mut Check) -> Result<usize, Halt> {
    let sheet = &state.sheets[state.place(name)?];
    let Some(rank) = under_way(state, rule::FIGHT_NEXT, check)?.rank_of(sheet.id) else {
        let name = sheet.name();
        impossible!(check, rule, "{name} is not in the fight.", "Name someone who is.");
    };
    Ok(rank)
}

/// The names of those who are in the fight, in its order, for a form.
fn fighter_options(state: &State) -> FieldOptions {
    let order = state.fight.iter().flat_map(|fight| &fight.order);
    FieldOptions::named(order.filter_map(|fighter| Some(state.with_id(fighter.sheet)?.name())))
}
