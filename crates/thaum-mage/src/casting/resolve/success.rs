//! What a successful roll brings, before the spell lands.

use thaum_core::prelude::*;

use crate::{
    ActiveSpell, Benefit, CastPlan, Choice, Duration, Mage, ParadoxCondition, Settings, Triumph,
    casting::{
        landing::{Landing, outcome::Ratings},
        stated::Stated,
        throws::Thrown,
    },
};

impl CastPlan {
    /// The benefit that an exceptional success takes at once, unless the choice is left open.
    pub(crate) fn benefit(&self, landing: &Landing) -> Option<Benefit> {
        let is_withstood = self.intent.full_potency <= landing.highest_withstand();
        let usual =
            if is_withstood { Some(Benefit::Withstand) } else { landing.has_subjects().then_some(Benefit::Step) };
        self.intent.benefit.or(usual)
    }

    /// What a successful roll does for her, and the spell that it leaves to land.
    pub(super) fn succeed(
        &self,
        mage: &mut Mage,
        stated: &Stated,
        thrown: Thrown,
        resolution: &mut Resolution,
    ) -> (ActiveSpell, Ratings) {
        let rules = &resolution.rules.of::<Settings>().casting;
        let landing = &stated.landing;
        let mut spell = ActiveSpell {
            hardened: self.intent.hardened,
            target: stated.casting.target.clone(),
            spared: if self.instant { 0 } else { self.takes },
            ..landing.spell(self.spell.clone(), self.intent.full_potency, self.duration)
        };
        let mut triumph = (thrown.spell == Some(Outcome::Exceptional)).then(|| Triumph {
            spell: spell.clone(),
            primary: self.primary,
            full_potency: self.intent.full_potency,
            withstand: landing.plain_withstand,
            mana: self.mana,
            age: 0,
            in_turns: resolution.in_turns,
            dismissed: false,
            id: ThingId::default(),
            secret: false,
        });
        let benefit = triumph.as_ref().and(self.benefit(landing));
        if let Some(triumph) = &mut triumph {
            match benefit {
                Some(benefit) => triumph.improve(&mut spell, benefit, rules),
                None => {
                    spell.choice = Some(mage.free_choice_number());
                    triumph.spell.choice = spell.choice;
                }
            }
        }

        if spell.potency > 0 {
            note!(resolution, "spell-succeeded", "{}", success_words(&spell, landing, triumph.is_some()));
        }
        if thrown.paradox.is_none() {
            mage.shake_off(ParadoxCondition::Imago, resolution);
        }
        if let Some(triumph) = triumph {
            mage.regain_willpower(rules.exceptional_willpower, resolution);
            match benefit {
                Some(Benefit::Withstand) if landing.has_subjects() => {
                    note!(resolution, "benefit", "{}'s {} ignores Withstand.", mage.name, spell.spell);
                }
                Some(benefit) => mage.enjoy(benefit, &triumph, &triumph.spell, &spell, resolution),
                None => mage.open(Choice::Exceptional(triumph), resolution),
            }
        }
        (spell, if benefit == Some(Benefit::Withstand) { Ratings::SetAside } else { Ratings::Count })
    }
}

/// "The spell works: Potency 3, for a day." One with subjects has yet to get past them.
fn success_words(spell: &ActiveSpell, landing: &Landing, is_exceptional: bool) -> String {
    let what = if landing.has_subjects() { "The spell is cast" } else { "The spell works" };
    let how = if is_exceptional { " exceptionally well" } else { "" };
    let length = match spell.duration {
        _ if !landing.lasts() => String::new(),
        Duration::INDEFINITE => ", with no end".into(),
        duration => format!(", for {}", duration.words()),
    };
    format!("{what}{how}: Potency {}{length}.", spell.potency)
}
