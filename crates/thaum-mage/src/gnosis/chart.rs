//! Reading the Gnosis chart, and which Arcana come easily to her.

use crate::{Arcanum, Mage, Settings};

impl Mage {
    /// Her entry in a column of the Gnosis chart.
    pub(crate) fn charted<T: Copy>(&self, column: &[T; 10]) -> T {
        column[self.gnosis.clamp(1, 10) as usize - 1]
    }

    pub(crate) fn is_ruling(&self, arcanum: Arcanum, rules: &Settings) -> bool {
        rules.paths[&self.path].ruling.contains(&arcanum)
            || self.legacy.as_ref().is_some_and(|legacy| legacy.arcanum == arcanum)
    }

    pub(crate) fn is_inferior(&self, arcanum: Arcanum, rules: &Settings) -> bool {
        rules.paths[&self.path].inferior == arcanum && !self.is_ruling(arcanum, rules)
    }
}
