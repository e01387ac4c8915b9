//! Choices that a roll calls for, which wait until the player settles them or the scene ends.

use super::{
    Mage,
    casting::{Benefit, Triumph},
    conditions::{Condition, HubrisCondition, ParadoxCondition},
};
use crate::prelude::*;

/// An open choice.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Choice {
    /// Which Condition to take. This is the default.
    Condition(Condition),
    /// Which benefit an exceptional success brings.
    Exceptional(Triumph),
}

impl Choice {
    /// The id and title of each option.
    pub(super) fn options(&self) -> Vec<(&'static str, &'static str)> {
        fn all<W: Word>() -> Vec<(&'static str, &'static str)> {
            W::ALL.iter().map(|word| (word.id(), word.title())).collect()
        }
        match self {
            Self::Condition(condition) if condition.paradox().is_some() => all::<ParadoxCondition>(),
            Self::Condition(_) => all::<HubrisCondition>(),
            Self::Exceptional(_) => all::<Benefit>(),
        }
    }

    pub(super) fn option_ids(&self) -> String {
        listed(self.options().into_iter().map(|(id, _)| id))
    }

    pub(super) fn question(&self) -> String {
        match self {
            Self::Condition(Condition { severity: severity @ 1.., .. }) => {
                format!("a Paradox Condition of severity {severity}")
            }
            Self::Condition(Condition { persistent: true, .. }) => "a persistent Condition of hubris".into(),
            Self::Condition(_) => "a Condition of hubris".into(),
            Self::Exceptional(triumph) => format!("a benefit for {}", triumph.spell.spell),
        }
    }
}

impl Mage {
    pub(super) fn open(&mut self, choice: Choice, play: &mut Play) {
        note!(play, "choice-open", "{} has to choose {}: {}.", self.name, choice.question(), choice.option_ids());
        self.choices.push(choice);
    }

    /// Settles the choice at `place` with the option of this id, or else with its default.
    pub(super) fn settle(&mut self, place: usize, option: Option<&str>, play: &mut Play) {
        match self.choices.remove(place) {
            Choice::Condition(condition) => {
                let name = option.map_or_else(|| condition.name.clone(), Name::ours);
                self.suffer(Condition { name, ..condition }, play);
            }
            Choice::Exceptional(triumph) => {
                self.reap(triumph, option.and_then(Benefit::find).unwrap_or(Benefit::Step), play)
            }
        }
    }
}

/// Settle the oldest open choice
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Choose {
    /// The mage
    pub name: Name,
    /// One of the options that her sheet lists
    pub option: Name,
}

impl Choose {
    pub(super) fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let name = &mage.name;
        let Some(choice) = mage.choices.first() else {
            impossible!(check, ChoiceOpen, "{name} has no open choice.", "A roll leaves one when it calls for it.");
        };
        let Some((option, _)) = choice.options().into_iter().find(|(id, _)| *id == self.option.key()) else {
            let noun = format!("option for the oldest open choice ({}) called", choice.question());
            return Err(
                BadInput::unknown(&noun, self.option.as_str(), choice.options().into_iter().map(|(id, _)| id)).into()
            );
        };
        Ok(mage.surely(move |mage, play| mage.settle(0, Some(option), play)))
    }
}
