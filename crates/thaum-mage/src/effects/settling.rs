//! Keeping each subject in step with the spells that are on her.

use thaum_core::{State, prelude::*};

use super::{effect::Effect, under::Under};
use crate::{
    ActiveSpell, Mage,
    darkness::{
        health::Health,
        person::{person_at_mut, person_in},
    },
};

pub(crate) fn settle(state: &mut State, resolution: &mut Resolution) {
    let has_magic = |body| {
        person_in(body).is_some_and(|person| {
            !person.parts().under.is_empty() || person.as_mage().is_some_and(|mage| !mage.active.is_empty())
        })
    };
    if !state.sheets().iter().any(|sheet| has_magic(&sheet.body)) {
        return;
    }
    // A spell's end can kill, and a death ends spells.
    loop {
        end_spells_of_the_dead(state, resolution);
        suppress(state, resolution);
        if !update_subjects(state, resolution) {
            return;
        }
    }
}

fn end_spells_of_the_dead(state: &mut State, resolution: &mut Resolution) {
    for place in 0..state.sheets().len() {
        let Some(mage) = state.at::<Mage>(place) else { continue };
        if mage.active.is_empty() || !mage.is_dead(resolution.rules.of()) {
            continue;
        }
        let mage = state.party::<Mage>(place);
        resolution.about(&mage.name.clone(), |resolution| mage.end_spells(|spell| !spell.relinquished, resolution));
    }
}

/// An active spell, by its caster's place in the state and its own on her sheet.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Held {
    caster: usize,
    spell: usize,
}

/// Each dispelling that is active, with the spell that it is against.
fn dispellings(state: &State) -> Vec<(Held, Held)> {
    let mut all = Vec::new();
    for mage in state.all::<Mage>() {
        for (spell, dispelling) in mage.active.iter().enumerate() {
            let Some(against) = dispelling.against.as_ref().filter(|_| dispelling.effects.contains(&Effect::Dispel))
            else {
                continue;
            };
            let Ok(caster) = state.find::<Mage>(&against.caster) else { continue };
            // A spell that is cast in a forecast has no id.
            let is_it =
                |held: &ActiveSpell| held.id == against.id && (!held.id.is_unset() || held.spell == against.spell);
            if let Some(target) = caster.active.iter().position(is_it) {
                all.push((Held { caster: mage.place, spell }, Held { caster: caster.place, spell: target }));
            }
        }
    }
    all
}

/// The spells that a dispelling suppresses, when it is not suppressed itself.
fn suppressed_by(dispellings: &[(Held, Held)]) -> Vec<Held> {
    let mut suppressed = Vec::new();
    // Each round settles one more step of a chain of dispellings.
    for _ in dispellings {
        let working = dispellings.iter().filter(|(dispelling, _)| !suppressed.contains(dispelling));
        suppressed = working.map(|&(_, target)| target).collect();
    }
    suppressed
}

fn suppress(state: &mut State, resolution: &mut Resolution) {
    let suppressed = suppressed_by(&dispellings(state));
    for caster in 0..state.sheets().len() {
        let Some(Mage { name, active, .. }) = state.body_mut(caster).of_mut::<Mage>() else { continue };
        for (place, spell) in active.iter_mut().enumerate() {
            let was_suppressed = spell.suppressed;
            spell.suppressed = suppressed.contains(&Held { caster, spell: place });
            if was_suppressed && !spell.suppressed {
                resolution.about(name, |resolution| {
                    resolution.secretly(spell.secret, |resolution| {
                        note!(resolution, "spell-resumed", "{name}'s {} works again.", spell.spell);
                    });
                });
            }
        }
    }
}

/// What is on the person called `name`, who has been `under` these spells.
fn spells_on(name: &Name, under: &[Under], state: &State, resolution: &Resolution) -> Vec<Under> {
    // A player's odds hold no sheet of a caster who is hidden from her, or closed.
    let is_out_of_sight = |spell: &&Under| !state.all::<Mage>().any(|mage| spell.caster.as_ref() == Some(&mage.name));
    let mut spells: Vec<Under> = under.iter().filter(is_out_of_sight).cloned().collect();
    for caster in state.all::<Mage>() {
        for spell in caster.active.iter().filter(|spell| !spell.suppressed) {
            let Some(subject) = spell.on.iter().find(|subject| subject.name == *name) else { continue };
            spells.push(Under {
                spell: spell.spell.clone(),
                caster: Some(caster.name.clone()),
                potency: subject.potency,
                effects: spell.effects.iter().filter(|effect| !effect.is_at_once()).cloned().collect(),
                // A new spell is stamped only once its entry is written.
                secret: spell.secret || (spell.id.is_unset() && resolution.is_secret()),
            });
        }
    }
    spells
}

/// Gives each person the spells that are now on her, and says whether that has killed anyone.
fn update_subjects(state: &mut State, resolution: &mut Resolution) -> bool {
    let rules = resolution.rules.of();
    let mut has_killed = false;
    for place in 0..state.sheets().len() {
        let Some(person) = person_in(&state.sheets()[place].body) else { continue };
        let parts = person.parts();
        let now = spells_on(parts.name, parts.under, state, resolution);
        if now == *parts.under {
            continue;
        }
        let name = parts.name.clone();
        let was_dead = person.is_dead(rules);
        let lifted: Vec<&Under> = parts.under.iter().filter(|spell| !now.contains(spell)).collect();
        let arrived = now.iter().filter(|spell| !parts.under.contains(spell));
        let is_secret = lifted.iter().copied().chain(arrived).all(|spell| spell.secret);
        // The end of her own spell has been told.
        let is_freed = now.len() < parts.under.len() && lifted.iter().any(|spell| spell.caster.as_ref() != Some(&name));

        *person_at_mut(state, place).parts_mut().under = now;
        resolution.about(&name, |resolution| {
            resolution.secretly(is_secret, |resolution| {
                if is_freed {
                    note!(resolution, "spell-lifted", "A spell lifts from {name}.");
                }
                person_at_mut(state, place).fit_wounds(resolution);
                if let Some(mage) = state.body_mut(place).of_mut::<Mage>() {
                    mage.fit_pools(resolution);
                }
            });
        });
        has_killed |= !was_dead && person_at_mut(state, place).is_dead(rules);
    }
    has_killed
}
