//! Paying with Experience.

use std::fmt;

use thaum_core::{input::within, prelude::*};

use crate::{Beat, Mage, Settings, rule};

/// What something costs, and which kinds of Experience pay.
#[derive(Clone, Copy)]
pub(crate) enum Price {
    Ordinary(u32),
    Arcane(u32),
    Either(u32),
}

impl Price {
    /// Its cost, and the least and the most of that which Arcane Experiences may pay.
    pub(super) fn parts(self) -> (u32, u32, u32) {
        match self {
            Self::Ordinary(cost) => (cost, 0, 0),
            Self::Arcane(cost) => (cost, cost, cost),
            Self::Either(cost) => (cost, 0, cost),
        }
    }
}

impl fmt::Display for Price {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Ordinary(0) | Self::Arcane(0) | Self::Either(0) => f.write_str("free"),
            Self::Ordinary(cost) => Count(cost, "Experience").fmt(f),
            Self::Arcane(cost) => Count(cost, "Arcane Experience").fmt(f),
            Self::Either(cost) => write!(f, "{} of either kind", Count(cost, "Experience")),
        }
    }
}

/// The Experiences that meet a price.
#[derive(Clone, Copy)]
pub(crate) struct Outlay {
    ordinary: u32,
    arcane: u32,
}

impl fmt::Display for Outlay {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (Count(self.ordinary, "Experience"), Count(self.arcane, "Arcane Experience")) {
            (Count(0, _), Count(0, _)) => f.write_str("nothing"),
            (only, Count(0, _)) | (Count(0, _), only) => only.fmt(f),
            (ordinary, arcane) => write!(f, "{ordinary} and {arcane}"),
        }
    }
}

impl Mage {
    /// How she would pay `price`. Arcane Experiences go first, unless `from_arcane` says how many.
    pub(super) fn outlay_for(&self, price: Price, from_arcane: Option<Amount>) -> Result<Outlay, BadInput> {
        let (cost, least, most) = price.parts();
        let arcane = from_arcane.map_or(self.arcane_experiences.clamp(least, most), Amount::get);
        within("from_arcane", arcane, least, most)?;
        Ok(Outlay { ordinary: cost - arcane, arcane })
    }

    /// The part of `outlay` that she does not have, if any.
    pub(super) fn short_of(&self, outlay: Outlay) -> Option<Outlay> {
        let ordinary = outlay.ordinary.saturating_sub(self.experiences);
        let arcane = outlay.arcane.saturating_sub(self.arcane_experiences);
        (ordinary + arcane > 0).then_some(Outlay { ordinary, arcane })
    }

    /// The Beats that make up what she is `short` of one kind of Experience.
    fn beats_for(&self, short: Outlay, rules: &Settings) -> Draft {
        let arcane = short.arcane > 0;
        let (experiences, held) = if arcane { (short.arcane, self.arcane_beats) } else { (short.ordinary, self.beats) };
        let amount = Amount::capped((experiences * rules.experience.beats_each).saturating_sub(held));
        Action::new(Beat { name: self.name.clone(), amount: Some(amount), arcane }).draft()
    }

    /// Checks that she can pay `price`, as [`Self::outlay_for`] splits it.
    pub(crate) fn afford(
        &self,
        price: Price,
        from_arcane: Option<Amount>,
        check: &mut Check,
    ) -> Result<Outlay, BadInput> {
        let outlay = self.outlay_for(price, from_arcane)?;
        let rules = check.rules.of::<Settings>();
        let name = &self.name;
        let has = self.experiences;
        let has_arcane = self.arcane_experiences;
        if let Some(short) = self.short_of(outlay) {
            let price = if from_arcane.is_some() { outlay.to_string() } else { price.to_string() };
            refuse!(
                check,
                rule::EXPERIENCE_COST,
                "That costs {price}. {name} has {has} ordinary and {has_arcane} Arcane.",
                "Earn more Beats first.",
                self.beats_for(short, rules)
            );
        }
        Ok(outlay)
    }

    pub(crate) fn spend_experience(&mut self, outlay: Outlay) {
        self.experiences = self.experiences.saturating_sub(outlay.ordinary);
        self.arcane_experiences = self.arcane_experiences.saturating_sub(outlay.arcane);
    }
}
