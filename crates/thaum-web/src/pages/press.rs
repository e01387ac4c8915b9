//! Pressing a button, and being asked first where it removes something.

use axum::response::Response;
use maud::html;
use thaum_table::{Command, Failure};

use super::{
    act::{outcome, refusals},
    layout::Page,
};
use crate::{
    forms::{
        Button, Fields,
        action::{ON, SECRET},
        controls::toggle,
    },
    server::PageSession,
};

pub async fn confirm(session: PageSession, fields: Fields) -> Response {
    session
        .page(move |snapshot| {
            let Command::Remove(remove) = Button::read(&fields)?.command(&fields, snapshot)? else {
                return Err(Failure::bad_input("This button has nothing to ask. Go back, and press it there."));
            };
            let body = html! {
                form.act method="post" action="press" data-action {
                    header {
                        h1 { "Remove " small { (remove.name) } }
                        p { "It leaves the " @if remove.from_library { "library" } @else { "table" } ". Undo brings it back." }
                        (fields.again())
                    }
                    footer { (toggle(SECRET, ON, false, "Secret", "")) button #go .primary { "Remove" } }
                }
            };
            Ok(Page::new("setup", "Remove", body))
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
