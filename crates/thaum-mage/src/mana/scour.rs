//! Scouring: tearing Mana, or a taint, out of her own Pattern.

use thaum_core::{
    actions::{Next, Step},
    prelude::*,
};

use crate::{Attribute, Damage, Mage, Settings, darkness::health::Health, rule};

/// A dot of an Attribute that is gone for a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Scoured {
    pub attribute: Attribute,
    /// Seconds until it returns.
    pub left: Seconds,
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub id: ThingId,
    /// Whether it comes from a secret action.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[schemars(extend("x-written" = "never"))]
    pub secret: bool,
}

keywords! {
    pub enum Scourable: "thing to Scour" {
        Strength = "strength", Dexterity = "dexterity", Stamina = "stamina", Wound = "wound", Taint = "taint",
    }
}

impl Mage {
    /// Refuses her Scours of `attribute`, with `more` of them, if they leave too little of it.
    pub(crate) fn check_scoured(&self, attribute: Attribute, more: u32, check: &mut Check) {
        let name = &self.name;
        let floor = check.rules.of::<Settings>().mana.scour.attribute_floor;
        let lost = self.scours_of(attribute) + more;
        if lost > 0 && self.attributes.of(attribute) < floor + lost {
            refuse!(
                check,
                rule::MANA_SCOUR,
                "{name}'s {attribute} cannot be Scoured below {floor}.",
                "Scour another Attribute or a wound, or wait for a Scoured dot to return."
            );
        }
    }

    /// The dead get no Scoured Stamina back, which would give them an empty box.
    pub(crate) fn returns_with_time(&self, rules: &Settings) -> impl Fn(&Scoured) -> bool + use<> {
        let is_dead = self.is_dead(rules);
        move |scoured| !is_dead || scoured.attribute != Attribute::Stamina
    }

    pub(crate) fn elapse_for_scours(&mut self, seconds: Seconds, resolution: &mut Resolution) {
        let returns = self.returns_with_time(resolution.rules.of());
        for scoured in self.scoured.iter_mut().filter(|scoured| returns(scoured)) {
            scoured.left = scoured.left.saturating_sub(seconds);
        }
        for scoured in self.scoured.extract_if(.., |scoured| scoured.left == 0 && returns(scoured)) {
            resolution.secretly(scoured.secret, |resolution| {
                note!(resolution, "scour-ended", "{}'s Scoured {} returns.", self.name, scoured.attribute);
            });
        }
    }

    pub(crate) fn scours_of(&self, attribute: Attribute) -> u32 {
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

impl SheetAction for Scour {
    type Actor = Mage;

    fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let rules = check.rules.of::<Settings>();
        let name = &mage.name;
        let limit = mage.charted(&rules.gnosis.scours_per_day);
        if mage.today.scours >= limit {
            let limit = Count(limit, "Scour");
            refuse!(
                check,
                rule::MANA_SCOUR_LIMIT,
                "{name} has had her {limit} for today.",
                "Wait for dawn.",
                Action::new(Next::new(Step::Day)).draft()
            );
        }
        let attribute = Attribute::find(self.what.id());
        if let Some(attribute) = attribute {
            mage.check_scoured(attribute, 1, check);
        }
        if self.what == Scourable::Taint && mage.taints == 0 {
            impossible!(
                check,
                rule::PARADOX_LAPSE,
                "{name} has no taint.",
                "A taint comes from a Paradox Condition that lapses."
            );
        }
        Ok(mage.surely(move |mage, resolution| {
            let scour = &rules.mana.scour;
            raise(&mut mage.today.scours, 1);
            if let Some(attribute) = attribute {
                let left = scour.lasts.seconds();
                note!(resolution, "scoured", "{} Scours a dot of {attribute}, for {}.", mage.name, Lasting(left));
                mage.scoured.push(Scoured { attribute, left, id: ThingId::default(), secret: false });
                mage.fit_wounds(resolution);
            } else {
                note!(
                    resolution,
                    "scoured",
                    "{} Scours {}.",
                    mage.name,
                    if self.what == Scourable::Taint { "a taint away" } else { "flesh" }
                );
                mage.hurt(1, Damage::Lethal.resistant(), resolution);
            }
            if self.what == Scourable::Taint { mage.taints -= 1 } else { mage.gain_mana(scour.gain, resolution) }
        }))
    }

    fn candidates(mage: Found<Mage>, _: &Canon) -> Vec<Self> {
        vec![Self { name: mage.name.clone(), what: Scourable::Wound }]
    }
}
