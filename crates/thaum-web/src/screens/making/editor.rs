//! Making and editing sheets and entries of the library in forms.

use std::collections::BTreeSet;

use axum::response::Response;
use maud::html;
use serde_json::{Value, json};
use thaum_core::{Name, SheetKind, library::ShelfType, schema, sentence};
use thaum_table::{
    Command, Failure, Fault, File, SYSTEMS, Snapshot, Table, Viewer,
    grammar::{Add, Assignment, EditFlags, Revise, Set},
    reply::SheetView,
};

use crate::{
    forms::{Button, Fields, Shape, document, link, once, sheet_link},
    pages::{act::refusals, layout::Page},
    server::PageSession,
};

/// A kind of sheet, or a list of the library.
const KIND: &str = "kind";
/// What the form held when it was first shown.
const WAS: &str = "was";
/// Asks for the form again, with an empty row at the end of each list.
const MORE: &str = "more";
/// Every sheet and every entry has a name.
const WRITTEN_NAME: &str = "/name";

/// One entry of a list, as a title.
pub fn entry_title(shelf: ShelfType) -> String {
    sentence(shelf.noun())
}

pub fn new_sheet_link(kind: SheetKind) -> String {
    link("edit", [(KIND, kind.id())])
}

pub fn new_entry_link(shelf: ShelfType) -> String {
    link("edit", [(KIND, shelf.list())])
}

pub fn entry_link(shelf: ShelfType, name: &Name) -> String {
    link("edit", [(KIND, shelf.list()), (Fields::NAME, name.as_str())])
}

/// What is being edited.
enum Subject {
    NewSheet(SheetKind),
    Sheet(SheetView),
    NewEntry(ShelfType),
    Entry(ShelfType, Name),
}

impl Subject {
    fn of(fields: &Fields, snapshot: &mut Snapshot) -> Result<Self, Failure> {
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

    fn kind(&self) -> &'static str {
        match self {
            Self::NewSheet(kind) | Self::Sheet(SheetView { kind, .. }) => kind.id(),
            Self::NewEntry(shelf) | Self::Entry(shelf, _) => shelf.list(),
        }
    }

    fn shape(&self) -> Shape {
        match self {
            Self::NewSheet(kind) | Self::Sheet(SheetView { kind, .. }) => Shape::of_sheet(&schema::sheet(*kind)),
            Self::NewEntry(shelf) | Self::Entry(shelf, _) => Shape::of(&schema::library_entry(*shelf)),
        }
    }

    fn stored(&self, snapshot: &mut Snapshot) -> Result<Value, Failure> {
        match self {
            Self::NewSheet(_) | Self::NewEntry(_) => Ok(Value::Null),
            Self::Sheet(sheet) => Ok(sheet.whole.as_ref().map_or(Value::Null, |whole| whole.json.clone())),
            Self::Entry(shelf, name) => {
                let gone = || Failure::bad_input(format!("The library has no \"{name}\" now. Pick it there again."));
                snapshot.canon()?.library.entry(*shelf, name).ok_or_else(gone)
            }
        }
    }

    /// `None` if there is nothing to save.
    fn command(&self, fields: &Fields) -> Result<Option<Command>, Failure> {
        let mut written = self.shape().read("", fields).unwrap_or_else(|| json!({}));
        let flags = EditFlags { waive: fields.waived()?, secret: false };
        let adding = |document: Value, flags| {
            let files = vec![File::holding("form", document.to_string().into_bytes())];
            Command::Add(Add { files, convert: false, starting: false, flags })
        };
        Ok(match self {
            Self::NewSheet(kind) => {
                written["kind"] = kind.id().into();
                Some(adding(written, flags))
            }
            Self::Sheet(sheet) => {
                let changes = changes(&was(fields), &written)?;
                (!changes.is_empty()).then(|| Command::Set(Set { name: sheet.name.clone(), fields: changes, flags }))
            }
            Self::NewEntry(shelf) => Some(adding(json!({ "kind": "library", shelf.list(): [written] }), flags)),
            Self::Entry(list, name) => (written != was(fields))
                .then(|| Command::Revise(Revise { list: *list, name: name.clone(), entry: written })),
        })
    }

    /// The page that shows it, once `fields` are saved.
    fn place(&self, fields: &Fields) -> String {
        let name = fields.get(WRITTEN_NAME).unwrap_or_default();
        match self {
            Self::NewSheet(_) => link("sheet", [(Fields::NAME, name)]),
            Self::Sheet(sheet) => sheet_link("sheet", sheet.id),
            Self::NewEntry(_) | Self::Entry(..) => link("library", [("search", name)]),
        }
    }

