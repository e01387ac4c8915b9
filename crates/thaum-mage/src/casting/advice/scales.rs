//! Weighing a way to cast: what its dice come to.

use std::{collections::BTreeMap, rc::Rc};

use rustc_hash::FxHashMap;
use thaum_core::{
    dice::{DiceSpec, Walker},
    prelude::*,
};

use crate::{
    CastPlan, Casting,
    casting::{
        advice::{
            arrival::{Arrivals, Strength},
            costs::Costs,
            ways::Ways,
        },
        throws::{Bearing, Struck},
    },
};

/// How many rolls one piece of advice may walk.
const BUDGET: u64 = 60_000_000;

/// What the dice of a casting come to, on average.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Prospect {
    /// That it takes effect.
    pub success: f64,
    /// Of an anomaly or a Paradox Condition.
    pub paradox_chance: f64,
    /// Expected, from containing.
    pub wounds: f64,
}

/// A Paradox pool, if one is due, and whether she contains it.
type ParadoxRoll = (Option<DiceSpec>, bool);

/// What the rolls before the spell's come to.
struct Lead {
    wounds: f64,
    /// One of each kind of result that the later rolls can tell apart, with the chance of that kind.
    results: Vec<(Struck, f64)>,
}

/// What the spell's own roll comes to.
#[derive(Clone, Copy, Default)]
struct Attempt {
    success: f64,
    exceptional: f64,
    paradox_chance: f64,
}

/// Walks each Paradox pool once, and each spell pool once after each kind of result.
pub(crate) struct Scales<'a> {
    ways: &'a Ways<'a>,
    canon: &'a Canon,
    walker: Walker,
    leads: FxHashMap<ParadoxRoll, Rc<Lead>>,
    attempts: FxHashMap<(DiceSpec, Bearing), Attempt>,
    known: FxHashMap<(ParadoxRoll, DiceSpec, Strength), Prospect>,
    arrivals: Arrivals<'a>,
    /// The plan of each trimmed casting that is legal, whatever is then done about its Paradox.
    trimmed: FxHashMap<Casting, Option<Box<CastPlan>>>,
}

impl<'a> Scales<'a> {
    pub fn new(ways: &'a Ways<'a>, canon: &'a Canon) -> Result<Self, Halt> {
        let mut walker = Walker::new(BUDGET);
        let arrivals = Arrivals::new(ways, &mut walker)?;
        Ok(Self {
            ways,
            canon,
            walker,
            leads: FxHashMap::default(),
            attempts: FxHashMap::default(),
            known: FxHashMap::default(),
            arrivals,
            trimmed: FxHashMap::default(),
        })
    }

    fn lead(&mut self, risk: ParadoxRoll, plan: &CastPlan) -> Result<Rc<Lead>, Halt> {
        if let Some(known) = self.leads.get(&risk) {
            return Ok(Rc::clone(known));
        }
        let mut wounds = 0.0;
        let mut results = BTreeMap::new();
        self.walker.walk(|walker| {
            let struck = self.ways.throw_paradox(plan, &mut Resolution::new(self.canon, walker, None))?;
            wounds += walker.chance() * f64::from(struck.wounds);
            let (_, chance) =
                results.entry((struck.bearing(), self.arrivals.felt(struck.wounds))).or_insert((struck, 0.0));
            *chance += walker.chance();
            Ok::<_, Halt>(())
        })?;
        let lead = Rc::new(Lead { wounds, results: results.into_values().collect() });
        self.leads.insert(risk, Rc::clone(&lead));
        Ok(lead)
    }

    /// What the spell's roll comes to after `struck`, which has dealt any wounds.
    fn attempt(&mut self, spec: DiceSpec, struck: Struck, plan: &CastPlan) -> Result<Attempt, Halt> {
        let attempt = (spec, struck.bearing());
        if let Some(&known) = self.attempts.get(&attempt) {
            return Ok(known);
        }
        let mut chances = Attempt::default();
        self.walker.walk(|walker| {
            let thrown = plan.pools.throw_spell(None, struck, &mut Resolution::new(self.canon, walker, None))?;
            let chance = walker.chance();
            match thrown.spell {
                Some(Outcome::Success) => chances.success += chance,
                Some(Outcome::Exceptional) => chances.exceptional += chance,
                _ => {}
            }
            chances.paradox_chance += if thrown.is_harmful() { chance } else { 0.0 };
            Ok::<_, Halt>(())
        })?;
        self.attempts.insert(attempt, chances);
        Ok(chances)
    }

    pub fn weigh(&mut self, plan: &CastPlan) -> Result<Prospect, Halt> {
        let risk = (plan.pools.paradox.as_ref().map(|pool| pool.spec()), plan.pools.contains);
        let spell = plan.pools.spell.spec();
        let strength = Strength::of(plan, &self.ways.stated.landing);
        let key = (risk, spell, strength);
        if let Some(&known) = self.known.get(&key) {
            return Ok(known);
        }
        let lead = self.lead(risk, plan)?;
        let mut prospect = Prospect { wounds: lead.wounds, ..Prospect::default() };
        for &(struck, reached) in &lead.results {
            let after = self.attempt(spell, struck, plan)?;
            let rolled = reached * self.arrivals.uncountered;
            for (chance, potency) in [(after.success, strength.ordinary), (after.exceptional, strength.exceptional)] {
                prospect.success += rolled * chance * self.arrivals.chance(potency, struck.wounds, &mut self.walker)?;
            }
            prospect.paradox_chance += rolled * after.paradox_chance;
            if struck.countered().is_harmful() {
                prospect.paradox_chance += reached - rolled;
            }
        }
        self.known.insert(key, prospect);
        Ok(prospect)
    }

    /// Takes out of `casting` each Yantra that adds nothing.
    pub fn trim(&mut self, casting: &mut Casting, costs: Costs) -> Result<(), Halt> {
        let mut plans = std::mem::take(&mut self.trimmed);
        let mut outline =
            Casting { mitigate: self.ways.wanted.mitigate, contain: self.ways.wanted.contain, ..casting.clone() };
        for place in (0..outline.yantras.len()).rev() {
            let yantra = outline.yantras.remove(place);
            let plan = match plans.get_mut(&outline) {
                Some(known) => known,
                None => plans.entry(outline.clone()).or_insert(self.ways.plan(&outline).map(Box::new)),
            };
            if let Some(plan) = plan
                && self.ways.replan(plan, casting)
                && Costs::of(self.weigh(plan)?, casting, plan) == costs
            {
                continue;
            }
            outline.yantras.insert(place, yantra);
        }
        casting.yantras = outline.yantras;
        self.trimmed = plans;
        Ok(())
    }
}
