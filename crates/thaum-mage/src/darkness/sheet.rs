//! What being a person adds to a sheet.

use thaum_core::{
    prelude::*,
    sheet::{Written, card::Section},
    time::Period,
};

use crate::{
    Mage,
    darkness::{conditions::held::Conditioned, person::Person},
    fight::defense::Guard,
};

impl Mage {
    pub(crate) fn validate_person(&mut self, _written: &Written, _check: &mut Check) -> Result<(), BadInput> {
        Ok(())
    }

    pub(crate) fn person_sections(&self, _canon: &Canon) -> Vec<Section> {
        Vec::new()
    }

    pub(crate) fn end_for_person(&mut self, period: Period, resolution: &mut Resolution) {
        end_period(self, period, resolution);
    }
}

pub(crate) fn end_period(person: &mut impl Person, period: Period, resolution: &mut Resolution) {
    person.end_conditions(period, resolution);
    match period {
        Period::Turns | Period::Turn => *person.parts_mut().guard = Guard::default(),
        Period::Scene => *person.parts_mut().help = 0,
        _ => {}
    }
}
