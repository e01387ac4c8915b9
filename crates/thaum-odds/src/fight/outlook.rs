//! What many fights come to.

use std::{collections::BTreeMap, fmt};

use rustc_hash::FxHashMap;
use serde::Serialize;
use thaum_core::{Name, fight::Cost};

use super::{Combatant, Side, bout::Ending, field::Field};
use crate::{
    Distribution, Percent,
    future::{Point, Series},
};

/// A chance that trials found. The true one is within `margin` of it 95 times in 100.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    pub chance: f64,
    pub margin: f64,
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} ± {:.1}", Percent(self.chance), self.margin * 100.0)
    }
}

/// A number that differs from fight to fight.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Amounts {
    pub mean: f64,
    /// Of the mean.
    pub margin: f64,
    pub chances: BTreeMap<u32, f64>,
    /// The same chances, for a chart.
    #[serde(skip)]
    pub spread: Distribution,
}

impl fmt::Display for Amounts {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:.2} ± {:.2}", self.mean, self.margin)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Wins {
    pub cabal: Estimate,
    pub foes: Estimate,
    /// The turns ran out, or both sides went down together.
    pub neither: Estimate,
}

impl Wins {
    pub fn labelled(&self) -> [(&'static str, Estimate); 3] {
        [("The cabal wins", self.cabal), ("The foes win", self.foes), ("Neither wins", self.neither)]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct FighterOutlook {
    pub name: Name,
    pub side: Side,
    pub falls: Estimate,
    pub stops: Estimate,
    /// That the rules refuse her move at some go, and she uses one that costs nothing.
    pub falls_back: Estimate,
}

/// What the whole cabal pays.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct CostOutlook {
    pub id: &'static str,
    pub label: &'static str,
    #[serde(flatten)]
    pub amounts: Amounts,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Outlook {
    pub wins: Wins,
    pub fighters: Vec<FighterOutlook>,
    pub turns: Amounts,
    pub costs: Vec<CostOutlook>,
}

/// Something that a fight can come to. Fighters and costs go by their places.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Fact {
    Winner(Option<Side>),
    Falls(usize),
    Stops(usize),
    FallsBack(usize),
    Amount(Number, u32),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Number {
    Turns,
    Cost(usize),
}

/// How many fights came to each thing.
#[derive(Default)]
pub(super) struct Counts(FxHashMap<Fact, u64>);

impl Counts {
    pub fn add(&mut self, ending: &Ending, field: &Field) {
        let mut count = |fact, is_so: bool| *self.0.entry(fact).or_default() += u64::from(is_so);
        count(Fact::Winner(ending.winner), true);
        count(Fact::Amount(Number::Turns, ending.turns), true);
        for (place, fared) in field.fared.iter().enumerate() {
            count(Fact::Falls(place), fared.health_left == 0);
            count(Fact::Stops(place), fared.has_stopped);
            count(Fact::FallsBack(place), fared.fell_back);
        }
        for (place, &paid) in field.paid.iter().enumerate() {
            count(Fact::Amount(Number::Cost(place), paid), true);
        }
    }

    pub fn absorb(&mut self, other: &Self) {
        for (&fact, count) in &other.0 {
            *self.0.entry(fact).or_default() += count;
        }
    }

    pub fn outlook(&self, fighters: &[Combatant], costs: &[Cost], trials: u64) -> Outlook {
        let estimate = |fact| self.estimate(fact, trials);
        let fighter = |(place, fighter): (usize, &Combatant)| FighterOutlook {
            name: fighter.name.clone(),
            side: fighter.side,
            falls: estimate(Fact::Falls(place)),
            stops: estimate(Fact::Stops(place)),
            falls_back: estimate(Fact::FallsBack(place)),
        };
        let cost = |(place, cost): (usize, &Cost)| CostOutlook {
            id: cost.id,
            label: cost.label,
            amounts: self.amounts(Number::Cost(place), trials),
        };
        Outlook {
            wins: Wins {
                cabal: estimate(Fact::Winner(Some(Side::Cabal))),
                foes: estimate(Fact::Winner(Some(Side::Foes))),
                neither: estimate(Fact::Winner(None)),
            },
            fighters: fighters.iter().enumerate().map(fighter).collect(),
            turns: self.amounts(Number::Turns, trials),
            costs: costs.iter().enumerate().map(cost).collect(),
        }
    }

    fn estimate(&self, fact: Fact, trials: u64) -> Estimate {
        let chance = self.0.get(&fact).map_or(0.0, |&count| count as f64 / trials as f64);
        let series = Series { points: Vec::new(), trials: Some(trials) };
        let (low, high) = series.interval(chance).unwrap_or((chance, chance));
        Estimate { chance, margin: (high - chance).max(chance - low) }
    }

    fn amounts(&self, wanted: Number, trials: u64) -> Amounts {
        let mut chances = BTreeMap::new();
        for (&fact, &count) in &self.0 {
            if let Fact::Amount(number, amount) = fact
                && number == wanted
            {
                chances.insert(amount, count as f64 / trials as f64);
            }
        }
        let mut spread = Distribution::default();
        for (&amount, &chance) in &chances {
            spread.add(amount.into(), chance);
        }
        let series = Series { points: vec![Point { step: 0, values: spread.clone() }], trials: Some(trials) };
        Amounts { mean: spread.mean(), margin: series.mean_margin().unwrap_or(0.0), chances, spread }
    }
}
