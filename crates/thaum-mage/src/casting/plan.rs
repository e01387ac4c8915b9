//! The plan of a casting: its pool, Reach, Paradox, Mana and time, each term by term.

use thaum_core::{prelude::*, time::TURN};

use crate::{
    Attainment, Benefit, Cast, Casting, CastingSettings, Duration, HubrisCondition, Mage, Method, Motives,
    ParadoxCondition, Primary, Range, Settings, Victim,
    casting::{
        attainments::pay_for_attainments,
        factors::Factors,
        paradox::{Risk, mitigate},
        parts::Parts,
        stated::Stated,
        throws::CastPools,
        yantras::in_use::Yantras,
    },
    darkness::health::Health,
    mana::pool::{Pace, Payment},
    roll, rule,
    wisdom::acts::Gravity,
};

/// A casting, worked out up to the dice.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct CastPlan {
    pub spell: Name,
    pub method: Method,
    pub instant: bool,
    /// The spell's dice, before Paradox.
    pub pool: i64,
    pub reach_used: u32,
    pub reach_free: u32,
    /// Null if no roll is due, and 0 for a chance die.
    pub paradox_dice: Option<u32>,
    pub mana: u32,
    /// The whole Potency if it has subjects, and otherwise what Withstand leaves of it.
    pub potency: u32,
    /// What each subject Withstands with.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub withstand: Vec<Resistance>,
    /// The turns that it takes to cast, or null for a ritual.
    pub turns: Option<u32>,
    pub duration: Duration,
    pub primary: Primary,
    pub terms: CastTerms,
    #[serde(skip)]
    pub takes: Seconds,
    #[serde(skip)]
    pub pools: CastPools,
    #[serde(skip)]
    pub(crate) intent: Intent,
}

/// The Withstand of one subject.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "MageResistance")]
pub struct Resistance {
    pub name: Name,
    pub rating: u32,
}

/// The parts of each total in a plan.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct CastTerms {
    pub pool: Terms,
    pub reach_used: Terms,
    pub reach_free: Terms,
    pub paradox_dice: Terms,
    pub mana: Terms,
}

/// What resolving needs to know beyond the figures.
#[derive(Clone, Debug)]
pub(crate) struct Intent {
    pub payment: Payment,
    pub yantra_turns: u32,
    pub sacrifice: Option<(Victim, Option<Gravity>)>,
    pub motives: Motives,
    pub willpower: bool,
    pub watched: bool,
    pub hardened: bool,
    pub full_potency: u32,
    pub inured: bool,
    pub scale_step: u32,
    pub hubris_condition: Option<HubrisCondition>,
    pub paradox_condition: Option<ParadoxCondition>,
    pub benefit: Option<Benefit>,
}

