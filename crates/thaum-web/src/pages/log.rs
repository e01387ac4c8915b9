//! The history, the newest first.

use axum::response::Response;
use maud::{Markup, html};
use thaum_table::{grammar::LogArgs, reply::LogEntry};

use super::{act::quick, dice, downloads, layout::Page, rules::rule_link};
use crate::{forms::Fields, guest::Guest};

const PER_PAGE: usize = 50;

pub fn entries(entries: &[LogEntry]) -> Markup {
    html! {
        @if entries.is_empty() { p.hint { "Nothing has happened yet." } }
        ol.log { @for entry in entries.iter().rev() {
            li id={ "entry-" (entry.entry) } .undone[entry.undone] {
                small.number { (entry.entry) }
                div {
                    @if entry.can_undo { (quick("Undo", ["undo", &entry.entry.to_string()])) }
                    p { span.text { (entry.text) } @for (mark, rule) in entry.marks() { " " span.tag { @match rule { Some(rule) => (rule_link(rule, &mark)), None => (mark) } } } }
                    @if !entry.rolls.is_empty() { details.thrown { summary { "Dice" } (dice::rolls(&entry.rolls)) } }
                }
            }
        } }
    }
}

pub async fn show(guest: Guest, query: Fields) -> Response {
    let before = query.get("before").and_then(|entry| entry.parse().ok());
    guest
        .page(move |glance| {
            let log = glance.log(&LogArgs { last: Some(PER_PAGE), before, ..LogArgs::default() })?;
            let body = html! {
                div.narrow {
                    header.who { h1 { "The log" } (downloads::button("Save a recap", ["recap"])) }
                    @if log.is_empty() { (entries(&log)) }
                    @for day in log.chunk_by(|a, b| a.clock.day == b.clock.day).rev() {
                        section.panel { h2 { "Day " (day[0].clock.day) } (entries(day)) }
                    }
                    @if log.len() == PER_PAGE { a.button href={ "log?before=" (log[0].entry) } { "Earlier" } }
                }
            };
            Ok(Page::new("log", "The log", body).following())
        })
        .await
}
