//! The GM at the steps: making a character of her own, or looking over a player's and admitting her.

use axum::response::Response;
use maud::{Markup, html};
use thaum_table::{Application, Failure, SYSTEMS, Snapshot, Stage, Table, Viewer};

use super::{
    KIND, WRITTEN_NAME, editor, invitation,
    steps::{self, GO, Maker, Making, Recipe, STEP},
};
use crate::{
    forms::{Fields, sheet_link},
    pages::{act::refusals, layout::Page},
    server::PageSession,
};

/// The id of a character in the making.
const DRAFT: &str = "draft";
/// The button that admits her. Its value is the revision that the GM was shown.
const ADMIT: &str = "admit";
const SEND_BACK: &str = "send-back";
const WORD: &str = "word";
const DISCARD: &str = "discard";

fn address(id: i64) -> String {
    format!("make?{DRAFT}={id}")
}

/// The link to a step. One past the end is the last.
fn step_link(id: i64, step: usize) -> String {
    format!("{}&{STEP}={step}", address(id))
}

/// The link to her last step.
pub fn review_link(id: i64, recipe: &Recipe) -> String {
    step_link(id, recipe.steps.len())
}

fn id_in(fields: &Fields) -> Option<i64> {
    fields.get(DRAFT)?.parse().ok()
}

pub async fn show(session: PageSession, fields: Fields) -> Response {
    session.page(move |snapshot| page(&fields, None, snapshot)).await
}

fn page(fields: &Fields, failure: Option<Failure>, snapshot: &mut Snapshot) -> Result<Page, Failure> {
    snapshot.viewer().permit_gm()?;
    let Some(id) = id_in(fields) else { return failure.map_or_else(|| beginning(snapshot), Err) };
    let application = snapshot.application(id)?;
    let mut making = Making::of(&application, snapshot.canon()?)?;
    let step = making.step_after(fields);
    let name = making.fields.get(WRITTEN_NAME).and_then(|name| name.parse().ok());
    let is_taken = name.is_some_and(|name| snapshot.sheet(&name).is_ok_and(|other| other.name == name));
    let label = match (application.stage, making.refusals.is_empty()) {
        (Stage::TheGms, true) => "Add to the table",
        (Stage::TheGms, false) => "Waive, and add",
        (_, true) => "Admit",
        (_, false) => "Waive, and admit",
    };
    let maker = Maker {
        address: "make",
        notice: html! {
            input type="hidden" name=(DRAFT) value=(id);
            @if let Some(failure) = &failure { (refusals::plain(failure)) }
            @if application.stage == Stage::Making { p.mk-word { "Her player is still making her." } }
            @if is_taken { p.refusal { "Someone at the table has this name already. Change it in the first step." } }
        },
        choices: choices(&application, &making, fields),
        closing: html! {
            button #admit .primary name=(ADMIT) value=(application.revision) disabled[making.has_faults() || is_taken] { (label) }
        },
    };
    let page = Page::new("setup", steps::name_in(&application), making.page(step, &maker));
    Ok(if let Some(failure) = &failure { page.after(failure) } else { page })
}

fn choices(application: &Application, making: &Making, fields: &Fields) -> Markup {
    html! {
        @for refusal in making.refusals.iter().filter(|refusal| refusal.waivable) {
            input type="hidden" name=(Fields::WAIVE) value=(refusal.rule);
        }
        @if application.stage != Stage::TheGms {
            section.panel.mk-stack {
                label.mk-field { span { "A word for her player" } textarea name=(WORD) rows="2" { (fields.get(WORD).unwrap_or_default()) } }
                button name=(SEND_BACK) value="yes" { "Send it back" }
            }
        }
        details.mk-more {
            summary { "Discard this character…" }
            p { "All that was chosen is lost." }
            button name=(DISCARD) value="yes" { "Discard " (steps::name_in(application)) }
        }
    }
}

fn beginning(snapshot: &mut Snapshot) -> Result<Page, Failure> {
    let body = html! {
        div.mk-steps {
            header { h1 { "Make a character" } p { "Step by step, within a starting character’s budgets." } }
            (steps::kinds("make"))
            (invitation::under_way(snapshot)?)
            section.panel {
                h2 { "Or write a sheet freely" }
                div.offers { @for kind in SYSTEMS.kinds() { a.button href=(editor::new_sheet_link(kind)) { (kind.title()) } } }
            }
        }
    };
    Ok(Page::new("setup", "Make a character", body))
}

/// Gives the page to go on to, or `None` if she stays where she is.
fn act(sent: &Fields, viewer: &Viewer, table: &mut Table) -> Result<Option<String>, Failure> {
    viewer.permit_gm()?;
    let Some(id) = id_in(sent) else {
        let recipe = Recipe::of(sent.get(KIND).unwrap_or_default())?;
        return Ok(Some(address(table.begin_making(viewer, recipe.kind)?.id)));
    };
    let application = table.snapshot(viewer, |snapshot| snapshot.application(id))?;
    if sent.has(DISCARD) {
        table.discard(id)?;
        return Ok(Some("invite".into()));
    }
    if sent.has(SEND_BACK) {
        table.amend(id, |application| {
            application.stage = Stage::Making;
            application.word = sent.get(WORD).unwrap_or("Have another look at this.").into();
        })?;
        return Ok(Some(String::new()));
    }
    if let Some(revision) = sent.get(ADMIT).and_then(|revision| revision.parse().ok()) {
        let making = Making::of(&application, table.canon()?)?;
        let sheet = table.admit(viewer, id, revision, making.written, sent.waived()?)?;
        return Ok(Some(if application.stage == Stage::TheGms { sheet_link("sheet", sheet) } else { String::new() }));
    }
    let recipe = Recipe::of(&application.kind)?;
    let application = table.amend(id, |application| recipe.take_in(sent, application))?;
    let mut making = Making::of(&application, table.canon()?)?;
    let step = making.step_after(sent);
    Ok((sent.has(GO) && !making.is_held_back()).then(|| step_link(id, step)))
}

pub async fn submit(session: PageSession, fields: Fields) -> Response {
    let viewer = session.seat.viewer.clone();
    let sent = fields.clone();
    match session.app.write(move |table| act(&sent, &viewer, table)).await {
        Ok(Some(place)) => session.go(&place),
        stayed => session.page(move |snapshot| page(&fields, stayed.err(), snapshot)).await,
    }
}
