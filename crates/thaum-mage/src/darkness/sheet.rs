//! What being a person adds to a sheet: its checks, and what ends with a period.

use thaum_core::{
    input::{limits::AMOUNT, within},
    prelude::*,
    sheet::{Arrival, Written},
    time::Period,
};

use super::{conditions::held::Conditioned, gear::Modifiers, health::Health, person::Person, traits::MOST_DOTS};
use crate::{Mage, Settings, fight::defense::Guard};

const LARGEST_SIZE: u32 = 100;

impl Mage {
    pub(crate) fn validate_person(&mut self, written: &Written, check: &mut Check) -> Result<(), BadInput> {
        validate_person(self, written, check.rules.of())
    }

    pub(crate) fn end_for_person(&mut self, period: Period, resolution: &mut Resolution) {
        end_period(self, period, resolution);
    }
}

pub(super) fn validate_person(person: &mut impl Person, written: &Written, rules: &Settings) -> Result<(), BadInput> {
    let parts = person.parts();
    within("size", *parts.size, 1, LARGEST_SIZE)?;
    check_modifiers(*parts.modifiers).map_err(|error| error.at("modifiers"))?;
    for (place, weapon) in parts.weapons.iter().enumerate() {
        weapon.check().map_err(|error| error.at(place).at("weapons"))?;
    }
    for (place, merit) in parts.merits.iter().enumerate() {
        within("dots", merit.dots, 0, MOST_DOTS).map_err(|error| error.at(place).at("merits"))?;
    }
    for (place, task) in parts.tasks.iter().enumerate() {
        task.check().map_err(|error| error.at(place).at("tasks"))?;
    }

    let parts = person.parts_mut();
    parts.last_health.take_if(|health| *health == 0 || parts.wounds.aggravated < *health);
    // A death that an edit brings about is told when the sheet is fitted.
    if person.is_dead(rules) && !matches!(written.arrival, Arrival::Edit(_)) {
        *person.parts_mut().last_health = Some(person.health(rules));
    }
    Ok(())
}

fn check_modifiers(Modifiers { health, defense, initiative, speed }: Modifiers) -> Result<(), BadInput> {
    for (key, modifier) in [("health", health), ("defense", defense), ("initiative", initiative), ("speed", speed)] {
        if modifier.unsigned_abs() > AMOUNT.into() {
            return Err(BadInput::new(format!("{modifier} is too much. Give from -{AMOUNT} to {AMOUNT}.")).at(key));
        }
    }
    Ok(())
}

pub(super) fn end_period(person: &mut impl Person, period: Period, resolution: &mut Resolution) {
    person.end_conditions(period, resolution);
    match period {
        Period::Turns | Period::Turn => *person.parts_mut().guard = Guard::default(),
        Period::Scene => *person.parts_mut().help = 0,
        _ => {}
    }
}
