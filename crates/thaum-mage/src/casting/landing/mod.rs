//! A spell landing on its subjects. It knows nothing of a casting's roll, so an Attainment lands in the same way.

pub(crate) mod contact;
pub(crate) mod dispel;
pub(crate) mod effects;
pub(crate) mod hints;
pub(crate) mod outcome;
pub(crate) mod withstand;

use thaum_core::prelude::*;

use self::{
    contact::Contact,
    dispel::Dispelling,
    effects::Works,
    withstand::{Link, Withstanding},
};
use crate::{
    ActiveSpell, Arcanum, Duration, Mage, Spell,
    darkness::{
        health::Health,
        person::{Person, find_person},
    },
    effects::effect::Effect,
    fight::contact::assume_defense,
    spells::spell::required_arcana,
};

/// What is said of where a spell goes, and of what it does there.
#[derive(Clone, Copy, Default)]
pub(crate) struct Aim<'a> {
    pub on: &'a [Name],
    pub willing: bool,
    /// Replaces the effect of every spell.
    pub effect: Option<&'a Effect>,
    /// The spells' own options, in the order named.
    pub options: &'a [Name],
    pub withstand: Option<u32>,
    pub link: Option<Link>,
    pub against: Option<&'a Name>,
    /// How it has to reach the unwilling in turns, if it has to.
    pub contact: Option<Contact>,
}

/// Where a spell will land, and what it meets there.
pub(crate) struct Landing {
    caster: usize,
    /// In the order named.
    pub targets: Vec<Target>,
    /// The rating that is stated for a spell with no subjects.
    pub plain_withstand: u32,
    /// The Arcanum of each spell in it.
    pub arcana: Vec<Arcanum>,
    requires: Vec<Arcanum>,
    works: Works,
    dispelling: Option<Dispelling>,
}

/// One subject of a spell.
pub(crate) struct Target {
    place: usize,
    pub name: Name,
    is_willing: bool,
    /// `None` if whoever asks does not know it.
    pub size: Option<u32>,
    /// All her ratings together.
    pub withstand: u32,
    /// How the spell has to reach her, if it has to.
    pub contact: Option<Contact>,
}

impl Landing {
    /// The landing of `spells` on no sheet, when they are cast by the mage at the place `caster`.
    pub fn nowhere(caster: usize, spells: &[&Spell]) -> Self {
        Self {
            caster,
            targets: Vec::new(),
            plain_withstand: 0,
            arcana: spells.iter().map(|spell| spell.arcanum).collect(),
            requires: required_arcana(spells),
            works: Works::narrated(),
            dispelling: None,
        }
    }

    /// Checks the landing of `spells`, which are one or several combined.
    pub fn plan(mage: Found<Mage>, spells: &[&Spell], aim: &Aim, check: &mut Check) -> Result<Self, Halt> {
        aim.check()?;
        let mut landing = Self::nowhere(mage.place, spells);
        if aim.on.is_empty() {
            landing.plain_withstand = aim.withstand.unwrap_or(0);
            return Ok(landing);
        }

        landing.works = Works::of(spells, aim);
        let subjects = find_subjects(mage, aim.on)?;
        if landing.works.dispels() {
            let &[(_, subject)] = &subjects[..] else {
                return Err(BadInput::new("A dispelling has one subject.").in_terminal("Give --on only once.").into());
            };
            landing.dispelling = Some(Dispelling::plan(mage, subject, aim.against, check)?);
        } else if aim.against.is_some() {
            return Err(BadInput::new("Only a dispelling is cast against a spell.")
                .in_terminal("Drop --against, or give --effect dispel.")
                .into());
        }

        let withstanding =
            Withstanding { named: &landing.works.withstood_by, dispelling: landing.dispelling.as_ref(), aim };
        let contact = aim.contact.filter(|_| check.in_turns && landing.dispelling.is_none());
        for (place, subject) in subjects {
            let is_caster = place == mage.place;
            let is_willing = aim.willing || is_caster;
            if !is_caster {
                subject.check_living(check);
            }
            let withstand = withstanding.rating(subject, is_willing, check);
            let contact = contact.filter(|_| !is_willing);
            if let Some(contact) = contact {
                assume_defense(subject, contact.guessed_defense, check);
            }
            landing.targets.push(Target {
                place,
                name: subject.parts().name.clone(),
                is_willing,
                size: (!subject.is_stand_in()).then_some(*subject.parts().size),
                withstand,
                contact,
            });
        }
        Ok(landing)
    }

    pub fn has_subjects(&self) -> bool {
        !self.targets.is_empty()
    }

    /// Whether it leaves anything that lasts.
    pub fn lasts(&self) -> bool {
        self.works.lasts
    }

    /// The Potency that the toughest subject Withstands entirely.
    pub fn highest_withstand(&self) -> u32 {
        self.targets.iter().map(|target| target.withstand).max().unwrap_or(self.plain_withstand)
    }

    /// The spell to [land](Self::land), for this whole Potency.
    pub fn spell(&self, name: Name, potency: u32, duration: Duration) -> ActiveSpell {
        ActiveSpell {
            arcana: self.arcana.clone(),
            requires: self.requires.clone(),
            ..ActiveSpell::new(name, potency.saturating_sub(self.plain_withstand), duration)
        }
    }
}

impl Aim<'_> {
    fn check(&self) -> Result<(), BadInput> {
        if !self.on.is_empty() {
            return Ok(());
        }
        for (what, flag, is_given) in [
            ("An effect", "--effect", self.effect.is_some()),
            ("Consent", "--willing", self.willing),
            ("A link", "--link", self.link.is_some()),
            ("A dispelling", "--against", self.against.is_some()),
        ] {
            if is_given {
                return Err(BadInput::new(format!("{what} needs a subject. Name one."))
                    .in_terminal(format!("Use --on, or drop {flag}.")));
            }
        }
        Ok(())
    }
}

fn find_subjects<'s>(mage: Found<'s, Mage>, names: &[Name]) -> Result<Vec<(usize, &'s dyn Person)>, BadInput> {
    let mut subjects: Vec<(usize, &dyn Person)> = Vec::new();
    for name in names {
        let (place, subject) = find_person(mage.state, name)?;
        if subjects.iter().any(|(earlier, _)| *earlier == place) {
            return Err(BadInput::new(format!("{} is named twice. Name each subject once.", subject.parts().name)));
        }
        subjects.push((place, subject));
    }
    Ok(subjects)
}
