//! Blood sacrifice, which gives Mana and is always an act of hubris.

use std::{fmt, str::FromStr};

use thaum_core::{prelude::*, slug};

use crate::{
    HubrisCondition, Mage, Motives, Settings, Spell, rule,
    wisdom::{acts::Gravity, hubris::Deed},
};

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
        match (slug(kind).as_str(), integrity) {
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
    pub(crate) fn mana(self, rules: &Settings) -> u32 {
        match self {
            Self::Animal => rules.mana.animal_sacrifice,
            Self::Human { integrity } => integrity,
        }
    }

    pub(crate) fn gravity(self, rules: &Settings) -> Result<Option<Gravity>, BadInput> {
        rules.hubris.gravity_of(&Name::ours(if self == Self::Animal { "animal-sacrifice" } else { "human-sacrifice" }))
    }

    /// Every victim, with the Mana that each gives.
    pub(crate) fn options(rules: &Settings) -> FieldOptions {
        let option =
            |victim: Self, title| FieldOption::new(victim, title).about(format!("Gives {} Mana.", victim.mana(rules)));
        let mut all = vec![option(Self::Animal, "An animal".to_owned())];
        for integrity in 0..=10 {
            all.push(option(Self::Human { integrity }, format!("A human of Integrity {integrity}")));
        }
        FieldOptions::of(all)
    }

    pub(crate) fn noun(self) -> &'static str {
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
    /// She did it with a Legacy Attainment, which is no excuse unless the GM waives that
    #[arg(long)]
    #[serde(default)]
    pub attainment: bool,
    /// The Condition that she takes if she fails
    #[arg(long)]
    pub condition: Option<HubrisCondition>,
}

impl SheetAction for Sacrifice {
    type Actor = Mage;

    fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let gravity = self.victim.gravity(check.rules.of())?;
        let spell = self.spell.as_ref().map(|spell| check.library.find::<Spell>(spell)).transpose()?;
        if self.attainment {
            refuse!(
                check,
                rule::HUBRIS_ATTAINMENT,
                "No Legacy Attainment excuses a sacrifice.",
                "Roll for it like any other act.",
                NextStep::set(field!(Sacrifice.attainment), false)
            );
        }
        let deed = Deed {
            gravity,
            motives: self.motives,
            through: spell.map(|spell| &spell.name),
            by_attainment: self.attainment,
            condition: self.condition,
        };
        Ok(mage.then(move |mage, resolution| {
            note!(resolution, "sacrifice", "{} sacrifices {}.", mage.name, self.victim.noun());
            mage.gain_mana(self.victim.mana(resolution.rules.of()), resolution);
            mage.commit_unless_exempt(deed, resolution)
        }))
    }

    fn candidates(mage: Found<Mage>, _: &Canon) -> Vec<Self> {
        vec![Self {
            name: mage.name.clone(),
            victim: Victim::Animal,
            motives: Motives::default(),
            spell: None,
            attainment: false,
            condition: None,
        }]
    }

    fn options(mage: Found<Mage>, form: &mut FormBuilder) {
        let canon = form.canon();
        form.offer(field!(Sacrifice.victim), Victim::options(canon.rules.of()));
        form.hide(field!(Sacrifice.attainment));
        form.offer(field!(Sacrifice.spell), mage.spell_options(&canon.library));
    }
}
