//! Which effects a landing has, and what those that are done at once do to a subject.

use thaum_core::{prelude::*, slug};

use super::Aim;
use crate::{
    Damage, Spell,
    darkness::{health::Health, person::Person},
    effects::{effect::Effect, tallies::DAMAGE},
    fight::armor::Armored,
};

/// What the spells of one landing do together.
pub(super) struct Works {
    /// In the order of the spells.
    pub effects: Vec<Effect>,
    pub lasts: bool,
    /// Each different `withstand` of the spells that do not dispel.
    pub withstood_by: Vec<String>,
}

impl Works {
    /// Those of a spell that lasts, and that the table gives its meaning.
    pub fn narrated() -> Self {
        Self { effects: Vec::new(), lasts: true, withstood_by: Vec::new() }
    }

    pub fn of(spells: &[&Spell], aim: &Aim) -> Self {
        let mut works = Self { lasts: false, ..Self::narrated() };
        for spell in spells {
            let effect = aim.effect.or_else(|| spell.effect_with(aim.options));
            works.lasts |= effect.is_none_or(|effect| !effect.is_at_once());
            if aim.effect.is_none() {
                works.effects.extend(effect.cloned());
            }
            let Some(withstand) = spell.withstand.as_ref().filter(|_| !effect.is_some_and(is_dispelling)) else {
                continue;
            };
            let key = slug(withstand);
            if !key.is_empty() && works.withstood_by.iter().all(|earlier| slug(earlier) != key) {
                works.withstood_by.push(withstand.clone());
            }
        }
        works.effects.extend(aim.effect.cloned());
        works
    }

    pub fn dispels(&self) -> bool {
        self.effects.iter().any(is_dispelling)
    }
}

fn is_dispelling(effect: &Effect) -> bool {
    matches!(effect, Effect::Dispel | Effect::DispelForGood)
}

/// Deals a spell's damage, which only Prime Armor lessens.
pub(super) fn harm(subject: &mut dyn Person, potency: u32, damage: Damage, resolution: &mut Resolution) {
    let points = potency.saturating_sub(subject.armor_against_spells(resolution.rules.of()));
    resolution.tally(DAMAGE, points);
    subject.hurt(points, damage.ordinary(), resolution);
}

/// Takes away up to `most` ordinary wounds. How many she had is her own business, so it is not told.
pub(super) fn heal(subject: &mut dyn Person, most: u32, damage: Damage, resolution: &mut Resolution) {
    let wounds = subject.parts().wounds.of(damage.ordinary());
    for _ in 0..most.min(wounds) {
        subject.heal_one(damage);
    }
    note!(resolution, "healed", "{} heals up to {most} {damage} damage.", subject.parts().name);
}
