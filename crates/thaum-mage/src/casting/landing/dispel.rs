//! Dispelling: the spell that is picked, how hard it is to move, and ending it.

use thaum_core::{State, prelude::*};

use crate::{ActiveSpell, Mage, Npc, Settings, darkness::person::Person, rule, spells::active::Dispelled};

/// What a dispelling is cast against.
pub(super) enum Dispelling {
    Known {
        /// Its caster's place in the state.
        place: usize,
        spell: Dispelled,
        /// `None` if nothing says what its Arcanum is.
        rating: Option<u32>,
    },
    /// A spell on a sheet that whoever asks cannot read.
    Guessed,
}

impl Dispelling {
    pub fn plan(
        mage: Found<Mage>,
        subject: &dyn Person,
        against: Option<&Name>,
        check: &mut Check,
    ) -> Result<Self, Halt> {
        let name = subject.parts().name;
        let Some(against) = against else {
            impossible!(
                check,
                rule::CAST_DISPEL,
                "This does not say which spell to dispel.",
                "Name one that {name} has cast, or is under, as the spell that it is against."
            );
        };
        // A player cannot name what she has not been told of.
        let is_a_players = check.is_a_players;
        let is_known = |caster: Found<Mage>, spell: &ActiveSpell| {
            !is_a_players || caster.place == mage.place || !(spell.secret || caster.is_hidden())
        };
        let Some((caster, spell)) = pick(mage.state, name, against, is_known) else {
            let is_on_her = subject.parts().under.iter().any(|under| under.spell == *against);
            let has_stand_ins = mage.state.all::<Npc>().any(|npc| npc.is_stand_in);
            if subject.is_stand_in() || (is_on_her && has_stand_ins) {
                return Ok(Self::Guessed);
            }
            impossible!(
                check,
                rule::CAST_DISPEL,
                "{name} has no active spell \"{against}\", and is under none.",
                "Name a spell that she has cast, or is under. An Attainment cannot be dispelled."
            );
        };

        let dispeller = &mage.name;
        for arcanum in spell.every_arcanum(check.library) {
            if mage.arcana.of(arcanum) == 0 {
                refuse!(
                    check,
                    rule::CAST_DISPEL,
                    "Dispelling {against} needs a dot of {arcanum}, which {dispeller} lacks.",
                    "Leave it to a mage who has one."
                );
            }
        }
        let hardening = if spell.hardened { check.rules.of::<Settings>().casting.hardened } else { 0 };
        let dots = spell.arcana_in(check.library).into_iter().map(|arcanum| caster.arcana.of(arcanum)).min();
        Ok(Self::Known {
            place: caster.place,
            spell: Dispelled { caster: caster.name.clone(), spell: spell.spell.clone(), id: spell.id },
            rating: dots.map(|dots| dots + hardening),
        })
    }

    pub fn is_guessed(&self) -> bool {
        matches!(self, Self::Guessed)
    }

    pub fn rating(&self) -> Option<u32> {
        if let Self::Known { rating, .. } = self { *rating } else { None }
    }

    pub fn spell(&self) -> Option<&Dispelled> {
        if let Self::Known { spell, .. } = self { Some(spell) } else { None }
    }

    pub fn end_for_good(&self, state: &mut State, resolution: &mut Resolution) {
        let Self::Known { place, spell: dispelled, .. } = self else { return };
        let caster = state.party::<Mage>(*place);
        let is_it =
            |spell: &ActiveSpell| !spell.attainment && spell.id == dispelled.id && spell.spell == dispelled.spell;
        let Some(place) = caster.active.iter().position(is_it) else { return };
        let spell = caster.end_early(place);
        resolution.secretly(spell.secret, |resolution| {
            resolution.about(&caster.name, |resolution| {
                note!(resolution, "spell-ended", "{}'s {} is dispelled for good.", caster.name, spell.title());
            });
        });
    }
}

/// The oldest spell of this name that `subject` has cast, or else the first on her, by its caster's name.
fn pick<'s>(
    state: &'s State,
    subject: &Name,
    against: &Name,
    is_known: impl Fn(Found<Mage>, &ActiveSpell) -> bool,
) -> Option<(Found<'s, Mage>, &'s ActiveSpell)> {
    let mut on_her = None;
    for caster in state.all::<Mage>() {
        for spell in caster.sheet.active.iter().filter(|spell| !spell.attainment && spell.spell == *against) {
            if !is_known(caster, spell) {
                continue;
            }
            if caster.name == *subject {
                return Some((caster, spell));
            }
            if on_her.is_none() && spell.on.iter().any(|on| on.name == *subject) {
                on_her = Some((caster, spell));
            }
        }
    }
    on_her
}
