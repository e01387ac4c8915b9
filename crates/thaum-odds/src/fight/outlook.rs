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

/// A chance. The true one is within `margin` of it 95 times in 100, and an exact one has none.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    pub chance: f64,
    pub margin: f64,
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let bound = (self.margin * 1000.0).ceil() / 10.0;
        match (self.chance, self.margin) {
            (chance, 0.0) => write!(f, "{}", Percent(chance)),
            // What never happened in the trials is only unlikely.
            (0.0, _) => write!(f, "<{bound:.1}%"),
            (1.0, _) => write!(f, ">{:.1}%", 100.0 - bound),
            (chance, margin) => write!(f, "{} ± {:.1}", Percent(chance), margin * 100.0),
        }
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
        write!(f, "{:.2}", self.mean)?;
        if self.margin > 0.0 { write!(f, " ± {:.2}", self.margin) } else { Ok(()) }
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
    /// Whether it is worked out, and not found by trials.
    pub exact: bool,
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

/// How many fights came to each thing, or else the chance that one does.
#[derive(Default)]
pub(super) struct Counts(FxHashMap<Fact, f64>);

impl Counts {
    fn add(&mut self, fact: Fact, weight: f64) {
        *self.0.entry(fact).or_default() += weight;
    }

    pub fn add_ending(&mut self, ending: &Ending, weight: f64) {
        self.add(Fact::Winner(ending.winner), weight);
        self.add(Fact::Amount(Number::Turns, ending.turns), weight);
    }

    pub fn add_field(&mut self, field: &Field, weight: f64) {
        for (place, fared) in field.fared.iter().enumerate() {
            if fared.health_left == 0 {
                self.add(Fact::Falls(place), weight);
            }
            if fared.has_stopped {
                self.add(Fact::Stops(place), weight);
            }
            if fared.fell_back {
                self.add(Fact::FallsBack(place), weight);
            }
        }
        for (place, &paid) in field.paid.iter().enumerate() {
            self.add(Fact::Amount(Number::Cost(place), paid), weight);
        }
    }

    pub fn absorb(&mut self, other: &Self) {
        for (&fact, &count) in &other.0 {
            self.add(fact, count);
        }
    }

    /// With no `trials`, the counts are chances.
    pub fn outlook(&self, fighters: &[Combatant], costs: &[Cost], trials: Option<u64>) -> Outlook {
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
            exact: trials.is_none(),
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

    fn estimate(&self, fact: Fact, trials: Option<u64>) -> Estimate {
        let chance = self.0.get(&fact).map_or(0.0, |&count| share(count, trials));
        let series = Series { points: Vec::new(), trials };
        let (low, high) = series.interval(chance).unwrap_or((chance, chance));
        Estimate { chance, margin: (high - chance).max(chance - low) }
    }

    fn amounts(&self, wanted: Number, trials: Option<u64>) -> Amounts {
        let mut chances = BTreeMap::new();
        for (&fact, &count) in &self.0 {
            if let Fact::Amount(number, amount) = fact
                && number == wanted
            {
                chances.insert(amount, share(count, trials));
            }
        }
        let mut spread = Distribution::default();
        for (&amount, &chance) in &chances {
            spread.add(amount.into(), chance);
        }
        let series = Series { points: vec![Point { step: 0, values: spread.clone() }], trials };
        Amounts { mean: spread.mean(), margin: series.mean_margin().unwrap_or(0.0), chances, spread }
    }
}

fn share(count: f64, trials: Option<u64>) -> f64 {
    (count / trials.unwrap_or(1) as f64).min(1.0)
}

#[cfg(test)]
mod tests {
    use super::Estimate;

    #[test]
    fn an_estimate_never_reads_as_certain() {
        let shown = |chance, margin| Estimate { chance, margin }.to_string();
        assert_eq!([shown(0.0, 0.0019), shown(1.0, 0.0019)], ["<0.2%", ">99.8%"]);
        assert_eq!([shown(0.25, 0.019), shown(1.0, 0.0)], ["25.0% ± 1.9", "100%"]);
    }
}
