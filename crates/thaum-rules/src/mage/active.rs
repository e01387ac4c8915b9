//! Spells in effect: how long they last, and letting go of them.

use std::{fmt, str::FromStr};

use super::Mage;
use crate::{
    input::limits::NUMBER,
    prelude::*,
    span::{DAY, TURN},
};

words! {
    /// The steps of advanced Duration.
    pub enum Advanced: "duration" {
        Scene = "scene", Day = "day", Week = "week", Month = "month", Year = "year", Indefinite = "indefinite",
    }
}

/// How long a spell lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Duration {
    Turns(u32),
    Advanced(Advanced),
}

impl Default for Duration {
    fn default() -> Self {
        Self::INDEFINITE
    }
}

impl Duration {
    pub(super) const SCENE: Self = Self::Advanced(Advanced::Scene);
    pub(super) const INDEFINITE: Self = Self::Advanced(Advanced::Indefinite);

    pub(super) fn is_in_turns(self) -> bool {
        matches!(self, Self::Turns(_))
    }

    /// Its length, if the clock measures it.
    pub(super) fn seconds(self) -> Option<Seconds> {
        match self {
            Self::Turns(turns) => Some(Seconds::from(turns) * TURN),
            Self::Advanced(Advanced::Day) => Some(DAY),
            Self::Advanced(Advanced::Week) => Some(7 * DAY),
            Self::Advanced(Advanced::Month) => Some(30 * DAY),
            Self::Advanced(Advanced::Year) => Some(365 * DAY),
            Self::Advanced(Advanced::Scene | Advanced::Indefinite) => None,
        }
    }

    /// The time left of something this long: what a sheet states, or else all of it.
    pub(super) fn left_of(self, stated: Option<Seconds>) -> Option<Seconds> {
        stated.or(self.seconds())
    }

    /// "3 turns", "a day", "indefinitely".
    pub fn words(self) -> String {
        match self {
            Self::Turns(turns) => Count(turns, "turn").to_string(),
            Self::INDEFINITE => "indefinitely".into(),
            Self::Advanced(step) => format!("a {}", step.id()),
        }
    }

    /// What is left of it, in words.
    pub(super) fn remaining(self, left: Option<Seconds>) -> String {
        match (self, left) {
            (Self::Turns(_), Some(left)) => format!("{} left", Count(left.div_ceil(TURN) as u32, "turn")),
            (_, Some(left)) => format!("{} left", Lasting(left)),
            (Self::SCENE, None) => "until the scene ends".into(),
            (_, None) => "no end".into(),
        }
    }
}

impl FromStr for Duration {
    type Err = BadInput;

    fn from_str(text: &str) -> Result<Self, BadInput> {
        if !text.trim_start().starts_with(|c: char| c.is_ascii_digit() || c == '-') {
            let or_turns = |error| BadInput::new(format!("{error} Or give turns, such as 3t."));
            return Advanced::parse(text).map(Self::Advanced).map_err(or_turns);
        }
        match text.trim().parse().ok().or_else(|| text.parse::<crate::Span>().ok()?.turns()) {
            Some(turns) if (1..=NUMBER.into()).contains(&turns) => Ok(Self::Turns(turns as u32)),
            _ => Err(BadInput::new(format!(
                "\"{text}\" is not a spell's Duration. Give turns, such as 3t, or scene, day, week, month, year or indefinite."
            ))),
        }
    }
}

impl fmt::Display for Duration {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Turns(turns) => write!(f, "{turns}t"),
            Self::Advanced(step) => f.write_str(step.id()),
        }
    }
}

as_text!(Duration, "Turns, such as 3t, or scene, day, week, month, year or indefinite.");

/// A spell that is in effect.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct ActiveSpell {
    pub spell: Name,
    /// Effective Potency.
    #[serde(default)]
    pub potency: u32,
    #[serde(default)]
    pub relinquished: bool,
    /// Whether it was relinquished safely, and so never drifts.
    #[serde(default)]
    pub safe: bool,
    /// Whether advanced Potency hardens it against dispelling.
    #[serde(default)]
    pub hardened: bool,
    #[serde(default)]
    pub target: Option<Name>,
    /// Indefinite unless given.
    #[serde(default)]
    pub duration: Duration,
    /// Seconds until it ends, if the clock decides that.
    #[serde(default)]
    pub left: Option<Seconds>,
    /// Ties it to the open choice that has the same number, while there is one.
    #[serde(default)]
    pub choice: Option<u32>,
}

impl ActiveSpell {
    pub(super) fn title(&self) -> String {
        self.target.as_ref().map_or_else(|| self.spell.to_string(), |target| format!("{} on {target}", self.spell))
    }
}

