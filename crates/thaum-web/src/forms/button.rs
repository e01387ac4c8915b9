//! The buttons that do a whole thing at one tap. Each holds ids, so it still means the same after a rename.

use maud::{Markup, html};
use serde::{Deserialize, Serialize};
use serde_json::json;
use thaum_core::{
    Name, Rule, Rulebook, SheetId,
    actions::{Next, Step},
    fight::PassGo,
};
use thaum_table::{
    Command, Failure, SYSTEMS, Snapshot,
    grammar::{Assignment, BegunArgs, EditFlags, Flags, House, HouseEdit, LogArgs, Remove, Suggestions},
    reply::LogEntry,
};

use super::{Fields, action::SECRET, link};

/// The input that holds a button, as JSON.
const BUTTON: &str = "button";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Button {
    Next(Step),
    PassGo,
    /// This entry, or the last one in force.
    Undo(Option<u64>),
    /// Entry `to` and all after it, as long as nothing has been done since entry `seen`.
    UndoBack {
        to: u64,
        seen: u64,
    },
    Redo,
    Hide(SheetId),
    Reveal(SheetId),
    RevealWithPast(SheetId),
    Publish(u64),
    Conceal(u64),
    DismissSuggestion(String),
    DropBegun(SheetId),
    /// The setting that has this dotted key.
    ResetHouseRule(String),
    /// Something that the table added to the rules, and the dotted keys that it is under.
    RemoveHouseRule {
        name: String,
        keys: Vec<String>,
    },
    /// Makes a rule that is set aside hold again.
    Enforce(Rule),
    RemoveSheet(SheetId),
    RemoveFromLibrary {
        list: String,
        name: Name,
    },
}

/// The entries in force after number `after`, the oldest first.
fn in_force_after(after: u64, snapshot: &Snapshot) -> Result<Vec<LogEntry>, Failure> {
    let mut entries = snapshot.log(&LogArgs { all: true, after: Some(after), ..LogArgs::default() })?;
    entries.retain(LogEntry::is_in_force);
    Ok(entries)
}

impl Button {
    /// The entries that going back to before entry `to` would take back, and the button that takes back just those.
    pub fn undo_back(to: u64, snapshot: &Snapshot) -> Result<(Vec<LogEntry>, Self), Failure> {
        Ok((in_force_after(to.saturating_sub(1), snapshot)?, Self::UndoBack { to, seen: snapshot.bookmark()? }))
    }

    /// It, as an input of a form that is posted to `press`.
    pub fn hidden(&self) -> Markup {
        html! { input type="hidden" name=(BUTTON) value=(json!(self)); }
    }

    pub fn read(fields: &Fields) -> Result<Self, Failure> {
        let button = serde_json::from_str(fields.get(BUTTON).unwrap_or_default());
        button.map_err(|_| Failure::bad_input("There is no such button. Go back, and load the page again."))
    }

    pub fn draw(&self, label: &str) -> Markup {
        html! { button form="quick" name=(BUTTON) value=(json!(self)) { (label) } }
    }

    /// The link to the page that asks whether it is meant.
    pub fn confirming_link(&self) -> String {
        link("press", [(BUTTON, json!(self).to_string().as_str())])
    }

    /// What it does. `fields` are those of the form that it was sent with.
    pub fn command(&self, fields: &Fields, snapshot: &mut Snapshot) -> Result<Command, Failure> {
        if !matches!(self, Self::Undo(_) | Self::PassGo) {
            snapshot.viewer().permit_gm()?;
        }
        let flags = EditFlags { secret: fields.has(SECRET), waive: fields.waived()? };
        let mut name_of = |sheet| snapshot.sheet_by_id(sheet).map(|sheet| sheet.name);
        Ok(match self.clone() {
            Self::Next(step) => Command::acting(Next::new(step).into(), Flags::default()),
            Self::PassGo => Command::acting(PassGo {}.into(), Flags::default()),
            Self::Undo(entry) => Command::Undo { entry, back: false },
            Self::UndoBack { to, seen } => {
                if !in_force_after(seen, snapshot)?.is_empty() {
                    let message = "More has happened since you were asked. Look at the log, and try again.";
                    return Err(Failure::bad_input(message));
                }
                Command::Undo { entry: Some(to), back: true }
            }
            Self::Redo => Command::Redo,
            Self::Hide(sheet) => Command::Hide { name: name_of(sheet)? },
            Self::Reveal(sheet) => Command::Reveal { name: name_of(sheet)?, past: false },
            Self::RevealWithPast(sheet) => Command::Reveal { name: name_of(sheet)?, past: true },
            Self::Publish(entry) => Command::Publish { entry },
            Self::Conceal(entry) => Command::Conceal { entry },
            Self::DismissSuggestion(id) => Command::Suggestions(Suggestions { id: Some(id), ..Suggestions::default() }),
            Self::DropBegun(sheet) => Command::Begun(BegunArgs { drop: Some(name_of(sheet)?) }),
            Self::ResetHouseRule(key) => {
                Command::House(House { file: None, edit: Some(HouseEdit::Unset { keys: vec![key] }) })
            }
            Self::RemoveHouseRule { keys, .. } => {
                Command::House(House { file: None, edit: Some(HouseEdit::Unset { keys }) })
            }
            Self::Enforce(rule) => {
                let mut waived = snapshot.canon()?.rules.waive.clone();
                waived.retain(|other| *other != rule);
                let settings = vec![Assignment::of(Rulebook::WAIVE, &json!((!waived.is_empty()).then_some(waived)))?];
                Command::House(House { file: None, edit: Some(HouseEdit::Set { settings }) })
            }
            Self::RemoveSheet(sheet) => {
                Command::Remove(Remove { name: name_of(sheet)?, from_library: false, list: None, flags })
            }
            Self::RemoveFromLibrary { list, name } => {
                Command::Remove(Remove { name, from_library: true, list: Some(SYSTEMS.shelf(&list)?), flags })
            }
        })
    }
}
