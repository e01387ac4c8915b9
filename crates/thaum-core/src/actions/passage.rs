//! Carrying every sheet through a step of the clock.

use std::collections::HashMap;

use crate::{
    Body, Event, Halt, Resolution, Seconds, State,
    play::{About, Bookmark, Noted, Pause},
    time::{DAY, Period},
};

const PERIODS: [Period; 6] =
    [Period::Turns, Period::Turn, Period::ShortScene, Period::Scene, Period::Chapter, Period::Story];

/// One step of the clock.
#[derive(Clone, Copy)]
pub(super) struct Passage {
    pub seconds: Seconds,
    /// The longest period that ends. All shorter ones end with it.
    pub ends: Period,
    /// The turn that the table is in afterwards.
    pub turn: Option<u32>,
    pub rest: bool,
}

impl Passage {
    pub fn resolve(self, state: &mut State, resolution: &mut Resolution) -> Result<(), Halt> {
        let leaves_turns = state.clock.turn.is_some() && (self.turn.is_none() || self.ends > Period::Turn);
        resolution.in_turns &= !leaves_turns;
        let mut resumed = resolution.pause.resume();
        if resumed.is_none() {
            self.end_periods(leaves_turns, state, resolution)?;
        }
        let end = resumed.map_or(state.clock.seconds + self.seconds, |bookmark| bookmark.end);
        while state.clock.seconds < end {
            let from = resumed.take().unwrap_or_else(|| next_stretch(state, end));
            self.carry_all(from, state, resolution)?;
            if resolution.pause.has_stopped() {
                return Ok(());
            }
            state.settle(resolution);
        }
        state.clock.turn = self.turn;
        if self.turn.is_some() {
            for sheet in &mut state.sheets {
                sheet.body.begin_turn();
            }
        }
        if leaves_turns {
            state.end_fight(resolution);
        }
        state.restart_order(resolution);
        Ok(())
    }

    fn end_periods(self, leaves_turns: bool, state: &mut State, resolution: &mut Resolution) -> Result<(), Halt> {
        for period in PERIODS {
            if period > self.ends || (period == Period::Turns && !leaves_turns) {
                continue;
            }
            for sheet in &mut state.sheets {
                let about = about(&sheet.body, resolution);
                resolution.scoped(about, |resolution| sheet.body.end(period, resolution))?;
            }
        }
        state.settle(resolution);
        Ok(())
    }

    fn carry_all(self, mut from: Bookmark, state: &mut State, resolution: &mut Resolution) -> Result<(), Halt> {
        while let Some(sheet) = state.sheets.get_mut(from.sheet) {
            let first = resolution.record().map_or(0, |record| record.events.len());
            let about = about(&sheet.body, resolution);
            resolution.scoped(about, |resolution| self.carry(&mut sheet.body, from, resolution))?;
            if resolution.pause.has_stopped() {
                return Ok(());
            }
            if let Some(record) = resolution.record() {
                let events = record.events.split_off(first);
                record.events.extend(summed_up(events));
            }
            from = Bookmark { sheet: from.sheet + 1, now: state.clock.seconds, ..from };
        }
        state.clock.seconds = from.stretch_end;
        Ok(())
    }

    /// Moves one sheet from each due moment to the next. Once a dawn changes nothing, so will every dawn until
    /// something else falls due, and they are skipped.
    fn carry(self, body: &mut Body, from: Bookmark, resolution: &mut Resolution) -> Result<(), Halt> {
        let Bookmark { mut now, stretch_end: end, .. } = from;
        let may_pause = resolution.pause == Pause::Allowed && resolution.waits.is_some();
        let mut dawns_matter = true;
        while now < end {
            let due = body.next_due(resolution.rules).unwrap_or(Seconds::MAX);
            let dawn = if dawns_matter { DAY - now % DAY } else { Seconds::MAX };
            let step = (end - now).min(due).min(dawn);
            body.elapse(step, resolution);
            now += step;
            dawns_matter |= step == due;
            if step > 0 && now.is_multiple_of(DAY) {
                let before = (end - now > DAY).then(|| body.clone());
                let throws = resolution.throws;
                self.dawn(body, resolution)?;
                if may_pause && resolution.throws > throws {
                    resolution.pause = Pause::At(Bookmark { now, ..from });
                    return Ok(());
                }
                dawns_matter = before.as_ref() != Some(body) || resolution.throws > throws;
            }
        }
        Ok(())
    }

    fn dawn(self, body: &mut Body, resolution: &mut Resolution) -> Result<(), Halt> {
        body.dawn(resolution);
        let Some(rested) = body.rested() else { return Ok(()) };
        *rested = self.rest;
        if self.rest { body.rest(resolution) } else { Ok(()) }
    }
}

/// The start of the next stretch on the way to `end`. No sheet runs ahead of a moment at which another changes it.
fn next_stretch(state: &State, end: Seconds) -> Bookmark {
    let now = state.clock.seconds;
    let felt = state.sheets.iter().filter_map(|sheet| sheet.body.next_felt()).min();
    let stretch = (end - now).min(felt.unwrap_or(Seconds::MAX).max(1));
    Bookmark { end, stretch_end: now + stretch, sheet: 0, now }
}

/// Leaves turns, with no time passing.
pub(crate) fn leave_turns(state: &mut State, resolution: &mut Resolution) -> Result<(), Halt> {
    state.end_fight(resolution);
    Passage { seconds: 0, ends: Period::Turn, turn: None, rest: false }.resolve(state, resolution)
}

/// What time does to a sheet is that sheet's own news.
fn about(body: &Body, resolution: &Resolution) -> About {
    if resolution.is_recorded() { About::Sheet(body.name().clone()) } else { About::Parties }
}

/// Tells each event once, with how often it happened.
fn summed_up(events: Vec<Noted<Event>>) -> Vec<Noted<Event>> {
    let mut places = HashMap::new();
    let mut counted: Vec<(Noted<Event>, u32)> = Vec::new();
    for event in events {
        let place = *places.entry((event.what.text.clone(), event.scope.secret)).or_insert(counted.len());
        match counted.get_mut(place) {
            Some((_, times)) => *times += 1,
            None => counted.push((event, 1)),
        }
    }
    let mut told = Vec::new();
    for (mut event, times) in counted {
        if times > 1 {
            event.what.text = format!("{} ({times} times).", event.what.text.trim_end_matches('.'));
        }
        told.push(event);
    }
    told
}
