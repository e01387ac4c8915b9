//! A weapon's or armor's numbers, in words.

use thaum_core::prelude::*;

use crate::darkness::gear::{Weapon, Worn};

pub(super) fn of_weapon(weapon: &Weapon) -> String {
    let mut facts = vec![weapon.kind.id().to_owned(), format!("damage {}", weapon.damage)];
    facts.extend(penalty("Initiative", weapon.initiative));
    facts.extend((weapon.piercing > 0).then(|| format!("piercing {}", weapon.piercing)));
    facts.extend(weapon.again.map(|again| format!("{again}-again")));
    listed(facts)
}

pub(super) fn of_armor(worn: &Worn) -> String {
    let mut facts = vec![format!("general {}", worn.general), format!("ballistic {}", worn.ballistic)];
    facts.extend(penalty("Defense", worn.defense));
    facts.extend(penalty("Speed", worn.speed));
    listed(facts)
}

fn penalty(what: &str, points: u32) -> Option<String> {
    (points > 0).then(|| format!("{what} -{points}"))
}
