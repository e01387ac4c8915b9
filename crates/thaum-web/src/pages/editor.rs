//! Making and editing sheets, spells and powers in forms.

use axum::response::Response;
use maud::html;
use serde_json::{Value, json};
use thaum_rules::{Name, Rule, Word, schema, sentence, sheet::SheetKind, slug};
use thaum_table::{
    Command, Failure, Fault, File, Glance,
    grammar::{Add, Assignment, EditFlags, Set},
};

use super::{layout::Page, outcome, setup};
use crate::{
    forms::{Fields, action::form_link, document::Shape, link, once},
    guest::Guest,
};

/// The lists of the library.
pub const LISTS: [&str; 4] = ["mage_spells", "mortal_spells", "quirks", "powers"];

/// "Mage", "Mortal spell".
pub fn title(kind: &str) -> String {
    match kind {
        "npc" => "Storyteller’s character".into(),
        "chambers" => "Chambers character".into(),
        _ => sentence(kind.trim_end_matches('s')),
    }
}

/// What is being edited.
struct Subject {
    /// A kind of sheet, or a list of the library.
    kind: &'static str,
    is_sheet: bool,
    /// `None` for a new one.
    name: Option<Name>,
    shape: Shape,
}

impl Subject {
    fn of(fields: &Fields) -> Result<Self, Failure> {
        let (kind, name) = (fields.get("kind").unwrap_or_default(), fields.name("name")?);
        Ok(match LISTS.into_iter().find(|list| *list == kind) {
            Some(kind) => {
                Self { kind, is_sheet: false, name, shape: Shape::of(&schema::library()["properties"][kind]["items"]) }
            }
            None => {
                let kind = SheetKind::parse(kind)?;
                Self { kind: kind.id(), is_sheet: true, name, shape: Shape::of(&schema::sheet(kind)) }
            }
        })
    }

    fn stored(&self, glance: &mut Glance) -> Result<Value, Failure> {
        let Some(name) = &self.name else { return Ok(Value::Null) };
        if self.is_sheet {
            return Ok(json!(glance.sheet(name)?));
        }
        let library = json!(*glance.canon()?.library);
        let mut entries = library[self.kind].as_array().into_iter().flatten();
        let entry = entries.find(|entry| entry["name"].as_str().map(slug).as_deref() == Some(name.key()));
        entry
            .cloned()
            .ok_or_else(|| Failure::bad_input(format!("The library has no \"{name}\" now. Pick it there again.")))
    }

    /// An edit of a sheet sets only what the form changed, so it does not undo what was played meanwhile.
    fn command(&self, fields: &Fields) -> Result<Option<Command>, Failure> {
        let mut written = self.shape.read("", fields).unwrap_or_else(|| json!({}));
        let flags = EditFlags { waive: fields.all("waive").map(Rule::parse).collect::<Result<_, _>>()?, secret: false };
        if let Some(name) = self.name.clone().filter(|_| self.is_sheet) {
            let was: Value = serde_json::from_str(fields.get("was").unwrap_or_default()).unwrap_or_default();
            let keys = [&written, &was].into_iter().filter_map(Value::as_object).flat_map(|table| table.keys());
            let changed: std::collections::BTreeSet<_> = keys.filter(|key| written[key] != was[key]).collect();
            let fields =
                changed.into_iter().map(|key| Assignment::of(key, &written[key])).collect::<Result<Vec<_>, _>>()?;
            return Ok((!fields.is_empty()).then_some(Command::Set(Set { name, fields, flags })));
        }
        if self.is_sheet {
            written["kind"] = self.kind.into()
        } else {
            written = json!({ "kind": "library", self.kind: [written] })
        }
        Ok(Some(Command::Add(Add {
            files: vec![File::holding("form", written.to_string().into_bytes())],
            convert: false,
            flags,
        })))
    }

    /// `failure`, without the file and the list that the form was sent as.
    fn in_the_form(&self, failure: &Failure) -> Failure {
        let Fault::BadInput(message) = &failure.fault else { return failure.fault.clone().into() };
        let message = message.trim_start_matches(&format!("{}.0", self.kind)).trim_start_matches(['.', ':', ' ']);
        Failure::bad_input(message.replace("The key ", "The field "))
    }

    fn page(&self, fields: &Fields, failure: Option<&Failure>, glance: &mut Glance) -> Result<Page, Failure> {
        let heading = self.name.as_ref().map_or_else(
            || format!("New: {}", title(self.kind)),
            |_| format!("Edit {}", fields.get("/name").unwrap_or_default()),
        );
        let library = json!(*glance.canon()?.library);
        let body = html! {
            form class={ "editor " (self.kind) } method="post" action="edit" data-grows {
                button.unseen tabindex="-1" aria-hidden="true" { "Save" }
                h1 { (heading) }
                div #refused { @if let Some(failure) = failure { (outcome::reasons(&self.in_the_form(failure), glance.viewer())) } }
                div #kept {
                    (once())
                    @for name in ["kind", "name", "was", "waive"] { @for value in fields.all(name) { input type="hidden" name=(name) value=(value); } }
                    @for list in LISTS.into_iter().filter(|list| self.shape.draws_on(list)) {
                        datalist id=(list) { @for entry in library[list].as_array().into_iter().flatten() { option value=[entry["name"].as_str()] {} } }
                    }
                }
                div.panel { (self.shape.draw("", "", "", fields)) }
                footer {
                    button.unscripted name="more" value="rows" { "More rows" }
                    @if let Some(name) = &self.name {
                        a.button href=(form_link(["remove", name.as_str()].into_iter().chain((!self.is_sheet).then_some("--from-library")))) data-pop { "Remove…" }
                    }
                    button #save .primary { "Save" }
                }
            }
        };
        Ok(Page { status: failure.map_or(200, Failure::http_status), ..Page::new("setup", heading, body) })
    }
}

pub async fn show(guest: Guest, mut fields: Fields) -> Response {
    guest
        .page(move |glance| {
            glance.viewer().permit_gm()?;
            let subject = Subject::of(&fields)?;
            subject.shape.fill("", &subject.stored(glance)?, &mut fields);
            fields.push("was", json!(subject.shape.read("", &fields)));
            subject.page(&fields, None, glance)
        })
        .await
}

pub async fn submit(guest: Guest, fields: Fields) -> Response {
    let (viewer, sent) = (guest.seat.viewer.clone(), fields.clone());
    let save = move |table: &mut thaum_table::Table| {
        viewer.permit_gm()?;
        let (subject, name) = (Subject::of(&sent)?, sent.get("/name").unwrap_or_default());
        subject.command(&sent)?.map_or(Ok(()), |command| setup::save(&sent, &command, &viewer, table))?;
        Ok(if subject.is_sheet { link("sheet", [("name", name)]) } else { link("library", [("search", name)]) })
    };
    let failure = match fields.get("more") {
        Some(_) => None,
        None => match guest.app.write(save).await {
            Ok(place) => return guest.go(&place),
            Err(failure) => Some(failure),
        },
    };
    guest
        .page(move |glance| {
            glance.viewer().permit_gm().and_then(|()| Subject::of(&fields)?.page(&fields, failure.as_ref(), glance))
        })
        .await
}
