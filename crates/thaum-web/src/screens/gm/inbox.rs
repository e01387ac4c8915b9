//! All that waits for the GM.

use maud::{Markup, html};
use thaum_table::{
    Failure, Snapshot,
    grammar::Flags,
    reply::{OpenSuggestion, SheetView},
};

use super::{SystemPart, calls};
use crate::{
    forms::{
        Button,
        action::{add_flags, inputs_of},
    },
    pages::begun,
    screens::making,
};

/// A list for each sort of thing that waits. It is empty if nothing does.
pub fn items(sheets: &[SheetView], snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    let suggestions = html! { @for open in &snapshot.suggestions()? { (suggestion(open, sheets)) } };
    let on_sheets = html! {
        @for sheet in sheets { @for part in SystemPart::all() { @for item in (part.inbox)(sheet) { (item) } } }
    };
    let called = html! {
        @for sheet in sheets.iter().filter(|sheet| sheet.kind.is_played()) { (calls::unanswered(sheet, snapshot)?) }
    };
    let lists = [
        ("admissions", "To admit", making::admissions(snapshot)?),
        ("suggestions", "Was it hubris?", suggestions),
        ("to-settle", "To settle", on_sheets),
        ("begun", "Begun", begun::items(snapshot)?),
        ("called", "Rolls called for", called),
    ];
    Ok(html! {
        @for (id, title, items) in lists {
            @if !items.0.is_empty() { div id=(id) { h3 { (title) } ul.rows { (items) } } }
        }
    })
}

pub fn panel(items: &Markup) -> Markup {
    html! {
        section #inbox .panel.ongoing[!items.0.is_empty()] {
            h2 { "Inbox" }
            @if items.0.is_empty() { p.hint { "Nothing waits for you." } } @else { (items) }
        }
    }
}

fn suggestion(open: &OpenSuggestion, sheets: &[SheetView]) -> Markup {
    let actor = sheets.iter().find(|sheet| sheet.name == open.sheet).map(|sheet| sheet.id);
    let done_with = open.action.as_ref().and_then(|draft| SystemPart::all().find_map(|part| (part.done_with)(draft)));
    let taking_up = |draft| {
        let mut inputs = inputs_of(draft, actor);
        add_flags(&Flags { secret: open.secret, ..Flags::default() }, &mut inputs);
        inputs.link("act")
    };
    html! {
        li.thing id={ "suggestion-" (open.id) } {
            span.label {
                (open.sheet) @if let Some(entry) = done_with { ", with " (entry) }
                @if open.secret { " " span.tag { "secret" } }
            }
            p { (open.description) }
            small.remark { (open.occasion) }
            span.offers {
                @if let Some(draft) = &open.action { a.button href=(taking_up(draft)) data-pop { "Take up" } }
                (Button::DismissSuggestion(open.id.clone()).draw("Dismiss"))
            }
        }
    }
}
