//! A call for a roll: the GM names a pool, and it waits on a character's sheet until it is rolled or withdrawn.

use std::sync::Arc;

use super::{Occasion, RollDice};
use crate::{
    Sheet, State,
    action::{ActionRules, Doer, Named, Situation},
    dice::{Expression, Manner},
    prelude::*,
    sheet::card::Row,
    text::titled,
};

/// A roll that the GM has asked of a character.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct RollCall {
    pub pool: Expression,
    /// The successes needed, with Exalted dice.
    #[serde(default)]
    pub difficulty: Option<Amount>,
    /// What it is for.
    #[serde(default)]
    pub reason: Option<Name>,
    /// Whether it was asked in secret, as the roll will be.
    #[serde(default)]
    pub secret: bool,
}

impl RollCall {
    /// The roll of `name`'s that answers it.
    pub fn roll(&self, name: &Name) -> RollDice {
        RollDice {
            pool: self.pool.clone(),
            name: Some(name.clone()),
            manner: Manner { difficulty: self.difficulty, ..Manner::default() },
            occasion: Occasion::default(),
        }
    }

    /// "Wits + Composure − 2".
    pub fn title(&self) -> String {
        let spaced = self.pool.to_string().replace('+', " + ").replace('-', " − ");
        let is_word = |part: &str| part.chars().all(char::is_alphabetic);
        let spell = |part: &str| if is_word(part) { titled(&Name::ours(part)) } else { part.to_owned() };
        let mut title = spaced.split_whitespace().map(spell).collect::<Vec<_>>().join(" ");
        if let Ok(dice) = title.parse::<u32>() {
            title = Count(dice, "die").to_string();
        }
        match self.difficulty {
            Some(difficulty) => format!("{title}, difficulty {}", difficulty.get()),
            None => title,
        }
    }

    pub(crate) fn row(&self) -> Row {
        Row::item(self.title()).remark(self.reason.as_ref().map_or("", Name::as_str)).secret_if(self.secret)
    }
}

/// The place among her calls of the one that `pool` answers: one for just that pool, or else the oldest for the same
/// traits.
fn call_for(pool: &Expression, sheet: &Sheet, check: &Check) -> Option<usize> {
    let calls = &sheet.margin.roll_calls;
    if calls.is_empty() {
        return None;
    }
    calls.iter().position(|call| call.pool == *pool).or_else(|| {
        let traits = sheet.body.rolled_traits(check.rules)?.traits;
        let named_in = |pool: &Expression| {
            let mut names = pool.named(&traits).ok().filter(|names| !names.is_empty())?;
            names.sort();
            Some(names)
        };
        let rolled = named_in(pool)?;
        calls.iter().position(|call| named_in(&call.pool).as_ref() == Some(&rolled))
    })
}

/// `plan`, which rolls `pool` for the sheet at `place`, and now also ends the call that it answers, if there is one.
pub(super) fn answering<'a>(plan: Plan<'a>, pool: &Expression, state: &State, place: usize, check: &Check) -> Plan<'a> {
    let sheet = &state.sheets[place];
    let Some(answered) = call_for(pool, sheet, check) else { return plan };
    let is_secret = sheet.margin.roll_calls[answered].secret;
    let is_the_gms = !check.is_a_players;
    let (takes, actor, figures, secret) = (plan.takes, plan.actor, plan.figures.clone(), plan.secret);
    let mut answer = Plan::new(move |state, resolution| {
        // A roll behind the screen leaves no mark on her sheet.
        let is_behind_the_screen = is_the_gms && resolution.is_secret() && !is_secret;
        plan.resolve(state, resolution)?;
        if !is_behind_the_screen {
            Arc::make_mut(&mut state.sheets[place].margin).roll_calls.remove(answered);
        }
        Ok(())
    });
    answer.actor = actor;
    answer.figures = figures;
    answer.taking(takes).secret_if(secret || is_secret)
}

/// Ask a player for a roll, which waits for her until she makes it
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct CallForRoll {
    /// Who is to roll
    pub name: Name,
    /// What she rolls
    #[command(flatten)]
    pub pool: Expression,
    /// The successes needed, with Exalted dice
    #[arg(long, value_name = "N")]
    #[serde(default)]
    pub difficulty: Option<Amount>,
    /// What the roll is for, in a few words
    #[arg(long, value_name = "TEXT")]
    #[serde(default)]
    pub reason: Option<Name>,
}

