//! Making a character, and editing a sheet or an entry of the library.

pub mod editor;
pub mod steps;

mod flaws;
mod guest;
mod invitation;
mod make;

use std::sync::Arc;

use axum::{Router, routing::get};
use thaum_core::{SheetKind, library::ShelfType, schema};

pub use invitation::admissions;

use super::SYSTEM_SCREENS;
use crate::{
    forms::{Shape, document::Wording},
    server::{App, Route},
};

/// The field that holds a kind of sheet, or a list of the library.
const KIND: &str = "kind";
/// Every sheet and every entry has a name, under this key.
const NAME: &str = "name";
/// The input that holds it.
const WRITTEN_NAME: &str = "/name";

/// How what every sheet has is put to people.
const WORDINGS: &[Wording] = &[
    Wording::new("hidden", "Hidden", "Players see nothing of this sheet."),
    Wording::new("open", "Open to players’ odds", "Their odds and advice may use its real numbers."),
    Wording::new("counters", "Counters", "Numbers that your table keeps, such as ammunition."),
    Wording::new("counter_max", "Counters’ maximums", "A counter that has one is drawn as a pool."),
    Wording::new("extra", "Anything else", "It is shown with the notes."),
];

/// What a system adds to the making of a character.
pub struct SystemPart {
    pub recipe: steps::Recipe,
    /// How its sheets and the entries of its lists are put to people.
    pub wordings: &'static [Wording],
}

pub fn routes() -> Vec<Route> {
    vec![
        ("edit", get(editor::show).post(editor::submit)),
        ("invite", get(invitation::show).post(invitation::submit)),
        ("make", get(make::show).post(make::submit)),
    ]
}

/// The pages of someone who has no seat yet.
pub fn unseated_routes() -> Router<Arc<App>> {
    Router::new()
        .route("/invite/{token}", get(guest::welcome).post(guest::begin))
        .route(guest::PAGE, get(guest::show).post(guest::submit))
}

fn worded(mut shape: Shape, name: &str) -> Shape {
    let systems = SYSTEM_SCREENS.iter().flat_map(|screens| screens.making.wordings);
    let wordings: Vec<Wording> = systems.chain(WORDINGS).copied().collect();
    shape.reword(&format!("/{name}"), &wordings);
    shape
}

fn sheet_shape(kind: SheetKind) -> Shape {
    worded(Shape::of_sheet(&schema::sheet(kind)), kind.id())
}

fn entry_shape(shelf: ShelfType) -> Shape {
    worded(Shape::of(&schema::library_entry(shelf)), shelf.list())
}
