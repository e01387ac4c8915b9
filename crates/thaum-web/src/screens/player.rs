//! A player's home page: her sheet, and who else is at the table.

use maud::{Markup, html};
use thaum_core::Name;
use thaum_table::{Failure, Snapshot, reply::SheetView};

use crate::pages::{begun, card, log, sheet};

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
