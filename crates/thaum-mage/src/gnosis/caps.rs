//! The caps that Gnosis sets.

use std::cmp::Reverse;

use thaum_core::prelude::*;

use crate::{Arcanum, Mage, Settings, darkness::traits::MOST_DOTS, rule};

impl Mage {
    /// Moves dots from the highest Arcanum to Gnosis until the caps hold.
    pub(crate) fn convert(&mut self, rules: &Settings) {
        while self.gnosis < MOST_DOTS && self.arcana_over_cap(rules).next().is_some() {
            let first_to_give =
                |&(arcanum, dots): &(Arcanum, u32)| (Reverse(dots), self.is_ruling(arcanum, rules), arcanum);
            let Some((arcanum, dots)) = self.arcana.iter().min_by_key(first_to_give) else { return };
            *self.arcana.of_mut(arcanum) = dots - 1;
            self.gnosis += 1;
        }
    }

    fn arcana_over_cap(&self, rules: &Settings) -> impl Iterator<Item = (Arcanum, u32)> + use<> {
        let highest = self.charted(&rules.gnosis.highest_arcanum);
        let other = self.charted(&rules.gnosis.other_arcana);
        let top = self.arcana.iter().min_by_key(|&(_, dots)| Reverse(dots)).map(|(arcanum, _)| arcanum);
        self.arcana.iter().filter(move |&(arcanum, dots)| dots > if Some(arcanum) == top { highest } else { other })
    }

    /// The most Gnosis that her soul stones allow.
    pub(crate) fn top_gnosis(&self) -> u32 {
        MOST_DOTS.saturating_sub(self.soul_stones)
    }

    pub(crate) fn check_gnosis(&self, check: &mut Check) {
        let name = &self.name;
        let top = self.top_gnosis();
        if self.gnosis > top {
            let stones = Count(self.soul_stones, "soul stone");
            refuse!(
                check,
                rule::GNOSIS_RAISE,
                "With {stones}, {name}'s Gnosis is {top} at most.",
                "Each soul stone lowers the top by one."
            );
        }
    }

    pub(crate) fn check_arcana(&self, check: &mut Check) {
        let name = &self.name;
        let gnosis = self.gnosis;
        let rules = check.rules.of::<Settings>();
        let highest = self.charted(&rules.gnosis.highest_arcanum);
        let other = self.charted(&rules.gnosis.other_arcana);
        for (arcanum, dots) in self.arcana_over_cap(rules) {
            refuse!(
                check,
                rule::GNOSIS_ARCANA_CAP,
                "{arcanum} {dots} is too high for {name}: at Gnosis {gnosis} one Arcanum may reach {highest}, and the others {other}.",
                "Raise Gnosis first. A sheet from older rules can be converted as it is added."
            );
        }
    }

    pub(crate) fn check_traits(&self, check: &mut Check) {
        for (attribute, dots) in self.attributes.iter() {
            self.check_trait(attribute, dots, check);
            self.check_scoured(attribute, 0, check);
        }
        for (skill, dots) in self.skills.iter() {
            self.check_trait(skill, dots, check);
        }
    }

    pub(crate) fn check_trait(&self, word: impl std::fmt::Display, dots: u32, check: &mut Check) {
        let name = &self.name;
        let gnosis = self.gnosis;
        let most = self.charted(&check.rules.of::<Settings>().gnosis.trait_max);
        if dots > most {
            refuse!(
                check,
                rule::GNOSIS_TRAIT_CAP,
                "{word} {dots} is too high for {name}: Gnosis {gnosis} allows {most}.",
                "Raise Gnosis first."
            );
        }
    }

    pub(crate) fn check_obsessions(&self, check: &mut Check) {
        let name = &self.name;
        let gnosis = self.gnosis;
        let most = self.charted(&check.rules.of::<Settings>().gnosis.obsessions);
        if self.obsessions.len() > most as usize {
            let most = Count(most, "Obsession");
            refuse!(
                check,
                rule::GNOSIS_OBSESSIONS,
                "At Gnosis {gnosis}, {name} may hold {most}.",
                "Drop or fulfil one first."
            );
        }
    }

    pub(crate) fn check_legacy(&self, check: &mut Check) {
        let Some(legacy) = &self.legacy else { return };
        let name = &self.name;
        let gnosis = self.gnosis;
        let most = self.charted(&check.rules.of::<Settings>().gnosis.legacy_attainments);
        let count = legacy.attainments;
        let arcanum = legacy.arcanum;
        if count > most {
            let most = Count(most, "Legacy Attainment");
            refuse!(
                check,
                rule::GNOSIS_LEGACY,
                "At Gnosis {gnosis}, {name} may have {most}, not {count}.",
                "Raise Gnosis first."
            );
        }
        if count > self.arcana.of(arcanum) {
            refuse!(
                check,
                rule::GNOSIS_LEGACY,
                "{name} needs {arcanum} {count} for Attainment number {count}.",
                "Raise {arcanum} first."
            );
        }
    }
}
