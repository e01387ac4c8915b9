//! Occult Edges, and climbing a spell tree.

use thaum_core::{Library, prelude::*};

use crate::{
    Mortal, Settings, Spell,
    actions::{Cast, Edge, Learn},
    rule,
};

impl Mortal {
    pub fn known_spells<'a>(&self, library: &'a Library) -> impl Iterator<Item = &'a Spell> {
        library.named::<Spell>(&*self.spells).into_iter()
    }

    pub fn unknown_spells<'a>(&self, library: &'a Library) -> impl Iterator<Item = &'a Spell> {
        library.of::<Spell>().iter().filter(|spell| !self.spells.contains(&spell.name))
    }

    /// The spells that she could learn now. One that is `wanted` is among them even if it is locked.
    pub fn spells_to_learn<'a>(&self, wanted: Option<&Name>, canon: &'a Canon) -> Vec<&'a Spell> {
        let is_in_reach = |spell: &Spell| Check::allows(canon, |check| self.check_learning(spell, check));
        self.unknown_spells(&canon.library).filter(|spell| wanted == Some(&spell.name) || is_in_reach(spell)).collect()
    }

    /// Whether she holds the Edge of the Circle of `spell`.
    pub fn has_edge_for(&self, spell: &Spell) -> bool {
        spell.circle <= self.circle
    }

    /// The spells that `spell` builds on, and that she has not learned.
    pub fn missing_for<'a>(&self, spell: &'a Spell) -> Vec<&'a Name> {
        spell.requires.iter().filter(|required| !self.spells.contains(required)).collect()
    }

    pub(crate) fn check_edge(&self, spell: &Spell, check: &mut Check) {
        if !self.has_edge_for(spell) {
            let name = &self.name;
            let circle = check.rules.of::<Settings>().circle_title(None, spell.circle);
            let spell = &spell.name;
            refuse!(
                check,
                rule::MORTAL_EDGE,
                "{spell} is of the {circle}, and {name} lacks its Edge.",
                "The GM gives the next Edge.",
                Draft::by::<Edge>(name)
            );
        }
    }

    pub(crate) fn check_known(&self, spell: &Spell, check: &mut Check) {
        let name = &self.name;
        let spell = &spell.name;
        if !self.spells.contains(spell) {
            refuse!(
                check,
                rule::MORTAL_KNOWN,
                "{name} does not know {spell}.",
                "Learn it, or cast it from a book.",
                NextStep::set(field!(Cast.from_book), true)
            );
        }
    }

    /// Refuses a spell whose prerequisites she lacks. `next_step` is given the first of those.
    pub(crate) fn check_tree(&self, spell: &Spell, next_step: impl Fn(&Name) -> Option<NextStep>, check: &mut Check) {
        let missing = self.missing_for(spell);
        let Some(first) = missing.first() else { return };
        check.refuse(
            rule::MORTAL_TREE,
            format_args!("{} builds on what {} has not learned: {}.", spell.name, self.name, listed(&missing)),
            format_args!("Learn that first."),
            &|| next_step(first),
        );
    }

    pub(crate) fn check_learning(&self, spell: &Spell, check: &mut Check) {
        let learn = |first: &Name| Draft::by::<Learn>(&self.name).with(field!(Learn.spell), first.clone());
        self.check_edge(spell, check);
        self.check_tree(spell, |first| Some(learn(first).into()), check);
    }
}
