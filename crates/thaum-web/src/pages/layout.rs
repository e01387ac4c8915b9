//! What is around every page.

use maud::{DOCTYPE, Markup, html};
use thaum_table::{Failure, Snapshot, grammar::LogArgs};

use crate::{assets, forms::once, screens};

/// A page that is always a tap away.
#[derive(Clone, Copy)]
pub struct Tab {
    pub page: &'static str,
    pub title: &'static str,
    /// The outline of its icon, on a square of 24.
    pub icon: &'static str,
}

impl Tab {
    pub const LIBRARY: Self = Self {
        page: "library",
        title: "Library",
        icon: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zM12 6v14",
    };
    pub const LOG: Self = Self { page: "log", title: "Log", icon: "M12 3a9 9 0 1 0 .01 0zM12 7v5l3 2" };
    pub const RULES: Self =
        Self { page: "rules", title: "Rules", icon: "M12 4v16M7 20h10M5 7h14M5 7l-3 7h6zM19 7l-3 7h6z" };
}

/// The main part of a page.
pub struct Page {
    pub title: String,
    /// The tab that it is under.
    pub tab: &'static str,
    pub status: u16,
    /// Whether it is fetched again when the chronicle changes.
    pub follows: bool,
    pub body: Markup,
}

impl Page {
    pub fn new(tab: &'static str, title: impl ToString, body: Markup) -> Self {
        Self { title: title.to_string(), tab, status: 200, follows: false, body }
    }

    /// The same page, with the status of `failure`.
    pub fn after(self, failure: &Failure) -> Self {
        Self { status: failure.http_status(), ..self }
    }

    pub fn following(self) -> Self {
        Self { follows: true, ..self }
    }
}

/// The path that a seat's pages are under. All their links are relative to it.
pub fn base(seat: i64) -> String {
    format!("/seat/{seat}/")
}

fn head(title: &str) -> Markup {
    html! { (still_head(title)) (assets::script()) }
}

fn still_head(title: &str) -> Markup {
    html! {
        meta charset="utf-8";
        meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover";
        title { (title) " · thaum" }
        (assets::looks())
    }
}

pub fn icon(outline: &str) -> Markup {
    html! { svg.icon viewBox="0 0 24 24" aria-hidden="true" { path d=(outline) {} } }
}

/// A page for someone who has no seat.
pub fn doorway(body: Markup) -> Markup {
    html! {
        (DOCTYPE)
        html lang="en" {
            head { (head("Welcome")) }
            body { main.doorway { img src="/thaum.svg" alt="" width="72" height="72"; h1 { "thaum" } (body) } }
        }
    }
}

/// A page with no script, and nothing around it.
pub fn still(title: &str, body: Markup) -> Markup {
    html! {
        (DOCTYPE)
        html lang="en" { head { (still_head(title)) } body { main { div.content { (body) } } } }
    }
}

pub fn main(page: &Page) -> Markup {
    html! { div.content aria-label=(page.title) role="group" data-follows[page.follows] { (page.body) } }
}

/// The clock and the latest entry, which are at the top of every page.
pub fn bar(snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    let latest = snapshot.log(&LogArgs { last: Some(1), ..LogArgs::default() })?.pop();
    Ok(html! {
        div #bar data-entry=[latest.as_ref().map(|entry| entry.entry)] {
            b { (snapshot.clock()?.clock) }
            span aria-live="polite" { @if let Some(entry) = latest { (entry.text) } }
        }
    })
}

/// A page that `is_secure` can be kept on a home screen.
pub fn whole(page: &Page, seat: i64, is_secure: bool, snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    let tabs = screens::tabs(snapshot)?;
    Ok(html! {
        (DOCTYPE)
        html lang="en" {
            head { base href=(base(seat)); (head(&page.title))
                @if is_secure { link rel="manifest" href="manifest"; link rel="apple-touch-icon" href="/thaum.png"; }
            }
            body data-keeps-sheet[is_secure && snapshot.viewer().player().is_some()] {
                header.top {
                    a.brand href="./" aria-label="thaum: home" { img src="/thaum.svg" alt="" width="30" height="30"; }
                    (bar(snapshot)?)
                    nav aria-label="Pages" {
                        @for tab in tabs {
                            a href=(tab.page) aria-current=[(tab.page == page.tab).then_some("page")] { (icon(tab.icon)) (tab.title) }
                        }
                    }
                    button.theme.scripted type="button" aria-label="Switch between light and dark" { (icon("M12 3a9 9 0 1 0 9 9 7 7 0 0 1-9-9z")) }
                }
                p #offline role="status" hidden { "Out of touch with the table. Trying again…" }
                main { (main(page)) }
                form #quick method="post" action="press" data-action { (once()) }
                div #toast role="status" {}
            }
        }
    })
}
