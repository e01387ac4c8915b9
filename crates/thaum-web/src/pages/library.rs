//! The spells and powers, marked for the reader.

use axum::response::Response;
use maud::{Markup, html};
use thaum_rules::{
    Name, Word,
    catalogue::{Listing, Shelf},
};
use thaum_table::{Command, Reply, grammar::LibraryArgs};

use super::{downloads, layout::Page};
use crate::{
    forms::{Fields, action::form_link, link},
    guest::Guest,
};

/// A deeper branch is drawn at this depth.
const DEEPEST: usize = 4;

pub fn search(page: &str, what: &str, words: &str) -> Markup {
    html! {
        form.search action=(page) role="search" {
            input type="search" name="search" value=(words) aria-label=(what) placeholder=(what);
            button { "Search" }
        }
    }
}

fn listing(shelf: &Shelf, listing: &Listing, reader: Option<&Name>) -> Markup {
    let name = listing.name.as_str();
    let offer = listing.standing.and_then(|standing| shelf.offer(standing)).zip(reader);
    let is_part = shelf.list == "powers" && listing.depth > 0;
    html! {
        li class={ "thing depth-" (listing.depth.min(DEEPEST)) } {
            span.label { (name) @if let Some(standing) = listing.standing { " " span class={ "tag " (standing.id()) } { (standing) } } }
            div.remark {
                small { (listing.facts) }
                p { (listing.description) }
                @for detail in &listing.details { small.detail { (detail) } }
            }
            span.offers {
                @if let Some(((label, before, after), reader)) = offer.filter(|((label, ..), _)| !is_part || *label == "Cast") {
                    a.button href=(form_link([&before[..], &[reader.key()], after, &[name]].concat())) data-pop aria-label={ (label) ": " (name) } { (label) }
                }
                @if reader.is_none() && !is_part {
                    a.button href=(link("edit", [("kind", shelf.list), ("name", name)])) aria-label={ "Edit: " (name) } { "Edit" }
                }
            }
        }
    }
}

pub async fn show(guest: Guest, query: Fields) -> Response {
    guest
        .page(move |glance| {
            let (words, reader) = (query.get("search").unwrap_or_default(), glance.viewer().player().cloned());
            let library = glance.ask(&Command::Library(LibraryArgs { search: vec![words.into()], reader: reader.clone(), ..LibraryArgs::default() }))?;
            let shelves = if let Reply::Library { shelves, .. } = library { shelves } else { Vec::new() };
            let body = html! {
                header.who { h1 { "The library" } @if reader.is_none() { span.offers { (downloads::button("Save as CSV", ["library", "--csv"])) a.button href="setup" { "Add to it" } } } }
                (search("library", "A name, a Path, a tag, any word", words))
                @if shelves.is_empty() { p.hint { @if words.is_empty() { "The library has nothing yet." } @else { "Nothing matches. Try fewer words." } } }
                @for list in shelves.chunk_by(|a, b| a.list == b.list) {
                h3 { (thaum_rules::sentence(list[0].list)) }
                div.shelves { @for shelf in list {
                    details class={ "panel " (shelf.list) } open[!words.is_empty() || shelves.len() == 1 || shelf.listings.iter().any(Listing::is_known)] {
                        summary { h2 { (shelf.title) } small { (shelf.remark) } span.tag { (shelf.listings.len()) } }
                        ul.rows { @for each in &shelf.listings { (listing(shelf, each, reader.as_ref())) } }
                    }
                } }
                }
            };
            Ok(Page::new("library", "The library", body).following())
        })
        .await
}
