//! Scouring: tearing Mana, or a taint, out of her own Pattern.

use super::{Attribute, Mage, health::Damage};
use crate::prelude::*;

/// A dot of an Attribute that is gone for a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Scoured {
    pub attribute: Attribute,
    /// Seconds until it returns.
    pub left: Seconds,
}

words! {
    pub enum Scourable: "thing to Scour" {
        Strength = "strength", Dexterity = "dexterity", Stamina = "stamina", Wound = "wound", Taint = "taint",
    }
}

impl Mage {
    /// Refuses her Scours of `attribute`, with `more` of them, if they leave too little of it.
    pub(super) fn check_scoured(&self, attribute: Attribute, more: u32, check: &mut Check) {
        let (name, floor) = (&self.name, check.rules.mage.mana.scour.attribute_floor);
        let lost = self.scours_of(attribute) + more;
        if lost > 0 && self.attributes.of(attribute) < floor + lost {
            refuse!(
                check,
                ManaScour,
                "{name}'s {attribute} cannot be Scoured below {floor}.",
                "Scour another Attribute or a wound, or wait for a Scoured dot to return."
            );
        }
    }

    pub(super) fn scours_of(&self, attribute: Attribute) -> u32 {
        self.scoured.iter().filter(|scoured| scoured.attribute == attribute).count() as u32
    }
}

/// Scour her body for Mana, or to be rid of a taint
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Scour {
    /// The mage
    pub name: Name,
    /// What she gives up
    pub what: Scourable,
}

impl Scour {
    pub(super) fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let (rules, name) = (&check.rules.mage, &mage.name);
        let limit = mage.charted(&rules.gnosis.scours_per_day);
        if mage.today.scours >= limit {
            let limit = Count(limit, "Scour");
            refuse!(check, ManaScourLimit, "{name} has had her {limit} for today.", "Wait for dawn.");
        }
        let attribute = Attribute::find(self.what.id());
        if let Some(attribute) = attribute {
            mage.check_scoured(attribute, 1, check);
        }
        if self.what == Scourable::Taint && mage.taints == 0 {
            impossible!(
                check,
                ParadoxLapse,
                "{name} has no taint.",
                "A taint comes from a Paradox Condition that lapses."
            );
        }
        Ok(mage.surely(move |mage, play| {
            let scour = &rules.mana.scour;
            raise(&mut mage.today.scours, 1);
            if let Some(attribute) = attribute {
                let left = scour.lasts.seconds();
                note!(play, "scoured", "{} Scours a dot of {attribute}, for {}.", mage.name, Lasting(left));
                mage.scoured.push(Scoured { attribute, left });
                mage.fit_wounds(play);
            } else {
                note!(
                    play,
                    "scoured",
                    "{} Scours {}.",
                    mage.name,
                    if self.what == Scourable::Taint { "a taint away" } else { "flesh" }
                );
                mage.hurt(1, Damage::Lethal, true, play);
            }
            if self.what == Scourable::Taint { mage.taints -= 1 } else { mage.gain_mana(scour.gain, play) }
        }))
    }
}
