//! Blood sacrifice, which gives Mana and is always an act of hubris.

use std::{fmt, str::FromStr};

use super::{
    Mage, Settings,
    conditions::HubrisCondition,
    hubris::{Deed, Gravity, Motives},
};
use crate::{library, prelude::*};

/// Who dies in a sacrifice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Victim {
    Animal,
    Human { integrity: u32 },
}

impl FromStr for Victim {
    type Err = BadInput;

    fn from_str(text: &str) -> Result<Self, BadInput> {
        let (kind, integrity) = text.split_once('=').map_or((text, None), |(kind, n)| (kind, Some(n.trim().parse())));
        match (crate::slug(kind).as_str(), integrity) {
            ("animal", None) => Ok(Self::Animal),
            ("human", Some(Ok(integrity @ 0..=10))) => Ok(Self::Human { integrity }),
            _ => Err(BadInput::new(format!(
                "\"{text}\" is no victim. Write animal, or human=N with an Integrity N up to 10."
            ))),
        }
    }
}

impl fmt::Display for Victim {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Animal => f.write_str("animal"),
            Self::Human { integrity } => write!(f, "human={integrity}"),
        }
    }
}

as_text!(Victim, "animal, or human=INTEGRITY.");

impl Victim {
    pub(super) fn mana(self, rules: &Settings) -> u32 {
        match self {
            Self::Animal => rules.mana.animal_sacrifice,
            Self::Human { integrity } => integrity,
        }
    }

    pub(super) fn gravity(self, rules: &Settings) -> Result<Option<Gravity>, BadInput> {
        rules.hubris.gravity_of(&Name::ours(if self == Self::Animal { "animal-sacrifice" } else { "human-sacrifice" }))
    }

    pub(super) fn noun(self) -> &'static str {
        if self == Self::Animal { "an animal" } else { "a human being" }
    }
}

/// Take Mana from a killing, which is an act of hubris
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Sacrifice {
    /// The mage
    pub name: Name,
    /// animal, or human=INTEGRITY
    pub victim: Victim,
    #[command(flatten)]
    #[serde(default)]
    pub motives: Motives,
    /// The spell that she did it with
    #[arg(long, value_name = "SPELL")]
    pub spell: Option<Name>,
    /// She did it with a Legacy Attainment
    #[arg(long)]
    #[serde(default)]
    pub attainment: bool,
    /// The Condition that she takes if she fails
    #[arg(long)]
    pub condition: Option<HubrisCondition>,
}

impl Sacrifice {
    pub(super) fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let gravity = self.victim.gravity(&check.rules.mage)?;
        let spell = self.spell.as_ref().map(|spell| library::find(&check.library.mage_spells, spell)).transpose()?;
        let deed =
            Deed { gravity, motives: self.motives, through: spell.map(|spell| &spell.name), condition: self.condition };
        Ok(mage.then(move |mage, play| {
            note!(play, "sacrifice", "{} sacrifices {}.", mage.name, self.victim.noun());
            mage.gain_mana(self.victim.mana(&play.rules.mage), play);
            mage.commit_unless_exempt(deed, self.attainment, play)
        }))
    }
}
