//! The ways to cast that nothing else beats.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;
use thaum_rules::{
    Canon, Halt, Play, Seconds, State,
    dice::{Hand, Style},
    mage::{
        Cast, CastPlan, Casting,
        casting::{Advise, Ways},
    },
};

use crate::Walker;

/// How many rolls one piece of advice may walk.
const BUDGET: u64 = 60_000_000;
/// Chances that are closer than this count as equal.
const GRAIN: f64 = 1e-11;

/// What the dice of a casting come to, on average.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Prospect {
    /// Exceptional successes included.
    pub success: f64,
    /// Of an anomaly or a Paradox Condition.
    pub paradox_chance: f64,
    /// Expected, from containing.
    pub wounds: f64,
}

/// One way to cast.
#[derive(Clone, Debug)]
pub struct Way {
    pub cast: Cast,
    pub prospect: Prospect,
    pub mana: u32,
    pub willpower: u32,
    pub takes: Seconds,
    /// What it is the best of all ways at: `surest`, `safest`, `cheapest`, `fastest`.
    pub labels: Vec<&'static str>,
}

/// The six things that ways are compared by. Less is better in each.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct Costs([u64; 6]);

impl Costs {
    fn of(prospect: Prospect, casting: &Casting, plan: &CastPlan) -> Self {
        let grains = |amount: f64| (amount / GRAIN).round() as u64;
        let Prospect { success, paradox_chance, wounds } = prospect;
        Self([
            grains(1.0 - success),
            grains(paradox_chance),
            grains(wounds),
            plan.mana.into(),
            casting.willpower.into(),
            plan.takes,
        ])
    }

    /// Rounding may have put equal chances one grain apart.
    fn is_no_worse_than(self, other: Self) -> bool {
        (0..6).all(|place| self.0[place] <= other.0[place] + u64::from(place < 3))
    }

    fn ranked_by(self, order: [usize; 6]) -> [u64; 6] {
        order.map(|place| self.0[place])
    }
}

/// For each label, the order in which the costs decide it.
const LABELS: [(&str, [usize; 6]); 4] = [
    ("surest", [0, 1, 2, 3, 4, 5]),
    ("safest", [1, 2, 0, 3, 4, 5]),
    ("cheapest", [3, 4, 0, 1, 2, 5]),
    ("fastest", [5, 0, 1, 2, 3, 4]),
];

/// Walks each set of pools once.
struct Scales<'a> {
    ways: &'a Ways<'a>,
    canon: &'a Canon,
    walker: Walker,
    known: FxHashMap<(Option<Hand>, bool, i64, Style), Prospect>,
}

impl Scales<'_> {
    fn weigh(&mut self, plan: &CastPlan) -> Result<Prospect, Halt> {
        let key = (
            plan.pools.paradox.as_ref().map(|pool| pool.hand()),
            plan.pools.contains,
            plan.pool.max(0),
            plan.pools.spell.style,
        );
        if let Some(&known) = self.known.get(&key) {
            return Ok(known);
        }
        let mut prospect = Prospect::default();
        self.walker.walk(|walker| {
            let thrown = self.ways.throw(plan, &mut Play::new(self.canon, walker, None))?;
            let chance = walker.chance();
            prospect.success += if thrown.spell.succeeded() { chance } else { 0.0 };
            prospect.paradox_chance += if thrown.anomaly > 0 || thrown.severity > 0 { chance } else { 0.0 };
            prospect.wounds += chance * f64::from(thrown.wounds);
            Ok(())
        })?;
        self.known.insert(key, prospect);
        Ok(prospect)
    }

    /// Takes out of `casting` each Yantra that adds nothing.
    fn trim(&mut self, casting: &mut Casting, costs: Costs) -> Result<(), Halt> {
        for place in (0..casting.yantras.len()).rev() {
            let yantra = casting.yantras.remove(place);
            let without = self
                .ways
                .plan(casting)
                .map(|plan| self.weigh(&plan).map(|it| Costs::of(it, casting, &plan)))
                .transpose()?;
            if without != Some(costs) {
                casting.yantras.insert(place, yantra);
            }
        }
        Ok(())
    }
}

/// Every way that no other beats on all six counts, the likeliest first. Of equal ways, the plainest stands for all.
pub fn advise(advise: &Advise, state: &State, canon: &Canon) -> Result<Vec<Way>, Halt> {
    let ways = Ways::new(advise, state, canon)?;
    let mut scales = Scales { ways: &ways, canon, walker: Walker::new(BUDGET), known: FxHashMap::default() };
    let mut front: Vec<(Costs, Prospect, Casting)> = Vec::new();
    ways.each(|casting, plan| {
        let prospect = scales.weigh(plan)?;
        let costs = Costs::of(prospect, casting, plan);
        if !front.iter().rev().any(|(other, ..)| other.is_no_worse_than(costs)) {
            front.retain(|(other, ..)| !costs.is_no_worse_than(*other));
            front.push((costs, prospect, casting.clone()));
        }
        Ok(())
    })?;
    front.sort_by_key(|(costs, ..)| *costs);
    let best = LABELS.map(|(label, order)| {
        (label, front.iter().map(|way| way.0).max_by_key(|costs| Reverse(costs.ranked_by(order))))
    });
    let way = |(costs, prospect, mut casting): (Costs, Prospect, Casting)| {
        scales.trim(&mut casting, costs)?;
        let (labels, [.., mana, willpower, takes]) =
            (best.iter().filter(|(_, best)| *best == Some(costs)).map(|(label, _)| *label), costs.0);
        Ok(Way {
            cast: ways.cast(casting),
            prospect,
            mana: mana as u32,
            willpower: willpower as u32,
            takes,
            labels: labels.collect(),
        })
    };
    front.into_iter().map(way).collect()
}
