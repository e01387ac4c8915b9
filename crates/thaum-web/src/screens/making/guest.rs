//! The pages of a player who has the invitation and no seat yet.

use std::sync::Arc;

use axum::{
    extract::{FromRequestParts, Path, State},
    http::{StatusCode, header, request::Parts},
    response::{IntoResponse, Redirect, Response},
};
use maud::{DOCTYPE, Markup, html};
use thaum_table::{Application, Claim, Failure, Stage, Table};

use super::{
    KIND,
    steps::{self, GO, Maker, Making, Recipe, STEP},
};
use crate::{
    assets,
    forms::Fields,
    server::{App, PageRejection, Rejection, check_origin, cookie, lasting_cookie, sit_down},
};

/// Where she makes her character.
pub const PAGE: &str = "/making";

/// The purpose of the cookie that holds the token of her draft.
const COOKIE: &str = "making";

/// The buttons that send her character to the GM, take her back, and throw her away.
const SEND: &str = "send";
const TAKE_BACK: &str = "take-back";
const DISCARD: &str = "discard";

/// What this browser's cookie is good for, if anything.
pub struct Guest(Option<Claim>);

impl FromRequestParts<Arc<App>> for Guest {
    type Rejection = PageRejection;

    async fn from_request_parts(request: &mut Parts, app: &Arc<App>) -> Result<Self, PageRejection> {
        check_origin(app, request)?;
        let token = cookie(&request.headers, &app.cookie_name(COOKIE)).to_owned();
        Ok(Self(app.read(move |table| table.claim_of(&token)).await?))
    }
}

fn turned_away(why: &str) -> PageRejection {
    Rejection(StatusCode::UNAUTHORIZED, why.into()).into()
}

fn no_draft() -> PageRejection {
    turned_away("No character is being made here now. Open the GM’s invitation to begin one.")
}

async fn check_invitation(token: String, app: &Arc<App>) -> Result<(), PageRejection> {
    match app.read(move |table| table.is_invitation(&token)).await? {
        true => Ok(()),
        false => Err(turned_away("This invitation is wrong, or has been replaced. Ask the GM for the new one.")),
    }
}

fn whole(body: Markup) -> Markup {
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover";
                title { "Make your character · thaum" }
                (assets::looks())
                (assets::script())
            }
            body { main.mk-guest { div.content { (body) } } }
        }
    }
}

pub async fn welcome(
    State(app): State<Arc<App>>,
    Path(token): Path<String>,
    Guest(claim): Guest,
) -> Result<Response, PageRejection> {
    if let Some(Claim::Making(_)) = claim {
        return Ok(Redirect::to(PAGE).into_response());
    }
    check_invitation(token.clone(), &app).await?;
    let page = whole(html! {
        div.mk-steps {
            header.mk-welcome {
                img src="/thaum.svg" alt="" width="56" height="56";
                h1 { "Make your character" }
                p { "It takes a few steps, and is kept as you go. Then the GM gives you your seat." }
            }
            @if let Some(Claim::Seated(seat)) = &claim && let Some(name) = seat.viewer.player() {
                a.button.primary href=(PAGE) { "Go on as " (name) }
            }
            (steps::kinds(&format!("/invite/{token}")))
        }
    });
    Ok(page.into_response())
}

pub async fn begin(
    State(app): State<Arc<App>>,
    Path(token): Path<String>,
    Guest(claim): Guest,
    fields: Fields,
) -> Result<Response, PageRejection> {
    check_invitation(token, &app).await?;
    if let Some(Claim::Making(_)) = claim {
        return Ok(Redirect::to(PAGE).into_response());
    }
    let kind = Recipe::of(fields.get(KIND).unwrap_or_default())?.kind;
    let applicant = app.write(move |table| table.apply(kind)).await?;
    let cookie = lasting_cookie(&app.cookie_name(COOKIE), &applicant.token, "/");
    Ok(([(header::SET_COOKIE, cookie)], Redirect::to(PAGE)).into_response())
}

pub async fn show(State(app): State<Arc<App>>, Guest(claim): Guest, fields: Fields) -> Result<Response, PageRejection> {
    match claim.ok_or_else(no_draft)? {
        Claim::Seated(seat) => Ok(sit_down(&app, &seat)),
        Claim::Making(applicant) => Ok(app.read(move |table| page(&applicant.application, &fields, table)).await?),
    }
}

pub async fn submit(State(app): State<Arc<App>>, Guest(claim): Guest, sent: Fields) -> Result<Response, PageRejection> {
    let applicant = match claim.ok_or_else(no_draft)? {
        Claim::Seated(seat) => return Ok(sit_down(&app, &seat)),
        Claim::Making(applicant) => applicant,
    };
    if sent.has(DISCARD) {
        app.write(move |table| table.discard(applicant.id)).await?;
        return Ok(Redirect::to(PAGE).into_response());
    }
    let recipe = Recipe::of(&applicant.application.kind)?;
    let fields = sent.clone();
    let amended = app.write(move |table| {
        let is_sent = fields.has(SEND) && !Making::of(&applicant.application, table.canon()?)?.has_faults();
        table.amend(applicant.id, |application| {
            recipe.take_in(&fields, application);
            application.stage = if is_sent { Stage::Waiting } else { Stage::Making };
        })
    });
    let application = amended.await?;
    if sent.has(SEND) || sent.has(TAKE_BACK) {
        return Ok(to_step(recipe.steps.len()));
    }
    Ok(app.read(move |table| page(&application, &sent, table)).await?)
}

fn to_step(step: usize) -> Response {
    Redirect::to(&format!("{PAGE}?{STEP}={step}")).into_response()
}

fn page(application: &Application, sent: &Fields, table: &mut Table) -> Result<Response, Failure> {
    if application.stage == Stage::Waiting {
        return Ok(whole(waiting(application)).into_response());
    }
    let mut making = Making::of(application, table.canon()?)?;
    let step = making.step_after(sent);
    if sent.has(GO) && !making.is_held_back() {
        return Ok(to_step(step));
    }
    let label = if making.refusals.is_empty() { "Send to the GM" } else { "Send it as it is" };
    let maker = Maker {
        address: PAGE,
        notice: html! { @if !application.word.is_empty() { p.mk-word { span { b { "The GM says: " } (application.word) } } } },
        choices: html! {
            details.mk-more {
                summary { "Throw this character away…" }
                p { "All that you chose is lost. You can then open the invitation again." }
                button name=(DISCARD) value="yes" { "Throw away " (steps::name_in(application)) }
            }
        },
        closing: html! { button #send .primary name=(SEND) value="yes" disabled[making.has_faults()] { (label) } },
    };
    Ok(whole(making.page(step, &maker)).into_response())
}

fn waiting(application: &Application) -> Markup {
    html! {
        form.mk-steps method="post" action=(PAGE) data-steps data-waiting {
            header.mk-welcome {
                img src="/thaum.svg" alt="" width="56" height="56";
                h1 { (steps::name_in(application)) " is with the GM" }
                p role="status" { "Keep this page open. It becomes your seat as soon as you are admitted." }
            }
            a.button.unscripted href=(PAGE) { "Look again" }
            button name=(TAKE_BACK) value="yes" { "Change something first" }
            p.mk-unsaved role="alert" {}
        }
    }
}
