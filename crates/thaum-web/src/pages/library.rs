//! The spells and powers, marked for the reader.

use axum::response::Response;
use maud::{Markup, html};
use thaum_core::{
    Keyword, SheetId,
    library::catalogue::{Listing, Shelf},
    sentence,
};
use thaum_table::{Command, Reply, grammar::LibraryArgs};

use super::{downloads::Download, layout::Page};
use crate::{
    forms::{Fields, action::form_link},
    screens::making::editor,
    server::PageSession,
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

/// `reader` is the sheet of the player who is reading. The GM has none, and can edit.
fn listing(shelf: &Shelf, listing: &Listing, reader: Option<SheetId>) -> Markup {
    let name = listing.name.as_str();
    html! {
        li class={ "thing depth-" (listing.depth.min(DEEPEST)) } {
            span.label { (name) @if let Some(standing) = listing.standing { " " span class={ "tag " (standing.id()) } { (standing) } } }
            div.remark {
                small { (listing.facts) }
                p { (listing.description) }
                @for detail in &listing.details { small.detail { (detail) } }
            }
            span.offers {
                @if let Some(offer) = &listing.offer {
                    a.button href=(form_link(&offer.action.draft(), reader)) data-pop aria-label={ (offer.label) ": " (name) } { (offer.label) }
                }
                @if reader.is_none() && !listing.is_part {
                    a.button href=(editor::entry_link(shelf.list, &listing.name)) aria-label={ "Edit: " (name) } { "Edit" }
                }
            }
        }
    }
}

pub async fn show(session: PageSession, query: Fields) -> Response {
    session
        .page(move |snapshot| {
            let words = query.get("search").unwrap_or_default();
            let player = snapshot.viewer().player().cloned();
            let reader = player.as_ref().map(|name| snapshot.sheet(name)).transpose()?.map(|sheet| sheet.id);
            let asked = LibraryArgs { search: vec![words.into()], reader: player, ..LibraryArgs::default() };
            let shelves = match snapshot.ask(&Command::Library(asked))? {
                Reply::Library { shelves, .. } => shelves,
                _ => Vec::new(),
            };
            let are_all_open = !words.is_empty() || shelves.len() == 1;
            let body = html! {
                header.who {
                    h1 { "The library" }
                    @if reader.is_none() { span.offers { (Download::Library.button("Save as CSV")) a.button href="setup" { "Add to it" } } }
                }
                (search("library", "A name, a Path, a tag, any word", words))
                @if shelves.is_empty() {
                    p.hint { @if words.is_empty() { "The library has nothing yet." } @else { "Nothing matches. Try fewer words." } }
                }
                @for list in shelves.chunk_by(|a, b| a.list == b.list) {
                    h3 { (sentence(list[0].list.list())) }
                    div.shelves {
                        @for shelf in list {
                            details class={ "panel " (shelf.list.list()) } open[are_all_open || shelf.listings.iter().any(Listing::is_known)] {
                                summary { h2 { (shelf.title) } small { (shelf.remark) } span.tag { (shelf.listings.len()) } }
                                ul.rows { @for each in &shelf.listings { (listing(shelf, each, reader)) } }
                            }
                        }
                    }
                }
            };
            Ok(Page::new("library", "The library", body).following())
        })
        .await
}
