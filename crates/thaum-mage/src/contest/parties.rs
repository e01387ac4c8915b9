//! The others whom a mage's action names.

use thaum_core::prelude::*;

use crate::{
    Mage,
    darkness::{
        health::Health,
        person::{Person, find_person, person_in},
    },
};

/// Another mage, or what stands in for one in a player's odds.
pub(super) struct OtherMage {
    pub place: usize,
    pub name: Name,
    pub is_stand_in: bool,
}

/// The place and the sheet of a living person who is not `mage` herself.
pub(super) fn find_other<'s>(
    mage: Found<'s, Mage>,
    name: &Name,
    check: &mut Check,
) -> Result<(usize, &'s dyn Person), BadInput> {
    let (place, other) = find_person(mage.state, name)?;
    if place == mage.place {
        return Err(BadInput::new(format!("{} cannot be on both sides of this. Name someone else.", mage.name)));
    }
    other.check_living(check);
    Ok((place, other))
}

pub(super) fn find_other_mage(mage: Found<Mage>, name: &Name, check: &mut Check) -> Result<OtherMage, BadInput> {
    let body = &mage.state.sheets()[mage.state.place(name)?].body;
    let is_stand_in = person_in(body).is_some_and(Person::is_stand_in);
    if !is_stand_in {
        mage.state.find::<Mage>(name)?;
    }
    let (place, other) = find_other(mage, name, check)?;
    Ok(OtherMage { place, name: other.parts().name.clone(), is_stand_in })
}

/// Everyone else who is a mage, or may be one, for a form.
pub(super) fn other_mages<'s>(mage: Found<'s, Mage>) -> impl Iterator<Item = &'s Name> {
    let people = mage.state.sheets().iter().filter_map(|sheet| person_in(&sheet.body));
    let mages = people.filter(|person| person.as_mage().is_some() || person.is_stand_in());
    mages.map(|person| person.parts().name).filter(move |name| **name != mage.name)
}
