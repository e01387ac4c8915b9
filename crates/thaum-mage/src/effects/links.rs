//! The names of others that a mage's or an NPC's sheet holds.

use std::sync::Arc;

use thaum_core::{Body, prelude::*, sheet::Linked};

use super::under::Under;
use crate::{ActiveSpell, Mage, Npc};

/// What a subject calls a spell whose caster she does not know.
const UNKNOWN_SPELL: &str = "A spell";

fn casters(under: &[Under]) -> impl Iterator<Item = &Name> {
    under.iter().filter_map(|spell| spell.caster.as_ref())
}

fn follow<'n>(names: impl IntoIterator<Item = &'n mut Name>, old: &Name, new: &Name) {
    for name in names {
        if name == old {
            *name = new.clone();
        }
    }
}

impl Linked for Mage {
    fn linked(&self) -> Vec<&Name> {
        let mut names: Vec<&Name> = casters(&self.under).chain(&self.countering).collect();
        for spell in &self.active {
            names.extend(spell.on.iter().map(|subject| &subject.name));
            names.extend(spell.against.iter().map(|dispelled| &dispelled.caster));
        }
        names
    }

    fn follow_sheet(&mut self, old: &Name, new: &Name) {
        follow(self.under.iter_mut().filter_map(|spell| spell.caster.as_mut()), old, new);
        follow(&mut self.countering, old, new);
        self.drawn.follow_sheet(old, new);
        for saved in Arc::make_mut(&mut self.saved).values_mut() {
            follow(&mut saved.casting.on, old, new);
        }
        follow(self.names_for_contest(), old, new);
        for spell in &mut self.active {
            follow(spell.on.iter_mut().map(|subject| &mut subject.name), old, new);
            follow(spell.against.iter_mut().map(|dispelled| &mut dispelled.caster), old, new);
        }
    }

    fn forget_sheets(&mut self, is_gone: &dyn Fn(&Name) -> bool) {
        self.under.retain(|spell| !spell.caster.as_ref().is_none_or(is_gone));
        self.forget_objects(is_gone);
    }

    fn next_felt(&self) -> Option<Seconds> {
        let felt = self.active.iter().filter(|spell| !spell.on.is_empty() || spell.against.is_some());
        felt.filter_map(ActiveSpell::ends_in).min()
    }

    fn mask(&mut self, is_unknown: &dyn Fn(&Name) -> bool) {
        for spell in &mut self.under {
            let is_anothers = spell.caster.as_ref() != Some(&self.name);
            if is_anothers && (spell.secret || spell.caster.as_ref().is_none_or(is_unknown)) {
                spell.spell = Name::ours(UNKNOWN_SPELL);
                spell.caster = None;
            }
        }
        // Their order would say where the casters' names fall in the alphabet.
        self.under.sort_by_cached_key(|spell| spell.caster.is_none().then(|| (spell.potency, listed(&spell.effects))));
        for saved in Arc::make_mut(&mut self.saved).values_mut() {
            saved.casting.on.retain(|subject| !is_unknown(subject));
        }
        self.drawn.forget(is_unknown);
        self.mask_for_contest(is_unknown);
        self.forget_objects(is_unknown);
    }

    fn stand_in(&self, _: &Name) -> Option<Body> {
        Some(Body::new(Npc::stand_in_for(&self.name)))
    }
}

impl Mage {
    /// Lets go of these sheets, wherever her own magic is aimed at one.
    fn forget_objects(&mut self, is_meant: &dyn Fn(&Name) -> bool) {
        if self.countering.as_ref().is_some_and(is_meant) {
            self.stop_countering();
        }
        for spell in &mut self.active {
            spell.on.retain(|subject| !is_meant(&subject.name));
            spell.against.take_if(|dispelled| is_meant(&dispelled.caster));
        }
    }
}

impl Linked for Npc {
    fn linked(&self) -> Vec<&Name> {
        casters(&self.under).collect()
    }

    fn follow_sheet(&mut self, old: &Name, new: &Name) {
        follow(self.under.iter_mut().filter_map(|spell| spell.caster.as_mut()), old, new);
    }

    fn forget_sheets(&mut self, is_gone: &dyn Fn(&Name) -> bool) {
        self.under.retain(|spell| !spell.caster.as_ref().is_none_or(is_gone));
    }

    fn stand_in(&self, _: &Name) -> Option<Body> {
        Some(Body::new(Self::stand_in_for(&self.name)))
    }
}
