//! What actions change, and what they only read.

use std::sync::Arc;

use super::{Found, Resolution};
use crate::{BadInput, Body, Clock, Library, Name, Rulebook, Sheet, SheetId, Systems, fight::Fight, sheet::Kind};

const SAME_STATE: &str = "a plan is resolved on the state that it was made for";

/// What no action changes: the rules with their house rules, and the library.
#[derive(Clone, Debug)]
pub struct Canon {
    pub rules: Arc<Rulebook>,
    pub library: Arc<Library>,
}

impl Canon {
    pub fn systems(&self) -> Systems {
        self.rules.systems()
    }
}

/// The clock, the fight and the sheets. It is cheap to copy and compare, and equal futures are equal states.
#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub struct State {
    pub clock: Clock,
    pub fight: Option<Arc<Fight>>,
    pub(crate) sheets: Vec<Sheet>,
}

impl Clone for State {
    fn clone(&self) -> Self {
        Self { clock: self.clock, fight: self.fight.clone(), sheets: self.sheets.clone() }
    }

    fn clone_from(&mut self, source: &Self) {
        self.clock = source.clock;
        self.fight.clone_from(&source.fight);
        self.sheets.clone_from(&source.sheets);
    }
}

impl State {
    pub fn new(clock: Clock, mut sheets: Vec<Sheet>) -> Self {
        sheets.sort_by(|a, b| a.name().cmp(b.name()));
        Self { clock, fight: None, sheets }
    }

    /// The same moment, with other sheets.
    pub fn with_sheets(&self, sheets: Vec<Sheet>) -> Self {
        Self { fight: self.fight.clone(), ..Self::new(self.clock, sheets) }
    }

    /// The sheets that can affect those with these `names`, in a state of their own. Sheets meet by a link, in the order
    /// of a fight, or in one of the `meetings`.
    pub fn part_around<'a>(&'a self, mut names: Vec<&'a Name>, mut meetings: Vec<Vec<&'a Name>>) -> Self {
        for (place, sheet) in self.sheets.iter().enumerate() {
            meetings.push([vec![sheet.name()], sheet.body.linked()].concat());
            if self.is_in_fight(place) {
                names.push(sheet.name());
            }
        }
        while let Some(met) = meetings.iter().position(|group| group.iter().any(|name| names.contains(name))) {
            names.extend(meetings.swap_remove(met));
        }
        self.with_sheets(self.sheets.iter().filter(|sheet| names.contains(&sheet.name())).cloned().collect())
    }

    pub fn with_id(&self, id: SheetId) -> Option<&Sheet> {
        self.sheets.iter().find(|sheet| sheet.id == id)
    }

    /// In the order of their names.
    pub fn sheets(&self) -> &[Sheet] {
        &self.sheets
    }

    pub fn into_sheets(self) -> Vec<Sheet> {
        self.sheets
    }

    /// An equal state that shares no memory with this one.
    pub fn unshared(&self) -> Result<Self, BadInput> {
        let sheets = self.sheets.iter().map(Sheet::unshared).collect::<Result<_, _>>()?;
        Ok(Self { clock: self.clock, fight: self.fight.as_deref().cloned().map(Arc::new), sheets })
    }

    /// The place of the sheet with this name.
    pub fn place(&self, name: &Name) -> Result<usize, BadInput> {
        self.sheets.binary_search_by(|sheet| sheet.name().cmp(name)).map_err(|_| {
            if self.sheets.is_empty() {
                return BadInput::new(format!("There is no sheet \"{name}\" yet. Make one first."))
                    .in_terminal("Use `add` or `create`.");
            }
            BadInput::unknown("sheet", name.as_str(), self.sheets.iter().map(|sheet| sheet.name().as_str()))
        })
    }

    /// The sheet with this name, which has to be a `T`.
    pub fn find<T: Kind>(&self, name: &Name) -> Result<Found<'_, T>, BadInput> {
        let place = self.place(name)?;
        self.at(place).ok_or_else(|| {
            let body = &self.sheets[place].body;
            let (name, kind) = (body.name(), body.kind().id());
            BadInput::new(format!("{name} is a sheet of kind {kind}, and this needs one of kind {}.", T::ID))
        })
    }

    /// The sheet at `place`, if it is a `T`.
    pub fn at<T: Kind>(&self, place: usize) -> Option<Found<'_, T>> {
        let sheet = self.sheets.get(place)?.body.of()?;
        Some(Found { place, sheet, state: self })
    }

    /// Every sheet that is a `T`.
    pub fn all<T: Kind>(&self) -> impl Iterator<Item = Found<'_, T>> {
        (0..self.sheets.len()).filter_map(|place| self.at(place))
    }

    /// The sheet at a place that planning found, whatever its kind.
    pub fn body_mut(&mut self, place: usize) -> &mut Body {
        &mut self.sheets[place].body
    }

    /// Brings each pool down to a maximum that an edit or a house rule has lowered.
    pub fn fit(&mut self, resolution: &mut Resolution) {
        for sheet in &mut self.sheets {
            resolution.about(&sheet.name().clone(), |resolution| sheet.fit(resolution));
        }
    }

    /// Spells each name that one sheet holds of another as that other does, so that a search for it finds them all.
    pub fn respell_links(&mut self) {
        for place in 0..self.sheets.len() {
            let linked: Vec<Name> = self.sheets[place].body.linked().into_iter().cloned().collect();
            for held in linked {
                let Ok(other) = self.place(&held) else { continue };
                let name = self.sheets[other].name().clone();
                if name.as_str() != held.as_str() {
                    self.sheets[place].body.follow_sheet(&held, &name);
                }
            }
        }
    }

    /// Brings each sheet in line with what others do to it.
    pub fn settle(&mut self, resolution: &mut Resolution) {
        for system in resolution.rules.systems().iter() {
            system.settle(self, resolution);
        }
    }

    /// The sheet that planning found at `place`.
    pub fn party<T: Kind>(&mut self, place: usize) -> &mut T {
        self.sheets[place].body.of_mut().expect(SAME_STATE)
    }

    pub(super) fn two_parties<T: Kind, U: Kind>(&mut self, places: [usize; 2]) -> (&mut T, &mut U) {
        let [this, other] = self.sheets.get_disjoint_mut(places).expect(SAME_STATE);
        (this.body.of_mut().expect(SAME_STATE), other.body.of_mut().expect(SAME_STATE))
    }
}
