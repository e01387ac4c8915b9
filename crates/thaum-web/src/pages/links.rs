//! Join links and their QR codes, and revoking them.

use axum::response::Response;
use maud::{Markup, html};
use qrcode::{Color, QrCode, render::unicode::Dense1x2};
use thaum_table::{Command, Failure, Viewer, grammar::Revoke};

use super::layout::Page;
use crate::{
    forms::Fields,
    guest::{Guest, sit_down},
};

/// `link` as a QR code, in characters for a dark terminal.
pub fn terminal_code(link: &str) -> String {
    let code =
        QrCode::new(link).map(|code| code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build());
    code.unwrap_or_default()
}

fn code(link: &str) -> Markup {
    let Ok(code) = QrCode::new(link) else { return html! {} };
    let (width, colours) = (code.width(), code.to_colors());
    let mut outline = String::new();
    for (y, row) in colours.chunks(width).enumerate() {
        outline += &format!("M0 {y}.5");
        for run in row.chunk_by(PartialEq::eq) {
            outline += &if run[0] == Color::Dark { format!("h{}", run.len()) } else { format!("m{} 0", run.len()) };
        }
    }
    html! {
        svg.code viewBox={ "-4 -4 " (width + 8) " " (width + 8) } role="img" aria-label="The link as a QR code" shape-rendering="crispEdges" {
            path d=(outline) stroke="#000" {}
        }
    }
}

pub async fn show(guest: Guest) -> Response {
    let (app, viewer) = (guest.app.clone(), guest.seat.viewer.clone());
    let seats = app.write(move |table| viewer.permit_gm().and_then(|()| table.seats())).await;
    guest
        .page(move |_| {
            let mut seats = seats?;
            seats.rotate_left(1);
            let body = html! {
                h1 { "Join codes" }
                @if app.lan {
                    p { "Open one player’s code at a time: whoever scans it plays that character." }
                } @else {
                    p.refusal { span { "These work on this computer only. For phones, start thaum again with " code { "--lan" } "." } }
                }
                div.shelves { @for seat in &seats {
                    @let (link, name) = (app.join_link(seat), seat.viewer.player());
                    details.panel.seat name="seat" {
                        summary { h2 { @match name { Some(name) => (name), None => "The GM (keep it to yourself)" } } }
                        (code(&link))
                        a href=(link) target="_blank" rel="noreferrer" { (link) }
                        form method="post" action="links" {
                            input type="hidden" name="name" value=[name.map(|name| name.key())];
                            button { "Revoke it, and make a new one" }
                        }
                    }
                } }
            };
            Ok(Page::new("setup", "Join codes", body))
        })
        .await
}

pub async fn revoke(guest: Guest, fields: Fields) -> Response {
    let viewer = guest.seat.viewer.clone();
    let revoked = guest.app.write(move |table| {
        let name = fields.name("name")?;
        table.execute(&viewer, &Command::Revoke(Revoke { gm: name.is_none(), name }))?;
        Ok::<_, Failure>(table.seats()?.into_iter().find(|seat| seat.viewer == Viewer::Gm))
    });
    match revoked.await {
        Ok(Some(gm)) if gm.id != guest.seat.id => sit_down(&gm),
        Ok(_) => guest.go("links"),
        Err(failure) => guest.page(|_| Err(failure)).await,
    }
}
