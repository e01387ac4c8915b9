//! Giving someone a weapon or armor from the library, and taking it away.

use std::sync::Arc;

use thaum_core::{
    Library, State,
    action::{ActionRules, Situation},
    library::unknown,
    prelude::*,
};

use super::{
    armor::{StockArmor, summary},
    weapon::StockWeapon,
};
use crate::darkness::person::{Person, find_person, person_at_mut, person_in};

/// Copy a weapon or armor from the library to a sheet. A weapon becomes her first, and armor replaces what she wears
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Equip {
    /// The mage or NPC
    pub name: Name,
    /// The weapon or armor, as the library names it
    pub item: Name,
}

impl ActionRules for Equip {
    fn plan_in<'a>(&'a self, state: &State, check: &mut Check<'a>) -> Planned<'a> {
        let (place, _) = find_person(state, &self.name)?;
        let library = check.library;
        if let Some(stock) = library.of::<StockWeapon>().iter().find(|stock| stock.name == self.item) {
            return Ok(Plan::new(move |state, resolution| {
                let person = person_at_mut(state, place).parts_mut();
                let weapons = Arc::make_mut(person.weapons);
                weapons.retain(|weapon| weapon.name != stock.name);
                weapons.insert(0, stock.weapon());
                note!(resolution, "equipped", "{} takes up {}.", person.name, stock.name);
                Ok(())
            }));
        }
        let stock = library.of::<StockArmor>().iter().find(|stock| stock.name == self.item);
        let stock = stock.ok_or_else(|| unknown("weapon or armor", &self.item, items_of(library)))?;
        Ok(Plan::new(move |state, resolution| {
            let person = person_at_mut(state, place).parts_mut();
            *person.worn = Some(stock.worn());
            note!(resolution, "equipped", "{} puts on {}.", person.name, stock.name);
            Ok(())
        }))
    }

    fn candidates_in(situation: &Situation) -> Option<Vec<Self>> {
        let name = person_in(&situation.sheet()?.body)?.parts().name;
        let first = items_of(&situation.canon.library).take(1);
        Some(first.map(|item| Self { name: name.clone(), item: item.clone() }).collect())
    }

    fn options_in(form: &mut FormBuilder) {
        let library = &form.canon().library;
        let mut options = Vec::new();
        for stock in library.of::<StockWeapon>() {
            options.push(FieldOption::named(&stock.name).under("Weapons").about(stock.weapon().summary()));
        }
        for stock in library.of::<StockArmor>() {
            options.push(FieldOption::named(&stock.name).under("Armor").about(summary(&stock.worn())));
        }
        form.offer(field!(Equip.item), FieldOptions::of(options));
    }
}

fn items_of(library: &Library) -> impl Iterator<Item = &Name> {
    let weapons = library.of::<StockWeapon>().iter().map(|stock| &stock.name);
    weapons.chain(library.of::<StockArmor>().iter().map(|stock| &stock.name))
}

/// Take a weapon or armor off a sheet
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Unequip {
    /// The mage or NPC
    pub name: Name,
    /// The weapon or armor, as her sheet names it; "armor" if it has no name
    pub item: Name,
}

impl ActionRules for Unequip {
    fn plan_in<'a>(&'a self, state: &State, _: &mut Check<'a>) -> Planned<'a> {
        let (place, person) = find_person(state, &self.name)?;
        let carried = carried_by(person);
        if carried.is_empty() {
            let name = person.parts().name;
            return Err(BadInput::new(format!("{name} has no weapon or armor yet."))
                .in_terminal("Use `equip`.")
                .into());
        }
        let Some(item) = carried.iter().find(|item| **item == self.item).cloned() else {
            return Err(
                BadInput::unknown("weapon or armor", self.item.as_str(), carried.iter().map(Name::as_str)).into()
            );
        };
        Ok(Plan::new(move |state, resolution| {
            let person = person_at_mut(state, place).parts_mut();
            if let Some(held) = person.weapons.iter().position(|weapon| weapon.name == item) {
                Arc::make_mut(person.weapons).remove(held);
                note!(resolution, "unequipped", "{} gives up {item}.", person.name);
            } else {
                *person.worn = None;
                note!(resolution, "unequipped", "{} takes off {item}.", person.name);
            }
            Ok(())
        }))
    }

    fn candidates_in(situation: &Situation) -> Option<Vec<Self>> {
        let person = person_in(&situation.sheet()?.body)?;
        Some(carried_by(person).into_iter().map(|item| Self { name: person.parts().name.clone(), item }).collect())
    }

    fn options_in(form: &mut FormBuilder) {
        if let Some(person) = form.situation.sheet().and_then(|sheet| person_in(&sheet.body)) {
            form.offer(field!(Unequip.item), FieldOptions::named(carried_by(person)));
        }
    }
}

/// The names of her weapons, and of her armor.
fn carried_by(person: &dyn Person) -> Vec<Name> {
    let parts = person.parts();
    let mut names: Vec<Name> = parts.weapons.iter().map(|weapon| weapon.name.clone()).collect();
    names.extend(parts.worn.iter().map(|worn| worn.name.clone().unwrap_or_else(|| Name::ours("armor"))));
    names
}
