//! The history, the newest first.

use axum::response::Response;
use maud::{Markup, html};
use thaum_table::{Failure, Snapshot, grammar::LogArgs, reply::LogEntry};

use super::{act::dice, downloads::Download, layout::Page, rules::rule_link};
use crate::{
    forms::{Button, Fields},
    server::PageSession,
};

const PER_PAGE: usize = 50;
/// How many entries a home page shows.
const RECENT: usize = 8;

/// The latest entries, as a live region.
pub fn recent(snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    let recent = snapshot.log(&LogArgs { last: Some(RECENT), ..LogArgs::default() })?;
    Ok(html! {
        section #recent .panel { h2 { "Lately" } (entries(&recent, |_| html! {})) a.more href="log" { "The whole log" } }
    })
}

/// `more` draws what goes under an entry.
fn entries(entries: &[LogEntry], more: fn(&LogEntry) -> Markup) -> Markup {
    html! {
        @if entries.is_empty() { p.hint { "Nothing has happened yet." } }
        ol.log {
            @for entry in entries.iter().rev() {
                li id={ "entry-" (entry.entry) } .undone[entry.undone] {
                    small.number { (entry.entry) }
                    div {
                        @if entry.can_undo { (Button::Undo(Some(entry.entry)).draw("Undo")) }
                        p {
                            span.text { (entry.text) }
                            @for (mark, rule) in entry.marks() {
                                " " span.tag { @match rule { Some(rule) => (rule_link(&rule, &mark)), None => (mark) } }
                            }
                        }
                        @if !entry.rolls.is_empty() { details.thrown { summary { "Dice" } (dice::rolls(&entry.rolls)) } }
                        (more(entry))
                    }
                }
            }
        }
    }
}

/// The GM's buttons that change who is told of an entry.
fn audience(entry: &LogEntry) -> Markup {
    html! {
        @if entry.can_publish || entry.can_conceal {
            span.audience {
                @if entry.can_publish { (Button::Publish(entry.entry).draw("Make public")) }
                @if entry.can_conceal { (Button::Conceal(entry.entry).draw("Make secret")) }
            }
        }
    }
}

pub async fn show(session: PageSession, query: Fields) -> Response {
    let before = query.get("before").and_then(|entry| entry.parse().ok());
    session
        .page(move |snapshot| {
            let log = snapshot.log(&LogArgs { last: Some(PER_PAGE), before, ..LogArgs::default() })?;
            let body = html! {
                div.narrow {
                    header.who {
                        h1 { "The log" }
                        span.offers {
                            (Download::Recap.button("Save a recap"))
                            @if snapshot.viewer().permit_gm().is_ok() { (Download::RecapWithSecrets.button("With the secrets")) }
                        }
                    }
                    @if log.is_empty() { (entries(&log, audience)) }
                    @for day in log.chunk_by(|a, b| a.clock.day == b.clock.day).rev() {
                        section.panel { h2 { "Day " (day[0].clock.day) } (entries(day, audience)) }
                    }
                    @if log.len() == PER_PAGE { a.button href={ "log?before=" (log[0].entry) } { "Earlier" } }
                }
            };
            Ok(Page::new("log", "The log", body).following())
        })
        .await
}
