//! Passing the go, delaying it, and ending the fight.

use super::{Fighter, find_fighter, under_way};
use crate::{Sheet, State, action::ActionRules, actions::leave_turns, prelude::*, rule};

/// Pass the go to the next in the order; after the last, a new turn begins
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct PassGo {}

impl ActionRules for PassGo {
    fn plan_in<'a>(&'a self, state: &State, check: &mut Check<'a>) -> Planned<'a> {
        let fight = under_way(state, rule::FIGHT_NEXT, check)?;
        let rank = fight.rank_of(fight.current).unwrap_or(0);
        let plan = Plan::new(move |state, resolution| state.pass_go(rank + 1, resolution));
        Ok(plan.taking(state.passing_takes(rank, check.rules)))
    }
}

/// On her go, wait until someone later in the order has gone
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Delay {
    /// Who waits
    #[arg(value_name = "NAME")]
    pub who: Name,
    /// Whom she waits for
    #[arg(long, value_name = "OTHER")]
    pub after: Name,
}

impl ActionRules for Delay {
    fn plan_in<'a>(&'a self, state: &State, check: &mut Check<'a>) -> Planned<'a> {
        let sheet = &state.sheets[state.place(&self.who)?];
        let name = sheet.name().clone();
        let other = state.sheets[state.place(&self.after)?].name().clone();
        sheet.body.check_alive(check);
        let fight = under_way(state, rule::FIGHT_DELAY, check)?;
        let rank = find_fighter(state, &name, rule::FIGHT_DELAY, check)?;
        let others_rank = find_fighter(state, &other, rule::FIGHT_DELAY, check)?;
        let is_her_go = fight.current == sheet.id;
        if !is_her_go {
            refuse!(check, rule::FIGHT_DELAY, "It is not {name}'s go.", "She can delay when it is.");
        }
        if others_rank <= rank {
            impossible!(
                check,
                rule::FIGHT_DELAY,
                "{other} does not go after {name}.",
                "Name someone later in the order."
            );
        }
        let delayed = Fighter { sheet: sheet.id, initiative: fight.order[others_rank].initiative };
        Ok(Plan::new(move |state, resolution| {
            note!(resolution, "fight-delayed", "{name} waits until after {other}.");
            let order = &mut state.fight_mut().order;
            order.remove(rank);
            order.insert(others_rank, delayed);
            if is_her_go { state.pass_go(rank, resolution) } else { Ok(()) }
        }))
    }

    fn other_parties(&self) -> Vec<&Name> {
        vec![&self.who, &self.after]
    }

    fn options_in(form: &mut FormBuilder) {
        let state = form.situation.state;
        let Some(fight) = &state.fight else { return };
        let waiting = state.with_id(fight.current).map(Sheet::name);
        let later = fight.order.iter().skip_while(|fighter| fighter.sheet != fight.current).skip(1);
        let later = later.filter_map(|fighter| Some(state.with_id(fighter.sheet)?.name()));
        form.offer(field!(Delay.who), FieldOptions::named(waiting));
        form.offer(field!(Delay.after), FieldOptions::named(later));
        form.label(field!(Delay.after), "Until after", "");
    }
}

/// End the fight, and leave turns with no time passing
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct EndFight {}

impl ActionRules for EndFight {
    fn plan_in<'a>(&'a self, state: &State, check: &mut Check<'a>) -> Planned<'a> {
        under_way(state, rule::FIGHT_NEXT, check)?;
        Ok(Plan::new(leave_turns))
    }
}
