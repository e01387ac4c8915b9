//! The odds of one action: how each roll can end, and what each number on a sheet can become.

use serde::{Serialize, Serializer};
use serde_json::{Map, Value};
use thaum_core::{
    Body, Canon, Halt, Name, Plan, State,
    dice::{Given, Walker},
    sheet::Reading,
};

use crate::{Endings, RollOdds, TallyOdds, bystanders::Parted, walk::Walk};

/// How many rolls, and copies of a sheet, the odds of one action may take.
const BUDGET: u64 = 3_000_000;
/// The same for someone who is waiting, and the ways that are tried for her past that. They are a power of two, so that
/// their chances add up without rounding.
const BUDGET_AT_ONCE: u64 = 200_000;
const TRIALS: u64 = 4_096;

/// The chance of each value of a number, from the lowest value up.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Distribution(Vec<(f64, f64)>);

impl Distribution {
    pub fn add(&mut self, value: f64, chance: f64) {
        match self.0.binary_search_by(|(known, _)| known.total_cmp(&value)) {
            Ok(place) => self.0[place].1 += chance,
            Err(place) => self.0.insert(place, (value, chance)),
        }
    }

    /// Each value with its chance.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (f64, f64)> + Clone {
        self.0.iter().copied()
    }

    pub(crate) fn divided_by(self, total: f64) -> Self {
        Self(self.iter().map(|(value, count)| (value, count / total)).collect())
    }

    pub fn mean(&self) -> f64 {
        self.iter().map(|(value, chance)| value * chance).sum()
    }
}

impl Serialize for Distribution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter().map(|(value, chance)| (value.to_string(), chance)))
    }
}

/// What one number on a sheet may become.
#[derive(Clone, Debug, PartialEq)]
pub struct Spread {
    pub sheet: Name,
    pub path: Vec<&'static str>,
    /// What people call it, or `None` if it is of no interest at the table.
    pub label: Option<String>,
    /// `None` for a number that is not there yet.
    pub before: Option<f64>,
    pub after: Distribution,
}

impl Spread {
    /// Nests `spreads` as their numbers are nested on a sheet.
    pub fn nested<'a>(spreads: impl IntoIterator<Item = &'a Self>) -> Value {
        let mut tree = Value::Object(Map::new());
        for spread in spreads {
            *spread.path.iter().fold(&mut tree, |node, key| &mut node[key]) = serde_json::json!(spread.after);
        }
        tree
    }
}

/// The odds of an action.
#[derive(Clone, Debug, PartialEq)]
pub struct ActionOdds {
    /// What comes of it, as its rules count that.
    pub tallies: Vec<TallyOdds>,
    pub rolls: Vec<RollOdds>,
    /// Every number, on any sheet, that may change.
    pub spreads: Vec<Spread>,
    /// How each sheet may be left.
    pub endings: Vec<Endings>,
    pub actor: Option<Name>,
    /// How many trials they are estimated from, or `None` if they are exact.
    pub trials: Option<u64>,
}

impl ActionOdds {
    /// Walks `plan` from `state`. Rolls that are `given` are taken as they fell.
    pub fn of(plan: &Plan, state: &State, canon: &Canon, given: &[Given]) -> Result<Self, Halt> {
        Self::walked(Walker::new(BUDGET), plan, state, canon, given)
    }

    /// The same if that is quick, and otherwise an estimate.
    pub fn at_once(plan: &Plan, state: &State, canon: &Canon, given: &[Given]) -> Result<Self, Halt> {
        match Self::walked(Walker::new(BUDGET_AT_ONCE), plan, state, canon, given) {
            Err(Halt::BadInput(error)) if error.is_too_many_ways() => {
                Self::walked(Walker::sampling(TRIALS, u64::MAX), plan, state, canon, given)
            }
            exact => exact,
        }
    }

    fn walked(walker: Walker, plan: &Plan, state: &State, canon: &Canon, given: &[Given]) -> Result<Self, Halt> {
        let trials = walker.trials();
        let parted = if given.is_empty() { Parted::of(plan, state, canon) } else { None };
        let (at_stake, one_ending) = parted.as_ref().map_or((state, state), |it| (&it.at_stake, &it.one_ending));
        let Walk { rolls, tallies, endings: mut walked } = Walk::of(walker, plan, at_stake, canon, given)?;
        let mut endings = Vec::new();
        for (sheet, ending) in state.sheets().iter().zip(one_ending.sheets()) {
            let after = match at_stake.sheets().iter().position(|other| other.name() == sheet.name()) {
                Some(place) => std::mem::take(&mut walked[place]).into_iter().collect(),
                None => vec![(ending.body.clone(), 1.0)],
            };
            endings.push(Endings { before: sheet.body.clone(), after });
        }
        let spreads = endings.iter().flat_map(|endings| spreads(endings, canon)).collect();
        let actor = plan.actor.map(|place| state.sheets()[place].name().clone());
        Ok(Self { tallies: tallies.finish(), rolls: rolls.finish(), spreads, endings, actor, trials })
    }
}

fn for_each_number(body: &Body, canon: &Canon, mut visit: impl FnMut(&[&'static str], f64)) {
    body.each_reading(canon, &mut |path, reading| {
        if let Reading::Number(number) = reading {
            visit(path, number);
        }
    });
}

/// A number that an ending lacks, such as a timer that is not running, counts there as 0.
fn spreads(Endings { before, after: endings }: &Endings, canon: &Canon) -> Vec<Spread> {
    let spread = |path: &[&'static str], value| Spread {
        sheet: before.name().clone(),
        path: path.to_vec(),
        label: before.kind().label(path),
        before: value,
        after: Distribution::default(),
    };
    let mut all = Vec::new();
    for_each_number(before, canon, |path, number| all.push(spread(path, Some(number))));
    let mut earlier = 0.0;
    let mut present = Vec::new();
    for &(ref body, chance) in endings {
        present.clear();
        // Numbers come in the same order on every ending, so the next one is nearly always the one wanted.
        let mut next = 0;
        for_each_number(body, canon, |path, number| {
            let place = (next..all.len()).chain(0..next).find(|&place| all[place].path == path).unwrap_or_else(|| {
                let after = Distribution(if earlier > 0.0 { vec![(0.0, earlier)] } else { Vec::new() });
                all.push(Spread { after, ..spread(path, None) });
                all.len() - 1
            });
            all[place].after.add(number, chance);
            present.push(place);
            next = place + 1;
        });
        if present.len() < all.len() {
            for place in (0..all.len()).filter(|place| !present.contains(place)) {
                all[place].after.add(0.0, chance);
            }
        }
        earlier += chance;
    }
    all.retain(|spread| spread.after.iter().any(|(value, _)| Some(value) != spread.before));
    all
}

impl Serialize for ActionOdds {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rolls: Map<_, _> =
            self.rolls.iter().map(|roll| (roll.key.clone(), serde_json::json!(roll.outcomes))).collect();
        let of = |name: Option<&Name>| Spread::nested(self.spreads.iter().filter(|spread| Some(&spread.sheet) == name));
        let others = self.spreads.iter().map(|spread| &spread.sheet).filter(|&name| Some(name) != self.actor.as_ref());
        let others: Map<_, _> = others.map(|name| (name.key().to_owned(), of(Some(name)))).collect();
        let mut all = serde_json::json!({ "rolls": rolls, "after": of(self.actor.as_ref()), "others": others });
        for odds in &self.tallies {
            all[odds.tally.id] = serde_json::json!(odds);
        }
        all.serialize(serializer)
    }
}
