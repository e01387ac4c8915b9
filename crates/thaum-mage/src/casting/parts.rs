//! The spells in a casting, and the method by which she casts them.

use std::{borrow::Cow, fmt, str::FromStr};

use thaum_core::{Library, input::within, prelude::*};

use crate::{
    Arcanum, Cast, Casting, CastingSettings, Mage, Method, Settings, Spell, SpellOption,
    casting::yantras::rated,
    rule,
    spells::{active::combined_name, spell::HIGHEST_LEVEL},
};

impl Method {
    /// Whether it is any kind of rote or a Grimoire.
    fn is_written(self) -> bool {
        matches!(self, Self::Rote | Self::OwnRote | Self::Grimoire)
    }

    pub(crate) fn has_rote_quality(self) -> bool {
        matches!(self, Self::OwnRote | Self::Grimoire)
    }
}

impl Mage {
    /// Whether her sheet has the entry that casting `spell` by `method` needs, if it needs one.
    pub(crate) fn knows_as(&self, method: Method, spell: &Name) -> bool {
        match method {
            Method::Praxis => self.praxes.contains(spell),
            Method::Rote => self.rotes.contains(spell),
            Method::OwnRote => self.own_rotes.contains(spell),
            Method::Improvised | Method::Grimoire => true,
        }
    }
}

/// One spell, or several that are combined.
pub(crate) struct Parts<'a> {
    pub spells: &'a [Cow<'a, Spell>],
    pub method: Method,
}

impl<'a> Parts<'a> {
    pub fn new(mage: &Mage, spells: &'a [Cow<'a, Spell>], casting: &Casting, check: &mut Check) -> Self {
        for spell in spells {
            mage.check_dots_for(spell, check);
        }
        let mut parts = Self { spells, method: Method::Improvised };
        let usual: &[_] =
            if casting.with.is_empty() { &[Method::OwnRote, Method::Rote, Method::Praxis] } else { &[Method::Praxis] };
        let known = || usual.iter().copied().find(|&method| parts.unknown_as(method, mage).next().is_none());
        parts.method = casting.method.or_else(known).unwrap_or(Method::Improvised);
        parts.check(mage, casting, check);
        parts
    }

    /// The parts that she cannot cast by `method`, for want of an entry on her sheet.
    fn unknown_as(&self, method: Method, mage: &Mage) -> impl Iterator<Item = &Name> {
        self.spells.iter().map(|spell| &spell.name).filter(move |name| !mage.knows_as(method, name))
    }

    fn check(&self, mage: &Mage, casting: &Casting, check: &mut Check) {
        let name = &mage.name;
        let gnosis = mage.gnosis;
        let method = self.method;
        for spell in self.unknown_as(method, mage) {
            refuse!(
                check,
                rule::CAST_METHOD,
                "{name} does not have {spell} {method}.",
                "Cast it in a way that she knows, or learn it with Experience.",
                NextStep::clear(field!(Cast.casting.method))
            );
        }
        if method == Method::Grimoire && casting.instant {
            refuse!(
                check,
                rule::CAST_METHOD,
                "A spell from a Grimoire cannot be instant.",
                "Cast it as a ritual, or by another method.",
                NextStep::clear(field!(Cast.casting.instant))
            );
        }
        if self.spells.len() > 1 {
            let most = mage.charted(&check.rules.of::<Settings>().gnosis.combined_spells);
            if self.spells.len() > most as usize {
                let most = Count(most, "spell");
                refuse!(
                    check,
                    rule::CAST_COMBINED,
                    "At Gnosis {gnosis}, {name} can put {most} in one casting.",
                    "Cast them one by one."
                );
            }
            if method.is_written() {
                refuse!(
                    check,
                    rule::CAST_COMBINED,
                    "Spells cannot be combined {method}.",
                    "Cast them in her usual way.",
                    NextStep::clear(field!(Cast.casting.method))
                );
            }
        }
    }

    pub fn name(&self) -> Name {
        match self.spells {
            [only] => only.name.clone(),
            all => combined_name(all.iter().map(|spell| spell.name.as_str())),
        }
    }

    fn lowest_by<K: Ord>(&self, key: impl Fn(&Spell) -> K) -> &Spell {
        self.spells.iter().min_by_key(|spell| key(spell)).unwrap_or(&self.spells[0])
    }

    /// The part in whose Arcanum she has the fewest dots.
    pub fn weakest(&self, mage: &Mage) -> &Spell {
        self.lowest_by(|spell| mage.arcana.of(spell.arcanum))
    }

    pub fn free_reach(&self, mage: &Mage, rules: &CastingSettings) -> Terms {
        let dots =
            |spell: &Spell| if self.method.is_written() { rules.rote_dots } else { mage.arcana.of(spell.arcanum) };
        let spell = self.lowest_by(|spell| i64::from(dots(spell)) - i64::from(spell.level));
        let label = if self.method.is_written() { "Rote mastery" } else { spell.arcanum.title() };
        let mut terms = Terms::of(label, dots(spell), rule::CAST_REACH);
        terms.subtract("Spell's level", spell.level, rule::CAST_REACH);
        terms.add("Base", rules.reach.free, rule::CAST_REACH);
        terms
    }

    /// The Mana that the spells cost by this method.
    pub fn mana(&self, mage: &Mage, rules: &Settings) -> Terms {
        let mut terms = Terms::default();
        for spell in self.spells {
            terms.add("Spell's cost", spell.mana, rule::CAST_MANA);
            if self.method == Method::Improvised && spell.arcana().any(|(arcanum, _)| !mage.is_ruling(arcanum, rules)) {
                terms.add("Improvised outside the Ruling Arcana", rules.casting.improvised_mana, rule::CAST_MANA);
            }
        }
        terms
    }

    pub fn option(&self, name: &Name) -> Result<&SpellOption, BadInput> {
        let all = || self.spells.iter().flat_map(|spell| &spell.options);
        all().find(|option| option.name == *name).ok_or_else(|| {
            BadInput::unknown(
                &format!("option of {} called", self.name()),
                name.as_str(),
                all().map(|option| option.name.as_str()),
            )
        })
    }
}

