//! The Clash of Wills.

use thaum_core::prelude::*;

use crate::{Arcanum, Mage};

/// Rolls both pools until they do not tie, and says whether the first wins.
pub(super) fn roll_off(
    first: (&Name, &Pool),
    second: (&Name, &Pool),
    resolution: &mut Resolution,
) -> Result<bool, Halt> {
    let hers = resolution.roll(Some(first.0), first.1, Reads::Count)?.successes;
    Ok(hers > resolution.roll(Some(second.0), second.1, Reads::Count)?.successes)
}

impl Mage {
    /// The one of these Arcana in which she has the fewest dots, by its title, and those dots.
    pub(super) fn weakest_of(&self, arcana: &[Arcanum]) -> (&'static str, u32) {
        let weakest = arcana.iter().min_by_key(|&&arcanum| self.arcana.of(arcanum));
        weakest.map_or(("Arcanum", 0), |&arcanum| (arcanum.title(), self.arcana.of(arcanum)))
    }
}
