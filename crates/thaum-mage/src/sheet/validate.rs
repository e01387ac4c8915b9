//! Completing and checking a written mage's sheet.

use std::sync::Arc;

use thaum_core::{
    input::within,
    library::respell,
    prelude::*,
    sheet::{Arrival, Written, fit_pool},
};

use crate::{
    Mage, Settings, Spell, darkness::health::Health, darkness::traits::MOST_DOTS, growth::experience::BeatKind,
};

impl Mage {
    pub(crate) fn validate_written(&mut self, written: &Written, check: &mut Check) -> Result<(), BadInput> {
        let rules = check.rules.of::<Settings>();
        written.default("gnosis", &mut self.gnosis, 1);
        written.default("wisdom", &mut self.wisdom, rules.wisdom.start);
        within("gnosis", self.gnosis, 1, MOST_DOTS)?;
        within("wisdom", self.wisdom, 0, MOST_DOTS)?;
        within("soul_stones", self.soul_stones, 0, MOST_DOTS)?;
        self.attributes.check("attributes")?;
        self.skills.check("skills")?;
        self.arcana.check("arcana")?;
        if matches!(written.arrival, Arrival::Converted) {
            self.convert(rules);
        }

        self.validate_person(written, check)?;

        if !written.keeps("lost_willpower") {
            within("lost_willpower", self.lost_willpower, 0, self.willpower_dots(rules))?;
        }
        let mana_max = self.charted(&rules.gnosis.mana_max);
        let willpower_max = self.willpower_max(rules);
        written.pool("mana", &mut self.mana, mana_max)?;
        written.pool("willpower", &mut self.willpower, willpower_max)?;
        self.validate_track(written.before::<Self>().map(|before| before.wounds), rules)?;
        self.validate_spells(written, check)?;
        self.validate_conditions(rules)?;
        for spell in &mut self.active {
            spell.left = spell.duration.left_of(spell.left);
        }
        self.convert_beats(BeatKind::Ordinary, rules);
        self.convert_beats(BeatKind::Arcane, rules);

        self.check_gnosis(check);
        self.check_arcana(check);
        self.check_traits(check);
        self.check_obsessions(check);
        self.check_legacy(check);
        self.check_inured(check);
        self.validate_casting(written, check)?;
        self.validate_contest(check)?;
        self.validate_growth(written, check)
    }

    fn validate_spells(&mut self, written: &Written, check: &Check) -> Result<(), BadInput> {
        for (key, spells) in [
            ("rotes", &mut self.rotes),
            ("own_rotes", &mut self.own_rotes),
            ("praxes", &mut self.praxes),
            ("inured", &mut self.inured),
            ("wisdom_lost_through", &mut self.wisdom_lost_through),
        ] {
            respell(key, Arc::make_mut(spells), check.library.of::<Spell>())?;
        }
        // Praxes that are written in count as free ones, as far as her Gnosis goes.
        let known = self.praxes.len() as u32;
        let most = self.free_praxes_due(check.rules.of());
        written.default("free_praxes", &mut self.free_praxes, known.min(most));
        if let Some(before) = written.before::<Self>().filter(|before| before.free_praxes == self.free_praxes) {
            let free = (self.free_praxes + known).saturating_sub(before.praxes.len() as u32);
            self.free_praxes = free.min(most.max(before.free_praxes));
        }
        Ok(())
    }
}

impl Mage {
    /// Brings her Mana and her Willpower down to their maximums.
    pub(crate) fn fit_pools(&mut self, resolution: &mut Resolution) {
        let rules = resolution.rules.of::<Settings>();
        let mana_max = self.charted(&rules.gnosis.mana_max);
        let willpower_max = self.willpower_max(rules);
        fit_pool(&self.name, "gathered Mana", &mut self.gathered, mana_max, resolution);
        fit_pool(&self.name, "Mana", &mut self.mana, mana_max - self.gathered, resolution);
        fit_pool(&self.name, "Willpower", &mut self.willpower, willpower_max, resolution);
    }
}
