//! The one way that plainly beats a casting as it is stated.

use thaum_core::{action::Way, prelude::*};

use crate::{
    Casting, Mage, Method,
    casting::advice::{costs::Costs, front::Contender, scales::Scales, ways::Ways, wording::Told},
};

/// More Yantras than these make the search too slow to run beside every change.
const MOST_AT_HAND: usize = 8;

impl Casting {
    /// The same effect at the same pace, with all that only helps it along left open.
    pub(super) fn opened_up(&self, mage: &Mage, method: Method) -> Self {
        let mut yantras = self.yantras.clone();
        for yantra in mage.yantras_at_hand(method) {
            if yantras.len() < MOST_AT_HAND && !yantras.contains(&yantra) {
                yantras.push(yantra);
            }
        }
        let intervals = if self.instant { None } else { self.intervals.or(Some(Amount::ONE)) };
        Self { yantras, intervals, willpower: false, mitigate: None, ..self.clone() }
    }
}

/// The likeliest of `front` that is worse than `stated` in nothing and much better in something.
pub(super) fn better_than(
    stated: &Casting,
    front: Vec<Contender>,
    ways: &Ways,
    scales: &mut Scales,
) -> Result<Option<Way>, Halt> {
    let Some(plan) = ways.plan(stated) else { return Ok(None) };
    let now = Costs::of(scales.weigh(&plan)?, stated, &plan);
    let Some(Contender { costs, mut details }) = front.into_iter().find(|way| way.costs.plainly_beats(now)) else {
        return Ok(None);
    };
    scales.trim(&mut details.casting, costs)?;
    let casting = Casting { intervals: stated.intervals, ..details.casting };
    let cast = ways.cast(casting.clone());
    let instead_of = Some(Box::new(stated.clone()));
    let told = Told { casting, method: details.method, prospect: details.prospect, costs, instead_of };
    Ok(Some(told.into_way(cast, Vec::new())))
}
