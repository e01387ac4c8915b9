//! Completing and checking a written mortal's sheet.

use std::sync::Arc;

use super::{Mortal, health::LEVELS, spell::CIRCLES};
use crate::{
    input::{limits::AMOUNT, within},
    library::{find, respell},
    prelude::*,
    sheet::Draft,
    slug,
};

/// No trait is anywhere near this.
const HIGHEST_TRAIT: u32 = 100;

impl Mortal {
    pub(crate) fn complete(&mut self, draft: &Draft, check: &mut Check) -> Result<(), BadInput> {
        draft.default("essence", &mut self.essence, 1);
        draft.default("wits", &mut self.wits, 1);
        draft.default("stamina", &mut self.stamina, 1);
        for (title, rating) in self.ratings().into_iter().chain([("willpower_max", self.willpower_max)]) {
            within(&title.to_lowercase(), rating, 0, HIGHEST_TRAIT)?;
            if let Some(twin) = self.traits.keys().find(|name| name.key() == slug(title)) {
                return Err(BadInput::new("This has a field of its own. Give it outside traits.")
                    .at(twin)
                    .at("traits"));
            }
        }
        within("circle", self.circle, 0, CIRCLES)?;
        for (place, quirk) in self.quirks.iter().enumerate() {
            within("value", quirk.value, 0, AMOUNT).map_err(|error| error.at(place).at("quirks"))?;
        }
        self.complete_spells(check)?;
        let room = self.room();
        draft.pool("motes", &mut self.motes, room)?;
        draft.sized_pool("willpower", &mut self.willpower, self.willpower_max)?;
        draft.pool("feats", &mut self.feats, self.heroism)?;

        let wounds = self.wounds.total();
        if wounds > LEVELS {
            return Err(
                BadInput::new(format!("{wounds} wounds do not fit in {LEVELS} levels. Give fewer.")).at("wounds")
            );
        }
        if wounds == 0 || draft.before::<Self>().is_some_and(|before| wounds > before.wounds.total()) {
            self.healing = 0;
        }
        // The GM's edit that takes wounds off the dead brings her back, as it does a mage.
        if draft.before::<Self>().is_some_and(|before| before.dead && wounds < before.wounds.total()) {
            self.dead = false;
        }
        if self.is_incapacitated() {
            self.shaping = None;
        }
        self.check_taboos(0, check);
        Ok(())
    }

    fn complete_spells(&mut self, check: &mut Check) -> Result<(), BadInput> {
        let shelf = &check.library.mortal_spells;
        respell("spells", Arc::make_mut(&mut self.spells), shelf)?;
        for name in self.spells.iter() {
            self.check_tree(find(shelf, name)?, check);
        }
        for (place, commitment) in self.committed.iter_mut().enumerate() {
            commitment.complete(shelf).map_err(|error| error.at(place).at("committed"))?;
        }
        let shaping = self.shaping.as_mut();
        shaping
            .map_or(Ok(()), |shaping| shaping.complete(shelf, &check.rules.mortal).map_err(|error| error.at("shaping")))
    }
}
