//! Setting the Discord bot up, a player's code for it, and the notice that says when something is wrong with it.

mod seats;
mod steps;

use axum::response::Response;
use maud::{Markup, html};
use thaum_discord::{Bot, Status};
use thaum_table::{Failure, Seat};

use crate::{forms::Fields, pages::layout::Page, server::PageSession};

pub const PAGE: &str = "discord";
pub const ICON: &str = "M4 5h16v11h-9l-5 4v-4H4zM9 10v1M15 10v1";

/// The input that says what a form asks for, and each thing that it may.
const STEP: &str = "step";
const TOKEN: &str = "token";
const FORGET: &str = "forget";
const JOIN: &str = "join";
const LEAVE: &str = "leave";
const CHANNEL: &str = "channel";
const CODE: &str = "code";
const UNSEAT: &str = "unseat";
/// The inputs that say of whom.
const SEAT: &str = "seat";
const USER: &str = "user";

/// A region of the GM's Table and Fight, which is hidden while all is well.
pub fn notice(status: &Status) -> Markup {
    let trouble = status.trouble();
    html! {
        div #discord-trouble hidden[trouble.is_none()] {
            @if let Some(trouble) = trouble { p.panel.ongoing role="status" { (trouble) " " a href=(PAGE) { "See to Discord" } } }
        }
    }
}

/// A form that asks for one `step`.
fn form(step: &str, inside: &Markup) -> Markup {
    html! { form.stack method="post" action=(PAGE) { input type="hidden" name=(STEP) value=(step); (inside) } }
}

/// Every seat for the GM, with her own last, and her own for a player.
async fn seats_of(session: &PageSession) -> Result<Vec<Seat>, Failure> {
    if session.seat.viewer.permit_gm().is_err() {
        return Ok(vec![session.seat.clone()]);
    }
    let mut seats = session.app.write(|table| table.seats()).await?;
    seats.rotate_left(1);
    Ok(seats)
}

async fn draw(session: &PageSession, refusal: Option<Failure>) -> Result<Page, Failure> {
    let bot = &session.app.discord;
    let setup = bot.setup().await?;
    let seats = seats_of(session).await?;
    let is_gm = session.seat.viewer.permit_gm().is_ok();
    let inside = if is_gm {
        let channels = bot.channels().await;
        steps::draw(&setup, &bot.status(), &channels, &seats::for_the_gm(bot, &setup, &seats))
    } else {
        seats::for_a_player(bot, &setup, &session.seat)
    };
    let body = html! {
        h1 { "Discord" }
        @if let Some(refusal) = &refusal { p.panel.ongoing role="alert" { (refusal) } }
        div.narrow { (inside) }
    };
    let page = Page::new(if is_gm { "setup" } else { crate::pages::actions::PAGE }, "Discord", body);
    Ok(Page { status: refusal.map_or(page.status, |refusal| refusal.http_status()), ..page })
}

pub async fn show(session: PageSession) -> Response {
    let page = draw(&session, None).await;
    session.page(|_| page).await
}

pub async fn submit(session: PageSession, fields: Fields) -> Response {
    let seat = fields.get(SEAT).and_then(|seat| seat.parse().ok());
    let place = seat.map_or_else(|| PAGE.into(), |seat| format!("{PAGE}#{}", seats::anchor(seat)));
    let Err(refusal) = take_step(&session, &session.app.discord, &fields).await else { return session.go(&place) };
    let page = draw(&session, Some(refusal)).await;
    session.page(|_| page).await
}

async fn take_step(session: &PageSession, bot: &Bot, fields: &Fields) -> Result<(), Failure> {
    let field = |name| fields.get(name).unwrap_or_default();
    if field(STEP) != CODE {
        session.seat.viewer.permit_gm()?;
    }
    let seats = seats_of(session).await?;
    let seat = seats.iter().find(|seat| seat.id.to_string() == field(SEAT));
    let seat = seat.ok_or_else(|| Failure::bad_input("That seat is not yours to give now. Pick one on this page."));
    match field(STEP) {
        TOKEN => bot.set_token(Some(field(TOKEN))).await?,
        FORGET => bot.set_token(None).await?,
        JOIN => bot.switch(true).await,
        LEAVE => bot.switch(false).await,
        CHANNEL => bot.pick_channel(field(CHANNEL)).await?,
        CODE => bot.make_code(seat?),
        UNSEAT => bot.unseat(seat?, field(USER)).await?,
        _ => return Err(Failure::bad_input("This page has no such button. Use one of those below.")),
    }
    Ok(())
}
