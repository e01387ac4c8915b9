//! One whole sheet.

use axum::response::Response;
use maud::{Markup, html};
use thaum_core::sheet::card::Role;
use thaum_table::{
    Failure, Snapshot,
    reply::{SheetView, WholeSheet},
};

use super::{actions, card, downloads::Download, layout::Page};
use crate::{
    forms::{Button, Fields, sheet_link},
    screens::player::{drawn_by_system, notes},
    server::PageSession,
};

pub const PAGE: &str = "sheet";

/// The sheet that `query` asks for, or else a player's own.
pub fn asked_for(query: &Fields, snapshot: &mut Snapshot) -> Result<SheetView, Failure> {
    match (query.sheet(snapshot)?, snapshot.viewer().player().cloned()) {
        (Some(sheet), _) => Ok(sheet),
        (None, Some(own)) => snapshot.sheet(&own),
        (None, None) => Err(Failure::bad_input("Pick a sheet at the table.")),
    }
}

pub async fn show(session: PageSession, query: Fields) -> Response {
    session.page(move |snapshot| page(&asked_for(&query, snapshot)?, snapshot)).await
}

pub fn page(sheet: &SheetView, snapshot: &mut Snapshot) -> Result<Page, Failure> {
    let body = match &sheet.whole {
        Some(whole) => draw(sheet, whole, snapshot)?,
        None => html! { h1 { (sheet.name) } (card::panels(sheet, &[Role::Vital, Role::Ongoing], snapshot)) },
    };
    let tab = if snapshot.viewer().player() == Some(&sheet.name) { PAGE } else { "./" };
    Ok(Page::new(tab, &sheet.name, body).following())
}

fn draw(sheet: &SheetView, whole: &WholeSheet, snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    let is_gm = snapshot.viewer().permit_gm().is_ok();
    let traits = drawn_by_system(|part| part.sheet, sheet, snapshot)?;
    Ok(html! {
        div class={ "paper stack " (sheet.kind.id()) } {
            section #now .panel {
                header.who {
                    h1 { (sheet.name) }
                    p { (whole.card.subtitle) }
                    @if is_gm { (keeping(sheet, whole, snapshot)?) }
                }
                (card::pools(sheet, snapshot))
            }
            @if snapshot.viewer().player() != Some(&sheet.name) {
                (actions::shortcuts(sheet, snapshot)?)
                div.shelves { (card::panels(sheet, &[Role::Ongoing], snapshot)) }
            }
            div #traits .stack {
                @if let Some(traits) = traits {
                    (traits)
                } @else {
                    @for section in card::own_sections(sheet.id, &[Role::Repertoire, Role::Traits, Role::Reference], snapshot)? {
                        (card::panel(sheet.id, &section, snapshot))
                    }
                }
            }
            (notes::panel(sheet, snapshot)?)
            p.offers { button.scripted type="button" data-print { "Print" } }
        }
        @if is_gm { section.gm-only { (actions::grid(sheet, snapshot)?) } }
    })
}

fn keeping(sheet: &SheetView, whole: &WholeSheet, snapshot: &Snapshot) -> Result<Markup, Failure> {
    let is_open = snapshot.whole_sheet(sheet.id)?.margin.open;
    Ok(html! {
        span.offers {
            a.button href=(sheet_link("edit", sheet.id)) { "Edit" }
            (Download::Sheet(sheet.id).button("Save as a file"))
            @if whole.is_hidden {
                (Button::Reveal(sheet.id).draw("Reveal"))
                (Button::RevealWithPast(sheet.id).draw("Reveal with the past"))
                span.tag { "hidden from players" }
            } @else {
                (Button::Hide(sheet.id).draw("Hide"))
            }
            @if is_open { span.tag { "open to players’ odds" } }
        }
    })
}
