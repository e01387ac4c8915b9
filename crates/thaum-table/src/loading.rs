//! Reading the clock and the sheets that a command needs.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};
use thaum_chronicle::{Error, Key};
use thaum_core::{Clock, Name, Seconds, Sheet, SheetId, State, fight::Fight};

use crate::{Failure, SYSTEMS, session::Session};

/// The clock's document. The fight is part of it.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Moment {
    seconds: Seconds,
    turn: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    fight: Option<Arc<Fight>>,
}

impl Moment {
    pub fn of(state: &State) -> Self {
        Self { seconds: state.clock.seconds, turn: state.clock.turn, fight: state.fight.clone() }
    }

    pub fn clock(&self) -> Clock {
        Clock { seconds: self.seconds, turn: self.turn }
    }
}

impl Session<'_> {
    fn moment(&self) -> Result<Moment, Failure> {
        Ok(self.ledger.document(&Key::clock())?.unwrap_or_default())
    }

    pub fn clock(&self) -> Result<Clock, Failure> {
        Ok(self.moment()?.clock())
    }

    fn state_with(&self, sheets: Vec<Sheet>) -> Result<State, Failure> {
        let moment = self.moment()?;
        let mut state = State::new(moment.clock(), sheets);
        state.fight = moment.fight;
        Ok(state)
    }

    /// The sheet with this id, whoever may know of it.
    pub fn stored_sheet(&self, id: SheetId) -> Result<Option<Sheet>, Failure> {
        self.ledger.text(&Key::sheet(id))?.map(|json| self.parse_sheet(id, &json)).transpose()
    }

    fn parse_sheet(&self, id: SheetId, json: &str) -> Result<Sheet, Failure> {
        Sheet::from_stored(SYSTEMS, id, json).map_err(|error| {
            let names = self.ledger.sheet_names().unwrap_or_default();
            let name = names.iter().find(|party| party.id == id).map_or("", |party| party.name.key());
            Error::Unreadable(format!("sheet {name}"), error.to_string()).into()
        })
    }

    /// The sheet with this id, as the viewer knows it, if she does.
    pub fn known_sheet(&self, id: SheetId) -> Result<Option<Sheet>, Failure> {
        let sheet = self.stored_sheet(id)?.filter(|sheet| self.knows_of(sheet));
        Ok(sheet.map(|sheet| self.masked(&sheet)))
    }

    /// Every sheet, whoever may know of it.
    pub fn true_state(&self) -> Result<State, Failure> {
        let mut sheets = Vec::new();
        for (id, json) in self.ledger.sheet_texts()? {
            sheets.push(self.parse_sheet(id, &json)?);
        }
        self.state_with(sheets)
    }

    /// Every sheet that the viewer knows of.
    pub fn whole_state(&self) -> Result<State, Failure> {
        let all = self.true_state()?;
        Ok(if self.is_gm() { all } else { self.known_part(&all) })
    }

    /// The sheet of this name. For one that the viewer does not know of, the error suggests one that she does.
    pub fn find(&self, name: &Name) -> Result<Sheet, Failure> {
        if let Some(id) = self.ledger.sheet_id(name)?
            && let Some(sheet) = self.known_sheet(id)?
        {
            return Ok(sheet);
        }
        let all = self.whole_state()?;
        Ok(all.sheets()[all.place(name)?].clone())
    }

    /// The sheets that have these names, and all that are linked to them either way, whoever may know of them. A
    /// command reads no others, so that a large chronicle costs it little.
    pub fn state_around<'n>(&self, names: impl IntoIterator<Item = &'n Name>) -> Result<State, Failure> {
        let mut wanted: Vec<Name> = names.into_iter().cloned().collect();
        let mut found: BTreeMap<SheetId, Sheet> = BTreeMap::new();
        while let Some(name) = wanted.pop() {
            let Some(id) = self.ledger.sheet_id(&name)?.filter(|id| !found.contains_key(id)) else { continue };
            let Some(sheet) = self.stored_sheet(id)? else { continue };
            wanted.extend(sheet.body.linked().into_iter().cloned());
            for (other, json) in self.ledger.sheet_texts_naming(sheet.name())? {
                if other == id || found.contains_key(&other) {
                    continue;
                }
                let other = self.parse_sheet(other, &json)?;
                if other.body.linked().contains(&sheet.name()) {
                    wanted.push(other.name().clone());
                }
            }
            found.insert(id, sheet);
        }
        self.state_with(found.into_values().collect())
    }
}
