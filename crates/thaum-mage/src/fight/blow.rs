//! An attack, from its roll to the wounds that it leaves.

use thaum_core::{State, prelude::*};

use super::{
    armor::{Armored, Dealt},
    attack::Attack,
    contact::meet_defense,
    turn::Acting,
};
use crate::{
    Damage,
    darkness::{
        gear::Weapon,
        health::Health,
        person::{Person, person_at, person_at_mut},
    },
    effects::tallies::{DAMAGE, FALLS, TAKES_EFFECT},
    rolls::pools::Pooled,
};

/// The field of the result that holds what an attack deals.
pub(crate) const DEALT: &str = "damage";

/// An attack that the rules allow.
pub(super) struct Blow<'a> {
    pub attack: &'a Attack,
    pub place: usize,
    pub target_place: usize,
    pub weapon: Option<Weapon>,
    pub pool: Pool,
    /// Whether the target's Defense counts against it.
    pub is_defended: bool,
}

impl Blow<'_> {
    pub(super) fn resolve(&self, state: &mut State, resolution: &mut Resolution) -> Result<(), Halt> {
        let attacker = person_at_mut(state, self.place);
        let thrown = resolution.roll(Some(attacker.parts().name), &self.pool, Reads::Count)?.successes;
        attacker.take_instant_action(resolution);
        attacker.spend_effort(self.attack.willpower, resolution);
        attacker.parts_mut().guard.all_out |= self.attack.all_out;
        let successes =
            if self.is_defended { meet_defense(state, self.target_place, thrown, resolution)? } else { thrown };

        let target = person_at(state, self.target_place);
        let dealt = match successes {
            0 => Dealt::default(),
            _ => target.damage_from(successes, self.weapon.as_ref(), resolution.rules.of()),
        };
        let how = match (thrown, successes, dealt.total()) {
            (0, ..) => "misses",
            (_, 0, _) => "is dodged",
            (.., 0) => "hits, to no effect",
            _ => "hits",
        };
        note!(
            resolution,
            "attack",
            "{} attacks {}{}, and {how}.",
            person_at(state, self.place).parts().name,
            target.parts().name,
            self.weapon.as_ref().map(|weapon| format!(" with {}", weapon.name)).unwrap_or_default()
        );
        resolution.report(DEALT, dealt);
        resolution.tally(TAKES_EFFECT, successes > 0);
        resolution.tally(DAMAGE, dealt.total());
        wound(person_at_mut(state, self.target_place), dealt, resolution);
        Ok(())
    }
}

fn wound(target: &mut dyn Person, dealt: Dealt, resolution: &mut Resolution) {
    let rules = resolution.rules.of();
    let was_up = target.is_up(rules);
    resolution.about(&target.parts().name.clone(), |resolution| {
        for (points, damage) in [(dealt.bashing, Damage::Bashing), (dealt.lethal, Damage::Lethal)] {
            if points > 0 {
                target.hurt(points, damage.ordinary(), resolution);
            }
        }
    });
    resolution.tally(FALLS, was_up && !target.is_up(rules));
}
