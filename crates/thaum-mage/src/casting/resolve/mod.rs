//! What a casting does, from its price to its landing.

mod success;

use thaum_core::{State, play::Suggestion, prelude::*};

use crate::{
    CastPlan, Choice, Condition, Damage, Mage, ParadoxCondition, Settings,
    casting::{
        landing::outcome::{Judged, SUBJECTS},
        stated::Stated,
        throws::Thrown,
    },
    contest::counter::try_counters,
    darkness::health::Health,
    wisdom::hubris::Deed,
};

/// The field of a result that holds the Reach of a casting's anomaly.
pub(crate) const ANOMALY: &str = "anomaly";

impl CastPlan {
    pub(crate) fn resolve(
        &self,
        stated: &Stated,
        caster: usize,
        state: &mut State,
        resolution: &mut Resolution,
    ) -> Result<(), Halt> {
        let mage = state.party::<Mage>(caster);
        let name = mage.name.clone();
        self.announce(&name, stated, resolution);
        // What befalls the caster is told even if a subject is hidden.
        let (wisdom, struck) = resolution.about(&name, |resolution| {
            self.begin(mage, stated, resolution)?;
            let wisdom = mage.effective_wisdom(resolution.rules.of());
            Ok::<_, Halt>((wisdom, self.pools.throw_paradox(Some(&name), wisdom, resolution)?))
        })?;
        let is_countered = try_counters(state, caster, &stated.landing.arcana, resolution)?;

        let mage = state.party::<Mage>(caster);
        let thrown = if is_countered {
            struck.countered()
        } else {
            resolution.about(&name, |resolution| self.pools.throw_spell(Some(&name), struck, resolution))?
        };
        resolution.about(&name, |resolution| self.bear(mage, thrown, wisdom, resolution));

        let mut judged = Vec::new();
        if thrown.spell.is_some_and(|spell| spell.succeeded()) {
            let (spell, ratings) = self.succeed(mage, stated, thrown, resolution);
            judged = stated.landing.land(spell, ratings, state, resolution)?;
        }
        if resolution.is_recorded() {
            resolution.report(ANOMALY, thrown.anomaly);
            resolution.report(SUBJECTS, &judged);
        }
        if resolution.takes_suggestions() {
            self.suggest(stated, thrown, &judged, caster, state, resolution)?;
        }
        Ok(())
    }

    /// What the Paradox, and a failure, do to her.
    fn bear(&self, mage: &mut Mage, thrown: Thrown, wisdom: u32, resolution: &mut Resolution) {
        suffer_paradox(mage, thrown, wisdom, resolution);
        match thrown.spell {
            Some(Outcome::Failure) => note!(resolution, "spell-failed", "The spell fails."),
            Some(Outcome::DramaticFailure) => note!(resolution, "spell-failed", "The spell fails dramatically."),
            _ => {}
        }
        // A scene's end settles choices oldest first, so the Paradox's must open before the spell's.
        if thrown.severity > 0 {
            let chosen = self.intent.paradox_condition;
            let condition = Condition::of_paradox(chosen, thrown.severity, wisdom, resolution.rules.of());
            match chosen {
                Some(_) => mage.suffer(condition, resolution),
                None => mage.open(Choice::Condition(condition), resolution),
            }
        }
    }

    fn announce(&self, name: &Name, stated: &Stated, resolution: &mut Resolution) {
        let method = self.method;
        match self.turns {
            Some(turns @ 2..) => {
                note!(resolution, "cast", "{name} casts {}, {method}, over {turns} turns.", stated.title(&self.spell));
            }
            _ => note!(resolution, "cast", "{name} casts {}, {method}.", stated.title(&self.spell)),
        }
    }

    /// All that she gives before the Paradox is rolled.
    fn begin(&self, mage: &mut Mage, stated: &Stated, resolution: &mut Resolution) -> Result<(), Halt> {
        let surplus = self.sacrifice(mage, resolution)?;
        mage.pay(self.intent.payment, resolution);
        if surplus > 0 {
            mage.gain_mana(surplus, resolution);
        }
        mage.spend_willpower(self.intent.willpower.into(), resolution);
        mage.this_turn.acted |= self.instant && resolution.in_turns;
        if !self.instant {
            mage.use_assistance(stated.part_names());
        }
        Ok(())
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

    /// Tells the Storyteller of acts that would put the caster's Wisdom at risk.
    fn suggest(
        &self,
        stated: &Stated,
        thrown: Thrown,
        judged: &[Judged],
        caster: usize,
        state: &mut State,
        resolution: &mut Resolution,
    ) -> Result<(), Halt> {
        if self.intent.inured {
            return Ok(());
        }
        let rules = resolution.rules.of::<Settings>();
        let mut acts = Vec::new();
        if self.intent.watched {
            acts.push("sleeper-witness");
        }
        if thrown.anomaly > 0 && thrown.anomaly >= rules.paradox.hubris_from {
            acts.push("uncontained-paradox");
        }
        acts.extend(stated.landing.harmful_acts(judged, state));
        let mage = state.party::<Mage>(caster);
        for act in acts.into_iter().map(Name::ours) {
            if mage.is_at_risk(rules.hubris.gravity_of(&act)?, rules) {
                resolution.suggest(Suggestion { act, with: stated.answerable_spell() });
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
        mage.release_anomaly(thrown.anomaly, lasts, resolution);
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
