//! How the dots that were spent stand to a budget.

use std::{cmp::Ordering, fmt};

use thaum_core::prelude::*;

use crate::Attributes;

/// Attributes and Skills are both listed group by group, in this order.
const GROUPS: [&str; 3] = ["Mental", "Physical", "Social"];

/// "2 dots over", "1 dot left".
pub(super) fn balance(spent: u32, budget: u32) -> String {
    let dots = Count(spent.abs_diff(budget), "dot");
    match spent.cmp(&budget) {
        Ordering::Greater => format!("{dots} over"),
        Ordering::Less => format!("{dots} left"),
        Ordering::Equal => "met".into(),
    }
}

/// Three groups of traits, each with the budget that suits it best: the largest goes to the one with most dots.
pub(super) struct Spread([Budget; 3]);

/// What a starting mage may spend on something, and has spent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    pub title: &'static str,
    pub spent: u32,
    pub budget: u32,
}

impl Spread {
    /// `dots` has what was spent on each trait.
    pub fn of(dots: &[u32], mut budgets: [u32; 3]) -> Self {
        let mut groups = GROUPS.map(|title| Budget { title, spent: 0, budget: 0 });
        for (group, dots) in groups.iter_mut().zip(dots.chunks(dots.len() / GROUPS.len())) {
            group.spent = dots.iter().sum();
        }
        groups.sort_by_key(|group| std::cmp::Reverse(group.spent));
        budgets.sort_by_key(|&budget| std::cmp::Reverse(budget));
        for (group, budget) in groups.iter_mut().zip(budgets) {
            group.budget = budget;
        }
        Self(groups)
    }

    /// An Attribute's first dot is free.
    pub fn of_attributes(attributes: Attributes, budgets: [u32; 3]) -> Self {
        let dots: Vec<u32> = attributes.iter().map(|(_, dots)| dots.saturating_sub(1)).collect();
        Self::of(&dots, budgets)
    }

    /// In the order of the sheet.
    pub fn groups(mut self) -> [Budget; 3] {
        self.0.sort_by_key(|group| GROUPS.iter().position(|title| *title == group.title));
        self.0
    }

    /// How many dots are over or left, in all.
    pub fn misplaced(&self) -> u32 {
        self.0.iter().map(|group| group.spent.abs_diff(group.budget)).sum()
    }
}

/// "Mental 6 of 5: 1 dot over. Physical 4 of 4: met. Social 1 of 3: 2 dots left."
impl fmt::Display for Spread {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut sentences = Vec::new();
        for &Budget { title, spent, budget } in &self.0 {
            sentences.push(format!("{title} {spent} of {budget}: {}.", balance(spent, budget)));
        }
        f.write_str(&sentences.join(" "))
    }
}
