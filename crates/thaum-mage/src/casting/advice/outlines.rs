//! The mixes of method, pace, Yantras and Attainments that are worth trying.

use std::collections::BTreeMap;

use thaum_core::prelude::*;

use crate::{
    Attainment, Casting, Method, Range, Settings, Use, Yantra,
    casting::{
        advice::ways::{Ways, either},
        parts::Parts,
        yantras::in_use::Yantras,
    },
};

/// Instant castings, or rituals.
struct Timing {
    instant: bool,
    /// The intervals to try.
    lengths: Vec<Option<Amount>>,
}

impl Ways<'_> {
    /// Each mix of Potency, Scale, method, pace, Yantras, primary factor, Attainments and Willpower, the plainest first.
    pub(super) fn outlines(&self) -> Result<Vec<Casting>, BadInput> {
        let mut outlines = Vec::new();
        for potency in self.potencies() {
            for &advanced_scale in self.scales() {
                self.add_outlines(&Casting { potency, advanced_scale, ..self.wanted.clone() }, &mut outlines)?;
            }
        }
        Ok(outlines)
    }

    /// The Potency that is stated, or else the one that it takes to get past every subject's Withstand.
    fn potencies(&self) -> Vec<Option<Amount>> {
        let landing = &self.stated.landing;
        let free = self.plain.intent.full_potency;
        if self.wanted.potency.is_some() || free > landing.highest_withstand() {
            return vec![self.wanted.potency];
        }
        let needed = Some(Amount::capped(landing.highest_withstand().saturating_add(1)));
        // What is free would look the better for leaving the toughest out. If it gets past nobody, it can only be the
        // better by an exceptional success, which gets past all.
        let gets_past_some = landing.targets.iter().any(|target| target.withstand < free);
        if gets_past_some { vec![needed] } else { vec![needed, None] }
    }

    /// The advanced table is worth trying once the standard one costs dice.
    fn scales(&self) -> &'static [bool] {
        let is_advanced = self.wanted.advanced_scale;
        if is_advanced || self.plain.intent.scale_step > 1 { either(is_advanced) } else { &[false] }
    }

    fn add_outlines(&self, factors: &Casting, outlines: &mut Vec<Casting>) -> Result<(), BadInput> {
        let uses = self.uses(factors);
        for method in self.methods() {
            for Timing { instant, lengths } in self.timings() {
                let paced = Casting { method, instant, ..factors.clone() };
                for yantras in self.yantra_sets(&paced)? {
                    let base = Casting { yantras, ..paced.clone() };
                    for &intervals in &lengths {
                        for uses in &uses {
                            self.add_variants(&Casting { intervals, uses: uses.clone(), ..base.clone() }, outlines);
                        }
                    }
                }
            }
        }
        Ok(())
    }

    /// The method that is stated, or else her usual one and each other that she has.
    fn methods(&self) -> Vec<Option<Method>> {
        let mut methods = vec![self.wanted.method];
        // Nothing on her sheet says that a Grimoire is at hand, so that method has to be asked for.
        for method in [Method::Improvised, Method::Praxis, Method::Rote, Method::OwnRote] {
            if self.wanted.method.is_none()
                && method != self.plain.method
                && self.mage.knows_as(method, &self.stated.spell)
            {
                methods.push(Some(method));
            }
        }
        methods
    }

    /// The pace that is stated, or else an instant casting and each length of ritual that adds a die.
    fn timings(&self) -> Vec<Timing> {
        let Casting { instant, intervals, .. } = *self.wanted;
        if instant || intervals.is_some() {
            return vec![Timing { instant, lengths: vec![intervals] }];
        }
        let mut lengths = vec![None];
        if !self.in_turns {
            let longest = self.canon.rules.of::<Settings>().casting.interval_bonus_max + 1;
            lengths.extend((2..=longest).map(|intervals| Some(Amount::capped(intervals))));
        }
        vec![Timing { instant: true, lengths: vec![None] }, Timing { instant: false, lengths }]
    }

    /// Adds `casting` with either primary factor, and with and without Willpower.
    fn add_variants(&self, casting: &Casting, outlines: &mut Vec<Casting>) {
        for &swap_primary in either(self.wanted.swap_primary) {
            for &willpower in either(self.wanted.willpower) {
                let mut variant = Casting { swap_primary, willpower, ..casting.clone() };
                self.pin(&mut variant);
                outlines.push(variant);
            }
        }
    }

    /// States the Potency and Duration that were left to their defaults, where this way would change those.
    fn pin(&self, casting: &mut Casting) {
        if casting.swap_primary != self.wanted.swap_primary {
            casting.potency.get_or_insert(Amount::capped(self.plain.intent.full_potency));
        }
        if casting.swap_primary != self.wanted.swap_primary || casting.uses(Attainment::ConditionalDuration) {
            casting.duration = Some(self.plain.duration);
        }
    }

    /// Each set of Attainments that she has, and that changes something beside the cost.
    fn uses(&self, factors: &Casting) -> Vec<Vec<Use>> {
        let plain = Casting { instant: self.wanted.intervals.is_none(), yantras: Vec::new(), ..factors.clone() };
        let effect = |casting: &Casting| self.tried(casting).map(|(plan, _)| (plan.pool, plan.reach_used));
        let helps = |used: &Use| {
            either(plain.swap_primary).iter().any(|&swap_primary| {
                let mut without = Casting { swap_primary, ..plain.clone() };
                self.pin(&mut without);
                let mut with = Casting { uses: [&plain.uses[..], &[*used]].concat(), ..without.clone() };
                self.pin(&mut with);
                effect(&with) != effect(&without)
            })
        };
        let mut sets = vec![self.wanted.uses.clone()];
        for &attainment in Attainment::ALL.iter().filter(|&&attainment| !self.wanted.uses(attainment)) {
            let uses: Vec<Use> =
                Use::all_of(attainment, &self.canon.rules.of::<Settings>().casting).into_iter().filter(helps).collect();
            for set in sets.clone() {
                sets.extend(uses.iter().map(|used| [&set[..], &[*used]].concat()));
            }
        }
        sets
    }

    /// Of the legal sets of Yantras that take the same turns and give the same relief, the one with the most dice.
    fn yantra_sets(&self, paced: &Casting) -> Result<Vec<Vec<Yantra>>, BadInput> {
        let at_hand = &self.wanted.yantras;
        let mut casting = paced.clone();
        let parts = Parts::new(&self.mage, &self.stated.spells, paced, &mut self.check().wordless());
        let mut best: BTreeMap<(u32, i64, bool), (i64, Vec<Yantra>)> = BTreeMap::new();
        for chosen in 0..1_u32 << at_hand.len() {
            casting.yantras.clear();
            casting.yantras.extend(
                at_hand
                    .iter()
                    .enumerate()
                    .filter(|(place, _)| chosen >> place & 1 == 1)
                    .map(|(_, yantra)| yantra.clone()),
            );
            let mut check = self.check().wordless();
            let Yantras { dice, relief, turns, has_sympathy } =
                Yantras::new(&self.mage, &casting, &parts, self.plain.duration, &mut check)?;
            let has_sympathy = has_sympathy && casting.range == Some(Range::Sympathetic);
            let key = (if paced.instant { turns.max(1) } else { 0 }, -relief.total(), has_sympathy);
            if check.refusals() == 0 && best.get(&key).is_none_or(|(most, _)| dice.total() > *most) {
                best.insert(key, (dice.total(), casting.yantras.clone()));
            }
        }
        Ok(best.into_values().map(|(_, yantras)| yantras).collect())
    }
}
