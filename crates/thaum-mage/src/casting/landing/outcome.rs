//! Judging each subject of a spell that has worked, and doing to her what it does.

use thaum_core::{State, prelude::*};

use super::{
    Landing, Target,
    effects::{harm, heal},
};
use crate::{
    ActiveSpell, Mage, Settings,
    darkness::{
        health::Health,
        person::{person_at, person_at_mut},
    },
    effects::{
        effect::Effect,
        tallies::{FALLS, TAKES_EFFECT},
    },
    spells::active::Subject,
};

/// The field of a result that says what came of each subject.
pub(crate) const SUBJECTS: &str = "subjects";

keywords! {
    /// What came of a spell for one subject.
    pub enum Verdict: "outcome" { Affected = "affected", Withstood = "withstood", Missed = "missed" }
}

/// A subject of a spell that has worked.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "MageSubject")]
pub struct Judged {
    pub name: Name,
    /// What is left of the spell against her, or 0 if she is not affected.
    pub potency: u32,
    pub outcome: Verdict,
}

/// Whether the subjects' Withstand counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ratings {
    Count,
    SetAside,
}

impl Landing {
    /// Lands `spell`, which is from [`Self::spell`]. It joins its caster's active spells if it lasts and affects anyone.
    pub fn land(
        &self,
        spell: ActiveSpell,
        ratings: Ratings,
        state: &mut State,
        resolution: &mut Resolution,
    ) -> Result<Vec<Judged>, Halt> {
        let mut judged = Vec::new();
        for target in &self.targets {
            judged.push(self.judge(target, spell.potency, ratings, state, resolution)?);
        }
        resolution.report(SUBJECTS, &judged);
        if judged.iter().any(|judged| judged.outcome == Verdict::Affected) {
            resolution.tally(TAKES_EFFECT, 1);
            self.affect(spell, &judged, state, resolution);
        } else if !self.has_subjects() {
            self.land_on_no_sheet(spell, state, resolution);
        }
        Ok(judged)
    }

    fn land_on_no_sheet(&self, spell: ActiveSpell, state: &mut State, resolution: &mut Resolution) {
        if spell.potency == 0 {
            note!(resolution, "spell-withstood", "{} is Withstood, and does nothing.", spell.title());
            return;
        }
        resolution.tally(TAKES_EFFECT, 1);
        if !spell.is_over_at_once(resolution.in_turns) {
            state.party::<Mage>(self.caster).active.push(spell);
        }
    }

    fn judge(
        &self,
        target: &Target,
        potency: u32,
        ratings: Ratings,
        state: &mut State,
        resolution: &mut Resolution,
    ) -> Result<Judged, Halt> {
        let name = &target.name;
        let left = if ratings == Ratings::Count { potency.saturating_sub(target.withstand) } else { potency };
        let (potency, outcome) = if left == 0 {
            resolution.about(name, |resolution| note!(resolution, "spell-withstood", "{name} Withstands a spell."));
            (0, Verdict::Withstood)
        } else if self.reaches(target, state, resolution)? {
            (left, Verdict::Affected)
        } else {
            note!(resolution, "spell-missed", "The spell misses {name}.");
            (0, Verdict::Missed)
        };
        Ok(Judged { name: name.clone(), potency, outcome })
    }

    fn affect(&self, spell: ActiveSpell, judged: &[Judged], state: &mut State, resolution: &mut Resolution) {
        let rules = resolution.rules.of::<Settings>();
        let mut affected = Vec::new();
        let mut were_up = Vec::new();
        for (target, judged) in self.targets.iter().zip(judged) {
            if judged.outcome == Verdict::Affected {
                affected.push((target, judged.potency));
                were_up.extend(person_at(state, target.place).is_up(rules).then_some(target.place));
            }
        }

        // What lasts takes hold all together, in the place of the first such effect.
        let effects = &self.works.effects;
        let first_lasting = effects.iter().position(|effect| !effect.is_at_once()).unwrap_or(effects.len());
        let (before, after) = effects.split_at(first_lasting);
        self.do_at_once(before, &affected, state, resolution);
        if self.works.lasts {
            self.take_hold(spell, &affected, state, resolution);
        }
        self.do_at_once(after, &affected, state, resolution);

        if were_up.into_iter().any(|place| !person_at(state, place).is_up(rules)) {
            resolution.tally(FALLS, 1);
        }
    }

    fn do_at_once(
        &self,
        effects: &[Effect],
        affected: &[(&Target, u32)],
        state: &mut State,
        resolution: &mut Resolution,
    ) {
        for effect in effects {
            for &(target, potency) in affected {
                if let (Effect::DispelForGood, Some(dispelling)) = (effect, &self.dispelling) {
                    dispelling.end_for_good(state, resolution);
                }
                let subject = person_at_mut(state, target.place);
                resolution.about(&target.name, |resolution| match *effect {
                    Effect::Harm(damage) => harm(subject, potency, damage, resolution),
                    Effect::Heal(each, damage) if !subject.is_dead(resolution.rules.of()) => {
                        heal(subject, each.saturating_mul(potency), damage, resolution);
                    }
                    _ => {}
                });
            }
        }
    }

    fn take_hold(
        &self,
        mut spell: ActiveSpell,
        affected: &[(&Target, u32)],
        state: &mut State,
        resolution: &mut Resolution,
    ) {
        spell.effects = self.works.effects.iter().filter(|effect| !effect.is_at_once()).cloned().collect();
        let is_brief = spell.is_over_at_once(resolution.in_turns);
        for &(target, potency) in affected {
            spell.on.push(Subject { name: target.name.clone(), potency });
            resolution.about(&target.name, |resolution| {
                note!(resolution, "spell-landed", "{}", took_hold(&target.name, potency, &spell.effects, is_brief));
            });
        }
        if is_brief {
            return;
        }
        if spell.effects.contains(&Effect::Dispel) {
            spell.against = self.dispelling.as_ref().and_then(|dispelling| dispelling.spell().cloned());
        }
        spell.secret = resolution.is_secret();
        state.party::<Mage>(self.caster).active.push(spell);
        state.settle(resolution);
    }
}

/// "A spell takes hold of Thug, at Potency 2: lower strength."
fn took_hold(name: &Name, potency: u32, effects: &[Effect], is_brief: bool) -> String {
    let mut text = format!("A spell takes hold of {name}, at Potency {potency}");
    if !effects.is_empty() {
        text += &format!(": {}", listed(effects));
    }
    text + if is_brief { ". It is over in moments." } else { "." }
}
