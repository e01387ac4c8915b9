//! The budgets of a starting mage.

mod budgets;
mod spending;

use std::{collections::BTreeSet, fmt::Display};

use thaum_core::prelude::*;

use budgets::{Spread, balance};

use crate::{Mage, Settings, Spell, darkness::gear::Specialty, rule};

impl Mage {
    pub(crate) fn check_starting(&self, check: &mut Check) {
        self.check_starting_attributes(check);
        self.check_starting_skills(check);
        self.check_starting_specialties(check);
        self.check_starting_arcana(check);
        self.check_starting_path(check);
        self.check_starting_merits(check);
        self.check_starting_spells(check);
        self.check_starting_standing(check);
    }

    fn check_starting_attributes(&self, check: &mut Check) {
        let creation = &check.rules.of::<Settings>().creation;
        let name = &self.name;
        let budgets = listed(creation.attributes);
        match self.awakened_spread(creation) {
            Some((_, spread)) if spread.misplaced() == 0 => {}
            Some((awakened, spread)) => refuse!(
                check,
                rule::CREATION_ATTRIBUTES,
                "{name}'s Attributes miss their budgets, even if a dot of {awakened} counts as Awakening's. {spread}",
                "Beyond each Attribute's first dot, the groups get {budgets}, in any order."
            ),
            None => {
                let spread = Spread::of_attributes(self.attributes, creation.attributes);
                let choices = listed(&creation.awakening);
                refuse!(
                    check,
                    rule::CREATION_ATTRIBUTES,
                    "{name}'s Attributes have 1 dot left from Awakening. {spread}",
                    "The groups get {budgets}, in any order, and Awakening adds a dot to one of: {choices}."
                );
            }
        }
        self.check_starting_tops(self.attributes.iter(), creation.trait_max, rule::CREATION_ATTRIBUTES, check);
    }

    fn check_starting_skills(&self, check: &mut Check) {
        let creation = &check.rules.of::<Settings>().creation;
        let name = &self.name;
        let gift = creation.order_skill;
        if self.order.is_some() && self.skills.of(gift) == 0 {
            refuse!(
                check,
                rule::CREATION_SKILLS,
                "{name}'s Skills have 1 dot left from her Order.",
                "Give her a dot of {gift}, beside the groups' dots."
            );
        }
        let spread = self.skill_spread(creation);
        if spread.misplaced() > 0 {
            let budgets = listed(creation.skills);
            refuse!(
                check,
                rule::CREATION_SKILLS,
                "{name}'s Skills miss their budgets. {spread}",
                "The groups get {budgets}, in any order. An Order's dot of {gift} comes on top."
            );
        }
        self.check_starting_tops(self.skills.iter(), creation.trait_max, rule::CREATION_SKILLS, check);
    }

    fn check_starting_specialties(&self, check: &mut Check) {
        let most = check.rules.of::<Settings>().creation.specialties;
        self.check_starting_count("Specialties", self.specialties.len(), most, rule::CREATION_SKILLS, check);
        for Specialty { skill, name } in self.specialties.iter() {
            if self.skills.of(*skill) == 0 {
                let mage = &self.name;
                refuse!(
                    check,
                    rule::CREATION_SKILLS,
                    "{mage} has the Specialty {name}, but no dot of {skill}.",
                    "Put it in a Skill that has dots."
                );
            }
        }
    }

    fn check_starting_arcana(&self, check: &mut Check) {
        let creation = &check.rules.of::<Settings>().creation;
        let name = &self.name;
        let budget = creation.arcana;
        let spent = self.arcana.iter().map(|(_, dots)| dots).sum();
        if spent != budget {
            let balance = balance(spent, budget);
            refuse!(check, rule::CREATION_ARCANA, "{name}'s Arcana have {balance}.", "Spend exactly {budget}.");
        }
        let top = creation.highest_arcanum;
        self.check_starting_tops(self.arcana.iter(), top, rule::CREATION_ARCANA, check);
        let at_the_top = self.arcana.iter().filter(|&(_, dots)| dots >= top).count() as u32;
        if at_the_top > 1 {
            let over = balance(at_the_top, 1);
            refuse!(
                check,
                rule::CREATION_ARCANA,
                "{name} has {at_the_top} Arcana that reach {top}, which is {over}.",
                "Only one starts so high."
            );
        }
    }

