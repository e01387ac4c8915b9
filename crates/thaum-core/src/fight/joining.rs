//! Starting a fight, joining it and leaving it.

use std::{cmp::Reverse, sync::Arc};

use super::{EndFight, Fight, Fighter, INITIATIVE, fighter_options, find_fighter, under_way};
use crate::{
    Rulebook, Sheet, State,
    action::ActionRules,
    actions::{Next, Step},
    dice::Sum,
    input::limits::Change,
    play::About,
    prelude::*,
    rule,
    time::TURN,
};

/// The counter that a character adds to the die, if her system has no Initiative.
const INITIATIVE_COUNTER: &str = "initiative";

/// What she adds to the die, or `None` for a sheet that cannot fight.
fn initiative_of(sheet: &Sheet, rules: &Rulebook) -> Option<Terms> {
    if let Some(terms) = sheet.body.initiative(rules) {
        return Some(terms);
    }
    let counter = sheet.margin.counters.get(&Name::ours(INITIATIVE_COUNTER)).copied().unwrap_or(0);
    sheet.kind().is_played().then(|| Terms::of("Initiative", counter, rule::FIGHT_ORDER))
}

/// The place of a sheet that may come into a fight.
fn find_able(state: &State, name: &Name, check: &mut Check) -> Result<usize, BadInput> {
    let place = state.place(name)?;
    let sheet = &state.sheets[place];
    if initiative_of(sheet, check.rules).is_none() {
        let kind = sheet.kind().id();
        return Err(BadInput::new(format!("{} is a {kind}, and cannot fight. Name a character.", sheet.name())));
    }
    sheet.body.check_alive(check);
    Ok(place)
}

/// Those who could come into the fight, for a form.
fn able_options(form: &FormBuilder) -> FieldOptions {
    let state = form.situation.state;
    let rules = &form.canon().rules;
    let mut names = Vec::new();
    for (place, sheet) in state.sheets.iter().enumerate() {
        if initiative_of(sheet, rules).is_some() && !sheet.body.has_died(rules) && !state.is_in_fight(place) {
            names.push(sheet.name());
        }
    }
    FieldOptions::named(names)
}

/// A roll for a place in the order.
struct Rolled {
    fighter: Fighter,
    before_the_die: i64,
    name: Name,
}

fn roll_initiative(sheet: &Sheet, resolution: &mut Resolution) -> Result<Rolled, Halt> {
    let name = sheet.name();
    let terms = initiative_of(sheet, resolution.rules).unwrap_or_default();
    let before_the_die = terms.total();
    resolution.about(name, |resolution| {
        let pool = Pool::sum(INITIATIVE, Sum::D10, terms);
        let initiative = resolution.roll(Some(name), &pool, Reads::Count)?.total;
        note!(resolution, "initiative", "{name} has Initiative {initiative}.");
        Ok(Rolled { fighter: Fighter { sheet: sheet.id, initiative }, before_the_die, name: name.clone() })
    })
}

/// Start a fight: each rolls Initiative, and the highest goes first
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct StartFight {
    /// Who is in it
    #[arg(required = true, value_name = "NAME")]
    #[schemars(title = "Who fights")]
    pub names: Vec<Name>,
}

impl ActionRules for StartFight {
    fn plan_in<'a>(&'a self, state: &State, check: &mut Check<'a>) -> Planned<'a> {
        let mut places = Vec::new();
        for name in &self.names {
            let place = find_able(state, name, check)?;
            if places.contains(&place) {
                return Err(BadInput::new(format!("{name} is named twice. Name each once.")).into());
            }
            places.push(place);
        }
        let Some(&first) = places.first() else { return Err(BadInput::new("Name someone who fights.").into()) };
        if state.fight.is_some() {
            let end = Action::new(EndFight {});
            refuse!(
                check,
                rule::FIGHT_ORDER,
                "A fight is on already.",
                "Have newcomers join it, or end it.",
                end.draft()
            );
        }
        let begins_a_turn = !check.in_turns;
        let plan = Plan::new(move |state, resolution| {
            resolution.scoped(About::Table, |resolution| note!(resolution, "fight-started", "A fight starts."));
            if begins_a_turn {
                Next::new(Step::Turn).resolve(state, resolution)?;
            }
            let mut rolled = Vec::new();
            for &place in &places {
                rolled.push(roll_initiative(&state.sheets[place], resolution)?);
            }
            rolled.sort_by_key(|it| (Reverse(it.fighter.initiative), Reverse(it.before_the_die), it.name.clone()));
            let order = rolled.iter().map(|it| it.fighter).collect();
            state.fight = Some(Arc::new(Fight { order, current: state.sheets[first].id }));
            state.restart_order(resolution);
            Ok(())
        });
        Ok(plan.taking(if begins_a_turn { TURN } else { 0 }))
    }

