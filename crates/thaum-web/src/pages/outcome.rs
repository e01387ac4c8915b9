//! How a command went: what it did, or why it did nothing.

use maud::{Markup, PreEscaped, html};
use thaum_rules::{Refusal, Word, card::Difference};
use thaum_table::{
    Failure, Fault, Receipt, Reply, Viewer,
    reply::{Changed, Done},
};

use super::{
    act::{again, quick},
    dice,
    layout::Page,
    rules::rule_link,
};
use crate::forms::action::{Form, form_link};

/// A message with its commands set apart, and its flags as the fields that they are here.
pub fn for_page(message: &str) -> Markup {
    html! { @for (place, part) in message.split('`').enumerate() { @if place % 2 == 1 { code { (part) } } @else { (part.replace(" --", " ")) } } }
}

/// Why nothing changed. Inside a form, the GM gets a button that waives the rules that can be.
pub fn reasons(failure: &Failure, viewer: &Viewer) -> Markup {
    html! {
        div.refusals role="alert" {
            @if let Fault::Refused(refusals) = &failure.fault {
                @for refusal in refusals {
                    div.refusal {
                        (sentences(refusal))
                        @if refusal.waivable && viewer.permit_gm().is_ok() {
                            button name="waive" value=(refusal.rule.id()) aria-label={ "Waive " (refusal.rule.id()) } { "Waive" }
                        }
                    }
                }
            } @else {
                div.refusal { p { (for_page(&failure.to_string())) @if let Some(place) = &failure.place { br; code { (place.text) } } } }
            }
        }
    }
}

/// A failure with no form to go back to.
pub fn plain(failure: &Failure) -> Markup {
    html! {
        div.refusals role="alert" { @match &failure.fault {
            Fault::Refused(refusals) => @for refusal in refusals { div.refusal { (sentences(refusal)) } }
            _ => @for line in failure.to_string().lines() { div.refusal { p { (for_page(line)) } } }
        } }
    }
}

fn sentences(refusal: &Refusal) -> Markup {
    html! { p { b { (for_page(&refusal.message)) } " " (for_page(&refusal.hint)) " " (rule_link(refusal.rule, refusal.rule.id())) } }
}

pub fn failed(failure: &Failure) -> Page {
    Page {
        status: failure.http_status(),
        ..Page::new("", "Nothing changed", html! { h1 { "Nothing changed" } (plain(failure)) (back()) })
    }
}

/// A receipt holds HTML that these pages made.
pub fn page(Receipt { status, body }: Receipt) -> Page {
    Page { status, ..Page::new("./", "Result", PreEscaped(body)) }
}

fn back() -> Markup {
    html! { footer.closing { a.button.primary href="./" data-close { "Back to the table" } } }
}

pub fn of(result: Result<&Reply, &Failure>, form: &Form, viewer: &Viewer) -> Markup {
    match result {
        Ok(Reply::Done(done)) => self::done(done, viewer),
        Ok(Reply::Rolls { rolls }) => html! { div.result { h1 { "Rolled" } (dice::rolls(rolls)) (back()) } },
        Ok(_) => html! { div.result data-brief { p { "Done." } (back()) } },
        Err(Failure { fault: Fault::Needs(call), .. }) => dice::ask(call, form, "", html! {}),
        Err(failure @ Failure { fault: Fault::BadInput(_), .. }) if form.fields.get("dice").is_some() => plain(failure),
        Err(failure) => html! {
            form.result method="post" action="act" data-action {
                h1 { "Nothing changed" }
                (again(form))
                (reasons(failure, viewer))
                footer.closing {
                    @if form.fields.get("opened").is_some() { button formmethod="get" { "Change it" } }
                    a.button.primary href="./" data-close { "Back to the table" }
                }
            }
        },
    }
}

/// An entry with no dice in it is brief, and the script shows it without holding the page up.
pub fn done(done: &Done, viewer: &Viewer) -> Markup {
    let is_undo = done.events.iter().any(|event| matches!(&*event.kind, "undo" | "redo"));
    html! {
        div.result data-brief[done.rolls.is_empty() && done.suggestions.is_empty()] {
            h1 { @match &done.plan { Some(plan) => (plan.spell), None => @match done.rolls.first() { Some(roll) => (roll.call.name), None => "Done" } } }
            (dice::rolls(&done.rolls))
            p.events { @for event in &done.events { (event.text) " " } }
            div.changes {
                @for Changed { sheet, differences } in &done.changed { @for Difference { label, before, after, .. } in differences {
                    p.change {
                        span { @if done.changed.len() > 1 { (sheet) ": " } (label) }
                        b { @match (before, after) {
                            (Some(before), Some(after)) => { (before) " → " (after) }
                            (None, Some(new)) => { "+ " (new) }
                            (gone, None) => { "− " (gone.as_deref().unwrap_or_default()) }
                        } }
                    }
                } }
                @for rule in &done.waived { p.hint { "Set aside: " (rule_link(*rule, rule.id())) } }
                @if !done.suggestions.is_empty() { p.hint { "This may be an act of hubris. The Storyteller will judge." } }
                @if let Some(time) = done.unclocked() { p.hint { "It takes " (time) ". The GM moves the clock." } }
            }
            footer.closing {
                @if let Some(Changed { sheet, .. }) = done.changed.first().filter(|_| done.events.iter().any(|event| event.kind == "choice-open")) {
                    a.button href=(form_link(["mage", "choose", sheet.key()])) data-pop { "Choose…" }
                }
                @if !is_undo && viewer.may_undo_own(&done.rolls) { (quick("Undo", ["undo", &done.entry.to_string()])) }
                a.button.primary href="./" data-close { "Back to the table" }
            }
        }
    }
}
