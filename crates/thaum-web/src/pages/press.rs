//! Pressing a button, and being asked first where it removes something.

use axum::response::Response;
use maud::{Markup, html};
use thaum_core::text::Count;
use thaum_table::{Failure, Snapshot};

use super::{
    act::{outcome, refusals},
    layout::Page,
};
use crate::{
    forms::{
        Button, Fields,
        action::{ON, SECRET},
        controls::toggle,
        once,
    },
    server::PageSession,
};

/// The most entries that a question lists.
const MOST_LISTED: usize = 30;

/// A question, what follows from a yes, and the button that says yes.
fn question(title: &str, consequence: Markup, button: &Button, yes: &str) -> Page {
    let body = html! {
        form.study-question method="post" action="press" data-action {
            h1 { (title) }
            (consequence)
            (button.hidden())
            (once())
            footer.closing { a.button href="./" data-close { "Leave it" } button #go .primary { (yes) } }
        }
    };
    Page::new("", title, body)
}

fn undo_back(to: u64, snapshot: &mut Snapshot) -> Result<Page, Failure> {
    let (entries, button) = Button::undo_back(to, snapshot)?;
    if entries.first().is_none_or(|first| first.entry != to) {
        return Err(Failure::bad_input("That has been taken back already. The log shows what stands."));
    }
    let count = Count(entries.len() as u32, "entry");
    let consequence = html! {
        p { "The table goes back to just before the first of these. Until anything new is done, Redo puts them back one by one." }
        ol.log { @for entry in entries.iter().take(MOST_LISTED) { li { small.number { (entry.entry) } div { (entry.text) } } } }
        @if entries.len() > MOST_LISTED { p { "And " (entries.len() - MOST_LISTED) " more." } }
    };
    Ok(question("Undo back to here?", consequence, &button, &format!("Undo {count}")))
}

pub async fn confirm(session: PageSession, fields: Fields) -> Response {
    session
        .page(move |snapshot| {
            snapshot.viewer().permit_gm()?;
            let button = Button::read(&fields)?;
            let (name, place) = match &button {
                Button::UndoBack { to, .. } => return undo_back(*to, snapshot),
                Button::RemoveHouseRule { name, .. } => (name.clone(), "house rules"),
                Button::RemoveFromLibrary { name, .. } => (name.to_string(), "library"),
                Button::RemoveSheet(sheet) => (snapshot.sheet_by_id(*sheet)?.name.to_string(), "table"),
                _ => return Err(Failure::bad_input("This button has nothing to ask. Go back, and press it there.")),
            };
            let consequence = html! {
                p { "It leaves the " (place) ". Undo brings it back." }
                @if !matches!(button, Button::RemoveHouseRule { .. }) {
                    (toggle(SECRET, ON, false, "Secret", "The players’ log does not tell of it"))
                }
            };
            Ok(question(&format!("Remove {name}?"), consequence, &button, "Remove"))
        })
        .await
}

pub async fn submit(session: PageSession, fields: Fields) -> Response {
    let viewer = session.seat.viewer.clone();
    let sent = fields.clone();
    let pressed = session.app.write(move |table| {
        let button = Button::read(&sent)?;
        let command = table.snapshot(&viewer, |snapshot| button.command(&sent, snapshot))?;
        table.succeed_once(&viewer, &sent.key(), &command)
    });
    let pressed = pressed.await;
    session
        .page(move |snapshot| {
            let failure = match pressed {
                Ok(once) => return outcome::page(&once, None, snapshot),
                Err(failure) => failure,
            };
            let body = html! {
                form.result method="post" action="press" data-action {
                    h1 { "Nothing changed" }
                    (fields.again())
                    (refusals::in_form(&failure, None, snapshot))
                    footer.closing { (outcome::back()) }
                }
            };
            Ok(Page::new("./", "Result", body).after(&failure))
        })
        .await
}
