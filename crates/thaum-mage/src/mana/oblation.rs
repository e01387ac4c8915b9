//! Oblations: drawing Mana from a Hallow or a Legacy.

use thaum_core::{
    actions::{Next, Step},
    prelude::*,
};

use crate::{
    Arcanum, Attribute, Hallow, Mage, Settings, darkness::health::Health, darkness::ratings::Rated, roll, rule,
};

/// Draw Mana by an hour's rite, at a Hallow or through a Legacy
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Oblation {
    /// The mage
    pub name: Name,
    /// The Hallow
    #[arg(long)]
    pub hallow: Option<Name>,
    /// Use her Legacy's rite, with no Hallow
    #[arg(long)]
    #[serde(default)]
    pub legacy: bool,
    /// Spend Willpower for more dice
    #[arg(long)]
    #[serde(default)]
    pub willpower: bool,
}

impl SheetAction for Oblation {
    type Actor = Mage;

    fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        if check.in_turns {
            refuse!(
                check,
                thaum_core::rule::TIME_NO_RITUAL,
                "An Oblation takes far longer than the fight.",
                "End the fight first. Only a spell can be instant.",
                Action::new(Next::new(Step::Scene)).draft()
            );
        }
        let mut terms = Terms::of("Gnosis", mage.gnosis, rule::MANA_OBLATION);
        terms.add("Composure", mage.attribute(Attribute::Composure, check.rules.of()), rule::MANA_OBLATION);
        if self.willpower {
            mage.add_willpower(&mut terms, check);
        }
        mage.subtract_wounds(&mut terms, check.rules.of());
        let pool = Pool { name: roll::OBLATION, terms, style: check.rules.dice.darkness() };
        let plan = match (&self.hallow, self.legacy) {
            (Some(hallow), false) => self.at_hallow(mage, mage.state.find(hallow)?, pool, check),
            (None, true) => self.of_legacy(mage, pool, check),
            _ => {
                return Err(BadInput::new("Say where the Mana comes from: either a Hallow or the Legacy.")
                    .in_terminal("Give --hallow and its name, or --legacy.")
                    .into());
            }
        };
        Ok(plan.taking(check.rules.of::<Settings>().hallow.oblation_takes.seconds()))
    }

    fn candidates(mage: Found<Mage>, _: &Canon) -> Vec<Self> {
        let nowhere = Self { name: mage.name.clone(), hallow: None, legacy: false, willpower: false };
        let mut all = Vec::new();
        for hallow in mage.state.all::<Hallow>() {
            all.push(Self { hallow: Some(hallow.name.clone()), ..nowhere.clone() });
        }
        if mage.legacy.is_some() {
            all.push(Self { legacy: true, ..nowhere });
        }
        all
    }

    fn options(_: Found<Mage>, form: &mut FormBuilder) {
        Hallow::offer_all(form);
    }

    fn others(&self) -> Vec<&Name> {
        self.hallow.iter().collect()
    }
}

impl Oblation {
    fn at_hallow<'a>(&'a self, mage: Found<Mage>, hallow: Found<Hallow>, pool: Pool, check: &mut Check) -> Plan<'a> {
        if hallow.check_awake(check) && hallow.available == 0 {
            let name = &hallow.name;
            refuse!(
                check,
                rule::MANA_OBLATION,
                "{name} has no Mana left today.",
                "Try another Hallow, or come back after dawn."
            );
        }
        let allowed = mage.check_period(&hallow, check);
        mage.then_with(hallow, move |mage, hallow, resolution| {
            note!(resolution, "oblation", "{} makes an Oblation at {}.", mage.name, hallow.name);
            resolution.about(&self.name, |resolution| mage.spend_willpower(self.willpower.into(), resolution));
            let successes = resolution.roll(Some(&mage.name), &pool, Reads::UpTo(hallow.available))?.successes;
            let offered = successes.min(hallow.available);
            let taken = mage.take_what_fits(offered.min(allowed), &hallow.name, resolution);
            hallow.available -= taken;
            mage.drawn.add(&hallow.name, taken);
            if offered > allowed && taken == allowed {
                note!(resolution, "hallow-period", "{} gives her no more than that in 24 hours.", hallow.name);
            }
            Ok(())
        })
    }

    fn of_legacy<'a>(&'a self, mage: Found<Mage>, pool: Pool, check: &mut Check) -> Plan<'a> {
        let name = &mage.name;
        let daily = mage.legacy.as_ref().map(|legacy| mage.arcana.of(legacy.arcanum));
        let left = daily.unwrap_or(0).saturating_sub(mage.today.legacy_mana);
        match daily {
            None => refuse!(
                check,
                rule::MANA_LEGACY_OBLATION,
                "{name} has no Legacy.",
                "Make the Oblation at a Hallow.",
                Draft::by::<Self>(name)
            ),
            Some(daily) if left == 0 => {
                refuse!(
                    check,
                    rule::MANA_LEGACY_OBLATION,
                    "{name} has had her {daily} Mana from her Legacy today.",
                    "Wait for dawn, or find a Hallow."
                );
            }
            Some(_) => {}
        }
        // With nothing left, the refusal has been waived, and the cap with it.
        let cap = if left == 0 { u32::MAX } else { left };
        mage.then(move |mage, resolution| {
            note!(resolution, "oblation", "{} makes a Legacy Oblation.", mage.name);
            mage.spend_willpower(self.willpower.into(), resolution);
            let mana = resolution.roll(Some(&mage.name), &pool, Reads::UpTo(cap))?.successes.min(cap);
            raise(&mut mage.today.legacy_mana, mana);
            mage.gain_mana(mana, resolution);
            Ok(())
        })
    }
}

impl Mage {
    /// Gains as much of what is `offered` as she can hold, and says how much that was. The rest stays in `source`.
    pub(crate) fn take_what_fits(
        &mut self,
        offered: u32,
        source: &dyn std::fmt::Display,
        resolution: &mut Resolution,
    ) -> u32 {
        let taken = offered.min(self.room(resolution.rules.of()));
        resolution.about(&self.name.clone(), |resolution| self.gain_mana(taken, resolution));
        if taken < offered {
            note!(resolution, "mana-full", "There is room for no more, so {} stays in {source}.", offered - taken);
        }
        taken
    }

    /// The Prime that Channel Mana needs, if she lacks it.
    pub(crate) fn lacks_prime(&self, check: &Check) -> Option<u32> {
        Some(check.rules.of::<Settings>().hallow.channel_prime).filter(|&dots| self.arcana.of(Arcanum::Prime) < dots)
    }
}
