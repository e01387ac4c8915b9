//! What being a person adds to a sheet.

use thaum_core::{
    prelude::*,
    sheet::{Written, card::Section},
    time::Period,
};

use crate::Mage;

impl Mage {
    pub(crate) fn validate_person(&mut self, _written: &Written, _check: &mut Check) -> Result<(), BadInput> {
        Ok(())
    }

    pub(crate) fn person_sections(&self, _canon: &Canon) -> Vec<Section> {
        Vec::new()
    }

    pub(crate) fn end_for_person(&mut self, _period: Period, _resolution: &mut Resolution) {}
}
