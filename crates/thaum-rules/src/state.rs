//! What actions change, and what they only read.

use std::sync::Arc;

use crate::{BadInput, Library, Name, Rulebook, Sheet, Word, clock::Clock, plan::Found, sheet::Kind};

/// What no action changes: the rules with their house rules, and the library.
#[derive(Clone, Debug)]
pub struct Canon {
    pub rules: Arc<Rulebook>,
    pub library: Arc<Library>,
}

/// The clock and the sheets. It is cheap to copy and compare, and equal futures are equal states.
#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub struct State {
    pub clock: Clock,
    pub(crate) sheets: Vec<Sheet>,
}

impl Clone for State {
    fn clone(&self) -> Self {
        Self { clock: self.clock, sheets: self.sheets.clone() }
    }

    fn clone_from(&mut self, source: &Self) {
        self.clock = source.clock;
        self.sheets.clone_from(&source.sheets);
    }
}

impl State {
    pub fn new(clock: Clock, mut sheets: Vec<Sheet>) -> Self {
        sheets.sort_by(|a, b| a.name().cmp(b.name()));
        Self { clock, sheets }
    }

    /// In the order of their names.
    pub fn sheets(&self) -> &[Sheet] {
        &self.sheets
    }

    /// An equal state that shares no memory with this one.
    pub fn unshared(&self) -> Result<Self, serde_json::Error> {
        Ok(Self { clock: self.clock, sheets: serde_json::from_value(serde_json::to_value(&self.sheets)?)? })
    }

    /// The place of the sheet with this name.
    pub fn place(&self, name: &Name) -> Result<usize, BadInput> {
        self.sheets.binary_search_by(|sheet| sheet.name().cmp(name)).map_err(|_| {
            if self.sheets.is_empty() {
                return BadInput::new(format!("There is no sheet \"{name}\" yet. Make one with `add` or `create`."));
            }
            BadInput::unknown("sheet", name.as_str(), self.sheets.iter().map(|sheet| sheet.name().as_str()))
        })
    }

    pub(crate) fn find<T: Kind>(&self, name: &Name) -> Result<Found<'_, T>, BadInput> {
        let place = self.place(name)?;
        let body = &self.sheets[place].body;
        let sheet = T::of(body).ok_or_else(|| {
            let (name, is, wanted) = (body.name(), body.kind().id(), T::KIND.id());
            BadInput::new(format!("{name} is a sheet of kind {is}, and this needs one of kind {wanted}."))
        })?;
        Ok(Found { place, sheet, state: self })
    }
}
