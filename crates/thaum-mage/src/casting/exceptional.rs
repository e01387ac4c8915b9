//! The benefit of an exceptional success, which may be chosen some time after the casting.

use thaum_core::prelude::*;

use crate::{ActiveSpell, Choice, Mage, Primary, Settings};

keywords! {
    pub enum Benefit: "benefit" {
        Step = "step" as "One more step",
        Reach = "reach" as "The advanced factor",
        Condition = "condition" as "A Condition",
        Mana = "mana" as "Mana back",
        Withstand = "withstand" as "Ignore Withstand",
    }
}

/// An exceptional success whose benefit is still to be chosen, with all that any benefit needs.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Triumph {
    /// The spell as it was cast, since a benefit can bring back one that has run out.
    pub spell: ActiveSpell,
    pub primary: Primary,
    /// Before Withstand.
    pub full_potency: u32,
    pub withstand: u32,
    /// What the casting cost.
    pub mana: u32,
    /// Seconds since the casting.
    pub age: Seconds,
    /// Whether the table has been in turns ever since.
    pub in_turns: bool,
    pub dismissed: bool,
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub id: ThingId,
    /// Whether it comes from a secret action.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[schemars(extend("x-written" = "never"))]
    pub secret: bool,
}

impl Triumph {
    pub(crate) fn is_for(&self, spell: &ActiveSpell) -> bool {
        spell.choice.is_some() && spell.choice == self.spell.choice
    }
}

impl Mage {
    pub(crate) fn triumphs(&mut self) -> impl Iterator<Item = &mut Triumph> {
        self.choices
            .iter_mut()
            .filter_map(|choice| if let Choice::Exceptional(triumph) = choice { Some(triumph) } else { None })
    }

    /// The open choice that `spell` is tied to.
    pub(crate) fn triumph_of(&mut self, spell: &ActiveSpell) -> Option<&mut Triumph> {
        self.triumphs().find(|triumph| triumph.is_for(spell))
    }

    /// A number that ties no spell to a choice yet.
    pub(crate) fn free_choice_number(&mut self) -> u32 {
        self.triumphs().filter_map(|triumph| triumph.spell.choice).max().map_or(1, |highest| highest + 1)
    }

    pub(crate) fn triumph(&mut self, triumph: Triumph, chosen: Option<Benefit>, resolution: &mut Resolution) {
        self.regain_willpower(resolution.rules.of::<Settings>().casting.exceptional_willpower, resolution);
        match chosen {
            Some(benefit) => self.reap(triumph, benefit, resolution),
            None => self.open(Choice::Exceptional(triumph), resolution),
        }
    }

    /// Takes the benefit, counting from the casting.
    pub(crate) fn reap(&mut self, triumph: Triumph, benefit: Benefit, resolution: &mut Resolution) {
        let rules = &resolution.rules.of::<Settings>().casting;
        let place = self.active.iter().position(|spell| triumph.is_for(spell));
        let mut spell = place.map_or(triumph.spell, |place| self.active[place].clone());
        let duration = spell.duration;
        match (benefit, triumph.primary) {
            (Benefit::Step, Primary::Potency) => {
                spell.potency = (triumph.full_potency + 1).saturating_sub(triumph.withstand)
            }
            (Benefit::Step, Primary::Duration) => spell.duration = rules.factors.longer(duration),
            (Benefit::Reach, Primary::Potency) => spell.hardened = true,
            (Benefit::Reach, Primary::Duration) => spell.duration = rules.factors.advanced(duration),
            (Benefit::Withstand, _) => spell.potency = triumph.full_potency,
            (Benefit::Condition | Benefit::Mana, _) => {}
        }
        let name = &self.name;
        let title = &spell.spell;
        match benefit {
            Benefit::Condition => {
                note!(resolution, "benefit", "{name}'s {title} also gives a Condition that pays Arcane Beats.")
            }
            Benefit::Mana => note!(resolution, "benefit", "{name} gets back the Mana of {title}."),
            _ if spell.duration != duration => {
                note!(resolution, "benefit", "{name}'s {title} lasts {} instead.", spell.duration.words())
            }
            Benefit::Reach if spell.hardened => {
                note!(resolution, "benefit", "{name}'s {title} is hardened against dispelling.")
            }
            _ => note!(resolution, "benefit", "{name}'s {title} has Potency {}.", spell.potency),
        }
        if benefit == Benefit::Mana {
            self.gain_mana(triumph.mana + rules.exceptional_mana, resolution);
        }
        spell.choice = None;
        spell.left = spell.duration.seconds().map(|length| length.saturating_sub(triumph.age));
        let lasts = spell.left != Some(0) && (triumph.in_turns || !spell.duration.is_in_turns());
        match place {
            Some(place) => self.active[place] = spell,
            None if lasts && !triumph.dismissed => {
                self.active.push(ActiveSpell {
                    id: triumph.id,
                    secret: triumph.secret || resolution.is_secret(),
                    ..spell
                });
            }
            None => {}
        }
    }
}
