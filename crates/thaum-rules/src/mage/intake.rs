//! Completing and checking a written mage's sheet, and the caps that Gnosis sets.

use std::{cmp::Reverse, sync::Arc};

use super::{Arcanum, Mage, Settings, experience::BeatKind, traits::MOST_DOTS};
use crate::{
    BadInput, Check,
    input::within,
    library::respell,
    play::Count,
    sheet::{Draft, Intake},
};

impl Mage {
    pub(crate) fn complete(&mut self, draft: &Draft, check: &mut Check) -> Result<(), BadInput> {
        let rules = &check.rules.mage;
        draft.default("gnosis", &mut self.gnosis, 1);
        draft.default("wisdom", &mut self.wisdom, rules.wisdom.start);
        within("gnosis", self.gnosis, 1, MOST_DOTS)?;
        within("wisdom", self.wisdom, 0, MOST_DOTS)?;
        within("soul_stones", self.soul_stones, 0, MOST_DOTS)?;
        self.attributes.check("attributes")?;
        self.skills.check("skills")?;
        self.arcana.check("arcana")?;
        if matches!(draft.intake, Intake::Converted) {
            self.convert(rules);
        }

        let dots = self.willpower_dots();
        within("lost_willpower", self.lost_willpower, 0, dots)?;
        let (mana_max, willpower_max) = (self.charted(&rules.gnosis.mana_max), self.willpower_max());
        draft.pool("mana", &mut self.mana, mana_max)?;
        draft.pool("willpower", &mut self.willpower, willpower_max)?;
        self.complete_wounds(draft, rules)?;
        self.complete_spells(draft, check)?;
        self.complete_conditions(rules)?;
        self.active.iter_mut().for_each(|spell| spell.left = spell.duration.left_of(spell.left));
        self.convert_beats(BeatKind::Ordinary, rules);
        self.convert_beats(BeatKind::Arcane, rules);

        self.check_gnosis(check);
        self.check_arcana(check);
        self.check_traits(check);
        self.check_obsessions(check);
        self.check_legacy(check);
        self.check_inured(check);
        Ok(())
    }

    fn complete_wounds(&mut self, draft: &Draft, rules: &Settings) -> Result<(), BadInput> {
        let (wounds, health) = (self.wounds.total(), self.health(rules));
        if wounds > health {
            return Err(
                BadInput::new(format!("{wounds} wounds do not fit in {health} Health. Give fewer.")).at("wounds")
            );
        }
        if wounds == 0 || draft.before::<Self>().is_some_and(|before| wounds > before.wounds.total()) {
            self.healing = 0;
        }
        Ok(())
    }

    fn complete_spells(&mut self, draft: &Draft, check: &Check) -> Result<(), BadInput> {
        for (key, spells) in [
            ("rotes", &mut self.rotes),
            ("own_rotes", &mut self.own_rotes),
            ("praxes", &mut self.praxes),
            ("inured", &mut self.inured),
            ("wisdom_lost_through", &mut self.wisdom_lost_through),
        ] {
            respell(key, Arc::make_mut(spells), &check.library.mage_spells)?;
        }
        // Praxes that are written in count as free ones, as far as her Gnosis goes.
        let (known, most) = (self.praxes.len() as u32, self.free_praxes_due(&check.rules.mage));
        draft.default("free_praxes", &mut self.free_praxes, known.min(most));
        if let Some(before) = draft.before::<Self>().filter(|before| before.free_praxes == self.free_praxes) {
            let free = (self.free_praxes + known).saturating_sub(before.praxes.len() as u32);
            self.free_praxes = free.min(most.max(before.free_praxes));
        }
        Ok(())
    }

    /// Moves dots from the highest Arcanum to Gnosis until the caps hold.
    fn convert(&mut self, rules: &Settings) {
        while self.gnosis < MOST_DOTS && self.arcana_over_cap(rules).next().is_some() {
            let first_to_give =
                |&(arcanum, dots): &(Arcanum, u32)| (Reverse(dots), self.is_ruling(arcanum, rules), arcanum);
            let Some((arcanum, dots)) = self.arcana.iter().min_by_key(first_to_give) else { return };
            *self.arcana.of_mut(arcanum) = dots - 1;
            self.gnosis += 1;
        }
    }

