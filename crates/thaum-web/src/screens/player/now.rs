//! Now: what a player needs while the others wait.

use maud::{Markup, html};
use thaum_core::{Name, sheet::card::Role};
use thaum_table::{Failure, Snapshot, reply::SheetView};

use super::drawn_by_system;
use crate::{
    pages::{actions, begun, card, fight, layout::Page, log},
    screens::gm::calls,
};

pub fn home(name: &Name, snapshot: &mut Snapshot) -> Result<Page, Failure> {
    Ok(Page::new("./", name, html! { div.phone { @for region in regions(name, snapshot)? { (region) } } }))
}

pub fn regions(name: &Name, snapshot: &mut Snapshot) -> Result<Vec<Markup>, Failure> {
    let (own, others): (Vec<_>, Vec<_>) = snapshot.status()?.sheets.into_values().partition(|view| view.name == *name);
    let mut regions = Vec::new();
    for sheet in &own {
        regions.push(now(sheet, snapshot)?);
    }
    regions.push(company(&others, snapshot));
    regions.push(log::recent(snapshot)?);
    Ok(regions)
}

/// Whether the viewer is a player, and it is her go in a fight.
fn is_her_go(snapshot: &mut Snapshot) -> Result<bool, Failure> {
    let Some(player) = snapshot.viewer().player().cloned() else { return Ok(false) };
    Ok(snapshot.fight()?.is_some_and(|fight| fight.current == Some(player)))
}

fn now(sheet: &SheetView, snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    Ok(html! {
        div #now class={ "stack " (sheet.kind.id()) } data-your-go[is_her_go(snapshot)?] {
            section #vitals .panel {
                header.who { h1 { (sheet.name) } @if let Some(card) = sheet.card() { p { (card.subtitle) } } }
                (card::pools(sheet, snapshot))
            }
            (fight::strip(snapshot)?)
            (waiting(sheet, snapshot)?)
            div #middle .stack {
                @if let Some(middle) = drawn_by_system(|part| part.now, sheet, snapshot)? {
                    (middle)
                } @else {
                    (actions::shortcuts(sheet, snapshot)?)
                    (card::panels(sheet, &[Role::Ongoing, Role::Repertoire], snapshot))
                }
            }
        }
    })
}

/// The action that she has begun, the GM's calls, and each open choice.
fn waiting(sheet: &SheetView, snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    let items = html! {
        (calls::waiting(snapshot)?)
        @for row in sheet.card().into_iter().flat_map(|card| card.open_choices()) { (card::choice(sheet.id, row)) }
    };
    Ok(html! {
        (begun::region(snapshot)?)
        section #waiting .panel.ongoing hidden[items.0.is_empty()] { h2 { "Waiting for you" } ul.rows { (items) } }
    })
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