impl Mage {
    /// The spells that take up her control.
    pub(super) fn held_spells(&self) -> impl Iterator<Item = &ActiveSpell> {
        self.active.iter().filter(|spell| !spell.relinquished)
    }

    pub(super) fn end_spells(&mut self, is_over: impl Fn(&ActiveSpell) -> bool, play: &mut Play) {
        for spell in self.active.extract_if(.., |spell| is_over(spell)) {
            note!(play, "spell-ended", "{}'s {} ends.", self.name, spell.title());
        }
    }

    /// Rolls for each spell that she relinquished unsafely.
    pub(super) fn drift(&mut self, play: &mut Play) -> Result<(), Halt> {
        let mut place = 0;
        while let Some(spell) = self.active.get(place) {
            place += 1;
            if !spell.relinquished || spell.safe {
                continue;
            }
            let terms = Terms::of(spell.title(), 0, Rule::CastRelinquish);
            let pool = Pool { name: RollName::Drift, terms, style: play.rules.dice.darkness() };
            match play.roll(Some(&self.name), &pool, Reads::Outcome)?.outcome {
                Outcome::Failure => continue,
                Outcome::DramaticFailure => {
                    note!(
                        play,
                        "havoc",
                        "{}'s {} turns to Havoc, and ends. The Storyteller says how.",
                        self.name,
                        spell.title()
                    );
                }
                _ => note!(play, "spell-ended", "{}'s {} fizzles out.", self.name, spell.title()),
            }
            place -= 1;
            self.active.remove(place);
        }
        Ok(())
    }

    /// The place of the oldest spell of this name that she still holds.
    fn find_held(&self, wanted: &Name, check: &mut Check) -> Result<usize, Halt> {
        let Some(place) = self.active.iter().position(|spell| !spell.relinquished && spell.spell == *wanted) else {
            let (name, held) = (&self.name, listed(self.held_spells().map(|spell| &spell.spell)));
            impossible!(check, CastRelinquish, "{name} holds no spell \"{wanted}\".", "She holds: {held}.");
        };
        Ok(place)
    }
}

/// End a spell that she still holds
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Dismiss {
    /// The mage
    pub name: Name,
    /// The active spell
    #[arg(value_name = "ACTIVE")]
    pub spell: Name,
}

impl Dismiss {
    pub(super) fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let place = mage.find_held(&self.spell, check)?;
        Ok(mage.surely(move |mage, play| {
            let spell = mage.active.remove(place);
            mage.triumphs().filter(|triumph| triumph.is_for(&spell)).for_each(|triumph| triumph.dismissed = true);
            note!(play, "spell-ended", "{} dismisses {}.", mage.name, spell.title());
        }))
    }
}

/// Let a spell run on by itself, which frees her control
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Relinquish {
    /// The mage
    pub name: Name,
    /// The active spell
    #[arg(value_name = "ACTIVE")]
    pub spell: Name,
    /// Give up a Willpower dot, so that it never drifts
    #[arg(long)]
    #[serde(default)]
    pub safe: bool,
}

impl Relinquish {
    pub(super) fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let (name, cost) = (&mage.name, check.rules.mage.casting.relinquish_willpower);
        if !self.safe {
            mage.check_willpower(cost, check);
        } else if mage.willpower_max() == 0 {
            refuse!(check, WillpowerSpend, "{name} has no Willpower dot left to give.", "Buy one back first.");
        }
        let place = mage.find_held(&self.spell, check)?;
        if !self.safe && mage.active[place].duration == Duration::INDEFINITE {
            refuse!(
                check,
                CastRelinquish,
                "An Indefinite spell can only be relinquished safely.",
                "Add --safe, for a Willpower dot."
            );
        }
        Ok(mage.surely(move |mage, play| {
            (mage.active[place].relinquished, mage.active[place].safe) = (true, self.safe);
            let spell = mage.active[place].clone();
            mage.triumphs().filter(|triumph| triumph.is_for(&spell)).for_each(|triumph| triumph.spell = spell.clone());
            if self.safe {
                mage.lost_willpower = (mage.lost_willpower + 1).min(mage.willpower_dots());
                mage.willpower = mage.willpower.min(mage.willpower_max());
                note!(
                    play,
                    "relinquished",
                    "{} relinquishes {} safely, for a Willpower dot.",
                    mage.name,
                    spell.title()
                );
            } else {
                note!(play, "relinquished", "{} relinquishes {}, which may drift.", mage.name, spell.title());
                mage.spend_willpower(cost, play);
            }
        }))
    }
}
