//! A private copy of one sheet, on which the real rules are played in memory.

use thaum_core::{
    Action, Canon, Check, Clock, Halt, NextStep, Record, Refusal, Resolution, Sheet, SheetId, State, dice::Thrower,
};
use thaum_odds::{
    ActionOdds,
    future::{self, Line, Number, Question, Series, Watch},
};

use crate::{Failure, Snapshot};

/// The most gifts of the GM's that one step may take for granted.
const MOST_GIFTS: usize = 10;
/// The most actions that one forecast may play.
const MOST_PLAYED: usize = 500;

/// One sheet outside any fight, with no company but the places that every player sees. Nothing that is done to it
/// reaches the chronicle.
#[derive(Clone)]
pub struct WhatIf {
    state: State,
    canon: Canon,
    place: usize,
    steps: usize,
}

/// What one step did to the copy.
#[derive(Clone, Debug, Default)]
pub struct Supposed {
    pub told: String,
    /// What the GM would have to give first, each with how that is told.
    pub gifts: Vec<(Action, String)>,
}

impl Snapshot<'_, '_> {
    /// A copy of a sheet that the viewer sees whole.
    pub fn what_if(&mut self, id: SheetId) -> Result<WhatIf, Failure> {
        let name = self.whole_sheet(id)?.name().clone();
        let canon = self.canon()?;
        let known = self.session.whole_state()?;
        let clock = Clock { turn: None, ..known.clock };
        let mut sheets = known.into_sheets();
        sheets.retain(|sheet| sheet.id == id || (sheet.kind().is_public() && !sheet.margin.hidden));
        let names: Vec<_> = sheets.iter().map(|sheet| sheet.name().clone()).collect();
        for sheet in &mut sheets {
            sheet.body.forget_sheets(&|other| !names.contains(other));
        }
        let mut state = State::new(clock, sheets);
        state.settle(&mut Resolution::new(&canon, &mut Thrower::stream(0, 0), None));
        Ok(WhatIf { place: state.place(&name)?, state, canon, steps: 0 })
    }
}

impl WhatIf {
    /// The most steps that one copy takes.
    pub const MOST_STEPS: usize = 30;

    pub fn sheet(&self) -> &Sheet {
        &self.state.sheets()[self.place]
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn place(&self) -> usize {
        self.place
    }

    pub fn canon(&self) -> &Canon {
        &self.canon
    }

    /// Takes one of the actions by which her kind grows. Where the way out of a refusal is a gift of the GM's to her,
    /// that is taken for granted. A step that fails leaves the copy as it was.
    pub fn grow(&mut self, action: &Action) -> Result<Supposed, Failure> {
        if !self.is_hers(action) || !self.sheet().kind().growth().contains(&action.action_type()) {
            return Err(Failure::bad_input("That cannot be tried on this copy. Pick something from the list."));
        }
        if self.steps == Self::MOST_STEPS {
            let most = Self::MOST_STEPS;
            return Err(Failure::bad_input(format!("A copy takes at most {most} changes. Take one off first.")));
        }
        let mut grown = Self { steps: self.steps + 1, ..self.clone() };
        let mut gifts = Vec::new();
        loop {
            let refusals = match grown.play(action) {
                Err(Halt::Refused(refusals)) => refusals,
                played => {
                    let told = played?;
                    *self = grown;
                    return Ok(Supposed { told, gifts });
                }
            };
            let firm: Vec<Refusal> = refusals.iter().filter(|it| self.gift_for(it).is_none()).cloned().collect();
            if !firm.is_empty() {
                return Err(Halt::Refused(firm).into());
            }
            let gift = refusals.first().and_then(|first| self.gift_for(first)).filter(|_| gifts.len() < MOST_GIFTS);
            let gift = gift.ok_or(Halt::Refused(refusals))?;
            let told = grown.play(&gift)?;
            gifts.push((gift, told));
        }
    }

    fn is_hers(&self, action: &Action) -> bool {
        action.actor() == Some(self.sheet().name())
    }

    fn gift_for(&self, refusal: &Refusal) -> Option<Action> {
        let Some(NextStep::Take(draft)) = &refusal.next_step else { return None };
        draft.complete().ok().filter(|gift| gift.is_the_gms() && self.is_hers(gift))
    }

    /// Plays `action` out, and tells of it.
    fn play(&mut self, action: &Action) -> Result<String, Halt> {
        let plan = action.plan(&self.state, Check::new(&self.canon, &[]))?;
        let mut record = Record::default();
        let mut dice = Thrower::stream(0, 0);
        plan.resolve(&mut self.state, &mut Resolution::new(&self.canon, &mut dice, Some(&mut record)))?;
        Ok(record.events.into_iter().next().map(|event| event.what.text).unwrap_or_default())
    }

    /// The exact odds of an action on the copy.
    pub fn odds(&self, action: &Action) -> Result<ActionOdds, Failure> {
        let plan = action.plan(&self.state, Check::new(&self.canon, &[]))?;
        Ok(ActionOdds::of(&plan, &self.state, &self.canon, &[])?)
    }

    /// What becomes of her number `field` if `actions` are played `repeat` times: exactly if that is quick, and
    /// otherwise by trials. One that is refused is skipped.
    pub fn forecast(&self, actions: &[Action], repeat: u32, field: &str) -> Result<Series, Failure> {
        if !(1..=MOST_PLAYED).contains(&actions.len().saturating_mul(repeat as usize)) {
            return Err(Failure::bad_input("That is too far to look ahead. Ask about a shorter time."));
        }
        let number = Number::find(&format!("{}.{field}", self.sheet().name()), &self.state, &self.canon)?;
        let line = |action: &Action| Line { action: action.clone(), waive: Vec::new(), dice: Vec::new() };
        let question =
            Question { lines: actions.iter().map(line).collect(), repeat, watches: vec![Watch::Value(number)] };
        let mut series = future::at_once(&question, &self.state, &self.canon).map_err(|stopped| stopped.error)?;
        Ok(series.pop().unwrap_or_default())
    }
}