impl Named for CallForRoll {
    const PATH: &'static [&'static str] = &["call"];
    const EXAMPLE: &'static str = "call vesper wits+composure --reason \"a sound below\"";
    const DOER: Doer = Doer::Gm;

    fn actor(&self) -> Option<&Name> {
        Some(&self.name)
    }
}

impl ActionRules for CallForRoll {
    fn plan_in<'a>(&'a self, state: &State, check: &mut Check<'a>) -> Planned<'a> {
        let place = state.place(&self.name)?;
        let sheet = &state.sheets[place];
        let name = sheet.name().clone();
        if !sheet.kind().is_played() {
            return Err(BadInput::new(format!("{name} has no player to ask. Make the roll yourself.")).into());
        }
        sheet.body.check_alive(check);
        let is_exalted = sheet.body.rolled_traits(check.rules).is_some_and(|rolled| rolled.exalted);
        let difficulty = self.difficulty.filter(|_| is_exalted);
        let call = RollCall { pool: self.pool.clone(), difficulty, reason: self.reason.clone(), secret: false };
        if sheet.margin.roll_calls.iter().any(|earlier| earlier.pool == call.pool) {
            let message = format!("{name} has yet to roll {}. Wait for her, or withdraw that call.", call.title());
            return Err(BadInput::new(message).into());
        }
        if let Err(Halt::BadInput(error)) = call.roll(&name).plan_in(state, &mut check.aside()) {
            return Err(BadInput { message: format!("{name} cannot roll that. {}", error.message), ..error }.into());
        }
        let mut plan = Plan::new(move |state, resolution| {
            let reason = call.reason.as_ref().map(|reason| format!(" ({reason})")).unwrap_or_default();
            note!(resolution, "roll-called", "{name} is asked to roll {}{reason}.", call.title());
            let call = RollCall { secret: resolution.is_secret(), ..call.clone() };
            Arc::make_mut(&mut state.sheets[place].margin).roll_calls.push(call);
            Ok(())
        });
        plan.actor = Some(place);
        Ok(plan)
    }

    fn candidates_in(situation: &Situation) -> Option<Vec<Self>> {
        let sheet = situation.sheet().filter(|sheet| sheet.kind().is_played())?;
        let plainest = |sides| Self {
            name: sheet.name().clone(),
            pool: Expression::of_die(sides),
            difficulty: None,
            reason: None,
        };
        Some(vec![plainest(20), plainest(6)])
    }

    fn options_in(form: &mut FormBuilder) {
        form.add_up(field!(CallForRoll.pool));
        let rolled = form.situation.sheet().and_then(|sheet| sheet.body.rolled_traits(&form.canon().rules));
        if !rolled.as_ref().is_some_and(|rolled| rolled.exalted) {
            form.hide(field!(CallForRoll.difficulty));
        }
        let traits = rolled.into_iter().flat_map(|rolled| rolled.traits);
        let options = traits.map(|(name, _)| FieldOption::new(name.key(), titled(&name)));
        form.offer(field!(CallForRoll.pool), FieldOptions::of(options).or_any());
    }
}

/// Take back a call for a roll
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct WithdrawCall {
    /// Who was to roll
    pub name: Name,
    /// What she was to roll
    #[command(flatten)]
    pub pool: Expression,
}

impl Named for WithdrawCall {
    const PATH: &'static [&'static str] = &["withdraw"];
    const EXAMPLE: &'static str = "withdraw vesper wits+composure";
    const DOER: Doer = Doer::Gm;

    fn actor(&self) -> Option<&Name> {
        Some(&self.name)
    }
}

impl ActionRules for WithdrawCall {
    fn plan_in<'a>(&'a self, state: &State, check: &mut Check<'a>) -> Planned<'a> {
        let place = state.place(&self.name)?;
        let sheet = &state.sheets[place];
        let name = sheet.name().clone();
        let Some(withdrawn) = call_for(&self.pool, sheet, check) else {
            return Err(BadInput::new(format!("No such roll waits for {name}. Her sheet shows those that do.")).into());
        };
        let mut plan = Plan::new(move |state, resolution| {
            let call = Arc::make_mut(&mut state.sheets[place].margin).roll_calls.remove(withdrawn);
            note!(resolution, "call-withdrawn", "{name} need not roll {}.", call.title());
            Ok(())
        });
        plan.actor = Some(place);
        Ok(plan.secret_if(sheet.margin.roll_calls[withdrawn].secret))
    }
}
