//! Reading the Gnosis chart, and which Arcana come easily to her.

use crate::{Arcanum, Mage, Settings, Skill};

impl Mage {
    /// Her entry in a column of the Gnosis chart.
    pub(crate) fn charted<T: Copy>(&self, column: &[T; 10]) -> T {
        column[self.gnosis.clamp(1, 10) as usize - 1]
    }

    pub(crate) fn is_ruling(&self, arcanum: Arcanum, rules: &Settings) -> bool {
        rules.paths[&self.path].ruling.contains(&arcanum)
            || self.ruling.contains(&arcanum)
            || self.legacy.as_ref().is_some_and(|legacy| legacy.arcanum == arcanum)
    }

    /// Her Order's Rote Skills, or those that her sheet has in their place.
    pub(crate) fn rote_skills_of_order<'a>(&'a self, rules: &'a Settings) -> &'a [Skill] {
        match self.order {
            Some(order) if self.order_skills.is_empty() => &rules.orders[&order],
            _ => &self.order_skills,
        }
    }

    pub(crate) fn is_inferior(&self, arcanum: Arcanum, rules: &Settings) -> bool {
        rules.paths[&self.path].inferior == arcanum && !self.is_ruling(arcanum, rules)
    }
}
