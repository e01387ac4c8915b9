//! Getting past someone's Defense, with a blow or with a spell.

use thaum_core::{State, dice::Style, prelude::*};

use super::defense::Defended;
use crate::{
    Settings,
    darkness::{
        conditions::held::Conditioned,
        health::Health,
        person::{Person, person_at, person_at_mut},
    },
    roll,
    rolls::pools::traits_in,
    rule,
};

/// Takes the Defense of `target` from a pool, unless she dodges. A player's `guess` is that of a stand-in.
pub(crate) fn subtract_defense(terms: &mut Terms, target: &dyn Person, guess: Option<u32>, rules: &Settings) {
    if !target.parts().guard.dodging {
        let defense = if target.is_stand_in() { guess.unwrap_or(0) } else { target.defense(rules) };
        terms.subtract("Defense", defense, rule::FIGHT_DEFENSE);
    }
}

/// Says what is taken for the Defense of `target`, if she is a stand-in.
pub(crate) fn assume_defense(target: &dyn Person, guess: Option<u32>, check: &mut Check) {
    if target.is_stand_in() {
        check.assume(format!("{}'s Defense is taken as {}.", target.parts().name, guess.unwrap_or(0)));
    }
}

/// Has the Defense of the person at `place` count against these successes, and says how many a Dodge leaves.
pub(super) fn meet_defense(
    state: &mut State,
    place: usize,
    successes: u32,
    resolution: &mut Resolution,
) -> Result<u32, Halt> {
    let target = person_at(state, place);
    let mut left = successes;
    if target.parts().guard.dodging && successes > 0 {
        let rules = resolution.rules.of::<Settings>();
        let dice = i64::from(target.defense(rules)) * i64::from(rules.fight.dodge_times);
        let terms = Terms::of("Dodge", dice, rule::FIGHT_DODGE);
        let pool = Pool { name: roll::DODGE, terms, style: usual_dice(resolution) };
        let dodged = resolution.roll(Some(target.parts().name), &pool, Reads::UpTo(successes))?;
        left = successes.saturating_sub(dodged.successes);
    }
    if resolution.in_turns {
        raise(&mut person_at_mut(state, place).parts_mut().guard.attacks, 1);
    }
    Ok(left)
}

fn usual_dice(resolution: &Resolution) -> Style {
    resolution.rules.dice.darkness()
}

/// The pool of `contact`. `base` has each of its traits as a term under its title, even at 0.
pub(crate) fn contact_terms(
    caster: &dyn Person,
    target: &dyn Person,
    base: Terms,
    guess: Option<u32>,
    rules: &Settings,
) -> Terms {
    let traits = traits_in(&base);
    let mut terms = base;
    caster.subtract_wounds(&mut terms, rules);
    caster.add_conditions(&mut terms, &traits, true, rules);
    subtract_defense(&mut terms, target, guess, rules);
    terms
}

/// Rolls `contact` from `base`, as [`contact_terms`] takes it, and says whether the spell reaches its subject.
pub(crate) fn roll_contact(
    state: &mut State,
    caster_place: usize,
    target_place: usize,
    base: Terms,
    guess: Option<u32>,
    resolution: &mut Resolution,
) -> Result<bool, Halt> {
    let caster = person_at(state, caster_place);
    let target = person_at(state, target_place);
    let terms = contact_terms(caster, target, base, guess, resolution.rules.of());
    let pool = Pool { name: roll::CONTACT, terms, style: usual_dice(resolution) };
    let reads = if target.parts().guard.dodging { Reads::Count } else { Reads::UpTo(1) };
    let score = resolution.roll(Some(caster.parts().name), &pool, reads)?;
    Ok(meet_defense(state, target_place, score.successes, resolution)? > 0)
}
