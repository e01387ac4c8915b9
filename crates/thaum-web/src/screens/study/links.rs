//! Join links and their QR codes, and revoking them.

use axum::{http::header, response::Response};
use maud::{Markup, html};
use qrcode::{Color, QrCode, render::unicode::Dense1x2};
use thaum_table::{Command, Failure, Snapshot, Viewer, grammar::Revoke};

use crate::{
    forms::{Fields, link},
    pages::layout::Page,
    server::{PageSession, sit_down},
};

/// The parts of a link that name the seat to be revoked, and the one that just was: by its sheet's id, or as the GM's.
const REVOKE: &str = "revoke";
const REVOKED: &str = "revoked";
const GM: &str = "gm";

/// `link` as a QR code, in characters for a dark terminal.
pub fn terminal_code(link: &str) -> String {
    let code =
        QrCode::new(link).map(|code| code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build());
    code.unwrap_or_default()
}

/// `link` as a QR code, for a page.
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

/// The question before the link of the seat `whose` is revoked.
fn ask(whose: &str, snapshot: &mut Snapshot) -> Result<Page, Failure> {
    let sheet = if whose == GM { None } else { Some(snapshot.sheet_by_id(whose.parse()?)?) };
    let body = html! {
        form.study-question method="post" action="links" {
            @match sheet {
                Some(sheet) => {
                    h1 { "Revoke " (sheet.name) "’s code?" }
                    p { "Every phone that joined with it is shut out at once, until it scans the new one. Her sheet stays as it is." }
                    input type="hidden" name=(Fields::SHEET) value=(sheet.id);
                }
                None => {
                    h1 { "Revoke your own code?" }
                    p { "This screen stays open. Every other screen of yours is shut out, until it opens the new link." }
                }
            }
            footer.closing { a.button href="links" data-close { "Leave it" } button #go .primary { "Revoke it" } }
        }
    };
    Ok(Page::new("setup", "Revoke", body))
}

pub async fn show(session: PageSession, query: Fields) -> Response {
    let app = session.app.clone();
    let viewer = session.seat.viewer.clone();
    let seats = app.write(move |table| viewer.permit_gm().and_then(|()| table.seats())).await;
    session
        .page(move |snapshot| {
            let mut seats = seats?;
            if let Some(whose) = query.get(REVOKE) {
                return ask(whose, snapshot);
            }
            seats.rotate_left(1);
            let body = html! {
                h1 { "Join codes" }
                p { "Open one player’s code at a time: whoever scans it plays that character." }
                (super::network::panel(&app, "links"))
                div.study-hub { @for seat in &seats {
                    @let address = app.join_link(seat);
                    @let name = seat.viewer.player();
                    @let whose = match name { Some(name) => snapshot.sheet(name)?.id.to_string(), None => GM.into() };
                    @let is_revoked = query.get(REVOKED) == Some(&whose);
                    details.panel.seat name="seat" open[is_revoked] {
                        summary { h2 { @match name { Some(name) => (name), None => "The GM (keep it to yourself)" } } }
                        @if is_revoked { p.panel.study-news role="status" { "The old code no longer works. This is the new one." } }
                        (code(&address))
                        a href=(address) target="_blank" rel="noreferrer" { (address) }
                        a.button href=(link("links", [(REVOKE, whose.as_str())])) data-pop { "Revoke…" }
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
        let (id, name) =
            table.snapshot(&viewer, |snapshot| fields.sheet(snapshot))?.map(|sheet| (sheet.id, sheet.name)).unzip();
        table.execute(&viewer, &Command::Revoke(Revoke { gm: name.is_none(), name }))?;
        Ok::<_, Failure>((id, table.seats()?.into_iter().find(|seat| seat.viewer == Viewer::Gm)))
    });
    let (sheet, gm) = match revoked.await {
        Ok(revoked) => revoked,
        Err(failure) => return session.page(|_| Err(failure)).await,
    };
    let news = link("links", [(REVOKED, sheet.map_or_else(|| GM.into(), |id| id.to_string()).as_str())]);
    let Some(seat) = gm.filter(|gm| gm.id != session.seat.id) else { return session.go(&news) };
    // Her own link is new, so she takes its seat on the way.
    let cookies = sit_down(&session.app, &seat);
    let mut response = PageSession { seat, ..session }.go(&news);
    for cookie in cookies.headers().get_all(header::SET_COOKIE) {
        response.headers_mut().append(header::SET_COOKIE, cookie.clone());
    }
    response
}
