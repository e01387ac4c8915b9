//! Searching a long list, and showing it a page at a time.

use maud::{Markup, html};
pub use thaum_core::text::matches;

use crate::forms::Fields;

/// The input that holds the words.
pub const SEARCH: &str = "search";
/// The input that holds the number of the page, from 1.
pub const PAGE: &str = "page";

/// A box that draws `page` again as she types, from its first page. The rest of `query` is kept.
pub fn search_box(page: &str, label: &str, query: &Fields) -> Markup {
    let mut kept = query.clone();
    kept.remove(SEARCH);
    kept.remove(PAGE);
    html! {
        form #search .search action=(page) role="search" data-redraw=(page) {
            input type="search" name=(SEARCH) value=[query.get(SEARCH)] aria-label=(label) placeholder=(label) autocomplete="off";
            (kept.hidden())
            button.unscripted { "Search" }
        }
    }
}

/// The page that `query` asks for, or the nearest that there is, and how many there are.
fn place(query: &Fields, count: usize, per_page: usize) -> (usize, usize) {
    let pages = count.div_ceil(per_page).max(1);
    let asked = query.get(PAGE).and_then(|number| number.parse().ok()).unwrap_or(1);
    (usize::clamp(asked, 1, pages), pages)
}

/// Those of `items` that are on the page that `query` asks for.
pub fn on_page<'a, T>(items: &'a [T], query: &Fields, per_page: usize) -> &'a [T] {
    let (number, _) = place(query, items.len(), per_page);
    items.chunks(per_page).nth(number - 1).unwrap_or_default()
}

/// The links to the pages before and after, for a list of `count` items. A list that fits on one has none.
pub fn pager(page: &str, query: &Fields, count: usize, per_page: usize) -> Markup {
    let (number, pages) = place(query, count, per_page);
    let link = |number: usize| {
        let mut query = query.clone();
        query.remove(PAGE);
        query.push(PAGE, number);
        query.link(page)
    };
    html! {
        @if pages > 1 {
            nav.pager aria-label="More of the list" {
                @if number > 1 { a.button href=(link(number - 1)) rel="prev" { "Previous" } }
                span { "Page " (number) " of " (pages) }
                @if number < pages { a.button href=(link(number + 1)) rel="next" { "Next" } }
            }
        }
    }
}
