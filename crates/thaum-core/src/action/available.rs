//! What a sheet can do now, as a chess library lists the legal moves.

use super::{ActionType, Draft};
use crate::{Canon, Check, Halt, Refusal, Sheet, State, play::Found, sheet::Kind};

/// A sheet that is about to act, as one viewer knows the table.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    /// The clock, and the sheets that the viewer knows of.
    pub state: &'a State,
    pub canon: &'a Canon,
    /// The place of the sheet in the state. The clock's actions have none.
    pub place: Option<usize>,
    pub is_gm: bool,
}

/// One action, as it stands for a sheet.
#[derive(Clone, Debug)]
pub struct Available {
    /// With its actor filled in.
    pub draft: Draft,
    /// `None` if there is some way to take it now.
    pub obstacle: Option<Obstacle>,
}

/// Why an action cannot be taken now, in any way.
#[derive(Clone, Debug, PartialEq)]
pub enum Obstacle {
    NothingToActOn,
    /// What refuses the plainest way.
    Refused(Box<Refusal>),
}

impl<'a> Situation<'a> {
    pub fn sheet(&self) -> Option<&'a Sheet> {
        self.state.sheets().get(self.place?)
    }

    /// The sheet, if it is a `T`.
    pub fn actor<T: Kind>(&self) -> Option<Found<'a, T>> {
        self.state.at(self.place?)
    }

    /// Every action of the sheet's that the viewer may take.
    pub fn available(&self) -> Vec<Available> {
        self.canon.systems().actions().filter_map(|action| self.availability(action)).collect()
    }

    /// `None` if `action` is not one of the sheet's, or not the viewer's to take.
    pub fn availability(&self, action: ActionType) -> Option<Available> {
        if action.is_the_gms() && !self.is_gm {
            return None;
        }
        let draft = Draft::new(action).with_actor(self.sheet()?.name());
        let mut obstacle = Obstacle::NothingToActOn;
        for candidate in action.candidates(self)? {
            if candidate.is_the_gms() && !self.is_gm {
                continue;
            }
            match candidate.plan(self.state, Check::new(self.canon, &[])) {
                Ok(_) => return Some(Available { draft, obstacle: None }),
                Err(Halt::Refused(mut refusals)) if obstacle == Obstacle::NothingToActOn => {
                    obstacle = Obstacle::Refused(Box::new(refusals.swap_remove(0)));
                }
                // A question has no plan, and can be asked unless it is refused.
                Err(Halt::BadInput(_)) if action.only_asks() => return Some(Available { draft, obstacle: None }),
                Err(_) => {}
            }
        }
        Some(Available { draft, obstacle: Some(obstacle) })
    }
}
