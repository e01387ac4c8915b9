//! Buying Merits and Specialties.

use std::sync::Arc;

use thaum_core::prelude::*;

use crate::{
    Buy, Mage, Purchase, Settings, Skill,
    darkness::{
        gear::{Merit, Specialty},
        traits::MOST_DOTS,
    },
    rule,
};

/// Reads "SKILL: TEXT".
pub(super) fn read_specialty(text: &Name) -> Result<Specialty, BadInput> {
    let Some((skill, name)) = text.as_str().split_once(':') else {
        return Err(BadInput::new(format!("\"{text}\" names no Skill. Write it as \"occult: Ghosts\".")));
    };
    Ok(Specialty { skill: Skill::parse(skill.trim())?, name: name.parse()? })
}

impl Mage {
    pub(super) fn merit_called(&self, name: &Name) -> Option<&Merit> {
        self.merits.iter().find(|merit| merit.name == *name)
    }

    pub(super) fn check_can_raise_merit(&self, merit: &Name, check: &mut Check) -> Result<(), Halt> {
        let name = &self.name;
        let most = check.rules.of::<Settings>().experience.merit_limit;
        let dots = self.merit_called(merit).map_or(0, |merit| merit.dots);
        if dots >= MOST_DOTS {
            impossible!(check, rule::EXPERIENCE_MERITS, "No Merit goes above {MOST_DOTS}.", "Buy something else.");
        }
        if dots >= most {
            refuse!(
                check,
                rule::EXPERIENCE_MERITS,
                "{name} has {merit} {dots}, and a Merit stops at {most}.",
                "Buy something else."
            );
        }
        Ok(())
    }

    pub(super) fn raise_merit(&mut self, name: &Name) {
        let merits = Arc::make_mut(&mut self.merits);
        match merits.iter_mut().find(|merit| merit.name == *name) {
            Some(merit) => merit.dots += 1,
            None => merits.push(Merit { name: name.clone(), dots: 1, free: false }),
        }
    }

    pub(super) fn check_can_specialize(&self, specialty: &Specialty, check: &mut Check) -> Result<(), Halt> {
        let name = &self.name;
        let Specialty { skill, name: field } = specialty;
        if self.skills.of(*skill) == 0 {
            refuse!(
                check,
                rule::EXPERIENCE_MERITS,
                "{name} has no dot of {skill} for a Specialty to go with.",
                "Buy a dot of it first.",
                Buy::draft(name, Purchase::Skill).with(field!(Buy.which), Some(Name::ours(skill.id())))
            );
        }
        if self.specialties.contains(specialty) {
            impossible!(
                check,
                rule::EXPERIENCE_MERITS,
                "{name} already has the Specialty {field} in {skill}.",
                "Choose another."
            );
        }
        Ok(())
    }

    pub(super) fn merit_options(&self) -> FieldOptions {
        FieldOptions::named(self.merits.iter().map(|merit| &merit.name)).or_any()
    }

    /// A pattern to follow for each Skill that she has dots in.
    pub(super) fn specialty_options(&self) -> FieldOptions {
        let skills = self.skills.iter().filter(|&(_, dots)| dots > 0);
        FieldOptions::named(skills.map(|(skill, _)| format!("{skill}: a new Specialty"))).or_any()
    }
}
