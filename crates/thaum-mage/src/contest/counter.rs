//! A counterspell: declared first, and tried when the other mage casts.

use thaum_core::{State, prelude::*, sheet::card::Row};

use crate::{Arcanum, Mage, Settings, contest::parties::{find_other_mage, other_mages}, darkness::health::Health, mana::pool::TurnLimit, roll, rule};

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
    let is_tried = resolution.secretly(is_secret, |resolution| {
        resolution.about(&name, |resolution| mage.begin_counter(dots, cost, resolution))
    });
    if !is_tried {
        return Ok(false);
    }
    let terms = Terms::of("Counterspell", mage.gnosis + dots, rule::CLASH_COUNTER);
    let pool = Pool { name: roll::CLASH, terms, style: resolution.rules.dice.darkness() };
    let wins = resolution.secretly(is_secret, |resolution| {
        resolution.contest((&name, &pool), (&casters_name, &casters_pool))
    })?;
    resolution.secretly(is_secret, |resolution| {
        resolution.about(&name, |resolution| {
            note!(resolution, "counterspell", "{name}'s counterspell {}.", if wins { "holds" } else { "fails" });
        });
    });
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

    /// Pays for her counterspell if she can try it, and says whether she can.
    fn begin_counter(&mut self, dots: u32, cost: u32, resolution: &mut Resolution) -> bool {
        let rules = resolution.rules.of::<Settings>();
        let from_pool = cost.saturating_sub(self.gathered);
        let left_this_turn = self.charted(&rules.gnosis.mana_per_turn).saturating_sub(self.this_turn.mana);
        let obstacle = if self.is_dead(rules) || self.wisdom == 0 {
            "she is in no state for it"
        } else if self.sight.is_empty() {
            "her Sight is closed"
        } else if dots == 0 {
            "she has no Arcanum to meet the spell with"
        } else if from_pool > self.mana || (resolution.in_turns && from_pool > left_this_turn) {
            "she cannot pay for it"
        } else {
            if cost > 0 {
                self.gathered = 0;
                self.draw(from_pool, if resolution.in_turns { TurnLimit::Binds } else { TurnLimit::Lifted });
                note!(resolution, "mana-spent", "{} spends {cost} Mana.", self.name);
            }
            return true;
        };
        // The reason tells of her sheet, which is not for other players.
        resolution.secretly(true, |resolution| {
            note!(resolution, "counterspell-lost", "{}'s counterspell comes to nothing: {obstacle}.", self.name);
        });
        false
    }
}
