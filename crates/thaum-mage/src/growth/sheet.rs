//! What making a character, and her growth, add to her sheet.

use thaum_core::{
    library::ShelfType,
    prelude::*,
    sheet::{Renamed, Written, card::Section},
};

use crate::{Mage, growth::legacies::KnownLegacy};

impl Mage {
    pub(crate) fn validate_growth(&mut self, _written: &Written, _check: &mut Check) -> Result<(), BadInput> {
        Ok(())
    }

    pub(crate) fn growth_sections(&self, _canon: &Canon) -> Vec<Section> {
        Vec::new()
    }

    pub(crate) fn follow_rename_for_growth(&mut self, renamed: &Renamed) {
        renamed.apply(ShelfType::of::<KnownLegacy>(), self.legacy.as_mut().map(|legacy| &mut legacy.name));
    }
}
