//! Carrying every sheet through a step of the clock.

use std::collections::{HashMap, hash_map::Entry};

use super::Period;
use crate::{Body, Event, Halt, Play, Seconds, State, span::DAY};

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
    pub fn resolve(self, state: &mut State, play: &mut Play) -> Result<(), Halt> {
        let leaves_turns = state.clock.turn.is_some() && (self.turn.is_none() || self.ends > Period::Turn);
        play.in_turns &= !leaves_turns;
        let periods = [Period::Turns, Period::Turn, Period::ShortScene, Period::Scene, Period::Chapter, Period::Story];
        for period in periods.into_iter().skip(usize::from(!leaves_turns)).take_while(|&period| period <= self.ends) {
            for sheet in &mut state.sheets {
                sheet.body.timed().end(period, play)?;
            }
        }
        for sheet in &mut state.sheets {
            let first = play.record().map_or(0, |record| record.events.len());
            self.carry(&mut sheet.body, state.clock.seconds, play)?;
            if let Some(record) = play.record() {
                let events = record.events.split_off(first);
                record.events.extend(summed_up(events));
            }
        }
        state.clock.seconds += self.seconds;
        state.clock.turn = self.turn;
        Ok(())
    }

    /// Moves one sheet from each due moment to the next. Once a dawn changes nothing, so will every dawn until
    /// something else falls due, and they are skipped.
    fn carry(self, body: &mut Body, mut now: Seconds, play: &mut Play) -> Result<(), Halt> {
        let end = now + self.seconds;
        let mut dawns_matter = true;
        while now < end {
            let due = body.timed().next_due(play.rules).unwrap_or(Seconds::MAX);
            let dawn = if dawns_matter { DAY - now % DAY } else { Seconds::MAX };
            let step = (end - now).min(due).min(dawn);
            body.timed().elapse(step, play);
            now += step;
            dawns_matter |= step == due;
            if step > 0 && now.is_multiple_of(DAY) {
                let (before, throws) = ((end - now > DAY).then(|| body.clone()), play.throws);
                self.dawn(body, play)?;
                dawns_matter = before.as_ref() != Some(body) || play.throws > throws;
            }
        }
        Ok(())
    }

    fn dawn(self, body: &mut Body, play: &mut Play) -> Result<(), Halt> {
        let sheet = body.timed();
        sheet.dawn(play);
        if let Some(rested) = sheet.rested() {
            *rested = self.rest;
            if self.rest {
                sheet.rest(play)?;
            }
        }
        Ok(())
    }
}

/// Tells each event once, with how often it happened.
fn summed_up(events: Vec<Event>) -> impl Iterator<Item = Event> {
    let mut places: HashMap<String, usize> = HashMap::new();
    let mut counted: Vec<(Event, u32)> = Vec::new();
    for event in events {
        match places.entry(event.text.clone()) {
            Entry::Occupied(place) => counted[*place.get()].1 += 1,
            Entry::Vacant(place) => {
                place.insert(counted.len());
                counted.push((event, 1));
            }
        }
    }
    counted.into_iter().map(|(event, times)| match times {
        1 => event,
        _ => Event { text: format!("{} ({times} times).", event.text.trim_end_matches('.')), ..event },
    })
}
