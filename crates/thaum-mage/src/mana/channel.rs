//! Channelling Mana from a Hallow, and overdrawing it.

use thaum_core::prelude::*;

use crate::{Hallow, Mage, Oblation, Settings, roll, rule};

/// Take Mana from a Hallow by the spell Channel Mana
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Channel {
    /// The mage
    pub name: Name,
    /// How much Mana
    #[arg(value_name = "N")]
    pub amount: Amount,
    /// The Hallow
    #[arg(long)]
    pub hallow: Name,
    /// Take more than it has today, and risk its sleep
    #[arg(long)]
    #[serde(default)]
    pub overdraw: bool,
}

impl SheetAction for Channel {
    type Actor = Mage;

    fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let hallow: Found<Hallow> = mage.state.find(&self.hallow)?;
        let name = &mage.name;
        let place = &hallow.name;
        let asked = self.amount.get();
        let available = hallow.available;
        if let Some(dots) = mage.lacks_prime(check) {
            refuse!(
                check,
                rule::MANA_CHANNEL,
                "Channel Mana needs Prime {dots}, which {name} lacks.",
                "Make an Oblation instead.",
                Draft::by::<Oblation>(name).with(field!(Oblation.hallow), Some(place.clone()))
            );
        }
        let spare =
            (hallow.rating * check.rules.of::<Settings>().hallow.overdraw_per_rating).saturating_sub(hallow.overdrawn);
        if hallow.check_awake(check) && asked > available {
            if !self.overdraw {
                refuse!(
                    check,
                    rule::HALLOW_OVERDRAW,
                    "{place} has {available} Mana left today, not {asked}.",
                    "Take less, or risk overdrawing it.",
                    NextStep::set(field!(Channel.overdraw), true)
                );
            } else if asked > available + spare {
                let most = available + spare;
                refuse!(
                    check,
                    rule::HALLOW_OVERDRAW,
                    "Even overdrawn, {place} gives only {most} more today.",
                    "Take {most} or less."
                );
            }
        }
        Ok(mage.then_with(hallow, move |mage, hallow, resolution| {
            note!(resolution, "channel", "{} channels Mana from {}.", mage.name, hallow.name);
            let taken = mage.take_what_fits(asked, &hallow.name, resolution);
            let extra = taken.saturating_sub(hallow.available);
            hallow.available -= taken - extra;
            if extra > 0 { hallow.overdraw(extra, &mage.name, resolution) } else { Ok(()) }
        }))
    }

    fn candidates(mage: Found<Mage>, _: &Canon) -> Vec<Self> {
        let from = |hallow: Found<Hallow>| Self {
            name: mage.name.clone(),
            amount: Amount::ONE,
            hallow: hallow.name.clone(),
            overdraw: true,
        };
        mage.state.all().map(from).collect()
    }

    fn options(_: Found<Mage>, form: &mut FormBuilder) {
        Hallow::offer_all(form);
    }

    fn others(&self) -> Vec<&Name> {
        vec![&self.hallow]
    }
}

impl Hallow {
    fn overdraw(&mut self, extra: u32, who: &Name, resolution: &mut Resolution) -> Result<(), Halt> {
        raise(&mut self.overdrawn, extra);
        let terms = Terms::of("Mana overdrawn", extra, rule::HALLOW_OVERDRAW);
        let pool = Pool { name: roll::OVERDRAW, terms, style: resolution.rules.dice.darkness() };
        if resolution.roll(Some(who), &pool, Reads::Outcome)?.outcome.succeeded() {
            let dormancy = resolution.rules.of::<Settings>().hallow.overdraw_dormancy.seconds();
            self.fall_dormant();
            self.recovers_in = Some(dormancy);
            resolution.about(&self.name, |resolution| {
                note!(
                    resolution,
                    "hallow-dormant",
                    "{} is drained, and lies dormant for {} or more.",
                    self.name,
                    Lasting(dormancy)
                );
            });
        } else {
            note!(resolution, "hallow-overdrawn", "{} bears the overdraw.", self.name);
        }
        Ok(())
    }
}
