//! Filling in and checking a written mortal's sheet.

use std::{collections::BTreeSet, sync::Arc};

use thaum_core::{
    input::{limits::AMOUNT, within},
    library::{find, respell},
    prelude::*,
    sheet::Written,
    slug,
};

use crate::{Mortal, Spell, game::health::LEVELS, library::spell::CIRCLES};

/// No trait is anywhere near this.
const HIGHEST_TRAIT: u32 = 100;

impl Mortal {
    pub(super) fn fill_in_and_check(&mut self, written: &Written, check: &mut Check) -> Result<(), BadInput> {
        written.default("essence", &mut self.essence, 1);
        written.default("wits", &mut self.wits, 1);
        written.default("stamina", &mut self.stamina, 1);
        self.check_ratings()?;
        within("circle", self.circle, 0, CIRCLES)?;
        self.validate_quirks(written.before(), check)?;
        self.validate_spells(check)?;
        let room = self.room();
        written.pool("motes", &mut self.motes, room)?;
        written.sized_pool("willpower", &mut self.willpower, self.willpower_max)?;
        written.pool("feats", &mut self.feats, self.heroism)?;

        self.validate_health(written.before())
    }

    /// An edit is refused only for what it makes worse, so that a waiver or a new house rule blocks no later one.
    fn validate_quirks(&mut self, before: Option<&Self>, check: &mut Check) -> Result<(), BadInput> {
        for (place, quirk) in self.quirks.iter_mut().enumerate() {
            within("value", quirk.value, 0, AMOUNT).map_err(|error| error.at(place).at("quirks"))?;
            quirk.fill_in(check.library.of());
        }
        let names: BTreeSet<&Name> = self.quirks.iter().map(|quirk| &quirk.name).collect();
        for name in names {
            let allowed = before.map_or(0, |before| before.times_taken(name)).max(1);
            if self.times_taken(name) > allowed {
                self.refuse_quirk_twice(name, check);
            }
        }
        if before.is_none_or(|before| self.taboo_total() > before.taboo_total() || self.heroism < before.heroism) {
            self.check_taboos(0, check);
        }
        Ok(())
    }

    fn check_ratings(&self) -> Result<(), BadInput> {
        for (title, rating) in self.ratings().into_iter().chain([("willpower_max", self.willpower_max)]) {
            within(&title.to_lowercase(), rating, 0, HIGHEST_TRAIT)?;
            if let Some(twin) = self.traits.keys().find(|name| name.key() == slug(title)) {
                let error = BadInput::new(
                    "The sheet has a place of its own for this. Give it there, and not among the other traits.",
                );
                return Err(error.at(twin).at("traits"));
            }
        }
        Ok(())
    }

    fn validate_health(&mut self, before: Option<&Self>) -> Result<(), BadInput> {
        let wounds = self.wounds.total();
        if wounds > LEVELS {
            let error = BadInput::new(format!("{wounds} wounds do not fit in {LEVELS} levels. Give fewer."));
            return Err(error.at("wounds"));
        }
        if wounds == 0 || before.is_some_and(|before| wounds > before.wounds.total()) {
            self.healing = 0;
        }
        // The GM's edit that takes wounds off the dead brings her back.
        if before.is_some_and(|before| before.dead && wounds < before.wounds.total()) {
            self.dead = false;
        }
        if self.is_incapacitated() {
            self.shaping = None;
        }
        Ok(())
    }

    fn validate_spells(&mut self, check: &mut Check) -> Result<(), BadInput> {
        let shelf = check.library.of::<Spell>();
        respell("spells", Arc::make_mut(&mut self.spells), shelf)?;
        for name in self.spells.iter() {
            self.check_tree(find(shelf, name)?, |_| None, check);
        }
        for (place, commitment) in self.committed.iter_mut().enumerate() {
            commitment.fill_in(shelf).map_err(|error| error.at(place).at("committed"))?;
        }
        if let Some(shaping) = &mut self.shaping {
            shaping.fill_in(shelf, check.rules.of()).map_err(|error| error.at("shaping"))?;
        }
        Ok(())
    }
}
