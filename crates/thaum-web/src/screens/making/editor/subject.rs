//! What is being edited, and how it is checked and saved.

use maud::html;
use serde_json::{Value, json};
use thaum_core::{Check, Library, Name, Sheet, SheetKind, library::ShelfType, sheet::Arrival};
use thaum_table::{
    Command, Failure, File, SYSTEMS, Snapshot,
    grammar::{Add, EditFlags, Revise, Set},
    reply::SheetView,
};

use super::{entry_title, merge::assignments};
use crate::{
    forms::{Button, Fields, Shape, document::Remark, link, sheet_link},
    screens::making::{KIND, NAME, WRITTEN_NAME, entry_shape, flaws::examine, sheet_shape},
};

/// The name of the entry that a new one is to replace.
const REPLACE: &str = "replace";

pub enum Subject {
    NewSheet(SheetKind),
    Sheet(SheetView),
    NewEntry(ShelfType),
    Entry(ShelfType, Name),
}

impl Subject {
    pub fn of(fields: &Fields, snapshot: &mut Snapshot) -> Result<Self, Failure> {
        snapshot.viewer().permit_gm()?;
        let kind = fields.get(KIND).unwrap_or_default();
        if let Ok(shelf) = SYSTEMS.shelf(kind) {
            return Ok(fields.name()?.map_or(Self::NewEntry(shelf), |name| Self::Entry(shelf, name)));
        }
        Ok(match fields.sheet(snapshot)? {
            Some(sheet) => Self::Sheet(sheet),
            None => Self::NewSheet(SYSTEMS.kind(kind)?),
        })
    }

