//! What making a character, and her growth, add to her sheet.

use thaum_core::{
    library::ShelfType,
    prelude::*,
    sheet::{
        Arrival, Renamed, Written,
        card::{Role, Section},
    },
};

use crate::{
    Mage, Spell,
    growth::{legacies::KnownLegacy, rotes::task_name},
};

impl Mage {
    pub(crate) fn validate_growth(&mut self, written: &Written, check: &mut Check) -> Result<(), BadInput> {
        if matches!(written.arrival, Arrival::Starting) {
            self.check_starting(check);
        }
        Ok(())
    }

    pub(crate) fn growth_sections(&self, canon: &Canon) -> Vec<Section> {
        vec![
            Section::new("Recent Oblations", Role::Reference, self.draw_rows(canon.rules.of())),
            Section::new("Legacy Attainments", Role::Reference, self.legacy_rows(&canon.library)),
            Section::new("Attainments", Role::Reference, self.attainment_rows(canon.rules.of())),
        ]
    }

    pub(crate) fn follow_rename_for_growth(&mut self, renamed: &Renamed) {
        renamed.apply(ShelfType::of::<KnownLegacy>(), self.legacy.as_mut().map(|legacy| &mut legacy.name));
        if renamed.shelf == ShelfType::of::<Spell>() {
            let old = task_name(&renamed.old);
            for task in self.tasks.iter_mut().filter(|task| task.name == old) {
                task.name = task_name(&renamed.new);
            }
        }
    }
}
