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

/// What she can add to an outline for more dice, and which changes nothing else but its time and Willpower.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    pub intervals: Option<Amount>,
    pub willpower: bool,
}

/// What is done with each outline.
type Visit<'v> = &'v mut dyn FnMut(&mut Casting) -> Result<(), Halt>;

impl Ways<'_> {
    /// Shows `visit` each mix of Potency, Scale, method, pace, Yantras, Attainments and primary factor, the plainest first.
    pub(super) fn each_outline(&self, visit: Visit) -> Result<(), Halt> {
        for potency in self.potencies() {
            for &advanced_scale in self.scales() {
                self.each_with_factors(&Casting { potency, advanced_scale, ..self.wanted.clone() }, visit)?;
            }
        }
        Ok(())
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

    fn each_with_factors(&self, factors: &Casting, visit: Visit) -> Result<(), Halt> {
        let uses = self.uses(factors);
        for method in self.methods() {
            for &instant in self.paces() {
                let paced = Casting { method, instant, ..factors.clone() };
                for yantras in self.yantra_sets(&paced)? {
                    let base = Casting { yantras, ..paced.clone() };
                    for uses in &uses {
                        for &swap_primary in either(self.wanted.swap_primary) {
                            let mut outline = Casting { swap_primary, uses: uses.clone(), ..base.clone() };
                            self.pin(&mut outline);
                            visit(&mut outline)?;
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

    /// Whether it is instant: as is stated, or else both ways.
    fn paces(&self) -> &'static [bool] {
        match self.wanted {
            Casting { instant: true, .. } => &[true],
            Casting { intervals: Some(_), .. } => &[false],
            _ => &[true, false],
        }
    }

    /// Each length of ritual that adds a die, with and without Willpower, as far as those are open. The least is first.
    pub(super) fn efforts(&self, instant: bool) -> Vec<Effort> {
        let mut lengths = vec![self.wanted.intervals];
        if !instant && self.wanted.intervals.is_none() && !self.in_turns {
            let longest = self.canon.rules.of::<Settings>().casting.interval_bonus_max + 1;
            lengths.extend((2..=longest).map(|intervals| Some(Amount::capped(intervals))));
        }
        let mut efforts = Vec::new();
        for intervals in lengths {
            efforts.extend(either(self.wanted.willpower).iter().map(|&willpower| Effort { intervals, willpower }));
        }
        efforts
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
        let mut is_refused = vec![false; 1 << at_hand.len()];
        for chosen in 0..is_refused.len() {
            // One more Yantra mends no refusal.
            if (0..at_hand.len()).any(|place| is_refused[chosen & !(1 << place)]) {
                is_refused[chosen] = true;
                continue;
            }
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
            is_refused[chosen] = check.refusals() > 0;
            if !is_refused[chosen] && best.get(&key).is_none_or(|(most, _)| dice.total() > *most) {
                best.insert(key, (dice.total(), casting.yantras.clone()));
            }
        }
        Ok(best.into_values().map(|(_, yantras)| yantras).collect())
    }
}
