//! Commands that only show: sheets, the library, the log and the rules.

use std::ops::ControlFlow;

use serde_json::{Value, json};
use thaum_chronicle::Entry;
use thaum_rules::{BadInput, Canon, Name, Rule, Sheet, Word, catalogue::catalogue, slug};

use crate::{
    Failure, Reply,
    documents::as_toml,
    grammar::{LibraryArgs, LogArgs},
    reply::{Format, LogEntry, SheetView, Status},
    session::Session,
    viewer::Sight,
};

/// How many entries `log` shows unless it is told.
const USUAL_LOG: usize = 50;

impl Session<'_> {
    fn view(&self, sheet: Sheet, canon: &Canon) -> SheetView {
        match self.viewer.sight_of(&sheet) {
            Sight::Whole => SheetView::Whole { card: sheet.card(canon), sheet: Box::new(sheet.full(canon)) },
            _ => SheetView::Glimpse { name: sheet.name().clone(), kind: sheet.body.kind() },
        }
    }

    pub fn sheet(&mut self, name: &Name) -> Result<SheetView, Failure> {
        let canon = self.canon()?;
        Ok(self.view(self.find(name)?, &canon))
    }

    pub fn status(&mut self) -> Result<Status, Failure> {
        let (canon, state) = (self.canon()?, self.whole_state()?);
        let sheets =
            state.sheets().iter().map(|sheet| (sheet.name().key().to_owned(), self.view(sheet.clone(), &canon)));
        Ok(Status { clock: state.clock.into(), sheets: sheets.collect() })
    }

    pub fn library(&mut self, LibraryArgs { search, reader, csv, toml }: &LibraryArgs) -> Result<Reply, Failure> {
        let canon = self.canon()?;
        let reader = reader.as_ref().map(|name| self.find(name)).transpose()?;
        let shelves = catalogue(&canon, reader.as_ref().map(|sheet| &sheet.body), &search.join(" "));
        let mut lists = json!(*canon.library).as_object().cloned().unwrap_or_default();
        for (list, entries) in &mut lists {
            let listed = shelves.iter().filter(|shelf| shelf.list == list).flat_map(|shelf| &shelf.listings);
            let listed: std::collections::HashSet<&str> = listed.map(|listing| listing.name.as_str()).collect();
            if let Value::Array(entries) = entries {
                entries.retain(|entry| entry["name"].as_str().is_some_and(|name| listed.contains(name)));
            }
        }
        if *csv {
            return Ok(Reply::Text { format: Format::Csv, text: thaum_import::writing::library(&lists) });
        }
        if *toml {
            return as_toml("library", lists.into());
        }
        let listings = shelves.iter().flat_map(|shelf| &shelf.listings);
        let standing = listings.filter_map(|listing| Some((listing.name.to_string(), listing.standing?))).collect();
        Ok(Reply::Library { lists, standing, shelves, is_empty: canon.library.size() == 0 })
    }

    /// The sheets that are hidden from the viewer now.
    pub fn hidden(&self) -> Result<Vec<Name>, Failure> {
        if self.viewer.player().is_some() { self.hidden_sheets() } else { Ok(Vec::new()) }
    }

    pub fn hidden_sheets(&self) -> Result<Vec<Name>, Failure> {
        #[derive(serde::Deserialize)]
        struct Veil {
            name: Name,
            hidden: bool,
        }
        let sheets: Vec<Veil> = self.ledger.sheets()?;
        Ok(sheets.into_iter().filter(|sheet| sheet.hidden).map(|sheet| sheet.name).collect())
    }

    pub fn log(&self, args: &LogArgs) -> Result<Vec<LogEntry>, Failure> {
        let wanted = if args.all { usize::MAX } else { args.last.unwrap_or(USUAL_LOG) };
        let (hidden, mut entries) = (self.hidden()?, Vec::new());
        self.ledger.backwards(args.after.unwrap_or(0), args.before, |entry| {
            if entries.len() == wanted {
                return Ok::<_, Failure>(ControlFlow::Break(()));
            }
            if self.viewer.sees(&entry, &hidden) {
                entries.push(self.log_entry(entry)?);
            }
            Ok(ControlFlow::Continue(()))
        })?;
        entries.reverse();
        Ok(entries)
    }

    fn log_entry(&self, entry: Entry) -> Result<LogEntry, Failure> {
        let in_force = self.ledger.is_in_force(entry.entry)?;
        let (text, undone) = (entry.text(), entry.is_undoable() && !in_force);
        let can_undo = in_force && self.viewer.permit_undo(Some(&entry)).is_ok();
        let command = self.viewer.made(&entry).then_some(entry.command);
        let Entry { entry, kind, at, clock, by, secret, waived, events, rolls, sheets, suggestions, .. } = entry;
        let real_dice = rolls.iter().any(|roll| roll.real);
        let clock = clock.into();
        Ok(LogEntry {
            entry,
            text,
            undone,
            waived,
            kind,
            at,
            clock,
            by,
            command,
            secret,
            real_dice,
            can_undo,
            sheets,
            events,
            rolls,
            suggestions,
        })
    }

    pub fn rules(&mut self, id: Option<&str>) -> Result<Reply, Failure> {
        let rulebook = self.canon()?.rules;
        let wanted = id.map(slug);
        let is_wanted = |rule: &&Rule| {
            wanted.as_ref().is_none_or(|wanted| rule.id() == wanted || rule.id().split('.').next() == Some(wanted))
        };
        let rules: Vec<_> = Rule::ALL.iter().filter(is_wanted).map(|&rule| rulebook.explain(rule)).collect();
        match id {
            Some(id) if rules.is_empty() => {
                Err(BadInput::unknown("rule", id, Rule::ALL.iter().map(|rule| rule.id())).into())
            }
            _ => Ok(Reply::Rules { rules, is_index: id.is_none() }),
        }
    }
}
