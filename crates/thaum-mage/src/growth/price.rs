//! Paying with Experience.

use std::fmt;

use thaum_core::{input::within, prelude::*};

use crate::{Mage, rule};

/// What something costs, and which kinds of Experience pay.
#[derive(Clone, Copy)]
pub(crate) enum Price {
    Ordinary(u32),
    Arcane(u32),
    Either(u32),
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
    /// Checks that she can pay `price`. Arcane Experiences go first, unless `from_arcane` says how many.
    pub(crate) fn afford(
        &self,
        price: Price,
        from_arcane: Option<Amount>,
        check: &mut Check,
    ) -> Result<Outlay, BadInput> {
        let (cost, least, most) = match price {
            Price::Ordinary(cost) => (cost, 0, 0),
            Price::Arcane(cost) => (cost, cost, cost),
            Price::Either(cost) => (cost, 0, cost),
        };
        let arcane = from_arcane.map_or(self.arcane_experiences.clamp(least, most), Amount::get);
        within("from_arcane", arcane, least, most)?;
        let outlay = Outlay { ordinary: cost - arcane, arcane };
        let name = &self.name;
        let has = self.experiences;
        let has_arcane = self.arcane_experiences;
        if outlay.ordinary > has || outlay.arcane > has_arcane {
            let price = if from_arcane.is_some() { outlay.to_string() } else { price.to_string() };
            refuse!(
                check,
                rule::EXPERIENCE_COST,
                "That costs {price}. {name} has {has} ordinary and {has_arcane} Arcane.",
                "Earn more Beats first."
            );
        }
        Ok(outlay)
    }

    pub(crate) fn spend_experience(&mut self, outlay: Outlay) {
        self.experiences = self.experiences.saturating_sub(outlay.ordinary);
        self.arcane_experiences = self.arcane_experiences.saturating_sub(outlay.arcane);
    }
}
