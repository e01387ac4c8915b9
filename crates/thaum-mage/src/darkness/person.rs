//! A mage or a Storyteller's character, as the rules that hold for both see her.

use std::{any::Any, sync::Arc};

use thaum_core::{Body, State, action::Situation, prelude::*};

use crate::{
    Condition, LostInSecret, Mage, Npc, Wounds,
    darkness::gear::{Merit, Modifiers, Specialty, Weapon, Worn},
    effects::under::Under,
    fight::defense::Guard,
    rolls::tasks::Task,
};

/// The Size of an adult.
pub(crate) const fn usual_size() -> u32 {
    5
}

/// Declares the fields that both kinds of sheet have, to read and to change.
macro_rules! shared_fields {
    ($($field:ident: $type:ty,)+) => {
        #[derive(Clone, Copy)]
        pub(crate) struct Parts<'a> {
            pub name: &'a Name,
            $(pub $field: &'a $type,)+
        }

        #[allow(dead_code, reason = "it mirrors `Parts`, though play never changes some of these")]
        pub(crate) struct PartsMut<'a> {
            pub name: &'a Name,
            $(pub $field: &'a mut $type,)+
        }

        shared_fields!(@for Mage: $($field)+);
        shared_fields!(@for Npc: $($field)+);
    };
    (@for $kind:ident: $($field:ident)+) => {
        impl Person for $kind {
            #[inline]
            fn parts(&self) -> Parts<'_> {
                Parts { name: &self.name, $($field: &self.$field,)+ }
            }

            #[inline]
            fn parts_mut(&mut self) -> PartsMut<'_> {
                PartsMut { name: &self.name, $($field: &mut self.$field,)+ }
            }

            #[inline]
            fn who(&self) -> Who<'_> {
                Who::$kind(self)
            }

            fn as_mage_mut(&mut self) -> Option<&mut Mage> {
                (self as &mut dyn Any).downcast_mut()
            }
        }
    };
}

shared_fields! {
    size: u32,
    specialties: Arc<Vec<Specialty>>,
    merits: Arc<Vec<Merit>>,
    weapons: Arc<Vec<Weapon>>,
    worn: Option<Worn>,
    modifiers: Modifiers,
    wounds: Wounds,
    healing: Seconds,
    last_health: Option<u32>,
    conditions: Vec<Condition>,
    tasks: Vec<Task>,
    help: i64,
    guard: Guard,
    under: Vec<Under>,
    lost_in_secret: LostInSecret,
}

/// Which kind of sheet a [`Person`] is.
#[derive(Clone, Copy)]
pub(crate) enum Who<'a> {
    Mage(&'a Mage),
    Npc(&'a Npc),
}

/// Each subject's rules are a trait of their own over this one, such as [`Rated`](super::ratings::Rated).
pub(crate) trait Person {
    fn parts(&self) -> Parts<'_>;

    fn parts_mut(&mut self) -> PartsMut<'_>;

    fn who(&self) -> Who<'_>;

    fn as_mage_mut(&mut self) -> Option<&mut Mage>;

    fn as_mage(&self) -> Option<&Mage> {
        if let Who::Mage(mage) = self.who() { Some(mage) } else { None }
    }

    /// Her Rank, if she is a spirit, a ghost or a Goetia.
    fn rank(&self) -> Option<u32> {
        if let Who::Npc(npc) = self.who() { npc.rank } else { None }
    }

    /// The number that an NPC lists in place of the sum for a derived trait.
    fn stated_sum(&self, key: &str) -> Option<i64> {
        if let Who::Npc(npc) = self.who() { npc.stated(key) } else { None }
    }

    /// Whether she only stands in, in a player's odds, for someone whose numbers that player does not know.
    fn is_stand_in(&self) -> bool {
        matches!(self.who(), Who::Npc(npc) if npc.is_stand_in)
    }
}

/// The sheet, if it is a person's.
pub(crate) fn person_in(body: &Body) -> Option<&dyn Person> {
    match body.of::<Mage>() {
        Some(mage) => Some(mage),
        None => Some(body.of::<Npc>()?),
    }
}

pub(crate) fn person_in_mut(body: &mut Body) -> Option<&mut dyn Person> {
    if body.of::<Mage>().is_some() { Some(body.of_mut::<Mage>()?) } else { Some(body.of_mut::<Npc>()?) }
}

/// The place and the sheet of the person with this name.
pub(crate) fn find_person<'s>(state: &'s State, name: &Name) -> Result<(usize, &'s dyn Person), BadInput> {
    let place = state.place(name)?;
    let body = &state.sheets()[place].body;
    let Some(person) = person_in(body) else {
        let kind = body.kind().id();
        return Err(BadInput::new(format!("{} is a sheet of kind {kind}. Name a mage or an NPC.", body.name())));
    };
    Ok((place, person))
}

const SAME_STATE: &str = "a plan is resolved on the state that it was made for";

/// The person that planning found at `place`.
pub(crate) fn person_at(state: &State, place: usize) -> &dyn Person {
    person_in(&state.sheets()[place].body).expect(SAME_STATE)
}

pub(crate) fn person_at_mut(state: &mut State, place: usize) -> &mut dyn Person {
    person_in_mut(state.body_mut(place)).expect(SAME_STATE)
}

/// A plan of the person at `place` that changes only her, and rolls nothing.
pub(crate) fn plan_for<'a>(place: usize, change: impl Fn(&mut dyn Person, &mut Resolution) + 'a) -> Plan<'a> {
    let mut plan = Plan::new(move |state, resolution| {
        change(person_at_mut(state, place), resolution);
        Ok(())
    });
    plan.actor = Some(place);
    plan
}

/// The sheet that is about to act, if it is a person's.
pub(crate) fn acting_person<'s>(situation: &Situation<'s>) -> Option<&'s dyn Person> {
    person_in(&situation.sheet()?.body)
}

/// Every person but the one at `place`, for a form.
pub(crate) fn others_than(state: &State, place: usize) -> impl Iterator<Item = &Name> {
    let others = state.sheets().iter().enumerate().filter(move |(other, _)| *other != place);
    others.filter_map(|(_, sheet)| Some(person_in(&sheet.body)?.parts().name))
}
