//! What a casting does to its caster.

use thaum_core::{play::Suggestion, prelude::*};

use crate::{
    ActiveSpell, CastPlan, Choice, Condition, Damage, Duration, Mage, ParadoxCondition, Settings, Triumph,
    casting::{cast::Stated, throws::Thrown},
    darkness::health::Health,
    wisdom::hubris::Deed,
};

/// The field of a result that holds the Reach of a casting's anomaly.
pub(crate) const ANOMALY: &str = "anomaly";

impl CastPlan {
    pub(crate) fn resolve(&self, mage: &mut Mage, stated: &Stated, resolution: &mut Resolution) -> Result<(), Halt> {
        let rules = resolution.rules.of::<Settings>();
        let intent = &self.intent;
        note!(resolution, "cast", "{} casts {}, {}.", mage.name, stated.title(&self.spell), self.method);
        let surplus = self.sacrifice(mage, resolution)?;
        mage.pay(intent.payment, resolution);
        if surplus > 0 {
            mage.gain_mana(surplus, resolution);
        }
        mage.spend_willpower(intent.willpower.into(), resolution);
        mage.this_turn.acted |= self.instant && resolution.in_turns;

        let wisdom = mage.effective_wisdom(rules);
        let thrown = self.pools.throw(Some(&mage.name), wisdom, resolution)?;
        suffer_paradox(mage, thrown, wisdom, resolution);
        if !thrown.spell.succeeded() {
            note!(
                resolution,
                "spell-failed",
                "The spell fails{}.",
                if thrown.spell == Outcome::Failure { "" } else { " dramatically" }
            );
        }
        // A scene's end settles choices oldest first, so the Paradox's must open before the spell's.
        if thrown.severity > 0 {
            let condition = Condition::of_paradox(intent.paradox_condition, thrown.severity, wisdom, rules);
            match intent.paradox_condition {
                Some(_) => mage.suffer(condition, resolution),
                None => mage.open(Choice::Condition(condition), resolution),
            }
        }
        if thrown.spell.succeeded() {
            self.take_effect(mage, thrown, resolution);
        }
        self.report(mage, stated, thrown, resolution)
    }

    /// Makes the casting's sacrifice, if it has one, and gives the Mana that is left over from it.
    pub(crate) fn sacrifice(&self, mage: &mut Mage, resolution: &mut Resolution) -> Result<u32, Halt> {
        let Some((victim, gravity)) = self.intent.sacrifice else { return Ok(0) };
        note!(resolution, "sacrifice", "The casting takes the sacrifice of {}.", victim.noun());
        mage.commit(
            Deed {
                gravity,
                motives: self.intent.motives,
                through: None,
                by_attainment: false,
                condition: self.intent.hubris_condition,
            },
            resolution,
        )?;
        Ok(victim.mana(resolution.rules.of()).saturating_sub(self.mana))
    }

    fn take_effect(&self, mage: &mut Mage, thrown: Thrown, resolution: &mut Resolution) {
        let intent = &self.intent;
        let exceptional = thrown.spell == Outcome::Exceptional;
        let spell = ActiveSpell {
            spell: self.spell.clone(),
            potency: self.potency,
            relinquished: false,
            safe: false,
            relinquished_in_secret: false,
            hardened: intent.hardened,
            target: intent.target.clone(),
            duration: self.duration,
            left: self.duration.seconds(),
            on: Vec::new(),
            effects: Vec::new(),
            arcana: Vec::new(),
            against: None,
            suppressed: false,
            attainment: false,
            choice: exceptional.then(|| mage.free_choice_number()),
            id: ThingId::default(),
            secret: false,
        };
        let how = if exceptional { " exceptionally well" } else { "" };
        match self.duration {
            Duration::INDEFINITE => {
                note!(resolution, "spell-succeeded", "The spell works{how}: Potency {}, with no end.", self.potency)
            }
            duration => note!(
                resolution,
                "spell-succeeded",
                "The spell works{how}: Potency {}, for {}.",
                self.potency,
                duration.words()
            ),
        }
        if thrown.paradox.is_none() {
            mage.shake_off(ParadoxCondition::Imago, resolution);
        }
        let triumph = exceptional.then(|| Triumph {
            spell: spell.clone(),
            primary: self.primary,
            full_potency: intent.full_potency,
            withstand: intent.withstand,
            mana: self.mana,
            age: 0,
            in_turns: resolution.in_turns,
            dismissed: false,
            id: ThingId::default(),
            secret: false,
        });
        if resolution.in_turns || !spell.duration.is_in_turns() {
            mage.active.push(spell);
        }
        if let Some(triumph) = triumph {
            mage.triumph(triumph, intent.benefit, resolution);
        }
    }

    /// Tells the Storyteller of the anomaly, and of acts that would put the caster's Wisdom at risk.
    fn report(&self, mage: &Mage, stated: &Stated, thrown: Thrown, resolution: &mut Resolution) -> Result<(), Halt> {
        if !resolution.is_recorded() {
            return Ok(());
        }
        let rules = resolution.rules.of::<Settings>();
        resolution.report(ANOMALY, thrown.anomaly);
        let uncontained = thrown.anomaly > 0 && thrown.anomaly >= rules.paradox.hubris_from;
        for (act, applies) in [("sleeper-witness", self.intent.watched), ("uncontained-paradox", uncontained)] {
            let act = Name::ours(act);
            if applies && mage.is_at_risk(rules.hubris.gravity_of(&act)?, rules) {
                resolution.suggest(Suggestion { act, with: stated.answerable_spell(mage) });
            }
        }
        Ok(())
    }
}

fn suffer_paradox(mage: &mut Mage, thrown: Thrown, wisdom: u32, resolution: &mut Resolution) {
    let Some(score) = thrown.paradox else { return };
    let rules = resolution.rules.of::<Settings>();
    if score.outcome == Outcome::DramaticFailure {
        note!(resolution, "paradox-reprieve", "The Abyss looks away: this roll does not count.");
        mage.regain_willpower(rules.paradox.reprieve_willpower, resolution);
        return;
    }
    raise(&mut mage.paradox_rolls, 1);
    if score.successes == 0 {
        note!(resolution, "paradox-none", "No Paradox comes.");
    } else if thrown.anomaly > 0 {
        let lasts = rules.hubris.tiers[&rules.hubris.tier_at(wisdom)].anomaly;
        note!(
            resolution,
            "anomaly",
            "Paradox breaks loose: an anomaly of {} Reach, lasting {}.",
            thrown.anomaly,
            lasts.words()
        );
    } else {
        note!(
            resolution,
            "paradox-contained",
            "{} of the Paradox's {} is contained.",
            thrown.contained,
            Count(score.successes, "success")
        );
        if thrown.wounds > 0 {
            mage.hurt(thrown.wounds, Damage::Bashing.resistant(), resolution);
        }
        if thrown.contained == score.successes {
            mage.shake_off(ParadoxCondition::Backlash, resolution);
        }
    }
}
