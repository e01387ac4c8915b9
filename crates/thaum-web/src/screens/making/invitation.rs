//! The GM's invitation, and those who have answered it.

use axum::response::Response;
use maud::{Markup, html};
use thaum_core::text::Count;
use thaum_table::{Command, Failure, Snapshot, Stage};

use super::{
    make::review_link,
    steps::{Making, Recipe, name_in},
};
use crate::{
    forms::Fields,
    pages::layout::Page,
    screens::study::{links::code, network},
    server::PageSession,
};

const REPLACE: &str = "replace";
const STARTER: &str = "starter";

/// The characters who wait to be admitted, as items of the GM's inbox.
pub fn admissions(snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    let mut waiting = Vec::new();
    for (id, application) in snapshot.applications()? {
        if application.stage == Stage::Waiting {
            waiting.push((id, Making::of(&application, snapshot.canon()?)?, application));
        }
    }
    Ok(html! {
        @for (id, making, application) in &waiting {
            li.mk-admission id={ "admission-" (id) } {
                div {
                    p { b { (name_in(application)) } " asks for a seat" }
                    small { (making.recipe.kind.title()) ": " @match making.refusals.len() {
                        0 => "all is by the book",
                        count => { (Count(count as u32, "thing")) " not by the book" }
                    } }
                    @for refusal in &making.refusals { small.mk-bar { (refusal.message) } }
                }
                a.button.primary href=(review_link(*id, making.recipe)) aria-label={ "Look over " (name_in(application)) } { "Look over" }
            }
        }
    })
}

/// Every character who is being made.
pub fn under_way(snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    let all = snapshot.applications()?;
    Ok(html! {
        section.panel #under-way data-watched {
            h2 { "In the making" }
            @if all.is_empty() { p.hint { "Nobody yet." } }
            ul {
                (admissions(snapshot)?)
                @for (id, application) in all.iter().filter(|(_, application)| application.stage != Stage::Waiting) {
                    @let recipe = Recipe::of(&application.kind)?;
                    @let maker = if application.stage == Stage::TheGms { "by you" } else { "by a player" };
                    li.mk-admission {
                        div { p { b { (name_in(application)) } } small { (recipe.kind.title()) ", " (maker) } }
                        a.button href=(review_link(*id, recipe)) aria-label={ "Open " (name_in(application)) } { "Open" }
                    }
                }
            }
        }
    })
}

pub async fn show(session: PageSession) -> Response {
    let app = session.app.clone();
    let viewer = session.seat.viewer.clone();
    let token = app.write(move |table| table.invitation(&viewer, false)).await;
    session
        .page(move |snapshot| {
            let link = format!("{}/invite/{}", app.address.url(), token?);
            let body = html! {
                div.mk-steps {
                    header {
                        h1 { "Invite the players" }
                        p { "One code for the whole table. Each player makes her character on her own phone, and gets her seat when you admit her." }
                    }
                    (network::panel(&app, "invite"))
                    @if snapshot.canon()?.library.size() == 0 {
                        form.mk-word method="post" action="invite" {
                            span { "The library is empty, so there are no spells or powers to pick." }
                            button name=(STARTER) value="yes" { "Add the starter library" }
                        }
                    }
                    section.panel.mk-invitation { (code(&link)) a #invitation href=(link) target="_blank" rel="noreferrer" { (link) } }
                    (under_way(snapshot)?)
                    details.mk-more {
                        summary { "Replace the invitation…" }
                        p { "This code stops working. Those who have begun a character can finish her." }
                        form method="post" action="invite" { button name=(REPLACE) value="yes" { "Make a new code" } }
                    }
                }
            };
            Ok(Page::new("setup", "Invite the players", body))
        })
        .await
}

pub async fn submit(session: PageSession, fields: Fields) -> Response {
    let viewer = session.seat.viewer.clone();
    let done = session.app.write(move |table| {
        table.invitation(&viewer, fields.has(REPLACE))?;
        if fields.has(STARTER) && table.canon()?.library.size() == 0 {
            table.execute(&viewer, &Command::add_starter())?;
        }
        Ok(())
    });
    match done.await {
        Ok(()) => session.go("invite"),
        Err(failure) => session.page(|_| Err(failure)).await,
    }
}
