//! The benefit of an exceptional success, which may be chosen some time after the casting.

use thaum_core::prelude::*;

use crate::{ActiveSpell, CastingSettings, Choice, Mage, Primary, Settings, darkness::health::Health};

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
    /// Seconds since the casting ended.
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

    /// What `benefit` would do for it, in a sentence.
    pub(crate) fn outlook(&self, benefit: Benefit, rules: &CastingSettings) -> String {
        let before = &self.spell;
        let mut after = before.clone();
        self.improve(&mut after, benefit, rules);
        match benefit {
            Benefit::Condition => "It also gives a Condition that pays Arcane Beats.".into(),
            Benefit::Mana => format!("Regain {} Mana.", self.mana + rules.exceptional_mana),
            _ if after.duration != before.duration => format!("It lasts {} instead.", after.duration.words()),
            _ if after.hardened != before.hardened => "It is harder to dispel.".into(),
            _ if after.potency != before.potency => format!("Potency {} instead of {}.", after.potency, before.potency),
            _ => "It would change nothing for this spell.".into(),
        }
    }

    /// Changes `spell` as if she had taken `benefit` at the casting.
    pub(crate) fn improve(&self, spell: &mut ActiveSpell, benefit: Benefit, rules: &CastingSettings) {
        match (benefit, self.primary) {
            (Benefit::Step, Primary::Potency) => spell.potency = (self.full_potency + 1).saturating_sub(self.withstand),
            (Benefit::Step, Primary::Duration) => spell.duration = rules.factors.longer(spell.duration),
            (Benefit::Reach, Primary::Potency) => spell.hardened = true,
            (Benefit::Reach, Primary::Duration) => spell.duration = rules.factors.advanced(spell.duration),
            (Benefit::Withstand, _) => spell.potency = self.full_potency,
            (Benefit::Condition | Benefit::Mana, _) => {}
        }
        spell.choice = None;
        spell.left = spell.duration.seconds().map(|length| length.saturating_sub(self.age));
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

    /// Takes a benefit that was left open, counting from the casting.
    pub(crate) fn reap(&mut self, triumph: Triumph, benefit: Benefit, resolution: &mut Resolution) {
        let rules = resolution.rules.of::<Settings>();
        let place = self.active.iter().position(|spell| triumph.is_for(spell));
        let before = place.map_or(&triumph.spell, |place| &self.active[place]).clone();
        let mut spell = before.clone();
        triumph.improve(&mut spell, benefit, &rules.casting);

        let has_time_left = spell.left != Some(0) && !spell.is_over_at_once(triumph.in_turns);
        let comes_back =
            has_time_left && spell.duration != before.duration && !triumph.dismissed && !self.is_dead(rules);
        if place.is_some() || comes_back || matches!(benefit, Benefit::Condition | Benefit::Mana) {
            self.enjoy(benefit, &triumph, &before, &spell, resolution);
        } else {
            note!(resolution, "benefit", "{}'s {} has ended, so the benefit changes nothing.", self.name, spell.spell);
        }
        match place {
            Some(place) => self.active[place] = spell,
            None if comes_back => {
                let secret = triumph.secret || resolution.is_secret();
                self.active.push(ActiveSpell { id: triumph.id, secret, ..spell });
            }
            None => {}
        }
    }

    /// Tells of a benefit that made the spell `before` into `after`, and gives her any Mana that it brings.
    pub(crate) fn enjoy(
        &mut self,
        benefit: Benefit,
        triumph: &Triumph,
        before: &ActiveSpell,
        after: &ActiveSpell,
        resolution: &mut Resolution,
    ) {
        let name = &self.name;
        let title = &after.spell;
        match benefit {
            Benefit::Condition => {
                note!(resolution, "benefit", "{name}'s {title} also gives a Condition that pays Arcane Beats.");
            }
            Benefit::Mana => {
                note!(resolution, "benefit", "{name} gets back the Mana of {title}.");
                self.gain_mana(triumph.mana + resolution.rules.of::<Settings>().casting.exceptional_mana, resolution);
            }
            _ if after.duration != before.duration => {
                note!(resolution, "benefit", "{name}'s {title} lasts {} instead.", after.duration.words());
            }
            _ if after.hardened != before.hardened => {
                note!(resolution, "benefit", "{name}'s {title} is hardened against dispelling.");
            }
            _ if after.potency != before.potency => {
                note!(resolution, "benefit", "{name}'s {title} has Potency {}.", after.potency);
            }
            _ => note!(resolution, "benefit", "The benefit changes nothing about {name}'s {title}."),
        }
    }
}