    fn removal(&self) -> Option<Button> {
        match self {
            Self::NewSheet(_) | Self::NewEntry(_) => None,
            Self::Sheet(sheet) => Some(Button::RemoveSheet(sheet.id)),
            Self::Entry(shelf, name) => {
                Some(Button::RemoveFromLibrary { list: shelf.list().into(), name: name.clone() })
            }
        }
    }

    /// `failure`, without the file and the list that the form was sent as.
    fn in_the_form(&self, failure: &Failure) -> Failure {
        let Fault::BadInput(message) = &failure.fault else { return failure.fault.clone().into() };
        let message = message.trim_start_matches(&format!("{}.0", self.kind())).trim_start_matches(['.', ':', ' ']);
        Failure::bad_input(message.replace("The key ", "The field "))
    }

    fn page(&self, fields: &Fields, failure: Option<&Failure>, snapshot: &mut Snapshot) -> Result<Page, Failure> {
        let heading = match self {
            Self::NewSheet(kind) => format!("New: {}", kind.title()),
            Self::NewEntry(shelf) => format!("New: {}", entry_title(*shelf)),
            Self::Sheet(SheetView { name, .. }) | Self::Entry(_, name) => format!("Edit {name}"),
        };
        let shape = self.shape();
        let library = snapshot.canon()?.library;
        let names = library.names();
        let body = html! {
            form class={ "editor " (self.kind()) } method="post" action="edit" data-grows {
                button.unseen tabindex="-1" aria-hidden="true" { "Save" }
                h1 { (heading) }
                div #refused { @if let Some(failure) = failure { (refusals::in_form(&self.in_the_form(failure), None, snapshot)) } }
                div #kept {
                    (once())
                    @for name in [KIND, Fields::SHEET, Fields::NAME, WAS, Fields::WAIVE] {
                        @for value in fields.all(name) { input type="hidden" name=(name) value=(value); }
                    }
                    @for shelf in SYSTEMS.shelves().filter(|shelf| shape.draws_on(shelf.list())) {
                        datalist id=(shelf.list()) {
                            @for (_, name) in names.iter().filter(|(list, _)| *list == shelf) { option value=(name) {} }
                        }
                    }
                }
                div.panel { (document::draw(&shape, fields)) }
                footer {
                    button.unscripted name=(MORE) value="rows" { "More rows" }
                    @if let Some(removal) = self.removal() { a.button href=(removal.confirming_link()) data-pop { "Remove…" } }
                    button #save .primary { "Save" }
                }
            }
        };
        let page = Page::new("setup", heading, body);
        Ok(if let Some(failure) = failure { page.after(failure) } else { page })
    }
}

fn was(fields: &Fields) -> Value {
    serde_json::from_str(fields.get(WAS).unwrap_or_default()).unwrap_or_default()
}

/// An edit of a sheet sets only what the form changed, so it does not undo what was played meanwhile.
fn changes(was: &Value, written: &Value) -> Result<Vec<Assignment>, Failure> {
    let tables = [was, written].into_iter().filter_map(Value::as_object);
    let keys: BTreeSet<&String> = tables.flat_map(|table| table.keys()).collect();
    let mut changes = Vec::new();
    for key in keys {
        if written[key] != was[key] {
            changes.push(Assignment::of(key, &written[key])?);
        }
    }
    Ok(changes)
}

pub async fn show(session: PageSession, mut fields: Fields) -> Response {
    session
        .page(move |snapshot| {
            let subject = Subject::of(&fields, snapshot)?;
            if let Subject::Sheet(sheet) = &subject {
                fields.set_sheet(sheet.id);
            }
            let shape = subject.shape();
            shape.fill("", &subject.stored(snapshot)?, &mut fields);
            fields.push(WAS, json!(shape.read("", &fields)));
            subject.page(&fields, None, snapshot)
        })
        .await
}

/// Gives the page to go on to.
fn save(fields: &Fields, viewer: &Viewer, table: &mut Table) -> Result<String, Failure> {
    let subject = table.snapshot(viewer, |snapshot| Subject::of(fields, snapshot))?;
    if let Some(command) = subject.command(fields)? {
        table.succeed_once(viewer, &fields.key(), &command)?;
    }
    Ok(subject.place(fields))
}

pub async fn submit(session: PageSession, fields: Fields) -> Response {
    let mut failure = None;
    if !fields.has(MORE) {
        let viewer = session.seat.viewer.clone();
        let sent = fields.clone();
        match session.app.write(move |table| save(&sent, &viewer, table)).await {
            Ok(place) => return session.go(&place),
            Err(why) => failure = Some(why),
        }
    }
    session.page(move |snapshot| Subject::of(&fields, snapshot)?.page(&fields, failure.as_ref(), snapshot)).await
}
