//! `roll`: plain dice, or a character's own roll with her system's dice.

use super::{Occasion, calls};
use crate::{
    Rulebook, State,
    action::{ActionRules, Doer, Named, Situation},
    dice::{Expression, Manner},
    play::Tally,
    prelude::*,
};

const TOTAL: Tally = Tally::spread("total", "Total");

/// Roll plain dice, or a character's traits
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct RollDice {
    /// A pool, such as 6, 4cod9 or a character's wits+composure-2, or a sum, such as 2d6+3
    #[command(flatten)]
    pub pool: Expression,
    /// Roll as this character, with her system's dice and her wounds, and log it
    #[arg(long = "as", value_name = "NAME")]
    #[serde(default)]
    pub name: Option<Name>,
    #[command(flatten)]
    #[serde(default)]
    pub manner: Manner,
    #[command(flatten)]
    #[serde(default)]
    pub occasion: Occasion,
}

impl Named for RollDice {
    const PATH: &'static [&'static str] = &["roll"];
    const EXAMPLE: &'static str = "roll wits+composure-2 --as vesper --again 9";
    const DOER: Doer = Doer::Player;

    fn actor(&self) -> Option<&Name> {
        self.name.as_ref()
    }
}

impl ActionRules for RollDice {
    fn plan_in<'a>(&'a self, state: &State, check: &mut Check<'a>) -> Planned<'a> {
        let Some(name) = &self.name else {
            let pool = self.plain_pool(check.rules)?;
            return Ok(Plan::new(move |_, resolution| resolution.roll(None, &pool, Reads::Count).map(drop)));
        };
        let place = state.place(name)?;
        let body = &state.sheets[place].body;
        body.check_alive(check);
        let plan = match self.pool.sum(&self.manner, check.rules)? {
            Some(sum) => self.plan_sum(place, sum)?,
            None => body.plan_roll(state, self, check)?,
        };
        Ok(calls::answering(plan, &self.pool, state, place, check))
    }

    fn candidates_in(situation: &Situation) -> Option<Vec<Self>> {
        let sheet = situation.sheet()?;
        let has_dice = sheet.body.rolled_traits(&situation.canon.rules).is_some();
        Some(vec![Self {
            pool: if has_dice { Expression::of_dice(1) } else { Expression::of_die(20) },
            name: Some(sheet.name().clone()),
            manner: Manner::default(),
            occasion: Occasion::default(),
        }])
    }

    fn other_parties(&self) -> Vec<&Name> {
        self.occasion.others()
    }

    fn options_in(form: &mut FormBuilder) {
        form.add_up(field!(RollDice.pool));
        match form.situation.sheet() {
            Some(sheet) => sheet.body.roll_options(form),
            None => Occasion::hide_in(form),
        }
        let rules = &form.canon().rules;
        let Some(sheet) = form.situation.sheet() else { return };
        let Some(rolled) = sheet.body.rolled_traits(rules) else { return hide_all_but_sum(form) };
        let rated = rolled.traits.iter().filter(|(_, dots)| *dots != 0);
        let options = rated.map(|(name, dots)| FieldOption::new(name.key(), format!("{name} {dots}")));
        form.offer(field!(RollDice.pool), FieldOptions::of(options).or_any());
        form.hide(field!(RollDice.manner.exalted));
        if rolled.exalted {
            form.hide(field!(RollDice.manner.again));
            form.hide(field!(RollDice.manner.rote));
        } else {
            form.hide(field!(RollDice.manner.difficulty));
            form.hide(field!(RollDice.manner.damage));
            form.hide(field!(RollDice.manner.extra));
        }
    }
}

/// For a sheet that has no dice of its own.
fn hide_all_but_sum(form: &mut FormBuilder) {
    form.hide(field!(RollDice.manner.again));
    form.hide(field!(RollDice.manner.rote));
    form.hide(field!(RollDice.manner.exalted));
    form.hide(field!(RollDice.manner.difficulty));
    form.hide(field!(RollDice.manner.damage));
    form.hide(field!(RollDice.manner.extra));
    form.hide(field!(RollDice.manner.willpower));
}

impl RollDice {
    /// A sum that is logged for the sheet at `place`, and takes nothing from it.
    fn plan_sum(&self, place: usize, sum: Pool) -> Planned<'_> {
        self.occasion.check_empty()?;
        let mut plan = Plan::new(move |state, resolution| {
            let who = state.sheets[place].name();
            let total = resolution.roll(Some(who), &sum, Reads::Count)?.total;
            resolution.tally(TOTAL, total as f64);
            note!(resolution, "roll", "{who} rolls {}: {total}.", self.pool);
            Ok(())
        });
        plan.actor = Some(place);
        Ok(plan)
    }

    /// Whether it is nobody's roll, which needs no chronicle and makes no entry.
    pub fn is_plain(&self) -> bool {
        self.name.is_none()
    }

    /// The pool of a roll that is nobody's.
    pub fn plain_pool(&self, rules: &Rulebook) -> Result<Pool, BadInput> {
        self.occasion.check_empty()?;
        self.pool.plain(&self.manner, rules)
    }

    /// The pool, with Chronicles of Darkness dice, from a character's traits and her penalties.
    pub fn darkness_pool(&self, traits: &[(Name, i64)], penalties: Terms, rules: &Rulebook) -> Result<Pool, BadInput> {
        let manner = self.pool.manner(&self.manner, &rules.dice)?;
        if manner.exalted {
            return Err(BadInput::new("This character rolls Chronicles of Darkness dice, not Exalted ones.")
                .in_terminal("Drop --exalted, or ex."));
        }
        self.pool_in(&manner, traits, penalties, rules)
    }

    /// The same, with Exalted dice.
    pub fn exalted_pool(&self, traits: &[(Name, i64)], penalties: Terms, rules: &Rulebook) -> Result<Pool, BadInput> {
        self.occasion.check_empty()?;
        let manner = self.pool.manner(&Manner { exalted: true, ..self.manner.clone() }, &rules.dice)?;
        self.pool_in(&manner, traits, penalties, rules)
    }

    fn pool_in(
        &self,
        manner: &Manner,
        traits: &[(Name, i64)],
        penalties: Terms,
        rules: &Rulebook,
    ) -> Result<Pool, BadInput> {
        let mut terms = self.pool.terms(traits, manner.rule())?;
        terms.append(penalties);
        rules.plain_pool(manner, terms)
    }

    /// Rolls `pool` for `who`, and tells how it ends.
    pub fn throw(&self, who: &Name, pool: &Pool, resolution: &mut Resolution) -> Result<(), Halt> {
        let score = resolution.roll(Some(who), pool, Reads::Outcome)?;
        note!(resolution, "roll", "{who} rolls {}: {}.", self.pool, score.outcome);
        Ok(())
    }
}
