//! A card for each sheet. All cards are of one size, so nothing that happens on one moves another.

use maud::{Markup, html};
use thaum_core::{
    Draft,
    sheet::card::{Mark, Role, Row},
};
use thaum_table::{Failure, Snapshot, reply::SheetView};

use super::{SystemPart, is_hidden};
use crate::{
    forms::{Button, action::form_link, sheet_link},
    pages::card,
};

pub fn region(sheets: &[SheetView], snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    let has_card = |sheet: &&SheetView| !SystemPart::all().any(|part| part.shown_apart.contains(&sheet.kind));
    let (characters, others): (Vec<_>, Vec<_>) =
        sheets.iter().filter(has_card).partition(|sheet| sheet.kind.is_played());
    Ok(html! {
        div #party .stack {
            @if characters.is_empty() { (first_steps(snapshot.canon()?.library.size() > 0)) }
            @for (title, sheets) in [("Characters", characters), ("Foes, folk and places", others)] {
                @if !sheets.is_empty() {
                    h2 { (title) }
                    div.gm-cards { @for sheet in sheets { (card(sheet, snapshot)) } }
                }
            }
        }
    })
}

fn first_steps(has_library: bool) -> Markup {
    html! {
        section.panel.gm-first {
            h2 { "An empty table" }
            ol {
                li {
                    p { b { (if has_library { "The library is stocked" } else { "Stock the library" }) } small { "Spells, powers, weapons and foes to begin with. You can change them all." } }
                    @if has_library { a.button href="library" { "See the library" } } @else { a.button href="starter" data-pop { "Add the starter library" } }
                }
                li {
                    p { b { "Invite your players" } small { "Each makes a character on her own phone, and you admit her." } }
                    a.button.primary href="invite" { "Invite players" }
                }
                li {
                    p { b { "Or make one yourself" } small { "In the same steps, for a player or for the story." } }
                    a.button href="make" { "Make a character" }
                }
            }
            a.more href="setup" { "Set up from files that you have" }
        }
    }
}

fn card(sheet: &SheetView, snapshot: &mut Snapshot) -> Markup {
    html! {
        article id={ "sheet-" (sheet.name.key()) } class={ "panel gm-card " (sheet.kind.id()) } data-hidden[is_hidden(sheet)] {
            header {
                div {
                    h3 { a href=(sheet_link("sheet", sheet.id)) { (sheet.name) } }
                    small { @if is_hidden(sheet) { b { "Hidden" } " · " } @if let Some(card) = sheet.card() { (card.subtitle) } }
                }
                (hide_or_reveal(sheet))
            }
            div.gm-card-body tabindex="0" role="group" aria-label={ "How " (sheet.name) " stands" } { (standing(sheet, snapshot)) }
            (shortcuts(sheet))
        }
    }
}

/// Her pools and Health, her other figures in a line, and then what is going on with her.
fn standing(sheet: &SheetView, snapshot: &mut Snapshot) -> Markup {
    let sections = |role| sheet.card().into_iter().flat_map(|card| &card.sections).filter(move |it| it.role == role);
    let is_a_gauge = |row: &&Row| matches!(row.mark, Mark::Pool { .. } | Mark::Health(_)) || !row.offers.is_empty();
    let (gauges, figures): (Vec<&Row>, Vec<&Row>) = sections(Role::Vital).flat_map(|it| &it.rows).partition(is_a_gauge);
    html! {
        ul.rows { @for &gauge in &gauges { (card::row(sheet.id, &gauge.clone().remark(""), snapshot)) } }
        p.gm-figures { @for figure in figures { span title=(figure.remark) { (figure.label) " " b { (figure.mark.words()) } } " " } }
        @for section in sections(Role::Ongoing) {
            h4 { (section.title) }
            ul.rows { @for row in &section.rows { (card::row(sheet.id, row, snapshot)) } }
        }
    }
}

pub fn hide_or_reveal(sheet: &SheetView) -> Markup {
    if is_hidden(sheet) { Button::Reveal(sheet.id).draw("Reveal") } else { Button::Hide(sheet.id).draw("Hide") }
}

fn shortcuts(sheet: &SheetView) -> Markup {
    html! {
        footer {
            @for &action in sheet.kind.gm_shortcuts() {
                a.button href=(form_link(&Draft::new(action), Some(sheet.id))) data-pop
                    aria-label={ (action.title()) ": " (sheet.name) } { (action.title()) }
            }
            @if sheet.kind.is_played() || !sheet.kind.gm_shortcuts().is_empty() {
                a.button href=(sheet_link("actions", sheet.id)) data-pop aria-label={ "More: " (sheet.name) } { "More…" }
            }
            a.button href=(sheet_link("edit", sheet.id)) aria-label={ "Edit: " (sheet.name) } { "Edit" }
        }
    }
}
