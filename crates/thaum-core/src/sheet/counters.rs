//! The table's own named numbers. One that has a maximum is a pool.

use std::sync::Arc;

use super::{Arrival, Margin, Sheet, card::Row};
use crate::{BadInput, Name, Resolution, actions::ChangeCounter, input::limits::NUMBER, note};

impl Margin {
    /// Fills each counter that has only a maximum, and checks the others against theirs. If an edit lowers a maximum,
    /// [`Sheet::fit`] follows.
    pub fn check_counters(&mut self, arrival: Arrival) -> Result<(), BadInput> {
        for (name, &most) in &self.counter_max {
            let value = *self.counters.entry(name.clone()).or_insert(most.into());
            let is_kept = matches!(arrival, Arrival::Edit(before) if before.margin.counters.get(name) == Some(&value));
            let message = if value < 0 {
                format!("{value} is below 0, and this counter has a maximum. Give a number from 0 to {most}.")
            } else if value > most.into() && !is_kept {
                format!("{value} is above this counter's maximum. Give {most} or less, or raise the maximum.")
            } else {
                continue;
            };
            return Err(BadInput::new(message).at(name).at("counters"));
        }
        Ok(())
    }

    /// The counter with this name, as the sheet spells it, and its value.
    pub fn counter(&self, name: &Name) -> Result<(&Name, i64), BadInput> {
        match self.counters.get_key_value(name) {
            Some((name, &value)) => Ok((name, value)),
            None if self.counters.is_empty() => {
                Err(BadInput::new(format!("There is no counter \"{name}\". The GM can add one to the sheet."))
                    .in_terminal("Use `set`, under counters."))
            }
            None => Err(BadInput::unknown("counter", name.as_str(), self.counters.keys().map(Name::as_str))),
        }
    }

    /// The most that a counter can hold.
    pub fn counter_limit(&self, name: &Name) -> u32 {
        self.counter_max.get(name).copied().unwrap_or(NUMBER)
    }
}

impl Sheet {
    /// Brings each pool and counter down to its maximum, which an edit or a house rule may have lowered, and says so.
    pub fn fit(&mut self, resolution: &mut Resolution) {
        self.body.fit(resolution);
        for (counter, most) in self.margin.counter_max.clone() {
            let held = self.margin.counters.get(&counter).copied().unwrap_or(0);
            let Ok(mut value) = u32::try_from(held) else { continue };
            if value > most {
                fit_pool(self.name(), counter.as_str(), &mut value, most, resolution);
                Arc::make_mut(&mut self.margin).counters.insert(counter, value.into());
            }
        }
    }

    pub(super) fn counter_rows(&self) -> Vec<Row> {
        let mut rows = Vec::new();
        for (counter, &value) in &self.margin.counters {
            let row = match (u32::try_from(value), self.margin.counter_max.get(counter)) {
                (Ok(value), Some(&most)) => Row::pool(counter, value, most),
                _ => Row::text(counter, value),
            };
            rows.push(row.offer("Change", ChangeCounter::raising(self.name(), counter)));
        }
        rows
    }
}

/// Brings a pool of `owner`'s down to `most`. Everyone may hear of it, so the event tells the loss and not what is left.
pub fn fit_pool(owner: &Name, title: &str, pool: &mut u32, most: u32, resolution: &mut Resolution) {
    if *pool > most {
        note!(resolution, "pool-lowered", "{owner}'s pool of {title} comes down by {}, to its maximum.", *pool - most);
        *pool = most;
    }
}
