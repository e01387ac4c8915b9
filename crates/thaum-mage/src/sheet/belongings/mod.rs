//! What a mage has with her, which her player writes on the sheet herself. Only she and the GM are told of it.

mod gear;
mod yantra;

use std::sync::Arc;

pub use gear::{Carry, Wear, Wield};
use thaum_core::{input::limits, prelude::*};
pub use yantra::KeepYantra;

use crate::Mage;

keywords! {
    pub enum Belonging: "kind of belonging" {
        Weapon = "weapon", Armor = "armor", Gear = "gear", Yantra = "yantra",
    }
}

impl Mage {
    /// The names of what she has of one kind. Armor that has no name is called "Armor".
    pub fn belongings(&self, kind: Belonging) -> Vec<Name> {
        let unnamed = || Name::ours(Belonging::Armor.title());
        match kind {
            Belonging::Weapon => self.weapons.iter().map(|weapon| weapon.name.clone()).collect(),
            Belonging::Armor => self.worn.iter().map(|worn| worn.name.clone().unwrap_or_else(unnamed)).collect(),
            Belonging::Gear => self.gear.to_vec(),
            Belonging::Yantra => self.yantras.iter().map(|yantra| yantra.name.clone()).collect(),
        }
    }

    fn place_of(&self, kind: Belonging, wanted: &Name) -> Result<usize, BadInput> {
        let held = self.belongings(kind);
        held.iter().position(|name| name == wanted).ok_or_else(|| {
            let all = if held.is_empty() { "none".into() } else { listed(&held) };
            BadInput::new(format!("The sheet has no {kind} \"{wanted}\". Pick from what it has: {all}."))
        })
    }

    /// Where in its list something called `name` goes: over the one that it replaces, or else at the end.
    fn place_for(&self, kind: Belonging, name: &Name, replacing: Option<&Name>) -> Result<usize, BadInput> {
        let held = self.belongings(kind);
        let place = replacing.map_or(Ok(held.len()), |old| self.place_of(kind, old))?;
        if held.iter().enumerate().any(|(other, taken)| other != place && taken == name) {
            return Err(BadInput::new(format!("\"{name}\" is on the sheet already. Change that one, or rename this.")));
        }
        if place >= limits::LIST {
            return Err(BadInput::new("This list is full. Discard something first."));
        }
        Ok(place)
    }
}

/// Puts `item` at a place that [`Mage::place_for`] gave.
fn put<T: Clone>(list: &mut Arc<Vec<T>>, place: usize, item: T) {
    let list = Arc::make_mut(list);
    match list.get_mut(place) {
        Some(old) => *old = item,
        None => list.push(item),
    }
}

/// A plan that writes `thing` on her sheet, as `write` does.
fn writing<'a>(mage: Found<Mage>, thing: &'a Name, write: impl Fn(&mut Mage) + 'a) -> Plan<'a> {
    let plan = mage.surely(move |mage, resolution| {
        write(mage);
        note!(resolution, "belonging", "{thing} is written on {}'s sheet.", mage.name);
    });
    plan.secret_if(true)
}

/// Take a weapon, armor, a piece of gear or a Yantra off the sheet
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Discard {
    /// The mage
    pub name: Name,
    /// What kind of thing it is
    pub what: Belonging,
    /// Its name on the sheet
    pub which: Name,
}

impl SheetAction for Discard {
    type Actor = Mage;

    fn plan<'a>(&'a self, mage: Found<Mage>, _: &mut Check<'a>) -> Planned<'a> {
        let place = mage.place_of(self.what, &self.which)?;
        let plan = mage.surely(move |mage, resolution| {
            let thing = mage.belongings(self.what).swap_remove(place);
            match self.what {
                Belonging::Weapon => drop(Arc::make_mut(&mut mage.weapons).remove(place)),
                Belonging::Armor => mage.worn = None,
                Belonging::Gear => drop(Arc::make_mut(&mut mage.gear).remove(place)),
                Belonging::Yantra => {
                    Arc::make_mut(&mut mage.yantras).remove(place);
                    mage.follow_yantra(&thing, None);
                }
            }
            note!(resolution, "discarded", "{thing} is taken off {}'s sheet.", mage.name);
        });
        Ok(plan.secret_if(true))
    }

    fn candidates(mage: Found<Mage>, _: &Canon) -> Vec<Self> {
        let mut all = Vec::new();
        for &what in Belonging::ALL {
            all.extend(mage.belongings(what).into_iter().map(|which| Self { name: mage.name.clone(), what, which }));
        }
        all
    }

    fn options(mage: Found<Mage>, form: &mut FormBuilder) {
        let kinds = Belonging::ALL.iter().copied().filter(|&kind| !mage.belongings(kind).is_empty());
        form.offer(field!(Discard.what), FieldOptions::of(kinds.map(FieldOption::keyword)));
        let held = form.given(field!(Discard.what)).map(|kind| mage.belongings(kind));
        form.offer(field!(Discard.which), FieldOptions::named(held.unwrap_or_default()));
    }
}
