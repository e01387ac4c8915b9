//! Mana, Minor Chambers and Major Chambers, and how each refills those below it.

use thaum_core::{prelude::*, sheet::SecretLoss};

use crate::{Chambers, actions::Refill, rule};

keywords! {
    /// The pools that fuel powers, from the least up.
    pub enum Essence: "pool" { Mana = "mana", Minor = "minor" as "Minor Chamber", Major = "major" as "Major Chamber" }
}

keywords! {
    /// The pools above Mana.
    pub enum Chamber: "Chamber" { Minor = "minor" as "Minor Chamber", Major = "major" as "Major Chamber" }
}

impl From<Chamber> for Essence {
    fn from(chamber: Chamber) -> Self {
        match chamber {
            Chamber::Minor => Self::Minor,
            Chamber::Major => Self::Major,
        }
    }
}

impl Essence {
    /// "2 Mana", "2 Minor Chambers".
    pub fn count(self, count: u32) -> Count {
        Count(count, self.title())
    }

    /// The lesser pools, and then this one.
    fn and_lesser(self) -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(move |&essence| essence <= self)
    }
}

impl Chambers {
    /// What she has in a pool.
    pub fn holds(&self, essence: Essence) -> u32 {
        match essence {
            Essence::Mana => self.mana,
            Essence::Minor => self.minor,
            Essence::Major => self.major,
        }
    }

    fn lacks(&self, essence: Essence) -> u32 {
        let size = match essence {
            Essence::Mana => self.mana_max,
            Essence::Minor => self.minor_max,
            Essence::Major => self.major_max,
        };
        size.saturating_sub(self.holds(essence))
    }

    /// What a pool holds, and whether some of what it lacks was spent in secret.
    fn pool_mut(&mut self, essence: Essence) -> (&mut u32, &mut SecretLoss) {
        match essence {
            Essence::Mana => (&mut self.mana, &mut self.lost_in_secret.mana),
            Essence::Minor => (&mut self.minor, &mut self.lost_in_secret.minor),
            Essence::Major => (&mut self.major, &mut self.lost_in_secret.major),
        }
    }

    /// Whether this pool and the lesser ones are full.
    pub(crate) fn is_full_up_to(&self, greatest: Essence) -> bool {
        greatest.and_lesser().all(|essence| self.lacks(essence) == 0)
    }

    /// Fills this pool and the lesser ones.
    pub(crate) fn refresh(&mut self, greatest: Essence, resolution: &mut Resolution) {
        for essence in greatest.and_lesser() {
            self.regain(essence, self.lacks(essence), resolution);
        }
    }

    /// Gives back as many of `points` as fit. What was spent in secret comes back in secret.
    pub(crate) fn regain(&mut self, essence: Essence, points: u32, resolution: &mut Resolution) {
        let regained = points.min(self.lacks(essence));
        if regained == 0 {
            return;
        }
        let (pool, loss) = self.pool_mut(essence);
        *pool += regained;
        resolution.secretly(loss.is_secret(), |resolution| {
            note!(resolution, "refreshed", "{} regains {}.", self.name, essence.count(regained));
        });
    }

    pub(crate) fn check_cost(&self, essence: Essence, cost: u32, check: &mut Check) {
        let has = self.holds(essence);
        if has >= cost {
            return;
        }
        let name = &self.name;
        let price = essence.count(cost);
        let when = match essence {
            Essence::Mana => "with the next short scene, or from a Chamber",
            Essence::Minor => "with the next scene",
            Essence::Major => "on a long rest",
        };
        let refill = || {
            let chamber = Chamber::ALL.iter().copied().find(|&chamber| self.holds(chamber.into()) > 0);
            let chamber = chamber.filter(|_| essence == Essence::Mana)?;
            Some(Draft::by::<Refill>(name).with(field!(Refill.chamber), chamber).into())
        };
        check.refuse(
            rule::CHAMBERS_COST,
            format_args!("That takes {price}, and {name} has {has}."),
            format_args!("More comes {when}."),
            &refill,
        );
    }

    pub(crate) fn pay(&mut self, essence: Essence, cost: u32, resolution: &mut Resolution) {
        let was_whole = self.lacks(essence) == 0;
        let (pool, loss) = self.pool_mut(essence);
        *pool = pool.saturating_sub(cost);
        loss.add(was_whole, resolution);
        note!(resolution, "essence-spent", "{} spends {}.", self.name, essence.count(cost));
    }
}
