//! Any chapter, as a story to read or to save.

use axum::response::Response;
use maud::html;
use thaum_table::grammar::Recap;

use crate::{
    forms::{Fields, action::ON, controls::toggle},
    pages::{
        downloads::Download,
        layout::Page,
        search::{on_page, pager},
    },
    server::PageSession,
};

const PER_PAGE: usize = 200;
const CHAPTER: &str = "chapter";
const SECRETS: &str = "secrets";

pub async fn show(session: PageSession, query: Fields) -> Response {
    session
        .page(move |snapshot| {
            let secrets = query.has(SECRETS);
            let asked = query.get(CHAPTER).and_then(|number| number.parse().ok());
            let (number, items) = snapshot.recap(&Recap { chapter: asked, secrets })?;
            let chapters = snapshot.chapters()?;
            let body = html! {
                div.narrow {
                    header.who {
                        h1 { "Chapter " (number) }
                        span.offers { (Download::Chapter { number, secrets }.button("Save this recap")) a.button href="log" { "The log" } }
                    }
                    form #which .study-filter action="recap" data-redraw="recap" {
                        select name=(CHAPTER) aria-label="Chapter" { @for each in (1..=chapters).rev() {
                            option value=(each) selected[each == number] { "Chapter " (each) @if each == chapters { ", now in play" } }
                        } }
                        @if snapshot.viewer().permit_gm().is_ok() { (toggle(SECRETS, ON, secrets, "With the secrets", "")) }
                        button.unscripted { "Show" }
                    }
                    @if items.is_empty() { p.hint { "Nothing has happened in it yet." } }
                    @for day in on_page(&items, &query, PER_PAGE).chunk_by(|a, b| a.day == b.day) {
                        section.panel {
                            h2 { "Day " (day[0].day) }
                            ul { @for item in day { li.study-story { (item.text) @if item.is_secret { " " span.tag { "secret" } } } } }
                        }
                    }
                    (pager("recap", &query, items.len(), PER_PAGE))
                }
            };
            Ok(Page::new("log", format!("Chapter {number}"), body))
        })
        .await
}
