//! A player's home page: her sheet, and who else is at the table.

use axum::routing::get;
use maud::{Markup, html};
use thaum_core::{Name, SheetKind};
use thaum_table::{Failure, Snapshot, reply::SheetView};

use super::{ActionScreen, SYSTEM_SCREENS};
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
pub struct SystemPart {
    /// The middle of Now, under the pools, the fight and what waits for her.
    pub now: SheetScreen,
    /// The sheet, under its name and pools. The GM sees the same.
    pub sheet: SheetScreen,
    /// Up to two tabs of its own, which stand between Now and Sheet.
    pub tabs: fn(SheetKind) -> Vec<Tab>,
}

/// Draws part of a screen about a sheet, or gives `None` for a sheet of another kind.
pub type SheetScreen = fn(&SheetView, &mut Snapshot) -> Result<Option<Markup>, Failure>;

impl SystemPart {
    pub const PLAIN: Self = Self { now: |_, _| Ok(None), sheet: |_, _| Ok(None), tabs: |_| Vec::new() };
}

/// The part that the system of `sheet` draws by hand, if it does.
pub fn drawn_by_system(
    screen: fn(&SystemPart) -> SheetScreen,
    sheet: &SheetView,
    snapshot: &mut Snapshot,
) -> Result<Option<Markup>, Failure> {
    for system in SYSTEM_SCREENS {
        if let Some(drawn) = screen(&system.player)(sheet, snapshot)? {
            return Ok(Some(drawn));
        }
    }
    Ok(None)
}

pub fn routes() -> Vec<Route> {
    vec![("sheet", get(sheet::show)), ("actions", get(actions::show))]
}

pub fn tabs(name: &Name, snapshot: &mut Snapshot) -> Result<Vec<Tab>, Failure> {
    let sheet = Tab { page: "./", title: "Sheet", icon: "M6 3h12v18H6zM9 8h6M9 12h6M9 16h3" };
    let act = Tab { page: "actions", title: "Act", icon: "M13 2 5 14h6l-1 8 8-12h-6z" };
    let kind = snapshot.sheet(name)?.kind;
    let mut tabs = vec![sheet];
    tabs.extend(SYSTEM_SCREENS.iter().flat_map(|system| (system.player.tabs)(kind)));
    tabs.extend([act, Tab::LIBRARY, Tab::LOG, Tab::RULES]);
    Ok(tabs)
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
            regions.push(sheet::traits(&view, snapshot)?);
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
