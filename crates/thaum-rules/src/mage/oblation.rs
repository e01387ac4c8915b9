//! Drawing Mana from a Hallow or a Legacy: Oblations and channelling.

use super::{Arcanum, Attribute, Hallow, Mage};
use crate::prelude::*;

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

impl Oblation {
    pub(super) fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        if check.in_turns {
            refuse!(
                check,
                TimeNoRitual,
                "An Oblation takes far longer than the fight.",
                "End the fight first. Only a spell can be --instant."
            );
        }
        let mut terms = Terms::of("Gnosis", mage.gnosis, Rule::ManaOblation);
        terms.add("Composure", mage.attribute(Attribute::Composure), Rule::ManaOblation);
        mage.add_willpower(self.willpower, &mut terms, check);
        mage.subtract_wounds(&mut terms, &check.rules.mage);
        let pool = Pool { name: RollName::Oblation, terms, style: check.rules.dice.darkness() };
        let plan = match (&self.hallow, self.legacy) {
            (Some(hallow), false) => self.at_hallow(mage, mage.state.find(hallow)?, pool, check),
            (None, true) => self.of_legacy(mage, pool, check),
            _ => {
                return Err(
                    BadInput::new("Say where the Mana comes from: either --hallow and its name, or --legacy.").into()
                );
            }
        };
        Ok(plan.taking(check.rules.mage.hallow.oblation_takes.seconds()))
    }

    fn at_hallow<'a>(&'a self, mage: Found<Mage>, hallow: Found<Hallow>, pool: Pool, check: &mut Check) -> Plan<'a> {
        if hallow.check_awake(check) && hallow.available == 0 {
            let name = &hallow.name;
            refuse!(
                check,
                ManaOblation,
                "{name} has no Mana left today.",
                "Try another Hallow, or come back after dawn."
            );
        }
        mage.then_with(hallow, move |mage, hallow, play| {
            note!(play, "oblation", "{} makes an Oblation at {}.", mage.name, hallow.name);
            mage.spend_willpower(self.willpower.into(), play);
            let room = mage.room(&play.rules.mage);
            let successes = play.roll(Some(&mage.name), &pool, Reads::UpTo(hallow.available))?.successes;
            let offered = successes.min(hallow.available);
            hallow.available -= offered.min(room);
            mage.take_what_fits(offered, &hallow.name, play);
            Ok(())
        })
    }

    fn of_legacy<'a>(&'a self, mage: Found<Mage>, pool: Pool, check: &mut Check) -> Plan<'a> {
        let name = &mage.name;
        let daily = mage.legacy.as_ref().map(|legacy| mage.arcana.of(legacy.arcanum));
        let left = daily.unwrap_or(0).saturating_sub(mage.today.legacy_mana);
        match daily {
            None => refuse!(check, ManaLegacyOblation, "{name} has no Legacy.", "Make the Oblation at a --hallow."),
            Some(daily) if left == 0 => {
                refuse!(
                    check,
                    ManaLegacyOblation,
                    "{name} has had her {daily} Mana from her Legacy today.",
                    "Wait for dawn, or find a Hallow."
                );
            }
            Some(_) => {}
        }
        // With nothing left, the refusal has been waived, and the cap with it.
        let cap = if left == 0 { u32::MAX } else { left };
        mage.then(move |mage, play| {
            note!(play, "oblation", "{} makes a Legacy Oblation.", mage.name);
            mage.spend_willpower(self.willpower.into(), play);
            let mana = play.roll(Some(&mage.name), &pool, Reads::UpTo(cap))?.successes.min(cap);
            raise(&mut mage.today.legacy_mana, mana);
            mage.gain_mana(mana, play);
            Ok(())
        })
    }
}

impl Mage {
    /// Gains as much of what is `offered` as she can hold, and says how much that was. The rest stays in `source`.
    pub(super) fn take_what_fits(&mut self, offered: u32, source: &dyn std::fmt::Display, play: &mut Play) -> u32 {
        let taken = offered.min(self.room(&play.rules.mage));
        self.gain_mana(taken, play);
        if taken < offered {
            note!(play, "mana-full", "There is room for no more, so {} stays in {source}.", offered - taken);
        }
        taken
    }

    /// The Prime that Channel Mana needs, if she lacks it.
    pub(super) fn lacks_prime(&self, check: &Check) -> Option<u32> {
        Some(check.rules.mage.hallow.channel_prime).filter(|&dots| self.arcana.of(Arcanum::Prime) < dots)
    }
}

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

impl Channel {
    pub(super) fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let hallow: Found<Hallow> = mage.state.find(&self.hallow)?;
        let (name, place, asked, available) = (&mage.name, &hallow.name, self.amount.get(), hallow.available);
        if let Some(dots) = mage.lacks_prime(check) {
            refuse!(
                check,
                ManaChannel,
                "Channel Mana needs Prime {dots}, which {name} lacks.",
                "Make an Oblation instead."
            );
        }
        let spare = (hallow.rating * check.rules.mage.hallow.overdraw_per_rating).saturating_sub(hallow.overdrawn);
        if hallow.check_awake(check) && asked > available {
            if !self.overdraw {
                refuse!(
                    check,
                    HallowOverdraw,
                    "{place} has {available} Mana left today, not {asked}.",
                    "Take less, or risk it with --overdraw."
                );
            } else if asked > available + spare {
                let most = available + spare;
                refuse!(
                    check,
                    HallowOverdraw,
                    "Even overdrawn, {place} gives only {most} more today.",
                    "Take {most} or less."
                );
            }
        }
        Ok(mage.then_with(hallow, move |mage, hallow, play| {
            note!(play, "channel", "{} channels Mana from {}.", mage.name, hallow.name);
            let taken = mage.take_what_fits(asked, &hallow.name, play);
            let extra = taken.saturating_sub(hallow.available);
            hallow.available -= taken - extra;
            if extra > 0 { hallow.overdraw(extra, &mage.name, play) } else { Ok(()) }
        }))
    }
}

impl Hallow {
    fn overdraw(&mut self, extra: u32, who: &Name, play: &mut Play) -> Result<(), Halt> {
        raise(&mut self.overdrawn, extra);
        let terms = Terms::of("Mana overdrawn", extra, Rule::HallowOverdraw);
        let pool = Pool { name: RollName::Overdraw, terms, style: play.rules.dice.darkness() };
        if play.roll(Some(who), &pool, Reads::Outcome)?.outcome.succeeded() {
            let dormancy = play.rules.mage.hallow.overdraw_dormancy.seconds();
            self.fall_dormant();
            self.recovers_in = Some(dormancy);
            note!(
                play,
                "hallow-dormant",
                "{} is drained, and lies dormant for {} or more.",
                self.name,
                Lasting(dormancy)
            );
        } else {
            note!(play, "hallow-overdrawn", "{} bears the overdraw.", self.name);
        }
        Ok(())
    }
}
