//! What a casting does, from its price to its landing.

use thaum_core::{State, play::Suggestion, prelude::*};

use crate::{
    ActiveSpell, Benefit, CastPlan, Choice, Condition, Damage, Duration, Mage, ParadoxCondition, Settings, Triumph,
    casting::{
        landing::{
            Landing,
            outcome::{Judged, Ratings, SUBJECTS},
        },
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
        self.begin(mage, stated, resolution)?;
        let wisdom = mage.effective_wisdom(resolution.rules.of());
        let struck = self.pools.throw_paradox(Some(&mage.name), wisdom, resolution)?;
        let is_countered = try_counters(state, caster, &stated.landing.arcana, resolution)?;

        let mage = state.party::<Mage>(caster);
        let thrown = if is_countered {
            struck.countered()
        } else {
            self.pools.throw_spell(Some(&mage.name), struck, resolution)?
        };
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

        let mut judged = Vec::new();
        if thrown.spell.is_some_and(|spell| spell.succeeded()) {
            let (spell, ratings) = self.succeed(mage, stated, thrown, resolution);
            judged = stated.landing.land(spell, ratings, state, resolution)?;
        }
        if resolution.is_recorded() {
            resolution.report(ANOMALY, thrown.anomaly);
            resolution.report(SUBJECTS, &judged);
            self.suggest(stated, thrown, &judged, caster, state, resolution)?;
        }
        Ok(())
    }

    /// All that she gives before the Paradox is rolled.
    fn begin(&self, mage: &mut Mage, stated: &Stated, resolution: &mut Resolution) -> Result<(), Halt> {
        let name = &mage.name;
        let method = self.method;
        match self.turns {
            Some(turns @ 2..) => {
                note!(resolution, "cast", "{name} casts {}, {method}, over {turns} turns.", stated.title(&self.spell));
            }
            _ => note!(resolution, "cast", "{name} casts {}, {method}.", stated.title(&self.spell)),
        }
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

    /// The benefit that an exceptional success takes at once, unless the choice is left open.
    pub(crate) fn benefit(&self, landing: &Landing) -> Option<Benefit> {
        let is_withstood = self.intent.full_potency <= landing.highest_withstand();
        let usual =
            if is_withstood { Some(Benefit::Withstand) } else { landing.has_subjects().then_some(Benefit::Step) };
        self.intent.benefit.or(usual)
    }

    /// What a successful roll does for her, and the spell that it leaves to land.
    fn succeed(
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
