//! The one way that plainly beats a casting as it is stated.

use std::borrow::Cow;

use thaum_core::{action::Way, prelude::*};

use crate::{
    Advise, CastPlan, Casting, Mage, Method, Range,
    casting::{
        advice::{
            common_check,
            costs::Costs,
            front::{Contender, Details},
            scales::Scales,
            unbeaten,
            ways::Ways,
            wording::Told,
        },
        stated::Stated,
    },
};

/// More Yantras than these make the search too slow to run beside every change.
const MOST_AT_HAND: usize = 8;

impl Casting {
    /// The same effect at the same pace, with all that only helps it along left open.
    fn opened_up(&self, mage: &Mage, method: Method) -> Self {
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

/// The likeliest way that is worse than `stated` in nothing and much better in something.
pub(super) fn better_than(
    advise: &Advise,
    stated: Stated,
    mage: Found<Mage>,
    check: &mut Check,
    canon: &Canon,
) -> Result<Option<Way>, Halt> {
    let as_stated = Casting::clone(&stated.casting);
    let method = CastPlan::new(&mage, &stated, &as_stated, &mut check.aside())?.method;
    let opened = as_stated.opened_up(&mage, method);
    let mut searches = vec![Stated { casting: Cow::Borrowed(&opened), ..stated }];
    // From afar, she need not touch or hit anyone.
    if as_stated.range.is_none() && searches[0].landing.targets.iter().any(|target| target.contact.is_some()) {
        let from_afar = Casting { range: Some(Range::Sensory), ..opened.clone() };
        let mut common = common_check(mage, check, canon);
        searches.push(Stated::new(mage, searches[0].spell.clone(), Cow::Owned(from_afar), &mut common)?);
    }

    let near = Ways::new(advise, &searches[0], mage, canon)?;
    let Some(plan) = near.plan(&as_stated) else { return Ok(None) };
    let now = Costs::of(Scales::new(&near, canon)?.weigh(&plan)?, &as_stated, &plan);
    let mut best: Option<Told> = None;
    for search in &searches {
        let Some(told) = likeliest_to_beat(now, &Ways::new(advise, search, mage, canon)?)? else { continue };
        if best.as_ref().is_none_or(|best| told.costs < best.costs) {
            best = Some(told);
        }
    }
    Ok(best.map(|mut told| {
        told.casting.intervals = as_stated.intervals;
        told.instead_of = Some(Box::new(as_stated));
        let cast = near.cast(told.casting.clone());
        told.into_way(cast, Vec::new())
    }))
}

fn likeliest_to_beat(now: Costs, ways: &Ways) -> Result<Option<Told>, Halt> {
    let mut scales = Scales::new(ways, ways.canon)?;
    let front = match unbeaten(ways, &mut scales) {
        Err(Halt::Refused(_)) => return Ok(None),
        front => front?,
    };
    let Some(Contender { costs, details }) = front.into_iter().find(|way| way.costs.plainly_beats(now)) else {
        return Ok(None);
    };
    let Details { prospect, mut casting, method } = *details;
    scales.trim(&mut casting, costs)?;
    Ok(Some(Told { casting, method, prospect, costs, instead_of: None }))
}
