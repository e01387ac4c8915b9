//! What is around every page.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    sync::LazyLock,
};

use maud::{DOCTYPE, Markup, html};
use thaum_table::{Failure, Snapshot, grammar::LogArgs};

use crate::{forms::once, screens::SYSTEM_SCREENS};

const SHARED_STYLE: &str = concat!(
    include_str!("../../assets/base.css"),
    include_str!("../../assets/sheet.css"),
    include_str!("../../assets/forms.css"),
    include_str!("../../assets/print.css"),
);
pub static STYLE: LazyLock<String> =
    LazyLock::new(|| SYSTEM_SCREENS.iter().map(|screens| screens.style).chain([SHARED_STYLE]).collect());
pub const SCRIPT: &str = include_str!("../../assets/thaum.js");
pub const ICON: &str = include_str!("../../assets/thaum.svg");

/// A page, its title, and its icon's outline.
type Tab = (&'static str, &'static str, &'static str);

const HOME: &str = "M6 3h12v18H6zM9 8h6M9 12h6M9 16h3";
const LIBRARY: Tab = ("library", "Library", "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zM12 6v14");
const LOG: Tab = ("log", "Log", "M12 3a9 9 0 1 0 .01 0zM12 7v5l3 2");
const RULES: Tab = ("rules", "Rules", "M12 4v16M7 20h10M5 7h14M5 7l-3 7h6zM19 7l-3 7h6z");
const PLAYER_TABS: &[Tab] =
    &[("./", "Sheet", HOME), ("actions", "Act", "M13 2 5 14h6l-1 8 8-12h-6z"), LIBRARY, LOG, RULES];
const GM_TABS: &[Tab] = &[
    ("./", "Table", "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 13h7v7h-7z"),
    LIBRARY,
    LOG,
    ("charts", "Charts", "M4 4v16h16M7 15l4-5 3 3 5-7"),
    RULES,
    ("setup", "Set up", "M4 7h16M4 17h16M9 4v6M15 14v6"),
];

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
    static MARK: LazyLock<u64> = LazyLock::new(|| {
        let mut hasher = DefaultHasher::new();
        (&*STYLE, SCRIPT).hash(&mut hasher);
        hasher.finish()
    });
    html! {
        meta charset="utf-8";
        meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover";
        title { (title) " · thaum" }
        link rel="icon" href="/thaum.svg";
        link rel="stylesheet" href={ "/thaum.css?" (*MARK) };
        script type="module" src={ "/thaum.js?" (*MARK) } {}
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

pub fn whole(page: &Page, seat: i64, snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    let tabs = if snapshot.viewer().player().is_some() { PLAYER_TABS } else { GM_TABS };
    Ok(html! {
        (DOCTYPE)
        html lang="en" {
            head { base href=(base(seat)); (head(&page.title)) }
            body {
                header.top {
                    a.brand href="./" aria-label="thaum: home" { img src="/thaum.svg" alt="" width="30" height="30"; }
                    (bar(snapshot)?)
                    nav aria-label="Pages" {
                        @for (href, title, outline) in tabs {
                            a href=(href) aria-current=[(*href == page.tab).then_some("page")] { (icon(outline)) (title) }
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
