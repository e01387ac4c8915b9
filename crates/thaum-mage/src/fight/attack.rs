//! An attack: what refuses it, and its pool.

use thaum_core::{
    State,
    action::{ActionRules, Situation},
    input::limits::Change,
    prelude::*,
    time::TURN,
};

use super::{
    blow::Blow,
    contact::{assume_defense, subtract_defense},
    defense::Defended,
    turn::{Acting, next_turn},
};
use crate::{
    Attribute, Settings, Skill,
    darkness::{
        conditions::dice::Trait,
        gear::{Weapon, WeaponKind},
        health::Health,
        person::{Person, acting_person, find_person, others_than},
        ratings::Rated,
        traits::Aspect,
    },
    roll,
    rolls::{
        form::{hide_unless_seeing, offer_or_hide, offer_others, offer_specialties},
        pools::{Circumstances, Pooled},
    },
    rule,
};

/// Attack someone, with a weapon or without
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Attack {
    /// The mage or NPC who attacks
    pub name: Name,
    /// Whom she attacks
    pub target: Name,
    /// One of her weapons; unarmed unless stated
    #[arg(long, value_name = "WEAPON")]
    pub weapon: Option<Name>,
    /// Dice for or against, for range, cover and the like
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub modifier: Option<Change>,
    /// A Specialty of hers that applies
    #[arg(long, value_name = "NAME")]
    pub specialty: Option<Name>,
    /// Spend Willpower for more dice
    #[arg(long)]
    #[serde(default)]
    pub willpower: bool,
    /// Give up her Defense for this turn, for more dice
    #[arg(long)]
    #[serde(default)]
    pub all_out: bool,
    /// The target is surprised, or does not defend herself
    #[arg(long)]
    #[serde(default)]
    pub no_defense: bool,
    /// The attack concerns what her Sight shows her
    #[arg(long)]
    #[serde(default)]
    pub magical: bool,
    /// A player's guess at the target's Defense, for her odds
    #[arg(long, value_name = "N")]
    #[schemars(title = "Guess at Defense")]
    pub defense: Option<Amount>,
}

/// The Attribute and the Skill that attack with this weapon, or with none.
fn traits_for(weapon: Option<&Weapon>) -> [Trait; 2] {
    let (attribute, skill) = match weapon.map(|weapon| weapon.kind) {
        None => (Attribute::Strength, Skill::Brawl),
        Some(WeaponKind::Melee) => (Attribute::Strength, Skill::Weaponry),
        Some(WeaponKind::Thrown) => (Attribute::Dexterity, Skill::Athletics),
        Some(WeaponKind::Firearm) => (Attribute::Dexterity, Skill::Firearms),
    };
    [Trait::Attribute(attribute), Trait::Skill(skill)]
}

fn is_firearm(weapon: Option<&Weapon>) -> bool {
    weapon.is_some_and(|weapon| weapon.kind == WeaponKind::Firearm)
}

impl Attack {
    /// The dice that Willpower adds to one.
    pub fn willpower_dice(rules: &Settings) -> u32 {
        rules.willpower.dice
    }

    /// The dice that going all out adds to one.
    pub fn all_out_dice(rules: &Settings) -> u32 {
        rules.fight.all_out
    }

    pub(super) fn unarmed(name: &Name, target: &Name) -> Self {
        Self {
            name: name.clone(),
            target: target.clone(),
            weapon: None,
            modifier: None,
            specialty: None,
            willpower: false,
            all_out: false,
            no_defense: false,
            magical: false,
            defense: None,
        }
    }

