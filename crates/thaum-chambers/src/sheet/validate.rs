//! Filling in and checking a written sheet.

use std::sync::Arc;

use thaum_core::{library::respell, prelude::*, sheet::Written};

use crate::{
    Chambers, Power,
    game::attention::{Attention, Sustained},
    library::effect::find_effect,
    rule,
};

impl Chambers {
    pub(super) fn fill_in_and_check(&mut self, written: &Written, check: &mut Check) -> Result<(), BadInput> {
        written.sized_pool("mana", &mut self.mana, self.mana_max)?;
        written.sized_pool("minor", &mut self.minor, self.minor_max)?;
        written.sized_pool("major", &mut self.major, self.major_max)?;

        let shelf = check.library.of::<Power>();
        respell("powers", Arc::make_mut(&mut self.powers), shelf)?;
        for (place, sustained) in self.sustained.iter_mut().enumerate() {
            let effect = find_effect(shelf, &sustained.power).map_err(|error| error.at(place).at("sustained"))?;
            sustained.fill_in(effect);
        }
        self.sustain_what_is_held(shelf)?;
        if self.unconscious {
            self.drop_attention();
        }

        self.match_attunements();
        let is_filling_one = self.attuning().is_some_and(|attuning| !attuning.unattune);
        if let Some(shortage) = self.circuit_shortage(is_filling_one.into()) {
            refuse!(check, rule::CHAMBERS_CIRCUITS, "{shortage}", "Take a thing off the list, or add a Circuit.");
        }
        Ok(())
    }

    /// A power that holds her attention is sustained, whether or not that was written.
    fn sustain_what_is_held(&mut self, shelf: &[Power]) -> Result<(), BadInput> {
        let Some(Attention { power: Some(power), attuning, .. }) = &mut self.attention else { return Ok(()) };
        let effect = find_effect(shelf, power).map_err(|error| error.at("power").at("attention"))?;
        *power = effect.name.clone();
        *attuning = None;
        if self.find_sustained(effect.name).is_none() {
            self.sustained.push(Sustained::of(effect));
        }
        Ok(())
    }

    /// As a knockout does, but with nothing to tell.
    fn drop_attention(&mut self) {
        if let Some(Attention { power: Some(power), .. }) = self.attention.take() {
            self.sustained.retain(|sustained| sustained.power != power);
        }
    }
}
