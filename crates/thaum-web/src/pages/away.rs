//! The table on a phone's home screen, and what that shows while the table is away.

use axum::{
    http::header,
    response::{IntoResponse, Response},
};
use maud::html;
use serde_json::json;
use thaum_core::sheet::card::Role;
use thaum_table::Snapshot;

use super::{card, layout};
use crate::{
    forms::Fields,
    server::{PageRejection, PageSession},
};

const SECONDS_BETWEEN_TRIES: &str = "20";

/// Its addresses are relative, so it leads to the seat that it was asked for under.
pub async fn manifest() -> Response {
    let manifest = json!({
        "name": "thaum",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#131119",
        "theme_color": "#1e1b28",
        "icons": [{ "src": "/thaum.png", "sizes": "512x512", "type": "image/png" }],
    });
    ([(header::CONTENT_TYPE, "application/manifest+json")], manifest.to_string()).into_response()
}

/// Her sheet as a page on which nothing acts, for her phone to keep.
pub async fn kept_sheet(PageSession { app, seat, .. }: PageSession) -> Result<Response, PageRejection> {
    let id = seat.id;
    let draw = move |snapshot: &mut Snapshot| {
        let sheet = super::sheet::asked_for(&Fields::default(), snapshot)?;
        let body = html! {
            p.panel.ongoing role="status" {
                b { "The table is away." }
                " This is your sheet as it last was: " (snapshot.clock()?.clock) ". "
                a href=(layout::base(id)) { "Try again" }
            }
            div.kept.stack { (super::sheet::page(&sheet, snapshot)?.body) (card::panels(&sheet, &[Role::Ongoing], snapshot)) }
        };
        Ok(layout::still(&sheet.name.to_string(), body))
    };
    let viewer = seat.viewer.clone();
    let page = app.read_for(&seat, move |table| table.snapshot(&viewer, draw)).await?;
    Ok(([(header::REFRESH, SECONDS_BETWEEN_TRIES)], page).into_response())
}
