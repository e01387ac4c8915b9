//! The Yantras that she is offered, with what each gives.

use thaum_core::prelude::*;

use super::prices::{Priced, Pricer, dice, messages, signed};
use crate::{
    CastPlan, Casting, CastingSettings, Mage, Method, Settings, Yantra, YantraKind,
    casting::{parts::Parts, yantras::in_use::Yantras},
};

/// A Yantra that may have any rating is offered with this many.
const MOST_RATINGS: usize = 4;

impl Yantra {
    /// Each kind, at each rating that is worth offering.
    pub(crate) fn plain_ones(rules: &CastingSettings) -> Vec<(Self, YantraKind)> {
        let mut all = Vec::new();
        for &kind in YantraKind::ALL {
            let ratings = kind.ratings(rules);
            let varies = ratings.start() < ratings.end();
            for rating in ratings.take(MOST_RATINGS) {
                all.push((Self::Plain { kind, rating: varies.then_some(rating) }, kind));
            }
        }
        all
    }
}

impl Mage {
    /// The Yantras that she always has with her when she casts by `method`: her own, her hands and her voice.
    pub(crate) fn yantras_at_hand(&self, method: Method) -> Vec<Yantra> {
        let mut all: Vec<Yantra> = self.yantras.iter().filter_map(|own| own.name.as_str().parse().ok()).collect();
        let mudra = matches!(method, Method::Rote | Method::OwnRote).then_some(YantraKind::Mudra);
        for kind in mudra.into_iter().chain([YantraKind::HighSpeech]) {
            if !self.yantras.iter().any(|own| own.kind == kind || own.name.key() == kind.id()) {
                all.push(Yantra::Plain { kind, rating: None });
            }
        }
        all
    }
}

impl Pricer<'_> {
    /// Those at hand or chosen, and then the others.
    pub(super) fn yantras(&self, plan: &CastPlan) -> (Vec<Priced>, Vec<Priced>) {
        let rules = &self.canon.rules.of::<Settings>().casting;
        let at_hand = self.mage.yantras_at_hand(plan.method);
        let mut chosen = self.stated.casting.yantras.clone();
        let mut near = Vec::new();
        for yantra in &at_hand {
            let taken = chosen.iter().position(|other| other == yantra).map(|place| chosen.remove(place));
            near.extend(self.yantra(yantra, taken.is_some(), plan));
        }
        near.extend(chosen.iter().filter_map(|yantra| self.yantra(yantra, true, plan)));

        let mut others = Vec::new();
        for (yantra, kind) in Yantra::plain_ones(rules) {
            if kind.repeats(rules) || !at_hand.iter().chain(&chosen).any(|shown| shown.key() == yantra.key()) {
                others.extend(self.yantra(&yantra, false, plan));
            }
        }
        (near, others)
    }

    fn yantra(&self, yantra: &Yantra, is_chosen: bool, plan: &CastPlan) -> Option<Priced> {
        let mut casting = Casting::clone(&self.stated.casting);
        let parts = Parts::new(self.mage, &self.stated.spells, &casting, &mut self.check().wordless());
        let mut weigh = |yantras: Vec<Yantra>| {
            casting.yantras = yantras;
            let mut check = self.check();
            let gives = Yantras::new(self.mage, &casting, &parts, plan.duration, &mut check).ok()?;
            Some((gives, messages(check)))
        };
        let (gives, mut refusals) = weigh(vec![yantra.clone()])?;
        if !is_chosen {
            let chosen = &self.stated.casting.yantras;
            let (_, already) = weigh(chosen.clone())?;
            let (_, together) = weigh(chosen.iter().chain([yantra]).cloned().collect())?;
            refusals.extend(together.into_iter().filter(|refusal| !already.contains(refusal)));
        }

        let mut price = vec![dice(gives.dice.total())];
        if gives.relief.total() != 0 {
            price.push(format!("{} Paradox", signed(gives.relief.total())));
        }
        if plan.instant && gives.turns > 1 {
            price.push(Count(gives.turns, "turn").to_string());
        }
        Some(Priced { price, obstacle: refusals.into_iter().next(), ..Priced::new(yantra, yantra.title(), is_chosen) })
    }
}