impl CastPlan {
    /// `casting` is the flags of `stated`, or another way to go about the same.
    pub(crate) fn new(mage: &Mage, stated: &Stated, casting: &Casting, check: &mut Check) -> Result<Self, BadInput> {
        let targets = &stated.landing.targets;
        let rulebook = check.rules;
        let rules = check.rules.of::<Settings>();
        let parts = Parts::new(mage, &stated.spells, casting, check);
        let dots = mage.arcana.of(parts.weakest(mage).arcanum);
        let free_duration = casting.conditional_steps(&rules.casting.attainments)?;
        let factors = Factors::new(casting, targets, parts.spells[0].primary, dots, free_duration, &rules.casting);
        let yantras = Yantras::new(mage, casting, &parts, factors.duration, check)?;
        let pool = spell_pool(mage, casting, &parts, yantras.dice, factors.penalties.clone(), check);

        let mut reach = reach_used(mage, casting, &factors, &rules.casting);
        let mut mana = parts.mana(mage, rules);
        for option in casting.different_options() {
            let option = parts.option(option)?;
            reach.add(option.name.to_string(), option.reach, rule::CAST_REACH);
            mana.add(option.name.to_string(), option.mana, rule::CAST_MANA);
        }
        pay_for_attainments(mage, casting, &parts, yantras.has_sympathy, &mut mana, check);
        if factors.duration == Duration::INDEFINITE {
            mana.add("Indefinite", rules.casting.indefinite_mana, rule::CAST_MANA);
        }
        let free = parts.free_reach(mage, &rules.casting);
        let inured = parts.spells.iter().any(|spell| mage.inured.contains(&spell.name));
        let risk = Risk { reach_over: reach.amount().saturating_sub(free.amount()), inured, relief: yantras.relief };
        let mut paradox = risk.pool(mage, casting, rulebook);
        if let Some(paradox) = &mut paradox {
            mitigate(casting, &mut paradox.terms, &mut mana);
        }
        pool.check_size(&rulebook.dice)?;
        if let Some(paradox) = &paradox {
            paradox.check_size(&rulebook.dice)?;
        }

        let payment = payment(mage, casting, mana.amount(), check);
        let takes = time_taken(mage, casting, parts.method, yantras.turns, payment, check);
        Ok(Self {
            spell: parts.name(),
            method: parts.method,
            instant: casting.instant,
            pool: pool.terms.total(),
            reach_used: reach.amount(),
            reach_free: free.amount(),
            paradox_dice: paradox.as_ref().map(|pool| pool.terms.amount()),
            mana: mana.amount(),
            potency: factors.potency.saturating_sub(stated.landing.plain_withstand),
            withstand: targets.iter().map(|it| Resistance { name: it.name.clone(), rating: it.withstand }).collect(),
            turns: casting.instant.then_some((takes / TURN) as u32),
            duration: factors.duration,
            primary: factors.primary,
            terms: CastTerms {
                pool: pool.terms.clone(),
                reach_used: reach,
                reach_free: free,
                paradox_dice: paradox.as_ref().map(|pool| pool.terms.clone()).unwrap_or_default(),
                mana,
            },
            takes,
            pools: CastPools { paradox, contains: casting.contain, spell: pool },
            intent: Intent {
                payment,
                yantra_turns: yantras.turns,
                sacrifice: casting
                    .sacrifice
                    .map(|victim| victim.gravity(rules).map(|gravity| (victim, gravity)))
                    .transpose()?,
                motives: casting.motives,
                willpower: casting.willpower,
                watched: casting.witnesses.is_some(),
                hardened: casting.advanced_potency,
                full_potency: factors.potency,
                inured,
                scale_step: factors.scale_step,
                hubris_condition: casting.hubris_condition(),
                paradox_condition: casting.paradox_condition(),
                benefit: casting.exceptional,
            },
        })
    }

    /// Becomes the plan of `casting`, which differs from its own only in what she does about Paradox. Only its price is
    /// checked again.
    pub(crate) fn meet_paradox(&mut self, mage: &Mage, casting: &Casting, check: &mut Check) {
        self.pools.contains = casting.contain;
        let Some(paradox) = &mut self.pools.paradox else { return };
        paradox.terms.remove(rule::PARADOX_MITIGATE);
        self.terms.mana.remove(rule::PARADOX_MITIGATE);
        mitigate(casting, &mut paradox.terms, &mut self.terms.mana);
        self.paradox_dice = Some(paradox.terms.amount());
        self.terms.paradox_dice.clone_from(&paradox.terms);
        self.mana = self.terms.mana.amount();
        self.intent.payment = payment(mage, casting, self.mana, check);
        self.takes = time_taken(mage, casting, self.method, self.intent.yantra_turns, self.intent.payment, check);
        self.turns = casting.instant.then_some((self.takes / TURN) as u32);
    }
}

fn payment(mage: &Mage, casting: &Casting, mana: u32, check: &mut Check) -> Payment {
    let sacrificed = casting.sacrifice.map_or(0, |victim| victim.mana(check.rules.of()));
    mage.price_with(mana, sacrificed, if casting.instant { Pace::Now } else { Pace::Ritual }, check)
}

/// Whether a spell cannot be tried with so few `dice`.
pub(crate) fn is_past_hope(dice: i64, rules: &CastingSettings) -> bool {
    dice <= rules.impossible
}

