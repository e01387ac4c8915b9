//! An action's form with its odds, and doing it.

mod advice;
pub mod dice;
mod keypad;
mod losses;
pub mod odds;
pub mod outcome;
pub mod parts;
pub mod refusals;
mod submit;

use axum::response::Response;
use maud::{Markup, html};
use thaum_core::action::FieldKey;
use thaum_table::{Command, Failure, Reply, Snapshot, grammar::Flags};

pub use submit::submit;

use super::layout::Page;
use crate::{
    forms::{
        Fields,
        action::{ALSO, ActionForm},
        controls::{Controls, toggle},
    },
    screens,
    server::PageSession,
};

pub async fn show(session: PageSession, inputs: Fields) -> Response {
    session
        .page(move |snapshot| {
            let mut form = ActionForm::read(inputs, snapshot)?;
            form.open(snapshot)?;
            let body = screen(&form, snapshot);
            Ok(Page::new("actions", form.action_type().title(), body))
        })
        .await
}

/// The screen that is made for the action, or else its generated form.
fn screen(form: &ActionForm, snapshot: &mut Snapshot) -> Markup {
    screens::action_screen(form, snapshot).unwrap_or_else(|| draw(form, snapshot))
}

/// What would happen, or what stands in the way. For a form that has just been sent, it is why that failed.
pub fn preview(form: &ActionForm, snapshot: &mut Snapshot) -> Result<Reply, Failure> {
    if let Some(failure) = &form.failure {
        return Err(failure.clone());
    }
    form.check_fields()?;
    if form.action_type().only_asks() {
        return snapshot.ask(&form.command()?);
    }
    snapshot.ask_at_once(&Command::acting(form.draft.complete()?, Flags { odds: true, ..form.flags()? }))
}

/// Whether it is the action that the sheet's player is there for, which needs no explaining.
fn is_main(form: &ActionForm) -> bool {
    let kind = form.actor.as_ref().map(|actor| actor.kind);
    kind.and_then(super::actions::main_action) == Some(form.action_type())
}

/// For the GM: the others for whom she can do the same in the one entry.
fn also_for(form: &ActionForm, snapshot: &mut Snapshot) -> Markup {
    let names_others = form.draft.complete().is_ok_and(|action| action.parties().len() > 1);
    let is_done_alone = !(names_others || is_main(form) || form.action_type().only_asks());
    let actor = form.actor.as_ref().filter(|_| is_done_alone);
    let others = actor.and_then(|actor| snapshot.companions(actor, form.action_type()).ok()).unwrap_or_default();
    html! {
        @if !others.is_empty() {
            details.group open[form.inputs.has(ALSO)] {
                summary { "Also for" }
                @for name in &others {
                    @let is_on = form.inputs.all(ALSO).any(|given| given == name.as_str());
                    (toggle(ALSO, name.as_str(), is_on, name.as_str(), ""))
                }
            }
        }
    }
}

/// What each empty field counts as. In a request for advice, that is as in the action that is advised on.
fn unstated(form: &ActionForm, reply: &Result<Reply, Failure>, snapshot: &mut Snapshot) -> Vec<(FieldKey, String)> {
    match reply {
        Ok(Reply::Odds(odds)) => odds.plan.as_ref().map(|plan| plan.unstated.clone()).unwrap_or_default(),
        Ok(Reply::Advice { options, .. }) => {
            let action = options.first().map(|advised| advised.way.action.action_type());
            let Some(Ok(advised)) = action.map(|action| form.read_as(action, snapshot)) else { return Vec::new() };
            unstated(&advised, &preview(&advised, snapshot), snapshot)
        }
        _ => Vec::new(),
    }
}

fn draw(form: &ActionForm, snapshot: &mut Snapshot) -> Markup {
    let title = form.action_type().title();
    let preview = preview(form, snapshot);
    let unstated = &unstated(form, &preview, snapshot);
    let body = html! {
        header {
            h1 { (title) @if let Some(actor) = &form.actor { " " small { (actor.name) } } }
            @if !is_main(form) { p { (form.form.about) } }
        }
        div #advice .stale-able {
            @if let Ok(Reply::Advice { options, .. }) = &preview { (advice::ways(options, form)) }
            @if let Some(link) = form.link_to_adviser() {
                a.more href=(link) data-pop { "Find the best way to " (form.action_type().verb()) " this" }
            }
        }
        div #fields {
            (Controls { form, unstated, menus: &[] }.draw())
            (also_for(form, snapshot))
        }
        div #after .stale-able { @if let Ok(reply) = &preview { (odds::details(reply)) } }
        div #dock {
            div #outlook aria-live="polite" {
                div.stale-able { @if let Ok(reply) = &preview { (odds::headline(reply)) } }
                (parts::obstacles(form, &preview, snapshot))
            }
            (parts::footer(form, &preview, &title))
        }
    };
    parts::form_frame(form, "generated", body)
}
