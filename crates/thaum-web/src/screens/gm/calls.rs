//! The rolls that the GM has called for, as a player and as the GM see them.

use maud::{Markup, html};
use thaum_core::{
    Action,
    actions::{RollCall, WithdrawCall},
};
use thaum_table::{Failure, Snapshot, reply::SheetView};

use crate::forms::{
    action::{form_link, inputs_of},
    once,
};

/// A list item for each roll that the GM has asked of this player. One tap rolls it; another opens it, for Willpower or
/// real dice.
pub fn waiting(snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    let Some(name) = snapshot.viewer().player().cloned() else { return Ok(html! {}) };
    let sheet = snapshot.sheet(&name)?;
    Ok(html! {
        @for call in snapshot.roll_calls(sheet.id)? {
            @let roll = Action::new(call.roll(&sheet.name)).draft();
            li.thing.roll-call {
                span.label { "The GM asks for " (call.title()) (secrecy(&call)) }
                @if let Some(reason) = &call.reason { small.remark { (reason) } }
                form.offers method="post" action="act" data-action {
                    (inputs_of(&roll, Some(sheet.id)).hidden())
                    (once())
                    button.primary aria-label={ "Roll " (call.title()) } { "Roll" }
                    a.button href=(form_link(&roll, Some(sheet.id))) data-pop { "Willpower or real dice…" }
                }
            }
        }
    })
}

/// For the GM's inbox: a list item for each roll that this character has yet to make.
pub(super) fn unanswered(sheet: &SheetView, snapshot: &Snapshot) -> Result<Markup, Failure> {
    Ok(html! {
        @for call in snapshot.roll_calls(sheet.id)? {
            @let roll = Action::new(call.roll(&sheet.name)).draft();
            @let withdrawal = Action::new(WithdrawCall { name: sheet.name.clone(), pool: call.pool.clone() }).draft();
            li.thing {
                span.label { (sheet.name) " has yet to roll" (secrecy(&call)) }
                small.remark { (call.title()) @if let Some(reason) = &call.reason { " · " (reason) } }
                form.offers method="post" action="act" data-action {
                    (inputs_of(&withdrawal, Some(sheet.id)).hidden())
                    (once())
                    a.button href=(form_link(&roll, Some(sheet.id))) data-pop aria-label={ "Roll it for " (sheet.name) } { "Roll it" }
                    button aria-label={ "Withdraw the call to " (sheet.name) } { "Withdraw" }
                }
            }
        }
    })
}

fn secrecy(call: &RollCall) -> Markup {
    html! { @if call.secret { " " span.tag { "secret" } } }
}
