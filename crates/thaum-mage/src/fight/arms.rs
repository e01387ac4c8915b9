//! What a person can attack with, before she has a target.

use thaum_core::{Body, prelude::*};

use super::attack::Attack;
use crate::darkness::person::person_in;

/// One of her weapons, or her bare hands.
#[derive(Clone, Debug)]
pub struct Arm {
    /// `None` for her bare hands.
    pub weapon: Option<Name>,
    /// "melee, damage 1".
    pub summary: String,
    /// Before any Defense.
    pub pool: Pool,
}

/// Her weapons and then her bare hands. A sheet that is no person's has none.
pub fn arms(body: &Body, canon: &Canon) -> Vec<Arm> {
    let Some(person) = person_in(body) else { return Vec::new() };
    let attack = Attack::unarmed(body.name(), body.name());
    let mut check = Check::new(canon, &[]).wordless();
    let mut all = Vec::new();
    for weapon in person.parts().weapons.iter().map(Some).chain([None]) {
        all.push(Arm {
            weapon: weapon.map(|weapon| weapon.name.clone()),
            summary: weapon.map(|weapon| weapon.summary()).unwrap_or_default(),
            pool: attack.pool(person, weapon, &mut check),
        });
    }
    all
}