    fn check_starting_path(&self, check: &mut Check) {
        let Settings { creation, paths, .. } = check.rules.of();
        let name = &self.name;
        let path = &paths[&self.path];
        let mut together = 0;
        for &arcanum in &path.ruling {
            let dots = self.arcana.of(arcanum);
            let least = creation.ruling_each;
            together += dots;
            if dots < least {
                let left = balance(dots, least);
                refuse!(
                    check,
                    rule::CREATION_ARCANA,
                    "{name}'s {arcanum} is Ruling, and has {left} to take.",
                    "Give each Ruling Arcanum {least} or more."
                );
            }
        }
        let least = creation.ruling_least;
        let most = creation.ruling_most;
        if together < least || together > most {
            let balance = balance(together, if together < least { least } else { most });
            refuse!(
                check,
                rule::CREATION_ARCANA,
                "{name}'s Ruling Arcana have {together} together, with {balance}.",
                "Give them from {least} to {most}."
            );
        }
        let inferior = path.inferior;
        if self.arcana.of(inferior) > 0 {
            let over = balance(self.arcana.of(inferior), 0);
            refuse!(
                check,
                rule::CREATION_ARCANA,
                "{name}'s {inferior} is Inferior, and has {over}.",
                "It starts with none. Move them to another Arcanum."
            );
        }
    }

    fn check_starting_merits(&self, check: &mut Check) {
        let creation = &check.rules.of::<Settings>().creation;
        let name = &self.name;
        let budget = creation.merits;
        let each = creation.merits_per_gnosis;
        let spent = self.merit_dots_spent(creation);
        if spent != budget {
            let balance = balance(spent, budget);
            refuse!(
                check,
                rule::CREATION_MERITS,
                "{name}'s Merits have {balance}.",
                "Spend exactly {budget}. Each dot of Gnosis after the first takes {each}. Mark an Order's gifts as free."
            );
        }
    }

    fn check_starting_spells(&self, check: &mut Check) {
        let creation = &check.rules.of::<Settings>().creation;
        let name = &self.name;
        let rotes: BTreeSet<&Name> = self.rotes.iter().chain(self.own_rotes.iter()).collect();
        let most_praxes = self.gnosis * creation.praxes_per_gnosis;
        self.check_starting_count("rotes", rotes.len(), creation.rotes, rule::CREATION_SPELLS, check);
        self.check_starting_count("Praxes", self.praxes.len(), most_praxes, rule::CREATION_SPELLS, check);
        for spell in check.library.of::<Spell>().iter().filter(|spell| self.mastery_of(&spell.name).is_some()) {
            for (arcanum, dots) in spell.arcana().filter(|&(arcanum, dots)| self.arcana.of(arcanum) < dots) {
                let over = balance(dots, self.arcana.of(arcanum));
                let spell = &spell.name;
                refuse!(
                    check,
                    rule::CREATION_SPELLS,
                    "{spell} needs {arcanum} {dots}, which is {over} what {name} has.",
                    "Start with rotes and Praxes that she can cast."
                );
            }
        }
    }

    fn check_starting_standing(&self, check: &mut Check) {
        let name = &self.name;
        let start = check.rules.of::<Settings>().wisdom.start;
        if self.wisdom != start {
            let balance = balance(self.wisdom, start);
            refuse!(check, rule::CREATION_SPELLS, "{name}'s Wisdom has {balance}.", "It starts at {start}.");
        }
        if self.legacy.is_some() {
            refuse!(
                check,
                rule::CREATION_SPELLS,
                "{name} starts with a Legacy.",
                "Take it out. She joins one in play."
            );
        }
    }

    fn check_starting_tops<W: Display>(
        &self,
        traits: impl Iterator<Item = (W, u32)>,
        top: u32,
        rule: Rule,
        check: &mut Check,
    ) {
        let name = &self.name;
        for (word, dots) in traits.filter(|(_, dots)| *dots > top) {
            let over = balance(dots, top);
            refuse!(check, rule.clone(), "{name}'s {word} has {over}.", "It starts at {top} or less.");
        }
    }

    fn check_starting_count(&self, things: &str, count: usize, most: u32, rule: Rule, check: &mut Check) {
        let name = &self.name;
        let over = count.saturating_sub(most as usize);
        if over > 0 {
            refuse!(check, rule, "{name} has {count} {things}, which is {over} over.", "Start with {most} or fewer.");
        }
    }
}
