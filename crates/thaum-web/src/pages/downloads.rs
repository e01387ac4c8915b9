//! Files to save.

use axum::{
    http::header,
    response::{IntoResponse, Response},
};
use maud::{Markup, html};
use thaum_rules::Word;
use thaum_table::{Command, Failure, Reply, grammar::join};

use crate::{
    forms::{Fields, link},
    guest::{Guest, TurnedAway},
};

/// `text` as a file to save. The name is always one of our own, so no user's text is in a header.
pub fn download(name: &str, kind: &str, text: String) -> Response {
    let headers = [
        (header::CONTENT_TYPE, format!("{kind}; charset=utf-8")),
        (header::CONTENT_DISPOSITION, format!("attachment; filename={name}")),
    ];
    (headers, text).into_response()
}

/// A link to what a command prints.
pub fn button<'a>(label: &str, words: impl IntoIterator<Item = &'a str>) -> Markup {
    html! { a.button href=(link("download", [("line", join(words).as_str())])) { (label) } }
}

pub async fn send(Guest { app, seat, .. }: Guest, fields: Fields) -> Result<Response, TurnedAway> {
    let command = Command::parse(fields.get("line").unwrap_or_default())?;
    let name = match command {
        Command::Sheet { .. } => "sheet",
        Command::Library(_) => "library",
        Command::Recap(_) => "recap",
        Command::Export => "chronicle",
        _ => "thaum",
    };
    match app.read(move |table| table.glance(&seat.viewer, |glance| glance.ask(&command))).await? {
        Reply::Text { format, text } => Ok(download(&format!("{name}.{}", format.id()), "text/plain", text)),
        _ => Err(Failure::bad_input("This command gives no file. Go back, and use one of the buttons.").into()),
    }
}
