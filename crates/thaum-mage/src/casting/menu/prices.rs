//! What one value of a casting costs, found by planning the casting with it and without.

use thaum_core::prelude::*;

use crate::{CastPlan, Casting, Mage, casting::stated::Stated};

/// One value that a field of a casting can take.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Priced {
    /// As the field spells it. It is empty for what the casting takes when the field is.
    pub value: String,
    pub title: String,
    /// Each thing that it costs or gives, such as "+1 Reach" and "−2 dice". With none it is free.
    pub price: Vec<String>,
    pub is_chosen: bool,
    /// Why the rules would refuse the casting with this value, and not with every other.
    pub obstacle: Option<String>,
}

/// A casting's plan, and what refuses it.
pub(super) struct Trial {
    pub plan: CastPlan,
    refusals: Vec<String>,
}

/// Plans one casting in many ways.
pub(super) struct Pricer<'a> {
    pub mage: &'a Mage,
    pub stated: &'a Stated<'a>,
    pub canon: &'a Canon,
    pub in_turns: bool,
}

/// "+2 dice", "−1 die".
pub(super) fn dice(change: i64) -> String {
    format!("{} {}", signed(change), if change.abs() == 1 { "die" } else { "dice" })
}

pub(super) fn signed(change: i64) -> String {
    format!("{}{}", if change < 0 { "−" } else { "+" }, change.unsigned_abs())
}

/// The message of each refusal that `check` has heard.
pub(super) fn messages(mut check: Check) -> Vec<String> {
    match check.halt() {
        Halt::Refused(refusals) => refusals.into_iter().map(|refusal| refusal.message).collect(),
        _ => Vec::new(),
    }
}

fn difference(from: &CastPlan, to: &CastPlan) -> Vec<String> {
    let reach = i64::from(to.reach_used) - i64::from(from.reach_used);
    let pool = to.pool - from.pool;
    let mana = i64::from(to.mana) - i64::from(from.mana);
    let parts =
        [(reach, format!("{} Reach", signed(reach))), (pool, dice(pool)), (mana, format!("{} Mana", signed(mana)))];
    parts.into_iter().filter(|(change, _)| *change != 0).map(|(_, words)| words).collect()
}

impl<'a> Pricer<'a> {
    pub fn check(&self) -> Check<'a> {
        let mut check = Check::new(self.canon, &[]);
        check.in_turns = self.in_turns;
        check
    }

    /// The casting after `change`. Mitigation follows from the rest, and so is no part of any price.
    pub fn trial(&self, change: impl FnOnce(&mut Casting)) -> Result<Trial, BadInput> {
        let mut casting = Casting { mitigate: None, ..Casting::clone(&self.stated.casting) };
        change(&mut casting);
        let mut check = self.check();
        let plan = CastPlan::new(self.mage, self.stated, &casting, &mut check)?;
        Ok(Trial { plan, refusals: messages(check) })
    }

    /// Each of `values`, priced against the first. `set` puts one in a casting, and `describe` gives all but its price.
    pub fn row<T: Copy>(
        &self,
        values: impl IntoIterator<Item = T>,
        set: impl Fn(&mut Casting, T),
        describe: impl Fn(T) -> Priced,
    ) -> Vec<Priced> {
        let tried = |value| Some((value, self.trial(|casting| set(casting, value)).ok()?));
        let trials: Vec<(T, Trial)> = values.into_iter().filter_map(tried).collect();
        let is_common = |refusal: &String| trials.iter().all(|(_, trial)| trial.refusals.contains(refusal));
        let mut row = Vec::new();
        for (value, trial) in &trials {
            row.push(Priced {
                price: difference(&trials[0].1.plan, &trial.plan),
                obstacle: trial.refusals.iter().find(|refusal| !is_common(refusal)).cloned(),
                ..describe(*value)
            });
        }
        row
    }

    /// Something that a casting has or lacks, priced against lacking it.
    pub fn extra(&self, described: Priced, set: impl Fn(&mut Casting, bool)) -> Priced {
        self.row([false, true], set, |_| described.clone()).pop().unwrap_or(described)
    }
}

impl Priced {
    pub(super) fn new(value: impl ToString, title: impl ToString, is_chosen: bool) -> Self {
        Self { value: value.to_string(), title: title.to_string(), is_chosen, ..Self::default() }
    }

    /// The same value, left unstated if it `is_usual`.
    pub(super) fn usual_if(self, is_usual: bool) -> Self {
        if is_usual { Self { value: String::new(), ..self } } else { self }
    }
}
