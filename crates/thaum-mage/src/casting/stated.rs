//! What a player says of a casting, with its spells and subjects looked up.

use std::borrow::Cow;

use thaum_core::prelude::*;

use crate::{
    Casting, Mage, Range, Spell,
    casting::{
        landing::{Aim, Landing, contact::Contact},
        parts::spells_of,
    },
};

/// All of a casting that is the same however she goes about it.
pub(crate) struct Stated<'a> {
    /// The first spell's name, as it was given.
    pub spell: Name,
    /// With any saved casting underneath.
    pub casting: Cow<'a, Casting>,
    pub spells: Vec<Cow<'a, Spell>>,
    pub landing: Landing,
}

impl<'a> Stated<'a> {
    pub fn new(mage: Found<Mage>, spell: Name, casting: Cow<'a, Casting>, check: &mut Check<'a>) -> Result<Self, Halt> {
        casting.check()?;
        let spells = spells_of(&spell, &casting, check.library)?;
        let parts: Vec<&Spell> = spells.iter().map(Cow::as_ref).collect();
        let landing = Landing::plan(mage, &parts, &casting.aim(), check)?;
        casting.check_scale(&landing)?;
        Ok(Self { spell, casting, spells, landing })
    }

    pub fn part_names(&self) -> impl Iterator<Item = &Name> {
        self.spells.iter().map(|spell| &spell.name)
    }

    /// "Arc Lash (Forked) on the door", for a casting called `name`.
    pub fn title(&self, name: &Name) -> String {
        let mut options = Vec::new();
        for wanted in self.casting.different_options() {
            options.extend(self.spells.iter().find_map(|spell| Some(&spell.option(wanted)?.name)));
        }
        let mut title = name.to_string();
        if !options.is_empty() {
            title += &format!(" ({})", listed(options));
        }
        let subjects = self.landing.targets.iter().map(|target| &target.name);
        let on: Vec<&Name> = subjects.chain(&self.casting.target).collect();
        if !on.is_empty() {
            title += &format!(" on {}", listed(on));
        }
        title
    }

    /// The library's spell that an act of hubris in this casting is done with. A made-up one is none.
    pub fn answerable_spell(&self) -> Option<Name> {
        match self.spells.first()? {
            Cow::Borrowed(spell) => Some(spell.name.clone()),
            Cow::Owned(_) => None,
        }
    }
}

impl Casting {
    fn aim(&self) -> Aim<'_> {
        let range = self.range.unwrap_or(Range::Touch);
        let contact = Contact { is_aimed: range == Range::Aimed, guessed_defense: self.defense.map(Amount::get) };
        Aim {
            on: &self.on,
            willing: self.willing,
            effect: self.effect.as_ref(),
            options: &self.options,
            withstand: self.withstand.map(Amount::get),
            link: self.link,
            against: self.against.as_ref(),
            contact: matches!(range, Range::Touch | Range::Aimed).then_some(contact),
        }
    }

    /// A stated Scale has to cover the subjects.
    fn check_scale(&self, landing: &Landing) -> Result<(), BadInput> {
        let count = landing.targets.len();
        if let Some(stated) = self.subjects.filter(|&stated| (stated as usize) < count) {
            return Err(BadInput::new(format!("The Scale is for {stated}, and {count} subjects are named."))
                .in_terminal("Drop --subjects, or raise it."));
        }
        let Some(stated) = self.size.map(Amount::get) else { return Ok(()) };
        match landing.targets.iter().find(|target| target.size > Some(stated)) {
            Some(target) => Err(BadInput::new(format!("Size {stated} is too small for {}.", target.name))
                .in_terminal("Drop --size, or raise it.")),
            None => Ok(()),
        }
    }
}
