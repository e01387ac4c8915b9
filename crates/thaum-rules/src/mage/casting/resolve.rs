//! What a casting does to its caster.

use super::{CastPlan, Thrown, Triumph};
use crate::{
    mage::{
        ActiveSpell, Mage,
        conditions::{Condition, ParadoxCondition},
        health::Damage,
        hubris::Deed,
    },
    prelude::*,
};

impl CastPlan {
    pub(super) fn resolve(&self, mage: &mut Mage, play: &mut Play) -> Result<(), Halt> {
        let (rules, intent) = (&play.rules.mage, &self.intent);
        match &intent.target {
            Some(target) => note!(play, "cast", "{} casts {} on {target}, {}.", mage.name, self.spell, self.method),
            None => note!(play, "cast", "{} casts {}, {}.", mage.name, self.spell, self.method),
        }
        let surplus = self.sacrifice(mage, play)?;
        mage.pay(intent.payment, play);
        if surplus > 0 {
            mage.gain_mana(surplus, play);
        }
        mage.spend_willpower(intent.willpower.into(), play);
        mage.this_turn.acted |= self.instant && play.in_turns;

        let wisdom = mage.effective_wisdom(rules);
        let thrown = self.pools.throw(Some(&mage.name), wisdom, play)?;
        suffer_paradox(mage, thrown, wisdom, play);
        if !thrown.spell.succeeded() {
            note!(
                play,
                "spell-failed",
                "The spell fails{}.",
                if thrown.spell == Outcome::Failure { "" } else { " dramatically" }
            );
        }
        // Choices are settled oldest first, so the Paradox's must open before the spell's.
        if thrown.severity > 0 {
            let condition = Condition::of_paradox(intent.paradox_condition, thrown.severity, wisdom, rules);
            mage.suffer_or_choose(condition, intent.paradox_condition.is_some(), play);
        }
        if thrown.spell.succeeded() {
            self.take_effect(mage, thrown, play);
        }
        self.report(mage, thrown, play)
    }

    /// Makes the casting's sacrifice, if it has one, and gives the Mana that is left over from it.
    pub(super) fn sacrifice(&self, mage: &mut Mage, play: &mut Play) -> Result<u32, Halt> {
        let Some((victim, gravity)) = self.intent.sacrifice else { return Ok(0) };
        note!(play, "sacrifice", "The casting takes the sacrifice of {}.", victim.noun());
        mage.commit(
            Deed { gravity, motives: self.intent.motives, through: None, condition: self.intent.hubris_condition },
            play,
        )?;
        Ok(victim.mana(&play.rules.mage).saturating_sub(self.mana))
    }

    fn take_effect(&self, mage: &mut Mage, thrown: Thrown, play: &mut Play) {
        let intent = &self.intent;
        let exceptional = thrown.spell == Outcome::Exceptional;
        let spell = ActiveSpell {
            spell: self.spell.clone(),
            potency: self.potency,
            relinquished: false,
            safe: false,
            hardened: intent.hardened,
            target: intent.target.clone(),
            duration: self.duration,
            left: self.duration.seconds(),
            choice: exceptional.then(|| mage.free_choice_number()),
        };
        let how = if exceptional { " exceptionally well" } else { "" };
        match self.duration {
            crate::mage::Duration::INDEFINITE => {
                note!(play, "spell-succeeded", "The spell works{how}: Potency {}, with no end.", self.potency)
            }
            duration => note!(
                play,
                "spell-succeeded",
                "The spell works{how}: Potency {}, for {}.",
                self.potency,
                duration.words()
            ),
        }
        if thrown.paradox.is_none() {
            mage.shake_off(ParadoxCondition::Imago, play);
        }
        let triumph = exceptional.then(|| Triumph {
            spell: spell.clone(),
            primary: self.primary,
            full_potency: intent.full_potency,
            withstand: intent.withstand,
            mana: self.mana,
            age: 0,
            in_turns: play.in_turns,
            dismissed: false,
        });
        if play.in_turns || !spell.duration.is_in_turns() {
            mage.active.push(spell);
        }
        if let Some(triumph) = triumph {
            mage.triumph(triumph, intent.benefit, play);
        }
    }

    /// Tells the Storyteller of the anomaly, and of acts that would put the caster's Wisdom at risk.
    fn report(&self, mage: &Mage, thrown: Thrown, play: &mut Play) -> Result<(), Halt> {
        let rules = &play.rules.mage;
        let Some(record) = play.record() else { return Ok(()) };
        record.anomaly = Some(thrown.anomaly);
        let uncontained = thrown.anomaly > 0 && thrown.anomaly >= rules.paradox.hubris_from;
        for (act, applies) in [("sleeper-witness", self.intent.watched), ("uncontained-paradox", uncontained)] {
            let act = Name::ours(act);
            if applies && mage.is_at_risk(rules.hubris.gravity_of(&act)?, rules) {
                record.suggestions.push(act);
            }
        }
        Ok(())
    }
}

fn suffer_paradox(mage: &mut Mage, thrown: Thrown, wisdom: u32, play: &mut Play) {
    let (rules, Some(score)) = (&play.rules.mage, thrown.paradox) else { return };
    if score.outcome == Outcome::DramaticFailure {
        note!(play, "paradox-reprieve", "The Abyss looks away: this roll does not count.");
        mage.regain_willpower(rules.paradox.reprieve_willpower, play);
        return;
    }
    raise(&mut mage.paradox_rolls, 1);
    if score.successes == 0 {
        note!(play, "paradox-none", "No Paradox comes.");
    } else if thrown.anomaly > 0 {
        let lasts = rules.hubris.tiers[&rules.hubris.tier_at(wisdom)].anomaly;
        note!(
            play,
            "anomaly",
            "Paradox breaks loose: an anomaly of {} Reach, lasting {}.",
            thrown.anomaly,
            lasts.words()
        );
    } else {
        note!(
            play,
            "paradox-contained",
            "{} of the Paradox's {} is contained.",
            thrown.contained,
            Count(score.successes, "success")
        );
        if thrown.wounds > 0 {
            mage.hurt(thrown.wounds, Damage::Bashing, true, play);
        }
        if thrown.contained == score.successes {
            mage.shake_off(ParadoxCondition::Backlash, play);
        }
    }
}