fn spell_pool(
    mage: &Mage,
    casting: &Casting,
    parts: &Parts,
    yantras: Terms,
    penalties: Terms,
    check: &mut Check,
) -> Pool {
    let rules = &check.rules.of::<Settings>().casting;
    let arcanum = parts.weakest(mage).arcanum;
    let over_cap = yantras.total() + penalties.total() - i64::from(rules.yantra_bonus_max);
    let mut terms = Terms::of("Gnosis", mage.gnosis, rule::CAST_POOL);
    terms.add(arcanum.title(), mage.arcana.of(arcanum), rule::CAST_POOL);
    terms.append(yantras);
    terms.append(penalties);
    terms.subtract("Yantras over the cap", over_cap.max(0), rule::CAST_POOL);
    terms.add(
        "Ritual intervals",
        casting.intervals.map_or(0, |intervals| intervals.get() - 1).min(rules.interval_bonus_max),
        rule::CAST_POOL,
    );
    if !casting.instant {
        mage.add_assistance(parts.spells.iter().map(|spell| &spell.name), &mut terms);
    }
    if casting.willpower {
        mage.add_willpower(&mut terms, check);
    }
    mage.subtract_wounds(&mut terms, check.rules.of());
    terms.subtract("Combined spells", casting.with.len() as u32 * rules.combined_penalty, rule::CAST_COMBINED);
    let dice = terms.total();
    if is_past_hope(dice, rules) {
        refuse!(
            check,
            rule::CAST_IMPOSSIBLE,
            "A pool of {dice} dice is past all hope.",
            "Ask for less, or add Yantras, intervals or Willpower."
        );
    }
    let style = check.rules.dice.darkness().rote(parts.method.has_rote_quality());
    let style = if parts.method == Method::Praxis { style.exceptional_on(rules.praxis_exceptional) } else { style };
    Pool { name: roll::SPELL, terms, style }
}

fn reach_used(mage: &Mage, casting: &Casting, factors: &Factors, rules: &CastingSettings) -> Terms {
    let reach = &rules.reach;
    let range = casting.range.unwrap_or(Range::Touch);
    let mut terms = Terms::default();
    for (label, applies, cost) in [
        ("Instant", casting.instant && !casting.uses(Attainment::TimeInABottle), reach.instant),
        ("Swapped primary factor", casting.swap_primary, reach.swap_primary),
        ("Advanced Potency", casting.advanced_potency, reach.advanced_potency),
        (
            "Advanced Duration",
            !factors.duration.is_in_turns() && !casting.uses(Attainment::Permanence),
            reach.advanced_duration,
        ),
        ("Indefinite", factors.duration == Duration::INDEFINITE, reach.indefinite),
        ("Advanced Scale", factors.advanced_scale && !casting.uses(Attainment::Everywhere), reach.advanced_scale),
        (range.title(), range == Range::Sensory, reach.sensory),
        (range.title(), range == Range::Sympathetic, reach.sympathetic),
        (range.title(), range == Range::Remote, reach.remote),
        ("Extra Reach", true, casting.reach.map_or(0, Amount::get)),
    ] {
        terms.add(label, if applies { cost } else { 0 }, rule::CAST_REACH);
    }
    terms.add(
        "Spells already held",
        (mage.held_spells().count() as u32 + 1).saturating_sub(mage.gnosis),
        rule::CAST_CONTROL,
    );
    let imago: i64 = mage.paradox_conditions(ParadoxCondition::Imago).map(|held| i64::from(held.severity)).sum();
    terms.add(ParadoxCondition::Imago.title(), imago, rule::PARADOX_CONDITION);
    terms
}

fn time_taken(
    mage: &Mage,
    casting: &Casting,
    method: Method,
    yantra_turns: u32,
    payment: Payment,
    check: &mut Check,
) -> Seconds {
    let rules = check.rules.of::<Settings>();
    if casting.instant {
        mage.check_action(check);
        let paying = payment.from_pool.div_ceil(mage.charted(&rules.gnosis.mana_per_turn));
        return Seconds::from(yantra_turns.max(paying).max(1)) * TURN;
    }
    if check.in_turns {
        refuse!(
            check,
            thaum_core::rule::TIME_NO_RITUAL,
            "A ritual would take far longer than the fight.",
            "Cast it as an instant spell.",
            NextStep::set(field!(Cast.casting.instant), true)
        );
    }
    let slowness = if method == Method::Grimoire { rules.casting.grimoire_slowness } else { 1 };
    Seconds::from(casting.intervals.map_or(1, Amount::get) * slowness)
        * mage.charted(&rules.gnosis.ritual_interval).seconds()
}
