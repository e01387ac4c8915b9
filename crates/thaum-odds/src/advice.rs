//! The ways to cast that nothing else beats.

use std::{cmp::Reverse, collections::BTreeMap, rc::Rc};

use rustc_hash::FxHashMap;
use thaum_rules::{
    Canon, Halt, Play, Seconds, State,
    dice::Hand,
    mage::{
        Cast, CastPlan, Casting,
        casting::{Advise, Bearing, Struck, Ways},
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
        // Stopping at the first miss is slower, as the processor cannot predict where it will be.
        (0..6).fold(true, |all, place| all & (self.0[place] <= other.0[place] + u64::from(place < 3)))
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

/// A Paradox pool, if one is due, and whether she contains it.
type Risk = (Option<Hand>, bool);

/// What the rolls before the spell's come to.
struct Lead {
    wounds: f64,
    /// One of each kind of result that the spell's roll can tell apart, with the chance of that kind.
    results: Vec<(Struck, f64)>,
}

/// Walks each Paradox pool once, and each spell pool once after each kind of result.
struct Scales<'a> {
    ways: &'a Ways<'a>,
    canon: &'a Canon,
    walker: Walker,
    leads: FxHashMap<Risk, Rc<Lead>>,
    attempts: FxHashMap<(Hand, Bearing), Prospect>,
    known: FxHashMap<(Risk, Hand), Prospect>,
}

impl Scales<'_> {
    fn lead(&mut self, risk: Risk, plan: &CastPlan) -> Result<Rc<Lead>, Halt> {
        if let Some(known) = self.leads.get(&risk) {
            return Ok(Rc::clone(known));
        }
        let (mut wounds, mut results) = (0.0, BTreeMap::new());
        self.walker.walk(|walker| {
            let struck = self.ways.throw_paradox(plan, &mut Play::new(self.canon, walker, None))?;
            wounds += walker.chance() * f64::from(struck.wounds);
            results.entry(struck.bearing()).or_insert((struck, 0.0)).1 += walker.chance();
            Ok(())
        })?;
        let lead = Rc::new(Lead { wounds, results: results.into_values().collect() });
        self.leads.insert(risk, Rc::clone(&lead));
        Ok(lead)
    }

    /// What the spell's roll comes to after `struck`, which has dealt any wounds.
    fn attempt(&mut self, hand: Hand, struck: Struck, plan: &CastPlan) -> Result<Prospect, Halt> {
        let attempt = (hand, struck.bearing());
        if let Some(&known) = self.attempts.get(&attempt) {
            return Ok(known);
        }
        let mut prospect = Prospect::default();
        self.walker.walk(|walker| {
            let thrown = plan.pools.throw_spell(None, struck, &mut Play::new(self.canon, walker, None))?;
            let chance = walker.chance();
            prospect.success += if thrown.spell.succeeded() { chance } else { 0.0 };
            prospect.paradox_chance += if thrown.anomaly > 0 || thrown.severity > 0 { chance } else { 0.0 };
            Ok(())
        })?;
        self.attempts.insert(attempt, prospect);
        Ok(prospect)
    }

    fn weigh(&mut self, plan: &CastPlan) -> Result<Prospect, Halt> {
        let risk = (plan.pools.paradox.as_ref().map(|pool| pool.hand()), plan.pools.contains);
        let key = (risk, plan.pools.spell.hand());
        if let Some(&known) = self.known.get(&key) {
            return Ok(known);
        }
        let lead = self.lead(risk, plan)?;
        let mut prospect = Prospect { wounds: lead.wounds, ..Prospect::default() };
        for &(struck, reached) in &lead.results {
            let after = self.attempt(key.1, struck, plan)?;
            prospect.success += reached * after.success;
            prospect.paradox_chance += reached * after.paradox_chance;
        }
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
    let mut scales = Scales {
        ways: &ways,
        canon,
        walker: Walker::new(BUDGET),
        leads: FxHashMap::default(),
        attempts: FxHashMap::default(),
        known: FxHashMap::default(),
    };
    let mut front: Vec<(Costs, Box<(Prospect, Casting)>)> = Vec::new();
    ways.each(|casting, plan| {
        let prospect = scales.weigh(plan)?;
        let costs = Costs::of(prospect, casting, plan);
        if let Some(place) = front.iter().rposition(|(other, ..)| other.is_no_worse_than(costs)) {
            // What beats one way tends to beat the next, so it goes to where the search starts.
            front[place..].rotate_left(1);
        } else {
            front.retain(|(other, ..)| !costs.is_no_worse_than(*other));
            front.push((costs, Box::new((prospect, casting.clone()))));
        }
        Ok(())
    })?;
    front.sort_by_key(|(costs, ..)| *costs);
    let best = LABELS.map(|(label, order)| {
        (label, front.iter().map(|way| way.0).max_by_key(|costs| Reverse(costs.ranked_by(order))))
    });
    let way = |(costs, way): (Costs, Box<(Prospect, Casting)>)| {
        let (prospect, mut casting) = *way;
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
