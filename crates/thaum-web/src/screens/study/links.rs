//! Join links and their QR codes, and revoking them.

use axum::response::Response;
use maud::{Markup, html};
use qrcode::{Color, QrCode, render::unicode::Dense1x2};
use thaum_table::{Command, Failure, Viewer, grammar::Revoke};

use crate::{
    forms::Fields,
    pages::layout::Page,
    server::{PageSession, sit_down},
};

/// `link` as a QR code, in characters for a dark terminal.
pub fn terminal_code(link: &str) -> String {
    let code =
        QrCode::new(link).map(|code| code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build());
    code.unwrap_or_default()
}

pub fn code(link: &str) -> Markup {
    let Ok(code) = QrCode::new(link) else { return html! {} };
    let width = code.width();
    let colours = code.to_colors();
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

pub async fn show(session: PageSession) -> Response {
    let app = session.app.clone();
    let viewer = session.seat.viewer.clone();
    let seats = app.write(move |table| viewer.permit_gm().and_then(|()| table.seats())).await;
    session
        .page(move |snapshot| {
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
                    @let link = app.join_link(seat);
                    @let name = seat.viewer.player();
                    details.panel.seat name="seat" {
                        summary { h2 { @match name { Some(name) => (name), None => "The GM (keep it to yourself)" } } }
                        (code(&link))
                        a href=(link) target="_blank" rel="noreferrer" { (link) }
                        form method="post" action="links" {
                            @if let Some(name) = name { input type="hidden" name=(Fields::SHEET) value=(snapshot.sheet(name)?.id); }
                            button { "Revoke it, and make a new one" }
                        }
                    }
                } }
            };
            Ok(Page::new("setup", "Join codes", body))
        })
        .await
}

pub async fn revoke(session: PageSession, fields: Fields) -> Response {
    let viewer = session.seat.viewer.clone();
    let revoked = session.app.write(move |table| {
        viewer.permit_gm()?;
        let name = table.snapshot(&viewer, |snapshot| fields.sheet(snapshot))?.map(|sheet| sheet.name);
        table.execute(&viewer, &Command::Revoke(Revoke { gm: name.is_none(), name }))?;
        Ok::<_, Failure>(table.seats()?.into_iter().find(|seat| seat.viewer == Viewer::Gm))
    });
    match revoked.await {
        Ok(Some(gm)) if gm.id != session.seat.id => sit_down(&gm),
        Ok(_) => session.go("links"),
        Err(failure) => session.page(|_| Err(failure)).await,
    }
}
