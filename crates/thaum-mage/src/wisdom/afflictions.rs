//! Attacks on the soul, which lower Wisdom for a time.

use thaum_core::{Span, prelude::*};

use crate::{
    Mage, Settings,
    effects::{effect::Stat, under::shift},
};

/// An attack on the soul, while it lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Affliction {
    pub dots: u32,
    /// Seconds until it wears off.
    pub left: Seconds,
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub id: ThingId,
    /// Whether it comes from a secret action.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[schemars(extend("x-written" = "never"))]
    pub secret: bool,
}

impl Mage {
    /// Wisdom, less what afflicts it.
    pub fn effective_wisdom(&self, rules: &Settings) -> u32 {
        let by_spells = shift(&self.under, |stat| stat == Stat::Wisdom).unsigned_abs() as u32;
        let mut lowered = self.wisdom.saturating_sub(by_spells);
        for affliction in &self.afflictions {
            lowered = lowered.saturating_sub(affliction.dots);
        }
        lowered.max(rules.wisdom.afflicted_floor.max(1).min(self.wisdom))
    }

    pub(crate) fn elapse_for_afflictions(&mut self, seconds: Seconds, resolution: &mut Resolution) {
        for affliction in &mut self.afflictions {
            affliction.left = affliction.left.saturating_sub(seconds);
        }
        for affliction in self.afflictions.extract_if(.., |affliction| affliction.left == 0) {
            resolution.secretly(affliction.secret, |resolution| {
                note!(resolution, "affliction-ended", "An attack on {}'s soul wears off.", self.name);
            });
        }
    }
}

/// Lower a mage's effective Wisdom for a time
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Afflict {
    /// The mage
    pub name: Name,
    /// By how many dots
    #[arg(value_name = "N")]
    pub dots: Amount,
    /// For how long, such as 2 hours or 1 day
    #[arg(long = "for")]
    pub duration: Span,
}

impl SheetAction for Afflict {
    type Actor = Mage;

    fn plan<'a>(&'a self, mage: Found<Mage>, _: &mut Check<'a>) -> Planned<'a> {
        let dots = self.dots.get();
        let left = self.duration.seconds();
        Ok(mage.surely(move |mage, resolution| {
            if dots > 0 && left > 0 {
                mage.afflictions.push(Affliction { dots, left, id: ThingId::default(), secret: false });
            }
            let wisdom = mage.effective_wisdom(resolution.rules.of());
            note!(
                resolution,
                "afflicted",
                "{}'s soul is attacked: Wisdom counts as {wisdom}, for {}.",
                mage.name,
                Lasting(left)
            );
        }))
    }

    fn candidates(mage: Found<Mage>, _: &Canon) -> Vec<Self> {
        vec![Self { name: mage.name.clone(), dots: Amount::ONE, duration: Span::ONE_TURN }]
    }
}
