//! Why nothing changed, and the way out as a button.

use maud::{Markup, html};
use serde_json::Value;
use thaum_core::{Draft, NextStep, Refusal, play::FieldChange, text};
use thaum_table::{Failure, Fault, Snapshot};

use super::outcome::back;
use crate::{
    forms::{
        Button, Fields,
        action::{ActionForm, form_link},
    },
    pages::{
        layout::Page,
        rules::{rule_link, rule_title},
    },
};

/// A message with its commands set apart, and its flags as the fields that they are here.
pub fn for_page(message: &str) -> Markup {
    html! {
        @for (place, part) in message.split('`').enumerate() {
            @if place % 2 == 1 { code { (part) } } @else { (part.replace(" --", " ")) }
        }
    }
}

/// A failure in the game's words, after the line of the file that is at fault, if there is one.
fn message(failure: &Failure) -> String {
    match &failure.place {
        Some(place) => format!("{place}: {}", failure.fault),
        None => failure.fault.to_string(),
    }
}

/// The page of a failure that has no form to go back to.
pub fn page(failure: &Failure) -> Page {
    let body = html! { h1 { "Nothing changed" } (plain(failure)) footer.closing { (back()) } };
    Page::new("", "Nothing changed", body).after(failure)
}

/// A failure with nothing to tap.
pub fn plain(failure: &Failure) -> Markup {
    html! {
        div.refusals role="alert" {
            @match &failure.fault {
                Fault::Refused(refusals) => @for refusal in refusals { div.refusal { (sentences(refusal)) } }
                _ => @for line in message(failure).lines() { div.refusal { p { (for_page(line)) } } }
            }
        }
    }
}

/// A failure inside a form, which is an `action`'s or not. Each refusal has its next step, and the GM can waive those
/// that can be.
pub fn in_form(failure: &Failure, action: Option<&ActionForm>, snapshot: &mut Snapshot) -> Markup {
    let is_gm = snapshot.viewer().permit_gm().is_ok();
    html! {
        div.refusals role="alert" {
            @if let Fault::Refused(refusals) = &failure.fault {
                @for refusal in refusals {
                    div.refusal {
                        (sentences(refusal))
                        span.offers {
                            @if let Some(button) = next_step(refusal, action, snapshot) { (button) }
                            @if refusal.waivable && is_gm {
                                button name=(Fields::WAIVE) value=(refusal.rule) aria-label={ "Waive: " (rule_title(&refusal.rule)) } { "Waive" }
                            }
                        }
                    }
                }
            } @else {
                @for line in message(failure).lines() { div.refusal { p { (for_page(line)) } } }
                @if let Some(place) = &failure.place { code { (place.text) } }
            }
        }
    }
}

fn sentences(refusal: &Refusal) -> Markup {
    html! {
        p { b { (for_page(&refusal.message)) } " " (for_page(&refusal.hint)) " " (rule_link(&refusal.rule, rule_title(&refusal.rule))) }
    }
}

/// `None` if there is none that this viewer can take.
fn next_step(refusal: &Refusal, action: Option<&ActionForm>, snapshot: &mut Snapshot) -> Option<Markup> {
    match refusal.next_step.as_ref()? {
        NextStep::Take(draft) => take(draft, snapshot),
        NextStep::Change(change) => changed(action?, change),
        NextStep::Undo(Some(entry)) => {
            let can_undo = snapshot.entry(*entry).ok()??.can_undo_now();
            can_undo.then(|| Button::Undo(Some(*entry)).draw("Undo that first"))
        }
        NextStep::Undo(None) => snapshot.viewer().permit_gm().is_ok().then(|| Button::Undo(None).draw("Undo")),
    }
}

fn take(draft: &Draft, snapshot: &mut Snapshot) -> Option<Markup> {
    if !snapshot.may_take(draft) {
        return None;
    }
    let actor = match draft.actor() {
        Some(name) => Some(snapshot.sheet(&name).ok()?.id),
        None => None,
    };
    Some(html! { a.button.next-step href=(form_link(draft, actor)) data-pop { (draft.action_type().title()) "…" } })
}

fn changed(form: &ActionForm, change: &FieldChange) -> Option<Markup> {
    let field = form.field(&change.field)?;
    let label = &field.label;
    let label = match &change.value {
        Value::Null | Value::Bool(false) => format!("Without: {label}"),
        Value::Bool(true) => format!("With: {label}"),
        value => {
            let value = text::plain(value);
            let option = field.options.iter().flat_map(|options| &options.all).find(|option| option.value == value);
            format!("{label}: {}", option.map_or(&value, |option| &option.title))
        }
    };
    Some(html! { a.button.next-step href=(form.link_with(change)) data-pop="here" { (label) } })
}
