//! What making a character, and her growth, add to her sheet.

use thaum_core::{
    prelude::*,
    sheet::{Written, card::Section},
};

use crate::Mage;

impl Mage {
    pub(crate) fn validate_growth(&mut self, _written: &Written, _check: &mut Check) -> Result<(), BadInput> {
        Ok(())
    }

    pub(crate) fn growth_sections(&self, _canon: &Canon) -> Vec<Section> {
        Vec::new()
    }
}