/// The spells of a casting. Only the first can be made up.
pub(crate) fn spells_of<'a>(
    first: &Name,
    casting: &Casting,
    library: &'a Library,
) -> Result<Vec<Cow<'a, Spell>>, BadInput> {
    let mut spells = vec![first_spell(first, casting, library)?];
    for other in &casting.with {
        spells.push(Cow::Borrowed(library.find(other)?));
    }
    Ok(spells)
}

fn first_spell<'a>(name: &Name, casting: &Casting, library: &'a Library) -> Result<Cow<'a, Spell>, BadInput> {
    match (casting.arcanum, casting.level, casting.primary) {
        (None, None, None) if casting.requires.is_empty() => library.find(name).map(Cow::Borrowed).map_err(|error| {
            BadInput::new(format!("{} To make it up on the spot, give its Arcanum and level.", error.message))
                .in_terminal("Use --arcanum and --level.")
        }),
        _ if !library.named::<Spell>([name]).is_empty() => Err(BadInput::new(format!(
            "\"{name}\" is in the library. Cast it as it is there, or give the made-up spell another name."
        ))
        .in_terminal("Drop --arcanum, --level, --primary and --requires.")),
        (Some(arcanum), Some(level), primary) => {
            within("level", level.get(), 1, HIGHEST_LEVEL)?;
            let mut spell = Spell::plain(name.clone(), arcanum, level.get(), primary.unwrap_or_default());
            for &Requirement { arcanum, dots } in &casting.requires {
                let needed = spell.requires.entry(arcanum).or_default();
                *needed = dots.max(*needed);
            }
            Ok(Cow::Owned(spell))
        }
        _ => Err(BadInput::new("A spell that is made up on the spot needs both an Arcanum and a level.")
            .in_terminal("Give --arcanum and --level.")),
    }
}

/// The dots that a made-up spell needs in another Arcanum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Requirement {
    pub arcanum: Arcanum,
    pub dots: u32,
}

impl FromStr for Requirement {
    type Err = BadInput;

    fn from_str(text: &str) -> Result<Self, BadInput> {
        let (arcanum, dots) = rated::<Arcanum>(text)?;
        let dots =
            dots.ok_or_else(|| BadInput::new(format!("Say how many dots of {arcanum}, as in {}=2.", arcanum.id())))?;
        within(arcanum.id(), dots, 1, HIGHEST_LEVEL)?;
        Ok(Self { arcanum, dots })
    }
}

impl fmt::Display for Requirement {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}={}", self.arcanum.id(), self.dots)
    }
}

as_text!(Requirement, "An Arcanum and its dots, such as fate=2.");
