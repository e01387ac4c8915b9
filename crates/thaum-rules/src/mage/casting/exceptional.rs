//! The benefit of an exceptional success, which may be chosen some time after the casting.

use crate::{
    mage::{ActiveSpell, Mage, Primary, choices::Choice},
    prelude::*,
};

words! {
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
}

impl Triumph {
    pub(in crate::mage) fn is_for(&self, spell: &ActiveSpell) -> bool {
        spell.choice.is_some() && spell.choice == self.spell.choice
    }
}

impl Mage {
    pub(in crate::mage) fn triumphs(&mut self) -> impl Iterator<Item = &mut Triumph> {
        self.choices
            .iter_mut()
            .filter_map(|choice| if let Choice::Exceptional(triumph) = choice { Some(triumph) } else { None })
    }

    /// A number that ties no spell to a choice yet.
    pub(super) fn free_choice_number(&mut self) -> u32 {
        self.triumphs().filter_map(|triumph| triumph.spell.choice).max().map_or(1, |highest| highest + 1)
    }

    pub(super) fn triumph(&mut self, triumph: Triumph, chosen: Option<Benefit>, play: &mut Play) {
        self.regain_willpower(play.rules.mage.casting.exceptional_willpower, play);
        match chosen {
            Some(benefit) => self.reap(triumph, benefit, play),
            None => self.open(Choice::Exceptional(triumph), play),
        }
    }

    /// Takes the benefit, counting from the casting.
    pub(in crate::mage) fn reap(&mut self, triumph: Triumph, benefit: Benefit, play: &mut Play) {
        let rules = &play.rules.mage.casting;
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
        let (name, title) = (&self.name, &spell.spell);
        match benefit {
            Benefit::Condition => {
                note!(play, "benefit", "{name}'s {title} also gives a Condition that pays Arcane Beats.")
            }
            Benefit::Mana => note!(play, "benefit", "{name} gets back the Mana of {title}."),
            _ if spell.duration != duration => {
                note!(play, "benefit", "{name}'s {title} lasts {} instead.", spell.duration.words())
            }
            Benefit::Reach if spell.hardened => {
                note!(play, "benefit", "{name}'s {title} is hardened against dispelling.")
            }
            _ => note!(play, "benefit", "{name}'s {title} has Potency {}.", spell.potency),
        }
        if benefit == Benefit::Mana {
            self.gain_mana(triumph.mana + rules.exceptional_mana, play);
        }
        spell.choice = None;
        spell.left = spell.duration.seconds().map(|length| length.saturating_sub(triumph.age));
        let lasts = spell.left != Some(0) && (triumph.in_turns || !spell.duration.is_in_turns());
        match place {
            Some(place) => self.active[place] = spell,
            None if lasts && !triumph.dismissed => self.active.push(spell),
            None => {}
        }
    }
}
