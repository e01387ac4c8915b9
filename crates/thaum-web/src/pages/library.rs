//! The spells and powers, marked for the reader: searched, and a page at a time.

use axum::response::Response;
use maud::{Markup, html};
use thaum_core::{
    Keyword, SheetId,
    library::catalogue::{Listing, Shelf},
    sentence,
    text::Count,
};
use thaum_table::{Command, Reply, grammar::LibraryArgs};

use super::{
    downloads::Download,
    layout::Page,
    search::{SEARCH, matches, on_page, pager},
};
use crate::{
    forms::{Button, Fields, action::form_link},
    screens::making::editor,
    server::PageSession,
};

const PER_PAGE: usize = 40;
/// A deeper branch is drawn at this depth.
const DEEPEST: usize = 4;
/// The input that holds one list of the library, or one shelf of a list.
const SHELF: &str = "shelf";

fn shelf_id(shelf: &Shelf) -> String {
    format!("{} {}", shelf.list.list(), shelf.title)
}

fn is_found(shelf: &Shelf, listing: &Listing, query: &Fields) -> bool {
    let is_on_shelf = query.get(SHELF).is_none_or(|id| id == shelf.list.list() || id == shelf_id(shelf));
    let Listing { name, facts, description, details, .. } = listing;
    let text = || format!("{} {} {name} {facts} {description} {}", shelf_id(shelf), shelf.remark, details.join(" "));
    is_on_shelf && query.get(SEARCH).is_none_or(|words| matches(&text(), words))
}

fn filter(shelves: &[Shelf], query: &Fields) -> Markup {
    let option = |id: &str, title: &str| html! { option value=(id) selected[query.get(SHELF) == Some(id)] { (title) } };
    let words = "A name, or any word";
    html! {
        form #search .study-filter action="library" role="search" data-redraw="library" {
            input type="search" name=(SEARCH) value=[query.get(SEARCH)] aria-label=(words) placeholder=(words) autocomplete="off";
            select name=(SHELF) aria-label="Part of the library" {
                option value="" { "The whole library" }
                @for list in shelves.chunk_by(|a, b| a.list == b.list) {
                    @let key = list[0].list.list();
                    optgroup label=(sentence(key)) {
                        (option(key, &format!("{}: all", sentence(key))))
                        @if list.len() > 1 { @for shelf in list { (option(&shelf_id(shelf), &shelf.title)) } }
                    }
                }
            }
            button.unscripted { "Search" }
        }
    }
}

/// `reader` is the sheet of the player who is reading. The GM has none, and can edit.
fn listing(shelf: &Shelf, listing: &Listing, depth: usize, reader: Option<SheetId>) -> Markup {
    let name = listing.name.as_str();
    html! {
        li class={ "study-entry depth-" (depth.min(DEEPEST)) } {
            b { (name) @if let Some(standing) = listing.standing { " " span class={ "tag " (standing.id()) } { (standing) } } }
            p.study-facts { (listing.facts) }
            @if !listing.description.is_empty() { p { (listing.description) } }
            @for detail in &listing.details { small.detail { (detail) } }
            span.offers {
                @if let Some(offer) = &listing.offer {
                    a.button href=(form_link(&offer.action.draft(), reader)) data-pop aria-label={ (offer.label) ": " (name) } { (offer.label) }
                }
                @if reader.is_none() && !listing.is_part {
                    @let remove = Button::RemoveFromLibrary { list: shelf.list.list().into(), name: listing.name.clone() };
                    a.button href=(editor::entry_link(shelf.list, &listing.name)) aria-label={ "Edit: " (name) } { "Edit" }
                    a.button href=(remove.confirming_link()) data-pop aria-label={ "Remove: " (name) } { "Remove…" }
                }
            }
        }
    }
}

pub async fn show(session: PageSession, query: Fields) -> Response {
    session
        .page(move |snapshot| {
            let player = snapshot.viewer().player().cloned();
            let reader = player.as_ref().map(|name| snapshot.sheet(name)).transpose()?.map(|sheet| sheet.id);
            let shelves = match snapshot.ask(&Command::Library(LibraryArgs { reader: player, ..LibraryArgs::default() }))? {
                Reply::Library { shelves, .. } => shelves,
                _ => Vec::new(),
            };
            let all = shelves.iter().flat_map(|shelf| shelf.listings.iter().map(move |listing| (shelf, listing)));
            let found: Vec<_> = all.filter(|(shelf, listing)| is_found(shelf, listing, &query)).collect();
            // A tree with branches missing would hang them from the wrong entries.
            let depth = |listing: &Listing| if query.has(SEARCH) { 0 } else { listing.depth };
            let body = html! {
                header.who {
                    h1 { "The library" }
                    @if reader.is_none() { span.offers { (Download::Library.button("Save as CSV")) a.button.primary href="setup#library" { "Add to it" } } }
                }
                (filter(&shelves, &query))
                p.hint role="status" {
                    @if shelves.is_empty() { "The library has nothing yet." }
                    @else if found.is_empty() { "Nothing matches. Try fewer words." }
                    @else { (Count(found.len() as u32, "entry")) }
                }
                @for run in on_page(&found, &query, PER_PAGE).chunk_by(|a, b| std::ptr::eq(a.0, b.0)) {
                    @let shelf = run[0].0;
                    section class={ "panel " (shelf.list.list()) } {
                        h2 { (shelf.title) }
                        small { (sentence(shelf.list.list())) @if !shelf.remark.is_empty() { " · " (shelf.remark) } }
                        ul { @for (_, each) in run { (listing(shelf, each, depth(each), reader)) } }
                    }
                }
                (pager("library", &query, found.len(), PER_PAGE))
            };
            Ok(Page::new("library", "The library", html! { div.narrow { (body) } }).following())
        })
        .await
}
