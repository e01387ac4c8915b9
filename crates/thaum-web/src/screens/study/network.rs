//! Which network the codes are made for.

use axum::response::Response;
use maud::{Markup, html};

use crate::{
    forms::Fields,
    server::{App, PageRejection, PageSession},
};

pub const PAGE: &str = "network";
/// The inputs that hold the address that is picked, and the page to go back to.
const ADDRESS: &str = "address";
const FROM: &str = "from";

/// What a `page` that shows codes says of whom they reach.
pub fn panel(app: &App, page: &str) -> Markup {
    let choices = app.address.choices();
    html! {
        @if let Some(origin) = app.address.public_origin() {
            p.panel.ongoing data-unless-at=(origin) hidden { "The codes lead to " (origin) ", which is not where you are now. If the tunnel’s address has changed, start thaum again with the new one." }
        } @else if let Some(start_page) = app.start_page.get().filter(|_| !app.address.reaches_phones()) {
            p.panel.ongoing { "Phones cannot join yet. " a href=(start_page) { "Let them, on the start page" } }
        } @else if !app.address.reaches_phones() {
            p.panel.ongoing { "These work on this computer only, since thaum was started without letting phones in, and with no public address. The window that it runs in says how to give either." }
        } @else if choices.iter().any(|network| network.address != app.address.host()) {
            details.panel {
                summary { b { "Do phones not get in?" } }
                form.controls method="post" action=(PAGE) {
                    p { "Pick the network that they are on, and show them the new code." }
                    input type="hidden" name=(FROM) value=(page);
                    @for network in &choices {
                        button name=(ADDRESS) value=(network.address) disabled[network.address == app.address.host()] {
                            (network.adapter) ": " (network.address)
                        }
                    }
                }
            }
        }
    }
}

pub async fn choose(session: PageSession, fields: Fields) -> Result<Response, PageRejection> {
    session.seat.viewer.permit_gm()?;
    session.app.address.choose(fields.get(ADDRESS).unwrap_or_default())?;
    Ok(session.go(if fields.get(FROM) == Some("invite") { "invite" } else { "links" }))
}
