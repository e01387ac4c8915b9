//! The history, the newest first.

use axum::response::Response;
use maud::{Markup, html};
use thaum_core::SheetId;
use thaum_table::{Failure, Snapshot, grammar::LogArgs, reply::LogEntry};

use super::{
    act::dice,
    layout::Page,
    rules::{rule_link, rule_title},
};
use crate::{
    forms::{Button, Fields},
    server::PageSession,
};

const PER_PAGE: usize = 50;
/// The input that holds the entry that a page ends before.
const BEFORE: &str = "before";
/// How many entries a home page shows.
const RECENT: usize = 8;

/// The latest entries, as a live region.
pub fn recent(snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    let recent = snapshot.log(&LogArgs { last: Some(RECENT), ..LogArgs::default() })?;
    Ok(html! {
        section #recent .panel { h2 { "Lately" } (entries(&recent, |_| html! {})) a.more href="log" { "The whole log" } }
    })
}

/// What a reader should know about an entry, in a word or two each.
fn marks(entry: &LogEntry) -> Markup {
    html! {
        @for (mark, rule) in entry.marks() {
            " " span.tag { @match rule { Some(rule) => (rule_link(&rule, &format!("waived: {}", rule_title(&rule)))), None => (mark) } }
        }
    }
}

/// `more` draws what goes under an entry.
fn entries(entries: &[LogEntry], more: impl Fn(&LogEntry) -> Markup) -> Markup {
    html! {
        @if entries.is_empty() { p.hint { "Nothing has happened yet." } }
        ol.log {
            @for entry in entries.iter().rev() {
                li id={ "entry-" (entry.entry) } .undone[entry.undone] {
                    small.number { (entry.entry) }
                    div {
                        @if entry.can_undo_now() { (Button::Undo(Some(entry.entry)).draw("Undo")) }
                        p { span.text { (entry.text) } (marks(entry)) }
                        @if !entry.rolls.is_empty() { details.thrown { summary { "Dice" } (dice::rolls(&entry.rolls)) } }
                        (more(entry))
                    }
                }
            }
        }
    }
}

/// What the GM can do about an entry besides a plain Undo.
fn gms_offers(entry: &LogEntry) -> Markup {
    html! {
        span.study-offers {
            @if entry.is_in_force() && !entry.can_undo_now() {
                a href=(Button::UndoBack { to: entry.entry, seen: entry.entry }.confirming_link()) data-pop { "Undo back to here…" }
            }
            @if entry.can_publish { (Button::Publish(entry.entry).draw("Make public")) }
            @if entry.can_conceal { (Button::Conceal(entry.entry).draw("Make secret")) }
        }
    }
}

/// The menu of the sheets that the viewer knows of, the players' characters first.
fn filter(about: Option<SheetId>, snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    let mut sheets: Vec<_> = snapshot.status()?.sheets.into_values().collect();
    sheets.sort_by_key(|sheet| !sheet.kind.is_played());
    Ok(html! {
        form #about .study-filter action="log" data-redraw="log" {
            select name=(Fields::SHEET) aria-label="Whose entries" {
                option value="" { "Everyone" }
                @for sheet in sheets { option value=(sheet.id) selected[about == Some(sheet.id)] { (sheet.name) } }
            }
            button.unscripted { "Show" }
        }
    })
}

pub async fn show(session: PageSession, mut query: Fields) -> Response {
    let before = query.pop(BEFORE).and_then(|entry| entry.parse().ok());
    session
        .page(move |snapshot| {
            let (id, about) = query.sheet(snapshot)?.map(|sheet| (sheet.id, sheet.name)).unzip();
            // One more than is shown tells whether there are earlier ones.
            let mut log = snapshot.log(&LogArgs { last: Some(PER_PAGE + 1), before, about, ..LogArgs::default() })?;
            let mut earlier = query.clone();
            if log.len() > PER_PAGE {
                log.remove(0);
                earlier.push(BEFORE, log[0].entry);
            }
            let is_gm = snapshot.viewer().permit_gm().is_ok();
            let offers = |entry: &LogEntry| html! { @if is_gm { (gms_offers(entry)) } };
            let body = html! {
                div.narrow {
                    header.who { h1 { "The log" } a.button href="recap" { "Recaps" } }
                    (filter(id, snapshot)?)
                    @if log.is_empty() { (entries(&log, offers)) }
                    @for day in log.chunk_by(|a, b| a.clock.day == b.clock.day).rev() {
                        section.panel { h2 { "Day " (day[0].clock.day) } (entries(day, offers)) }
                    }
                    div.offers {
                        @if earlier.has(BEFORE) { a.button href=(earlier.link("log")) { "Earlier" } }
                        @if before.is_some() { a.button href=(query.link("log")) { "The latest" } }
                    }
                }
            };
            Ok(Page::new("log", "The log", body).following())
        })
        .await
}
