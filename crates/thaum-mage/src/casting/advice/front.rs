//! The ways that nothing has beaten so far, filed so that a new one is compared with few of them.

use thaum_core::prelude::*;

use crate::{
    Casting, Method,
    casting::advice::{costs::Costs, scales::Prospect},
};

/// A way that nothing has beaten so far. The search scans and moves these, so all but the costs is boxed.
pub(super) struct Contender {
    pub costs: Costs,
    pub details: Box<Details>,
}

pub(super) struct Details {
    pub prospect: Prospect,
    pub casting: Casting,
    pub method: Method,
}

/// The ways that take the same Willpower and time, from the least Mana up.
struct Group {
    willpower: u64,
    takes: Seconds,
    ways: Vec<Contender>,
}

impl Group {
    /// Whether a way here is no worse than `costs`. The dearest is the likeliest to be.
    fn has_rival_to(&self, costs: Costs) -> bool {
        if self.willpower > costs.willpower || self.takes > costs.takes {
            return false;
        }
        let as_cheap = &self.ways[..self.ways.partition_point(|way| way.costs.mana <= costs.mana)];
        as_cheap.iter().rev().any(|way| way.costs.is_no_worse_than(costs))
    }

    /// The place of the first way that takes this much Mana or more.
    fn place_for(&self, mana: u64) -> usize {
        self.ways.partition_point(|way| way.costs.mana < mana)
    }
}

#[derive(Default)]
pub(super) struct Front {
    groups: Vec<Group>,
}

impl Front {
    /// Whether some way here is no worse than `costs`.
    pub fn matches(&mut self, costs: Costs) -> bool {
        let Some(place) = self.groups.iter().position(|group| group.has_rival_to(costs)) else { return false };
        // What beats one way tends to beat the next, so it goes to where the search starts.
        self.groups[..=place].rotate_right(1);
        true
    }

    /// Adds `way`, in place of all that it beats.
    pub fn add(&mut self, way: Contender) {
        let costs = way.costs;
        let Costs { mana, willpower, takes, .. } = costs;
        for group in self.groups.iter_mut().filter(|group| group.willpower >= willpower && group.takes >= takes) {
            let as_dear = group.place_for(mana)..;
            group.ways.extract_if(as_dear, |other| costs.is_no_worse_than(other.costs)).for_each(drop);
        }
        match self.groups.iter_mut().find(|group| group.willpower == willpower && group.takes == takes) {
            Some(group) => group.ways.insert(group.place_for(mana), way),
            None => self.groups.push(Group { willpower, takes, ways: vec![way] }),
        }
    }

    /// In the order of their costs.
    pub fn into_ways(self) -> Vec<Contender> {
        let mut ways: Vec<Contender> = self.groups.into_iter().flat_map(|group| group.ways).collect();
        ways.sort_by_key(|way| way.costs);
        ways
    }
}