    fn arcana_over_cap(&self, rules: &Settings) -> impl Iterator<Item = (Arcanum, u32)> + use<> {
        let (highest, other) = (self.charted(&rules.gnosis.highest_arcanum), self.charted(&rules.gnosis.other_arcana));
        let top = self.arcana.iter().min_by_key(|&(_, dots)| Reverse(dots)).map(|(arcanum, _)| arcanum);
        self.arcana.iter().filter(move |&(arcanum, dots)| dots > if Some(arcanum) == top { highest } else { other })
    }

    pub(super) fn check_gnosis(&self, check: &mut Check) {
        let (name, top) = (&self.name, MOST_DOTS.saturating_sub(self.soul_stones));
        if self.gnosis > top {
            let stones = Count(self.soul_stones, "soul stone");
            refuse!(
                check,
                GnosisRaise,
                "With {stones}, {name}'s Gnosis is {top} at most.",
                "Each soul stone lowers the top by one."
            );
        }
    }

    pub(super) fn check_arcana(&self, check: &mut Check) {
        let (name, gnosis, rules) = (&self.name, self.gnosis, &check.rules.mage);
        let (highest, other) = (self.charted(&rules.gnosis.highest_arcanum), self.charted(&rules.gnosis.other_arcana));
        for (arcanum, dots) in self.arcana_over_cap(rules) {
            refuse!(
                check,
                GnosisArcanaCap,
                "{arcanum} {dots} is too high for {name}: at Gnosis {gnosis} one Arcanum may reach {highest}, and the others {other}.",
                "Raise Gnosis first. A sheet from older rules can come in by `add --convert`."
            );
        }
    }

    fn check_traits(&self, check: &mut Check) {
        for (attribute, dots) in self.attributes.iter() {
            self.check_trait(attribute, dots, check);
            self.check_scoured(attribute, 0, check);
        }
        self.skills.iter().for_each(|(skill, dots)| self.check_trait(skill, dots, check));
    }

    pub(super) fn check_trait(&self, word: impl std::fmt::Display, dots: u32, check: &mut Check) {
        let (name, gnosis, most) = (&self.name, self.gnosis, self.charted(&check.rules.mage.gnosis.trait_max));
        if dots > most {
            refuse!(
                check,
                GnosisTraitCap,
                "{word} {dots} is too high for {name}: Gnosis {gnosis} allows {most}.",
                "Raise Gnosis first."
            );
        }
    }

    pub(super) fn check_obsessions(&self, check: &mut Check) {
        let (name, gnosis, most) = (&self.name, self.gnosis, self.charted(&check.rules.mage.gnosis.obsessions));
        if self.obsessions.len() > most as usize {
            let most = Count(most, "Obsession");
            refuse!(
                check,
                GnosisObsessions,
                "At Gnosis {gnosis}, {name} may hold {most}.",
                "Drop or fulfil one first."
            );
        }
    }

    pub(super) fn check_legacy(&self, check: &mut Check) {
        let Some(legacy) = &self.legacy else { return };
        let (name, gnosis, most) = (&self.name, self.gnosis, self.charted(&check.rules.mage.gnosis.legacy_attainments));
        let (count, arcanum) = (legacy.attainments, legacy.arcanum);
        if count > most {
            let most = Count(most, "Legacy Attainment");
            refuse!(
                check,
                GnosisLegacy,
                "At Gnosis {gnosis}, {name} may have {most}, not {count}.",
                "Raise Gnosis first."
            );
        }
        if count > self.arcana.of(arcanum) {
            refuse!(
                check,
                GnosisLegacy,
                "{name} needs {arcanum} {count} for Attainment number {count}.",
                "Raise {arcanum} first."
            );
        }
    }

    pub(super) fn check_inured(&self, check: &mut Check) {
        let (name, gnosis) = (&self.name, self.gnosis);
        let most = gnosis * check.rules.mage.hubris.inured_per_gnosis;
        if self.inured.len() > most as usize {
            let most = Count(most, "spell");
            refuse!(check, InureLimit, "At Gnosis {gnosis}, {name} may be inured to {most}.", "Raise Gnosis first.");
        }
    }
}
