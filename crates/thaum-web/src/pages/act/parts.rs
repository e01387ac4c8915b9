//! What every action's screen is made of, whether it is generated or made by hand.

use maud::{Markup, html};
use thaum_table::{Failure, Fault, Reply, Snapshot};

use super::{losses, odds::margin, refusals};
use crate::forms::{
    Fields,
    action::{ASK, ActionForm, ON, SECRET},
    controls::toggle,
    once,
};
use crate::pages::rules::rule_title;

/// The form around `body`, which is drawn again on each change and keeps its typing. It has the classes `act`, its
/// actor's kind and `class`.
pub fn form_frame(form: &ActionForm, class: &str, body: Markup) -> Markup {
    let kind = form.actor.as_ref().map_or("", |actor| actor.kind.id());
    html! {
        form class={ "act " (kind) " " (class) } method="post" action="act" novalidate data-action data-preview {
            div #heading hidden { (form.heading()) (once()) }
            button.unscripted formmethod="get" { "Show the odds" }
            (body)
        }
    }
}

/// Real dice, Secret and the main button, which stay under the thumb.
pub fn footer(form: &ActionForm, preview: &Result<Reply, Failure>, label: &str) -> Markup {
    let is_barred = matches!(preview, Err(Failure { fault: Fault::Refused(_) | Fault::Forbidden(_), .. }));
    let is_sure = matches!(preview, Ok(Reply::Odds(odds)) if odds.odds.rolls.is_empty());
    html! {
        footer #doing hidden[form.action_type().only_asks()] {
            span hidden[is_sure] { (toggle(ASK, ON, form.inputs.has(ASK), "Real dice", "")) }
            (toggle(SECRET, ON, form.inputs.has(SECRET), "Secret", ""))
            button #go .primary.barred[is_barred] { (label) }
        }
    }
}

/// What stands in the way, each with its way out; or else what the action may cost her for good.
pub fn obstacles(form: &ActionForm, preview: &Result<Reply, Failure>, snapshot: &mut Snapshot) -> Markup {
    html! {
        div #obstacles {
            @if form.failure.is_some() { p.result.fault { "Nothing changed." } }
            @match preview {
                Ok(Reply::Odds(odds)) => {
                    @if let Ok(canon) = snapshot.canon() { (losses::draw(form, odds, &canon)) }
                    (margin(odds.odds.trials))
                }
                Ok(_) => {}
                Err(Failure { fault: Fault::BadInput(message), .. }) if form.failure.is_none() => {
                    @for line in message.lines() { p.hint { (refusals::for_page(line)) } }
                }
                Err(failure) => (refusals::in_form(failure, Some(form), snapshot)),
            }
            @for rule in form.inputs.waived().unwrap_or_default() {
                (toggle(Fields::WAIVE, rule.id(), true, &format!("Waived: {}", rule_title(&rule)), ""))
            }
        }
    }
}