    fn weapon_of<'p>(&self, attacker: &'p dyn Person) -> Result<Option<&'p Weapon>, BadInput> {
        let Some(wanted) = &self.weapon else { return Ok(None) };
        let parts = attacker.parts();
        if parts.weapons.is_empty() {
            let name = parts.name;
            let message = format!("{name} has no weapon \"{wanted}\", nor any other. Add it to the sheet first.");
            return Err(BadInput::new(message));
        }
        match parts.weapons.iter().find(|weapon| weapon.name == *wanted) {
            None => Err(BadInput::unknown("weapon", wanted.as_str(), parts.weapons.iter().map(|it| it.name.as_str()))),
            found => Ok(found),
        }
    }

    fn check_all_out(attacker: &dyn Person, weapon: Option<&Weapon>, check: &mut Check) {
        let name = attacker.parts().name;
        let without = || NextStep::clear(field!(Attack.all_out));
        if !check.in_turns {
            refuse!(check, rule::FIGHT_DEFENSE, "An all-out attack is made in turns.", "Begin a turn.", next_turn());
        }
        if is_firearm(weapon) {
            refuse!(check, rule::FIGHT_DEFENSE, "A firearm has no all-out attack.", "Shoot as usual.", without());
        }
        if attacker.parts().guard.attacks > 0 {
            refuse!(
                check,
                rule::FIGHT_DEFENSE,
                "{name}'s Defense has counted this turn, so she cannot give it up.",
                "Attack as usual.",
                without()
            );
        }
    }

    /// Her pool, before the target's Defense.
    pub(super) fn pool(&self, attacker: &dyn Person, weapon: Option<&Weapon>, check: &mut Check) -> Pool {
        let rules = check.rules.of::<Settings>();
        let mut terms = Terms::default();
        let mut traits = Vec::new();
        if attacker.rank().is_some() {
            for aspect in [Aspect::Power, Aspect::Finesse] {
                terms.append(Terms::of(
                    aspect.title(),
                    attacker.attribute(aspect.attribute(), rules),
                    rule::NPC_ENTITY,
                ));
            }
        } else {
            for rated in traits_for(weapon) {
                terms.append(Terms::of(rated.title(), attacker.dots(rated, rules), rule::FIGHT_ATTACK));
                traits.push(rated);
            }
        }
        terms.append(attacker.specialty_dice(self.specialty.as_ref(), &traits, check));
        if let Some(modifier) = self.modifier {
            terms.add("Modifier", modifier.gain(), rule::FIGHT_ATTACK);
            terms.subtract("Modifier", modifier.loss(), rule::FIGHT_ATTACK);
        }
        if self.willpower {
            terms.add("Willpower", rules.willpower.dice, rule::WILLPOWER_SPEND);
        }
        if self.all_out {
            terms.add("All-out", rules.fight.all_out, rule::FIGHT_DEFENSE);
        }
        terms.append(attacker.state_dice(&traits, Circumstances { is_attack: true, is_magical: self.magical }, rules));
        let usual = check.rules.dice.darkness();
        let style = weapon.and_then(|weapon| weapon.again).map_or(usual, |face| usual.again(Some(face)));
        Pool { name: roll::ATTACK, terms, style }
    }
}

impl ActionRules for Attack {
    fn plan_in<'a>(&'a self, state: &State, check: &mut Check<'a>) -> Planned<'a> {
        let rules = check.rules.of::<Settings>();
        let (place, attacker) = find_person(state, &self.name)?;
        let (target_place, target) = find_person(state, &self.target)?;
        let weapon = self.weapon_of(attacker)?;
        let target_name = target.parts().name;
        attacker.check_living(check);
        attacker.check_instant_action(check);
        attacker.check_effort(self.willpower, check);
        if place == target_place {
            refuse!(check, rule::FIGHT_ATTACK, "{target_name} cannot attack herself.", "Name another target.");
        } else if target.is_dead(rules) {
            refuse!(check, rule::FIGHT_ATTACK, "{target_name} is dead already.", "Name another target.");
        }
        if self.all_out {
            Self::check_all_out(attacker, weapon, check);
        }

        let mut pool = self.pool(attacker, weapon, check);
        let is_defended = !self.no_defense && (!is_firearm(weapon) || target.defends_against_firearms(rules));
        if is_defended {
            let guess = self.defense.map(Amount::get);
            assume_defense(target, guess, check);
            subtract_defense(&mut pool.terms, target, guess, rules);
        }
        if target.is_stand_in() {
            check.assume(format!("{target_name}'s armor is taken as 0."));
        }
        pool.check_size(&check.rules.dice)?;

        let blow = Blow { attack: self, place, target_place, weapon: weapon.cloned(), pool, is_defended };
        let mut plan = Plan::new(move |state, resolution| blow.resolve(state, resolution));
        plan.actor = Some(place);
        Ok(plan.taking(TURN))
    }

    fn candidates_in(situation: &Situation) -> Option<Vec<Self>> {
        let name = acting_person(situation)?.parts().name;
        Some(others_than(situation.state, situation.place?).map(|target| Self::unarmed(name, target)).collect())
    }

    fn options_in(form: &mut FormBuilder) {
        let Some(attacker) = acting_person(&form.situation) else { return };
        let weapons = attacker.parts().weapons.iter().map(|it| FieldOption::named(&it.name).about(it.summary()));
        offer_others(field!(Attack.target), form);
        offer_or_hide(field!(Attack.weapon), weapons.collect(), form);
        if let Some(first) = attacker.parts().weapons.first() {
            form.default(field!(Attack.weapon), Some(first.name.clone()));
        }
        offer_specialties(attacker, field!(Attack.specialty), form);
        hide_unless_seeing(attacker, field!(Attack.magical), form);
        if form.situation.state.clock.turn.is_none() {
            form.hide_if_empty(field!(Attack.all_out));
        }
        if form.situation.is_gm {
            form.hide(field!(Attack.defense));
        }
    }

    fn other_parties(&self) -> Vec<&Name> {
        vec![&self.target]
    }
}
