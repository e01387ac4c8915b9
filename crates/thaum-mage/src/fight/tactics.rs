//! How mages and NPCs fight when a fight is played out.

use thaum_core::{
    Body, Rulebook,
    fight::{Cost, Measure, Move, Tactics},
    play::Suggestion,
    prelude::*,
};

use super::{attack::Attack, turn::Dodge};
use crate::{
    Cast, Casting, Hubris, Mage, Motives, Range, Spell,
    darkness::{
        health::Health,
        person::{person_in, person_in_mut},
    },
    effects::effect::Effect,
    roll,
};

const COSTS: &[Cost] = &[
    Cost { id: "mana", label: "Mana spent", measure: Measure::Loss(|body| Some(body.of::<Mage>()?.mana)) },
    Cost { id: "paradox", label: "Paradox successes", measure: Measure::Successes(roll::PARADOX) },
    Cost { id: "wisdom", label: "Wisdom lost", measure: Measure::Loss(|body| Some(body.of::<Mage>()?.wisdom)) },
];

pub(crate) struct PersonTactics;

impl Tactics for PersonTactics {
    fn health_left(&self, body: &Body, rules: &Rulebook) -> Option<u32> {
        let person = person_in(body)?;
        Some(person.health(rules.of()).saturating_sub(person.parts().wounds.total()))
    }

    /// Her castings that wound, her weapons, her bare hands, and then her other saved castings.
    fn moves(&self, body: &Body, canon: &Canon) -> Vec<Move> {
        let Some(person) = person_in(body) else { return Vec::new() };
        let mut moves = Vec::new();
        let mut others = Vec::new();
        if let Some(mage) = person.as_mage() {
            for (label, saved) in mage.saved.iter() {
                let cast = Cast { spell: None, as_saved: Some(label.clone()), ..Cast::of(&mage.name, &saved.spell) };
                let is_harmful = wounds(&saved.spell, saved.casting.effect.as_ref(), canon);
                let list = if is_harmful { &mut moves } else { &mut others };
                list.push(casting(label, cast));
            }
            for spell in mage.own_rotes.iter().chain(&*mage.rotes).chain(&*mage.praxes) {
                if wounds(spell, None, canon) {
                    let from_afar = Casting { range: Some(Range::Sensory), ..Casting::default() };
                    moves.push(casting(spell, Cast { casting: from_afar, ..Cast::of(&mage.name, spell) }));
                }
            }
        }
        for weapon in person.parts().weapons.iter() {
            moves.push(attack(body.name(), Some(weapon.name.clone())));
        }
        moves.push(attack(body.name(), None));
        moves.extend(others);
        moves
    }

    fn dodge(&self, name: &Name) -> Action {
        Dodge { name: name.clone() }.into()
    }

    fn judge(&self, name: &Name, suggestion: &Suggestion, canon: &Canon) -> Option<Action> {
        let hubris = Hubris {
            name: name.clone(),
            act: Some(suggestion.act.clone()),
            tier: None,
            level: None,
            motives: Motives::default(),
            spell: None,
            attainment: false,
            condition: None,
            suggestion: None,
        };
        Action::new(hubris).taking_up(suggestion, canon)
    }

    fn forget_the_distant(&self, body: &mut Body, within: Seconds, rules: &Rulebook) {
        if let Some(person) = person_in_mut(body) {
            person.forget_healing(within, rules.of());
        }
    }

    fn costs(&self) -> &'static [Cost] {
        COSTS
    }

    fn rests_on(&self) -> &'static [&'static str] {
        &["mage.fight", "mage.health", "mage.paradox", "mage.casting.reach", "dice.target", "dice.again"]
    }
}

/// Whether `spell` deals damage, with the effect that is `stated` or else its own.
fn wounds(spell: &Name, stated: Option<&Effect>, canon: &Canon) -> bool {
    let own = || canon.library.find::<Spell>(spell).ok()?.effect.as_ref();
    matches!(stated.or_else(own), Some(Effect::Harm(_)))
}

/// In a fight, any casting is an instant one.
fn casting(name: &Name, cast: Cast) -> Move {
    let aim = move |target: &Name| {
        let casting = Casting { instant: true, on: vec![target.clone()], ..cast.casting.clone() };
        Action::new(Cast { casting, ..cast.clone() })
    };
    Move { name: name.clone(), is_free: false, aim: Box::new(aim) }
}

fn attack(attacker: &Name, weapon: Option<Name>) -> Move {
    let name = weapon.clone().unwrap_or_else(|| Name::ours("Bare hands"));
    let attacker = attacker.clone();
    let aim = move |target: &Name| Action::new(Attack { weapon: weapon.clone(), ..Attack::unarmed(&attacker, target) });
    Move { name, is_free: true, aim: Box::new(aim) }
}