    pub fn kind(&self) -> &'static str {
        match self {
            Self::NewSheet(kind) | Self::Sheet(SheetView { kind, .. }) => kind.id(),
            Self::NewEntry(shelf) | Self::Entry(shelf, _) => shelf.list(),
        }
    }

    /// The fields that say which it is.
    pub fn address(&self) -> Fields {
        let mut fields = Fields::default();
        fields.push(KIND, self.kind());
        match self {
            Self::Sheet(sheet) => fields.set_sheet(sheet.id),
            Self::Entry(_, name) => fields.push(Fields::NAME, name.key()),
            Self::NewSheet(_) | Self::NewEntry(_) => {}
        }
        fields
    }

    pub fn heading(&self) -> String {
        match self {
            Self::NewSheet(kind) => format!("New: {}", kind.title()),
            Self::NewEntry(shelf) => format!("New: {}", entry_title(*shelf)),
            Self::Sheet(SheetView { name, .. }) | Self::Entry(_, name) => format!("Edit {name}"),
        }
    }

    pub fn shape(&self) -> Shape {
        match self {
            Self::NewSheet(kind) | Self::Sheet(SheetView { kind, .. }) => sheet_shape(*kind),
            Self::NewEntry(shelf) | Self::Entry(shelf, _) => entry_shape(*shelf),
        }
    }

    pub fn stored(&self, snapshot: &mut Snapshot) -> Result<Value, Failure> {
        match self {
            Self::NewSheet(_) | Self::NewEntry(_) => Ok(Value::Null),
            Self::Sheet(sheet) => Ok(sheet.whole.as_ref().map_or(Value::Null, |whole| whole.json.clone())),
            Self::Entry(shelf, name) => {
                let gone = || Failure::bad_input(format!("The library has no \"{name}\" now. Pick it there again."));
                snapshot.canon()?.library.entry(*shelf, name).ok_or_else(gone)
            }
        }
    }

    /// All that is wrong with `wanted`, where the form would hold `now` if it were opened again.
    pub fn faults(&self, now: &Value, wanted: &Value, snapshot: &mut Snapshot) -> Result<Vec<Remark>, Failure> {
        let shape = self.shape();
        let canon = snapshot.canon()?;
        let stored = self.stored(snapshot)?;
        let mut whole = if stored.is_object() { stored.clone() } else { json!({}) };
        for part in shape.parts().iter().filter(|part| now[&part.key] != wanted[&part.key]) {
            whole[&part.key] = wanted[&part.key].clone();
        }
        let before = match self {
            Self::NewEntry(shelf) | Self::Entry(shelf, _) => {
                let validate = |entry: &Value| {
                    Library::validate(SYSTEMS, &json!({ shelf.list(): [entry] })).map_err(|mut error| {
                        error.path = error.path.into_iter().skip(2).collect();
                        let named = format!("{}: ", entry[NAME].as_str().unwrap_or_default());
                        error.message = error.message.trim_start_matches(&named).to_owned();
                        error
                    })
                };
                return Ok(examine(&shape, whole, validate).remarks);
            }
            Self::NewSheet(_) => None,
            Self::Sheet(sheet) => Some(Sheet::from_stored(SYSTEMS, sheet.id, &stored.to_string())?),
        };
        whole[KIND] = self.kind().into();
        let arrival = before.as_ref().map_or(Arrival::New, Arrival::Edit);
        Ok(examine(&shape, whole, |sheet| Sheet::validate(sheet, arrival, &mut Check::new(&canon, &[]))).remarks)
    }

    /// What is to be said if another has the name in `fields`. A new entry may replace it, once she has said so.
    pub fn namesake(&self, fields: &Fields, snapshot: &mut Snapshot) -> Result<Option<Remark>, Failure> {
        let Some(name) = fields.get(WRITTEN_NAME).and_then(|name| name.parse::<Name>().ok()) else { return Ok(None) };
        let library = snapshot.canon()?.library;
        let is_taken = match self {
            Self::Sheet(SheetView { name: own, .. }) | Self::Entry(_, own) if *own == name => false,
            Self::NewEntry(_) if fields.get(REPLACE) == Some(name.key()) => false,
            Self::NewSheet(_) | Self::Sheet(_) => snapshot.sheet(&name).is_ok_and(|other| other.name == name),
            Self::NewEntry(shelf) | Self::Entry(shelf, _) => library.entry(*shelf, &name).is_some(),
        };
        let says = html! {
            p { "There is already one called " (name) ". Give this one another name." }
            @if matches!(self, Self::NewEntry(_)) { button name=(REPLACE) value=(name.key()) { "Replace the old one" } }
        };
        Ok(is_taken.then(|| Remark { at: WRITTEN_NAME.into(), says }))
    }

    /// What turns `now` into `wanted`, or `None` if they are the same.
    pub fn command(&self, now: &Value, wanted: &Value, flags: EditFlags) -> Result<Option<Command>, Failure> {
        let adding = |document: Value, flags| {
            let files = vec![File::holding("form", document.to_string().into_bytes())];
            Command::Add(Add { files, flags, ..Add::default() })
        };
        Ok(match self {
            _ if now == wanted => None,
            Self::NewSheet(kind) => {
                let mut sheet = wanted.clone();
                sheet[KIND] = kind.id().into();
                Some(adding(sheet, flags))
            }
            Self::Sheet(sheet) => {
                let fields = assignments(&self.shape(), "", now, wanted)?;
                Some(Command::Set(Set { name: sheet.name.clone(), fields, flags }))
            }
            Self::NewEntry(shelf) => Some(adding(json!({ KIND: "library", shelf.list(): [wanted] }), flags)),
            Self::Entry(list, name) => {
                Some(Command::Revise(Revise { list: *list, name: name.clone(), entry: wanted.clone() }))
            }
        })
    }

    /// The page that shows it, once it is saved as `name`.
    pub fn place(&self, name: &str) -> String {
        match self {
            Self::NewSheet(_) => link("sheet", [(Fields::NAME, name)]),
            Self::Sheet(sheet) => sheet_link("sheet", sheet.id),
            Self::NewEntry(_) | Self::Entry(..) => link("library", [("search", name)]),
        }
    }

    /// The button that removes it, and the page to go on to.
    pub fn removal(&self) -> Option<(Button, &'static str)> {
        match self {
            Self::NewSheet(_) | Self::NewEntry(_) => None,
            Self::Sheet(sheet) => Some((Button::RemoveSheet(sheet.id), "./")),
            Self::Entry(shelf, name) => {
                Some((Button::RemoveFromLibrary { list: shelf.list().into(), name: name.clone() }, "library"))
            }
        }
    }
}
