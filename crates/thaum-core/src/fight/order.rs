//! Who goes when.

use std::sync::Arc;

use crate::{
    Rulebook, Sheet, SheetId, State,
    actions::{Next, Step, leave_turns},
    play::About,
    prelude::*,
    time::TURN,
};

const UNDER_WAY: &str = "planning found a fight";

/// A fight that is on.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fight {
    pub order: Vec<Fighter>,
    /// Whose go it is.
    pub current: SheetId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fighter {
    pub sheet: SheetId,
    pub initiative: i64,
}

impl Fight {
    /// Her place in the order, from 0.
    pub fn rank_of(&self, sheet: SheetId) -> Option<usize> {
        self.order.iter().position(|fighter| fighter.sheet == sheet)
    }

    /// Puts her after all whose Initiative is as high.
    pub(super) fn insert(&mut self, fighter: Fighter) {
        let last_ahead = self.order.iter().rposition(|other| other.initiative >= fighter.initiative);
        self.order.insert(last_ahead.map_or(0, |rank| rank + 1), fighter);
    }
}

impl State {
    /// Whether the sheet at `place` is in the order of a fight.
    pub fn is_in_fight(&self, place: usize) -> bool {
        self.fight.as_ref().is_some_and(|fight| fight.rank_of(self.sheets[place].id).is_some())
    }

    pub(super) fn fight_mut(&mut self) -> &mut Fight {
        Arc::make_mut(self.fight.as_mut().expect(UNDER_WAY))
    }

    /// The first from this `rank` on who is not dead.
    fn next_living(&self, rank: usize, rules: &Rulebook) -> Option<&Sheet> {
        let later = self.fight.as_ref()?.order.iter().skip(rank);
        later.filter_map(|fighter| self.with_id(fighter.sheet)).find(|sheet| !sheet.body.has_died(rules))
    }

    /// The time that it takes to pass the go on from this `rank`.
    pub(super) fn passing_takes(&self, rank: usize, rules: &Rulebook) -> Seconds {
        if self.next_living(rank + 1, rules).is_some() { 0 } else { TURN }
    }

    /// Gives the go to the first from this `rank` on who is not dead, and says whether there is one.
    fn give_go(&mut self, rank: usize, resolution: &mut Resolution) -> bool {
        let Some(next) = self.next_living(rank, resolution.rules) else { return false };
        let name = next.name();
        resolution.about(name, |resolution| note!(resolution, "fight-go", "It is {name}'s go."));
        self.fight_mut().current = next.id;
        true
    }

    /// Starts a turn of the fight, if there is one, at the top of the order.
    pub(crate) fn restart_order(&mut self, resolution: &mut Resolution) {
        if self.fight.is_some() && !self.give_go(0, resolution) {
            let fight = self.fight_mut();
            fight.current = fight.order.first().map_or(fight.current, |first| first.sheet);
        }
    }

    /// Passes the go to the first from this `rank` on who is not dead, or else to a new turn.
    pub(super) fn pass_go(&mut self, rank: usize, resolution: &mut Resolution) -> Result<(), Halt> {
        if self.give_go(rank, resolution) { Ok(()) } else { Next::new(Step::Turn).resolve(self, resolution) }
    }

    /// Takes her out of the fight, if she is in one. The last to leave ends it.
    pub fn leave_fight(&mut self, sheet: SheetId, resolution: &mut Resolution) -> Result<(), Halt> {
        let Some(rank) = self.fight.as_ref().and_then(|fight| fight.rank_of(sheet)) else { return Ok(()) };
        let fight = self.fight_mut();
        fight.order.remove(rank);
        if fight.order.is_empty() {
            leave_turns(self, resolution)
        } else if fight.current == sheet {
            self.pass_go(rank, resolution)
        } else {
            Ok(())
        }
    }

    pub(crate) fn end_fight(&mut self, resolution: &mut Resolution) {
        if self.fight.take().is_some() {
            resolution.scoped(About::Table, |resolution| note!(resolution, "fight-ended", "The fight is over."));
        }
    }
}
