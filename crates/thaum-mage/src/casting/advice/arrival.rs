//! What stands between a casting and its taking effect, beside its own roll: counterspells, Withstand and contact.

use rustc_hash::FxHashMap;
use thaum_core::{
    dice::{Dice, Walker},
    prelude::*,
};

use crate::{
    Benefit, CastPlan, Damage, Mage, Primary,
    casting::{advice::ways::Ways, landing::Landing},
    contest::counter::try_counters,
    darkness::health::Health,
};

/// The Potency that meets Withstand after each kind of success, up to what gets past every subject.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Strength {
    pub ordinary: u32,
    pub exceptional: u32,
}

impl Strength {
    pub fn of(plan: &CastPlan, landing: &Landing) -> Self {
        let enough = landing.highest_withstand().saturating_add(1);
        let potency = plan.intent.full_potency;
        let exceptional = match (plan.benefit(landing), plan.primary) {
            (Some(Benefit::Withstand), _) => enough,
            (Some(Benefit::Step), Primary::Potency) => potency + 1,
            _ => potency,
        };
        Self { ordinary: potency.min(enough), exceptional: exceptional.min(enough) }
    }
}

/// The chances that are the same for every way to cast, each walked once.
pub(crate) struct Arrivals<'a> {
    ways: &'a Ways<'a>,
    /// That no counterspell stops it.
    pub uncountered: f64,
    /// That it misses each subject, by the wounds that containing has just dealt her.
    misses: FxHashMap<u32, Vec<f64>>,
}

impl<'a> Arrivals<'a> {
    pub fn new(ways: &'a Ways<'a>, walker: &mut Walker) -> Result<Self, Halt> {
        let mut countered = 0.0;
        walker.walk(|walker| {
            let mut state = ways.mage.state.clone();
            if try_counters(&mut state, ways.mage.place, &ways.stated.landing.arcana, &mut resolution(ways, walker))? {
                countered += walker.chance();
            }
            Ok::<_, Halt>(())
        })?;
        Ok(Self { ways, uncountered: 1.0 - countered, misses: FxHashMap::default() })
    }

    /// As many of these wounds as can bear on a `contact` roll.
    pub fn felt(&self, wounds: u32) -> u32 {
        if self.ways.stated.landing.targets.iter().any(|target| target.contact.is_some()) { wounds } else { 0 }
    }

    /// The chance that a spell of this Potency, once cast, takes effect.
    pub fn chance(&mut self, potency: u32, wounds: u32, walker: &mut Walker) -> Result<f64, Halt> {
        let landing = &self.ways.stated.landing;
        if !landing.has_subjects() {
            return Ok(if potency > landing.plain_withstand { 1.0 } else { 0.0 });
        }
        let wounds = self.felt(wounds);
        if !self.misses.contains_key(&wounds) {
            self.misses.insert(wounds, self.walk_misses(wounds, walker)?);
        }
        let mut affects_nobody = 1.0;
        for (target, miss) in landing.targets.iter().zip(&self.misses[&wounds]) {
            if potency > target.withstand {
                affects_nobody *= miss;
            }
        }
        Ok(1.0 - affects_nobody)
    }

    fn walk_misses(&self, wounds: u32, walker: &mut Walker) -> Result<Vec<f64>, Halt> {
        let ways = self.ways;
        let mut misses = Vec::new();
        for target in &ways.stated.landing.targets {
            let mut miss = 0.0;
            walker.walk(|walker| {
                let mut state = ways.mage.state.clone();
                let mut resolution = resolution(ways, walker);
                state.party::<Mage>(ways.mage.place).hurt(wounds, Damage::Bashing.resistant(), &mut resolution);
                if !ways.stated.landing.reaches(target, &mut state, &mut resolution)? {
                    miss += walker.chance();
                }
                Ok::<_, Halt>(())
            })?;
            misses.push(miss);
        }
        Ok(misses)
    }
}

fn resolution<'r>(ways: &Ways<'r>, dice: &'r mut dyn Dice) -> Resolution<'r> {
    let mut resolution = Resolution::new(ways.canon, dice, None);
    resolution.in_turns = ways.in_turns;
    resolution
}
