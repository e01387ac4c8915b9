//! The way to all that the GM does between evenings, and adding the starter library.

use axum::response::Response;
use maud::html;
use thaum_core::text::{Count, listed};
use thaum_table::{Command, Once, SYSTEMS};

use super::upload;
use crate::{
    forms::{Fields, action::ON, controls::toggle, once},
    pages::{
        act::outcome,
        layout::{Page, icon},
    },
    screens::making::editor,
    server::PageSession,
};

/// The input that lets the starter library replace its namesakes.
const REPLACE: &str = "replace";

/// A page that Set up leads to.
struct Door {
    page: &'static str,
    title: &'static str,
    about: &'static str,
    icon: &'static str,
}

const DOORS: [Door; 7] = [
    Door {
        page: "invite",
        title: "Invite the players",
        about: "One code for everyone. Each player makes her own character.",
        icon: "M3 6h18v12H3zM3 7l9 7 9-7",
    },
    Door {
        page: "make",
        title: "Make a character",
        about: "Step by step, or all at once. NPCs and places are here too.",
        icon: "M10 4a4 4 0 1 0 .01 0zM3 21c0-7 14-7 14 0M19 7v6M16 10h6",
    },
    Door {
        page: "links",
        title: "Join codes",
        about: "The code of each character who is at the table already.",
        icon: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h4v4h-6z",
    },
    Door {
        page: super::discord::PAGE,
        title: "Discord",
        about: "Bring the table to a channel, with a bot of your own.",
        icon: super::discord::ICON,
    },
    Door {
        page: "house",
        title: "House rules",
        about: "Change any number in the rules, or add to them.",
        icon: "M3 11l9-8 9 8M5 10v10h14V10M10 20v-6h4v6",
    },
    Door {
        page: "future",
        title: "Look ahead",
        about: "Where play is heading, and what a house rule would do to it.",
        icon: "M3 4v16h18M6 15l5-5 4 3 6-7",
    },
    Door {
        page: "safe",
        title: "Keep safe",
        about: "Backups and exports, and going back to one.",
        icon: "M12 3l8 3v6c0 5-4 8-8 9-4-1-8-4-8-9V6zM9 12l2 2 4-4",
    },
];

pub async fn show(session: PageSession) -> Response {
    session
        .page(|snapshot| {
            snapshot.viewer().permit_gm()?;
            let body = html! {
                h1 { "Set up" }
                div.study-hub { @for door in &DOORS {
                    a.panel.study-door href=(door.page) { (icon(door.icon)) b { (door.title) } small { (door.about) } }
                } }
                section #import .panel {
                    h2 { "Import" }
                    (upload::form("Any files: characters from Foundry or thaum, spell lists, spreadsheets, house rules or a backup"))
                }
                h3 #library { "Add to the library" }
                div.study-hub {
                    section.panel {
                        h2 { "Write your own" }
                        div.offers { @for shelf in SYSTEMS.shelves() { a.button href=(editor::new_entry_link(shelf)) { (editor::entry_title(shelf)) } } }
                    }
                    section.panel {
                        h2 { "Start from ours" }
                        p { "Spells, powers and foes of our own writing, for every system." }
                        a.button href="starter" data-pop { "Add the starter library" }
                    }
                }
            };
            Ok(Page::new("setup", "Set up", body))
        })
        .await
}

pub async fn ask_about_starter(session: PageSession) -> Response {
    session
        .page(|snapshot| {
            let starter = snapshot.starter()?;
            let missing = Count(starter.missing() as u32, "entry");
            let has_namesakes = !starter.namesakes.is_empty();
            let body = html! {
                form.study-question method="post" action="starter" data-action {
                    h1 { "The starter library" }
                    (once())
                    p { @if missing.0 == 0 { "Your library has an entry for each of ours already." } @else { "It adds " (missing) " to your library." } }
                    @if has_namesakes {
                        p { "These of yours differ from ours of the same name, and stay as you have them: " b { (listed(&starter.namesakes)) } "." }
                        (toggle(REPLACE, ON, false, "Replace them with ours", ""))
                    }
                    footer.closing {
                        a.button href="setup" data-close { "Leave it" }
                        @if missing.0 > 0 || has_namesakes { button #go .primary { "Add it" } }
                    }
                }
            };
            Ok(Page::new("setup", "The starter library", body))
        })
        .await
}

pub async fn add_starter(session: PageSession, fields: Fields) -> Response {
    let viewer = session.seat.viewer.clone();
    let added = session.app.write(move |table| {
        let starter = table.snapshot(&viewer, |snapshot| snapshot.starter())?;
        match if fields.has(REPLACE) { Some(Command::add_starter()) } else { starter.add_missing() } {
            Some(command) => table.succeed_once(&viewer, &fields.key(), &command).map(Some),
            None => Ok(None::<Once>),
        }
    });
    let added = added.await;
    session
        .page(move |snapshot| match added? {
            Some(once) => outcome::page(&once, None, snapshot),
            None => {
                let words = "There was nothing to add. Your own entries stay as they are.";
                let body = html! { div.result data-brief { p { (words) } footer.closing { (outcome::back()) } } };
                Ok(Page::new("setup", "Result", body))
            }
        })
        .await
}
