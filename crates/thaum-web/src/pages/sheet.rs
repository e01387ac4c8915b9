//! One whole sheet.

use axum::response::Response;
use maud::{Markup, html};
use thaum_core::sheet::card::Role;
use thaum_table::{
    Failure, Snapshot,
    reply::{SheetView, WholeSheet},
};

use super::{actions, card, downloads::Download, fight, layout::Page};
use crate::{
    forms::{Button, Fields, sheet_link},
    screens::player::drawn_by_system,
    server::PageSession,
};

/// The sheet that `query` asks for, or else a player's own.
pub fn asked_for(query: &Fields, snapshot: &mut Snapshot) -> Result<SheetView, Failure> {
    match (query.sheet(snapshot)?, snapshot.viewer().player().cloned()) {
        (Some(sheet), _) => Ok(sheet),
        (None, Some(own)) => snapshot.sheet(&own),
        (None, None) => Err(Failure::bad_input("Pick a sheet at the table.")),
    }
}

pub async fn show(session: PageSession, query: Fields) -> Response {
    session
        .page(move |snapshot| {
            let sheet = asked_for(&query, snapshot)?;
            let body = html! {
                div.sheet.visited { div { (now(&sheet, snapshot)?) } div { (traits(&sheet, snapshot)?) } }
                @if snapshot.viewer().permit_gm().is_ok() { section.gm-only { (actions::grid(&sheet, snapshot)?) } }
            };
            Ok(Page::new("./", &sheet.name, body).following())
        })
        .await
}

/// What she needs mid-fight.
pub fn now(sheet: &SheetView, snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    let Some(whole) = &sheet.whole else {
        return Ok(html! { h1 { (sheet.name) } (card::panels(sheet, &[Role::Vital, Role::Ongoing], snapshot)) });
    };
    Ok(html! {
        div #now class={ "stack " (sheet.kind.id()) } {
            header.who {
                div { h1 { (sheet.name) } p { (whole.card.subtitle) } }
                @if snapshot.viewer().permit_gm().is_ok() { (keeping(sheet, whole)) }
            }
            (card::panels(sheet, &[Role::Vital], snapshot))
            (fight::panel(snapshot)?)
            @if let Some(middle) = drawn_by_system(|part| part.now, sheet, snapshot)? {
                (middle)
            } @else {
                (actions::shortcuts(sheet, snapshot)?)
                (card::panels(sheet, &[Role::Ongoing, Role::Repertoire], snapshot))
            }
        }
    })
}

/// The rest of the sheet.
pub fn traits(sheet: &SheetView, snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    let drawn = drawn_by_system(|part| part.sheet, sheet, snapshot)?;
    let drawn = drawn.unwrap_or_else(|| card::panels(sheet, &[Role::Traits, Role::Reference], snapshot));
    Ok(html! { div #traits class={ "stack " (sheet.kind.id()) } { (drawn) } })
}

fn keeping(sheet: &SheetView, whole: &WholeSheet) -> Markup {
    html! {
        span.offers {
            a.button href=(sheet_link("edit", sheet.id)) { "Edit" }
            (Download::Sheet(sheet.id).button("Save as TOML"))
            @if whole.is_hidden {
                (Button::Reveal(sheet.id).draw("Reveal"))
                (Button::RevealWithPast(sheet.id).draw("Reveal with the past"))
            } @else {
                (Button::Hide(sheet.id).draw("Hide"))
            }
        }
    }
}
