//! Commands that only show: sheets, the library and the rules here, and history beside it.

mod later;
mod log;
mod recap;

use std::collections::HashSet;

use serde_json::{Value, json};
use thaum_core::{BadInput, Canon, Name, Rule, Sheet, State, library::catalogue::catalogue, slug};

pub use recap::RecapItem;

use crate::{
    Failure, Reply, SYSTEMS,
    files::as_toml,
    grammar::LibraryArgs,
    reply::{FightView, Format, SheetView, Status, WholeSheet},
    session::Session,
    viewer::Sight,
};

impl Session<'_> {
    pub fn view(&self, sheet: &Sheet, canon: &Canon) -> SheetView {
        let whole = (self.sight_of(sheet) == Sight::Whole).then(|| WholeSheet {
            json: sheet.to_full_json(canon),
            card: sheet.card(canon),
            is_hidden: sheet.margin.hidden,
        });
        let glimpse = self
            .viewer
            .player()
            .filter(|_| whole.is_none())
            .and_then(|reader| sheet.body.glimpse(reader))
            .map(Box::new);
        SheetView { id: sheet.id, name: sheet.name().clone(), kind: sheet.kind(), whole, glimpse }
    }

    pub fn sheet(&mut self, name: &Name) -> Result<SheetView, Failure> {
        let canon = self.canon()?;
        Ok(self.view(&self.find(name)?, &canon))
    }

    pub fn sheet_as_toml(&mut self, name: &Name) -> Result<Reply, Failure> {
        let sheet = self.sheet(name)?;
        as_toml(sheet.kind.id(), json!(sheet))
    }

    pub fn status(&mut self) -> Result<Status, Failure> {
        self.status_of(&self.whole_state()?)
    }

    /// The same, from the `state` that the viewer knows.
    pub fn status_of(&mut self, state: &State) -> Result<Status, Failure> {
        let canon = self.canon()?;
        let sheets = state.sheets().iter().map(|sheet| (sheet.name().key().to_owned(), self.view(sheet, &canon)));
        Ok(Status { clock: state.clock.into(), fight: FightView::of(state, &canon.rules), sheets: sheets.collect() })
    }

    pub fn library(&mut self, LibraryArgs { search, reader, csv, toml }: &LibraryArgs) -> Result<Reply, Failure> {
        let canon = self.canon()?;
        let reader = reader.as_ref().map(|name| self.find(name)).transpose()?;
        let mut shelves = catalogue(&canon, reader.as_ref().map(|sheet| &sheet.body), &search.join(" "));
        shelves.retain(|shelf| self.is_gm() || !shelf.list.is_the_gms());
        let mut lists = canon.library.to_json();
        for (list, entries) in &mut lists {
            let listed = shelves.iter().filter(|shelf| shelf.list.list() == list).flat_map(|shelf| &shelf.listings);
            let listed: HashSet<&str> = listed.map(|listing| listing.name.as_str()).collect();
            if let Value::Array(entries) = entries {
                entries.retain(|entry| entry["name"].as_str().is_some_and(|name| listed.contains(name)));
            }
        }
        if *csv {
            return Ok(Reply::Text { format: Format::Csv, text: thaum_import::writing::library(SYSTEMS, &lists) });
        }
        if *toml {
            return as_toml("library", lists.into());
        }
        let listings = shelves.iter().flat_map(|shelf| &shelf.listings);
        let standing = listings.filter_map(|listing| Some((listing.name.to_string(), listing.standing?))).collect();
        Ok(Reply::Library { lists, standing, shelves, is_empty: canon.library.size() == 0 })
    }

    /// All the rules, or the one with this `id`, or those whose ids start with it and a dot.
    pub fn rules(&mut self, id: Option<&str>) -> Result<Reply, Failure> {
        let rulebook = self.canon()?.rules;
        let Some(id) = id else { return Ok(Reply::Rules { rules: rulebook.explain_all(), is_index: true }) };
        let wanted = slug(id);
        let is_wanted = |rule: &&Rule| rule.id() == wanted || rule.id().split('.').next() == Some(&wanted);
        let rules: Vec<_> = SYSTEMS.rules().filter(is_wanted).filter_map(|rule| rulebook.explain(rule)).collect();
        if rules.is_empty() {
            return Err(BadInput::unknown("rule", id, SYSTEMS.rules().map(Rule::id)).into());
        }
        Ok(Reply::Rules { rules, is_index: false })
    }
}
