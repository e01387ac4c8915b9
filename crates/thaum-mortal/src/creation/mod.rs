//! What a mortal in the making has, and may still take.

use thaum_core::prelude::*;

use crate::{Mortal, Settings, Spell, library::spell::CIRCLES};

/// What follows from the choices made so far.
pub struct Outset {
    /// The motes that she can store.
    pub capacity: u32,
    /// The value of her Taboos.
    pub taboos: u32,
    pub most_taboos: u32,
    pub highest_circle: u32,
}

impl Mortal {
    pub fn outset(&self, rules: &Settings) -> Outset {
        Outset {
            capacity: self.capacity(),
            taboos: self.taboo_total(),
            most_taboos: self.heroism.saturating_mul(rules.taboos_per_heroism),
            highest_circle: CIRCLES,
        }
    }

    /// Why she could not learn `spell` as she is, if she could not.
    pub fn bar_to_learning(&self, spell: &Spell, canon: &Canon) -> Option<String> {
        let mut check = Check::new(canon, &[]);
        self.check_learning(spell, &mut check);
        match check.verdict() {
            Err(Halt::Refused(refusals)) => refusals.into_iter().next().map(|refusal| refusal.message),
            _ => None,
        }
    }
}
