//! Odds, as small bar charts.

use std::collections::BTreeMap;

use thaum_core::{Lasting, dice::Outcome};
use thaum_odds::{Distribution, Percent, PoolOdds, Spread, TallyOdds};
use thaum_table::reply::Odds;

use super::{
    dice::label,
    page::{ACCENT, BOLD, DIM, Ink, NOTE, Page, ink},
};

/// The cells in a bar of certainty.
const BAR: f64 = 32.0;

pub(super) fn bar(chance: f64) -> Ink {
    let eighths = (chance * BAR * 8.0).round() as usize;
    ink(ACCENT, "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8])
}

impl Page {
    pub(super) fn bar(&mut self, what: impl std::fmt::Display, chance: f64) {
        self.text(4, Ink::from(what).pad(20) + format!("{:>7} ", Percent(chance)) + bar(chance));
    }

    fn outcomes(&mut self, outcomes: &BTreeMap<Outcome, f64>) {
        for (outcome, &chance) in outcomes.iter().rev().filter(|(_, chance)| **chance > 0.0) {
            self.bar(outcome, chance);
        }
    }

    pub(super) fn distribution(&mut self, distribution: &Distribution) {
        distribution.bars().into_iter().for_each(|(values, chance)| self.bar(values, chance));
    }

    fn tally(&mut self, odds: &TallyOdds) {
        let title = ink(BOLD, odds.tally.label);
        if let Some(chance) = odds.chance() {
            self.text(2, title.pad(22) + format!("{:>7} ", Percent(chance)) + bar(chance));
        } else if let Some(count) = odds.counts.sure() {
            self.text(2, title + format!(": {count}"));
        } else {
            self.text(2, title + format!(": {:.2} on average", odds.counts.mean()));
            self.distribution(&odds.counts);
        }
    }

    pub(super) fn assumptions(&mut self, assumes: &[String]) {
        for sentence in assumes {
            self.text(0, ink(NOTE, sentence));
        }
    }

    pub(super) fn action_odds(&mut self, Odds { plan, takes, odds, assumes, .. }: &Odds) {
        if let Some(plan) = plan {
            self.plan(plan);
        }
        self.assumptions(assumes);
        for tally in &odds.tallies {
            self.tally(tally);
        }
        for roll in &odds.rolls {
            self.hang(label(roll.call.title()), roll.summary());
            if plan.as_ref().is_none_or(|plan| plan.totals.iter().all(|total| total.terms != roll.call.terms)) {
                self.terms_of(&roll.call);
            }
            if roll.call.sum.is_none() {
                self.outcomes(&roll.outcomes);
            }
        }
        let told = odds.spreads.iter().filter_map(|spread| Some((spread.label.as_ref()?, spread)));
        for (what, Spread { sheet, before, after, .. }) in told {
            let (title, before) = (Ink::from(format!("{sheet}'s ")) + ink(BOLD, what), before.unwrap_or(0.0));
            match after.sure() {
                Some(value) => self.text(2, title + format!(": {before} → {value}")),
                None => {
                    self.text(2, title + format!(", now {before}"));
                    self.distribution(after);
                }
            }
        }
        let takes = if *takes > 0 { format!("It would take {}. ", Lasting(*takes)) } else { String::new() };
        self.text(0, ink(DIM, takes + "These are only the odds: nothing has changed."));
    }

    pub(super) fn pool_odds(&mut self, pools: &[PoolOdds]) {
        let [pool] = pools else { return self.pool_table(pools) };
        if let Some(totals) = &pool.totals {
            self.text(0, ink(BOLD, pool.call.summary()) + format!(": {:.2} on average", pool.mean));
            return self.distribution(totals);
        }
        self.text(0, ink(BOLD, pool.call.summary()) + format!(": {:.2} successes on average", pool.mean));
        self.outcomes(&pool.outcomes);
        self.gap();
        let likely = pool.at_least.iter().enumerate().filter(|(_, chance)| (0.001..0.9995).contains(*chance));
        likely.for_each(|(count, &chance)| self.bar(format!("{count} or more"), chance));
    }

    fn pool_table(&mut self, pools: &[PoolOdds]) {
        let Some(last) = pools.last() else { return };
        let rare = [Outcome::Exceptional, Outcome::Botch].into_iter().find(|rare| last.outcomes.contains_key(rare));
        let rare = rare.unwrap_or(Outcome::Failure);
        self.text(0, ink(DIM, format!("Up to {}", last.call.summary())));
        self.text(0, ink(BOLD, format!("Dice   Mean {rare:>20}  any success")));
        for pool in pools {
            let chance = |outcome| pool.outcomes.get(&outcome).copied().unwrap_or(0.0);
            let success = chance(Outcome::Success) + chance(Outcome::Exceptional);
            let figures = format!(
                "{:>4} {:>6.2} {:>20}  {:>6} ",
                pool.call.pool,
                pool.mean,
                Percent(chance(rare)),
                Percent(success)
            );
            self.text(0, Ink::from(figures) + bar(success));
        }
    }
}
