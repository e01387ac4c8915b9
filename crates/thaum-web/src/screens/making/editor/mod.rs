//! The GM's free editor, for sheets and entries of the library.

mod merge;
mod subject;

use axum::response::Response;
use maud::html;
use serde_json::{Value, json};
use thaum_core::{Name, SheetKind, library::ShelfType, sentence};
use thaum_table::{Failure, SYSTEMS, Snapshot, Table, Viewer, grammar::EditFlags};

use merge::Merge;
use subject::Subject;

use super::{KIND, NAME};
use crate::{
    forms::{
        Fields, Shape,
        document::{Document, Remark},
        link, once,
    },
    pages::{act::refusals, layout::Page},
    server::PageSession,
};

/// What the form held when it was first shown.
const WAS: &str = "was";
/// Asks for the form again, with an empty row at the end of each list.
const MORE: &str = "more";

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

/// A form that is yet to be saved, and what stands in its way.
struct Unsaved {
    fields: Fields,
    remarks: Vec<Remark>,
    failure: Option<Failure>,
}

impl Unsaved {
    fn holding(fields: Fields) -> Self {
        Self { fields, remarks: Vec::new(), failure: None }
    }

    fn page(&self, subject: &Subject, snapshot: &mut Snapshot) -> Result<Page, Failure> {
        let Self { fields, remarks, failure } = self;
        let document = Document { fields, remarks };
        let shape = subject.shape();
        let library = snapshot.canon()?.library;
        let names = library.names();
        let body = html! {
            form class={ "mk-editor " (subject.kind()) } method="post" action="edit" novalidate
                data-editing=(subject.address().link("edit")) {
                button.unseen tabindex="-1" aria-hidden="true" { "Save" }
                h1 { (subject.heading()) }
                p.mk-word #restored hidden {
                    span { "What you had not saved is back." }
                    button.mk-forget type="button" { "Throw it away" }
                }
                @if let Some(failure) = failure { (refusals::in_form(failure, None, snapshot)) }
                @if !remarks.is_empty() { p.refusal role="alert" { "Nothing is saved yet. See to what is marked, and save again." } }
                (document.said(""))
                div hidden {
                    (once())
                    (subject.address().hidden())
                    @for name in [WAS, Fields::WAIVE] {
                        @for value in fields.all(name) { input type="hidden" name=(name) value=(value); }
                    }
                    @for shelf in SYSTEMS.shelves().filter(|shelf| shape.draws_on(shelf.list())) {
                        datalist id=(shelf.list()) {
                            @for (_, name) in names.iter().filter(|(list, _)| *list == shelf) { option value=(name) {} }
                        }
                    }
                }
                (document.draw(&shape))
                footer.mk-footer {
                    p.mk-unsaved role="alert" {}
                    button.unscripted name=(MORE) value="rows" { "More rows" }
                    @if let Some((removal, next)) = subject.removal() {
                        a.button href=(removal.confirming_link()) data-pop data-once-removed=(next) { "Remove…" }
                    }
                    button #save .primary { "Save" }
                }
            }
        };
        let page = Page::new("setup", subject.heading(), body);
        Ok(match failure {
            Some(failure) => page.after(failure),
            None if remarks.is_empty() => page,
            None => page.after(&Failure::bad_input("The form has faults.")),
        })
    }
}

/// `stored`, as a form gives it back if nothing is changed.
fn as_in_a_form(shape: &Shape, stored: &Value) -> Value {
    let mut fields = Fields::default();
    shape.fill("", stored, &mut fields);
    shape.read("", &fields).unwrap_or_default()
}

/// The fields of a form that was opened on `was`, and now holds `held`.
fn fields_of(subject: &Subject, was: &Value, held: &Value) -> Fields {
    let mut fields = subject.address();
    subject.shape().fill("", held, &mut fields);
    fields.push(WAS, json!(was));
    fields
}

pub async fn show(session: PageSession, fields: Fields) -> Response {
    session
        .page(move |snapshot| {
            let subject = Subject::of(&fields, snapshot)?;
            let now = as_in_a_form(&subject.shape(), &subject.stored(snapshot)?);
            Unsaved::holding(fields_of(&subject, &now, &now)).page(&subject, snapshot)
        })
        .await
}

enum Saving {
    /// With the page to go on to.
    Done(String),
    Stopped(Box<Unsaved>),
}

fn save(sent: Fields, viewer: &Viewer, table: &mut Table) -> Result<Saving, Failure> {
    let subject = table.snapshot(viewer, |snapshot| Subject::of(&sent, snapshot))?;
    let shape = subject.shape();
    let now = as_in_a_form(&shape, &table.snapshot(viewer, |snapshot| subject.stored(snapshot))?);
    let was: Value = serde_json::from_str(sent.get(WAS).unwrap_or_default()).unwrap_or_default();
    let mut merge = Merge { fields: &sent, clashes: Vec::new() };
    let wanted = merge.of(&[], &was, &shape.read("", &sent).unwrap_or_default(), &now);
    if !merge.clashes.iter().all(|clash| clash.is_settled(&sent)) {
        let remarks = merge.clashes.iter().map(|clash| clash.remark(&shape, &sent)).collect();
        return Ok(Saving::Stopped(Box::new(Unsaved { remarks, ..Unsaved::holding(sent) })));
    }

    let place = subject.place(wanted[NAME].as_str().unwrap_or_default());
    if table.has_succeeded(viewer, &sent.key())? {
        return Ok(Saving::Done(place));
    }
    let mut unsaved = Unsaved::holding(fields_of(&subject, &now, &wanted));
    for rule in sent.all(Fields::WAIVE) {
        unsaved.fields.push(Fields::WAIVE, rule);
    }
    unsaved.remarks = table.snapshot(viewer, |snapshot| subject.faults(&now, &wanted, snapshot))?;
    unsaved.remarks.extend(table.snapshot(viewer, |snapshot| subject.namesake(&sent, snapshot))?);
    if unsaved.remarks.is_empty() {
        let flags = EditFlags { waive: sent.waived()?, secret: false };
        let command = subject.command(&now, &wanted, flags)?;
        match command.map(|command| table.succeed_once(viewer, &sent.key(), &command)) {
            Some(Err(failure)) => unsaved.failure = Some(Failure::from(failure.fault)),
            _ => return Ok(Saving::Done(place)),
        }
    }
    Ok(Saving::Stopped(Box::new(unsaved)))
}

pub async fn submit(session: PageSession, fields: Fields) -> Response {
    let viewer = session.seat.viewer.clone();
    let sent = fields.clone();
    let saving = match fields.has(MORE) {
        true => Ok(Saving::Stopped(Box::new(Unsaved::holding(sent)))),
        false => session.app.write(move |table| save(sent, &viewer, table)).await,
    };
    let unsaved = match saving {
        Ok(Saving::Done(place)) => return session.go(&place),
        Ok(Saving::Stopped(unsaved)) => *unsaved,
        Err(failure) => Unsaved { failure: Some(failure), ..Unsaved::holding(fields) },
    };
    session.page(move |snapshot| unsaved.page(&Subject::of(&unsaved.fields, snapshot)?, snapshot)).await
}
