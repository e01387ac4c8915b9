//! A counterspell: declared first, and tried when the other mage casts.

use thaum_core::{State, prelude::*, sheet::card::Row};

use crate::{
    Arcanum, Mage, Settings,
    contest::parties::{find_other_mage, other_mages},
    darkness::health::Health,
    mana::pool::Payment,
    roll, rule,
};

/// Wait to counter another mage's next casting
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Counterspell")]
pub struct Counter {
    /// The mage who counters
    pub name: Name,
    /// The mage whose casting she waits for
    pub caster: Name,
}

impl SheetAction for Counter {
    type Actor = Mage;

    fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let caster = find_other_mage(mage, &self.caster, check)?.name;
        mage.check_sight(None, rule::CLASH_COUNTER, check);
        mage.check_action(check);
        Ok(mage.surely(move |mage, resolution| {
            mage.this_turn.acted |= resolution.in_turns;
            mage.countering = Some(caster.clone());
            mage.this_scene.counters_in_secret = resolution.is_secret();
            note!(resolution, "countering", "{} waits to counter {caster}'s next casting.", mage.name);
        }))
    }

    fn candidates(mage: Found<Mage>, _: &Canon) -> Vec<Self> {
        other_mages(mage).map(|caster| Self { name: mage.name.clone(), caster: caster.clone() }).collect()
    }

    fn options(mage: Found<Mage>, form: &mut FormBuilder) {
        form.offer(field!(Counter.caster), FieldOptions::named(other_mages(mage)).or_any());
        form.label(field!(Counter.caster), "Whose next casting to counter", "");
    }

    fn others(&self) -> Vec<&Name> {
        vec![&self.caster]
    }
}

/// Tries each counterspell that waits for the mage at `caster`, whose spell is of these Arcana, and says whether one
/// stops it. All of them are spent.
pub(crate) fn try_counters(
    state: &mut State,
    caster: usize,
    arcana: &[Arcanum],
    resolution: &mut Resolution,
) -> Result<bool, Halt> {
    let mut is_countered = false;
    for place in 0..state.sheets().len() {
        if place == caster || !waits_for(state, place, caster) {
            continue;
        }
        let is_secret = state.party::<Mage>(place).stop_countering();
        if !is_countered {
            is_countered = try_counter(state, place, caster, arcana, is_secret, resolution)?;
        }
    }
    Ok(is_countered)
}

fn waits_for(state: &State, place: usize, caster: usize) -> bool {
    let awaited = state.at::<Mage>(place).and_then(|mage| mage.sheet.countering.as_ref());
    awaited.is_some_and(|awaited| awaited == state.sheets()[caster].name())
}

fn try_counter(
    state: &mut State,
    place: usize,
    caster: usize,
    arcana: &[Arcanum],
    is_secret: bool,
    resolution: &mut Resolution,
) -> Result<bool, Halt> {
    let rules = resolution.rules.of::<Settings>();
    let Some(caster) = state.at::<Mage>(caster) else { return Ok(false) };
    let casters_name = caster.name.clone();
    let casters_dots = caster.lowest_dots(arcana);
    let terms = caster.clashing_with(arcana, rule::CLASH_COUNTER);
    let casters_pool = Pool { name: roll::CLASH_OTHER, terms, style: resolution.rules.dice.darkness() };

    let mage = state.party::<Mage>(place);
    let name = mage.name.clone();
    let dots = mage.countering_dots(arcana, rules);
    let cost = if casters_dots > dots { rules.contest.counter.mana } else { 0 };
    let payment = match mage.counter_payment(dots, cost, resolution) {
        Ok(payment) => payment,
        Err(obstacle) => {
            resolution.privately(&name, |resolution| {
                note!(resolution, "counterspell-lost", "{name}'s counterspell comes to nothing: {obstacle}.");
            });
            return Ok(false);
        }
    };
    // The caster is the actor here, and is told this pool only as one number.
    let terms = Terms::of("Counterspell", mage.gnosis + dots, rule::CLASH_COUNTER);
    let pool = Pool { name: roll::CLASH, terms, style: resolution.rules.dice.darkness() };
    let clash = |resolution: &mut Resolution| -> Result<bool, Halt> {
        mage.pay(payment, resolution);
        let wins = resolution.contest((&name, &pool), (&casters_name, &casters_pool))?;
        note!(resolution, "counterspell", "{name}'s counterspell {}.", if wins { "holds" } else { "fails" });
        Ok(wins)
    };
    let wins = if is_secret { resolution.privately(&name, clash)? } else { resolution.about(&name, clash)? };
    if wins {
        resolution.about(&casters_name, |resolution| {
            note!(resolution, "spell-countered", "{casters_name}'s spell is countered.");
        });
    }
    Ok(wins)
}

impl Mage {
    pub(super) fn countering_row(&self) -> Option<Row> {
        let row = Row::item(format!("Waits to counter {}", self.countering.as_ref()?));
        Some(row.rule(rule::CLASH_COUNTER).secret_if(self.this_scene.counters_in_secret))
    }

    /// Drops her counterspell, and says whether it was declared in secret.
    pub(crate) fn stop_countering(&mut self) -> bool {
        self.countering = None;
        std::mem::take(&mut self.this_scene.counters_in_secret)
    }

    /// The dots with which she counters a spell of these Arcana.
    fn countering_dots(&self, arcana: &[Arcanum], rules: &Settings) -> u32 {
        let dots = self.lowest_dots(arcana);
        let prime = self.arcana.of(Arcanum::Prime);
        if prime >= rules.contest.counter.prime { dots.max(prime) } else { dots }
    }

    /// How she pays for her counterspell, or why she cannot try it.
    fn counter_payment(&self, dots: u32, cost: u32, resolution: &Resolution) -> Result<Payment, &'static str> {
        if self.is_dead(resolution.rules.of()) || self.wisdom == 0 {
            return Err("she is in no state for it");
        }
        if self.sight.is_empty() {
            return Err("her Sight is closed");
        }
        if dots == 0 {
            return Err("she has no Arcanum to meet the spell with");
        }
        self.price_midway(cost, resolution).ok_or("she cannot pay for it")
    }
}