    fn other_parties(&self) -> Vec<&Name> {
        self.names.iter().collect()
    }

    fn options_in(form: &mut FormBuilder) {
        form.offer(field!(StartFight.names), able_options(form));
    }
}

/// Bring someone into the fight; she rolls Initiative
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct JoinFight {
    /// Who joins
    #[arg(value_name = "NAME")]
    pub who: Name,
}

impl ActionRules for JoinFight {
    fn plan_in<'a>(&'a self, state: &State, check: &mut Check<'a>) -> Planned<'a> {
        let place = find_able(state, &self.who, check)?;
        under_way(state, rule::FIGHT_NEXT, check)?;
        let name = state.sheets[place].name().clone();
        if state.is_in_fight(place) {
            impossible!(check, rule::FIGHT_NEXT, "{name} is in the fight already.", "She can be given another place.");
        }
        Ok(Plan::new(move |state, resolution| {
            note!(resolution, "fight-joined", "{name} joins the fight.");
            let rolled = roll_initiative(&state.sheets[place], resolution)?;
            state.fight_mut().insert(rolled.fighter);
            Ok(())
        }))
    }

    fn other_parties(&self) -> Vec<&Name> {
        vec![&self.who]
    }

    fn options_in(form: &mut FormBuilder) {
        form.offer(field!(JoinFight.who), able_options(form));
    }
}

/// Take someone out of the fight
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct LeaveFight {
    /// Who leaves
    #[arg(value_name = "NAME")]
    pub who: Name,
}

impl ActionRules for LeaveFight {
    fn plan_in<'a>(&'a self, state: &State, check: &mut Check<'a>) -> Planned<'a> {
        let rank = find_fighter(state, &self.who, rule::FIGHT_NEXT, check)?;
        let place = state.place(&self.who)?;
        let fight = under_way(state, rule::FIGHT_NEXT, check)?;
        let passes_the_go = fight.current == state.sheets[place].id && fight.order.len() > 1;
        let plan = Plan::new(move |state, resolution| {
            note!(resolution, "fight-left", "{} leaves the fight.", state.sheets[place].name());
            state.leave_fight(state.sheets[place].id, resolution)
        });
        Ok(plan.taking(if passes_the_go { state.passing_takes(rank, check.rules) } else { 0 }))
    }

    fn other_parties(&self) -> Vec<&Name> {
        vec![&self.who]
    }

    fn options_in(form: &mut FormBuilder) {
        form.offer(field!(LeaveFight.who), fighter_options(form.situation.state));
    }
}

/// Give someone in the fight another Initiative
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "PlaceInFight")]
pub struct Place {
    /// Who moves
    #[arg(value_name = "NAME")]
    pub who: Name,
    /// Her Initiative from now on
    #[arg(value_name = "N")]
    pub initiative: Change,
}

impl ActionRules for Place {
    fn plan_in<'a>(&'a self, state: &State, check: &mut Check<'a>) -> Planned<'a> {
        let rank = find_fighter(state, &self.who, rule::FIGHT_NEXT, check)?;
        let name = state.sheets[state.place(&self.who)?].name().clone();
        let initiative = i64::from(self.initiative.gain()) - i64::from(self.initiative.loss());
        Ok(Plan::new(move |state, resolution| {
            note!(resolution, "initiative", "{name} now has Initiative {initiative}.");
            let fight = state.fight_mut();
            let fighter = fight.order.remove(rank);
            fight.insert(Fighter { initiative, ..fighter });
            Ok(())
        }))
    }

    fn other_parties(&self) -> Vec<&Name> {
        vec![&self.who]
    }

    fn options_in(form: &mut FormBuilder) {
        form.offer(field!(Place.who), fighter_options(form.situation.state));
    }
}
