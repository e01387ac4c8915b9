//! A player's home page: her sheet, and who else is at the table.

use axum::routing::get;
use maud::{Markup, html};
use thaum_core::Name;
use thaum_table::{Failure, Snapshot, reply::SheetView};

use super::ActionScreen;
use crate::{
    pages::{
        actions, begun, card,
        layout::{Page, Tab},
        log, sheet,
    },
    server::Route,
};

pub const ACTION_SCREENS: &[ActionScreen] = &[];

/// What a system adds to a player's screens.
pub struct SystemPart {}

impl SystemPart {
    pub const PLAIN: Self = Self {};
}

pub fn routes() -> Vec<Route> {
    vec![("sheet", get(sheet::show)), ("actions", get(actions::show))]
}

pub fn tabs(_name: &Name, _snapshot: &mut Snapshot) -> Result<Vec<Tab>, Failure> {
    let sheet = Tab { page: "./", title: "Sheet", icon: "M6 3h12v18H6zM9 8h6M9 12h6M9 16h3" };
    let act = Tab { page: "actions", title: "Act", icon: "M13 2 5 14h6l-1 8 8-12h-6z" };
    Ok(vec![sheet, act, Tab::LIBRARY, Tab::LOG, Tab::RULES])
}

pub fn home(name: &Name, snapshot: &mut Snapshot) -> Result<Page, Failure> {
    Ok(Page::new("./", name, html! { div.sheet { @for region in regions(name, snapshot)? { (region) } } }))
}

pub fn regions(name: &Name, snapshot: &mut Snapshot) -> Result<Vec<Markup>, Failure> {
    let mut regions = vec![begun::region(snapshot)?];
    let mut others = Vec::new();
    for view in snapshot.status()?.sheets.into_values() {
        if view.name == *name {
            regions.push(sheet::now(&view, snapshot)?);
            regions.push(sheet::traits(&view, snapshot));
        } else {
            others.push(view);
        }
    }
    regions.push(company(&others, snapshot));
    regions.push(log::recent(snapshot)?);
    Ok(regions)
}

/// The sheets of which she sees all or some, and the names of the rest.
fn company(others: &[SheetView], snapshot: &mut Snapshot) -> Markup {
    let names: Vec<_> = others.iter().filter(|sheet| sheet.card().is_none()).map(|sheet| sheet.name.as_str()).collect();
    html! {
        div #company .stack {
            @for sheet in others {
                @if let Some(seen) = sheet.card() {
                    section class={ "panel " (sheet.kind.id()) } {
                        h2 { (sheet.name) " · " (seen.subtitle) }
                        (card::summary(sheet, snapshot))
                    }
                }
            }
            @if !names.is_empty() { section.panel { h2 { "Also at the table" } p { (names.join(", ")) } } }
        }
    }
}
