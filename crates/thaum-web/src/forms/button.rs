//! The buttons that do a whole thing at one tap. Each holds ids, so it still means the same after a rename.

use maud::{Markup, html};
use serde::{Deserialize, Serialize};
use serde_json::json;
use thaum_core::{
    Name, SheetId,
    actions::{Next, Step},
    fight::PassGo,
};
use thaum_table::{
    Command, Failure, SYSTEMS, Snapshot,
    grammar::{BegunArgs, EditFlags, Flags, House, HouseEdit, Remove, Suggestions},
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
    RemoveSheet(SheetId),
    RemoveFromLibrary {
        list: String,
        name: Name,
    },
}

impl Button {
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
            Self::Undo(entry) => Command::Undo { entry },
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
            Self::RemoveSheet(sheet) => {
                Command::Remove(Remove { name: name_of(sheet)?, from_library: false, list: None, flags })
            }
            Self::RemoveFromLibrary { list, name } => {
                Command::Remove(Remove { name, from_library: true, list: Some(SYSTEMS.shelf(&list)?), flags })
            }
        })
    }
}
