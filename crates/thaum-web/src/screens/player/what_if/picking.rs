//! What she can try next, for a system that has no list of its own: each action by which her kind grows.

use maud::{Markup, html};
use thaum_core::{
    Action, ActionType, Draft,
    action::{Form, FormField, Situation},
};
use thaum_table::{Failure, SYSTEMS, own::WhatIf};

use super::{PAGE, Trial};
use crate::forms::Fields;

/// The input that holds the id of the action to try.
const TRY: &str = "try";
/// The input that holds what is picked for it.
const PICK: &str = "pick";

fn draft_of(action: ActionType, copy: &WhatIf) -> Draft {
    Draft::new(action).with_actor(copy.sheet().name())
}

/// The form of `action`, as it stands on the copy.
fn form_of(action: ActionType, copy: &WhatIf) -> Form {
    let situation = Situation { state: copy.state(), canon: copy.canon(), place: Some(copy.place()), is_gm: false };
    Form::new(&draft_of(action, copy), situation)
}

/// The field that says what is gained, if there is a choice.
fn picked_field(form: &Form) -> Option<&FormField> {
    form.fields.iter().find(|field| field.options.is_some())
}

/// The step that she has just picked, if any.
pub fn read(copy: &WhatIf, query: &Fields) -> Option<Result<Action, Failure>> {
    let picked = |id| {
        let action = SYSTEMS.action(id)?;
        let mut draft = draft_of(action, copy);
        if let Some(field) = picked_field(&form_of(action, copy)) {
            let last = query.get(PICK).ok_or_else(|| Failure::bad_input("Nothing is picked. Pick what to try."))?;
            draft.set(&field.key, if field.is_list { query.all(PICK).collect() } else { last.into() });
        }
        Ok(draft.complete()?)
    };
    query.get(TRY).map(picked)
}

pub fn draw(trial: &Trial) -> Markup {
    html! {
        @for &action in trial.after.sheet().kind().growth() {
            @let form = form_of(action, &trial.after);
            @let field = picked_field(&form);
            @let is_exhausted = field.and_then(|field| field.options.as_ref()).is_some_and(|options| options.all.is_empty());
            form.panel.trying action=(PAGE) {
                h2 { (action.title()) }
                (trial.inputs().hidden())
                @if let Some(field) = field { (options(field)) } @else { p.hint { (form.about) } }
                @if is_exhausted {
                    p.hint { "There is nothing within reach." }
                } @else {
                    button.primary[field.is_some()] name=(TRY) value=(action.id()) aria-label={ "Try it: " (action.title()) } { "Try it" }
                }
            }
        }
    }
}

fn options(field: &FormField) -> Markup {
    let all = field.options.as_ref().map_or(&[][..], |options| &options.all);
    html! {
        @for group in all.chunk_by(|one, next| one.group == next.group) {
            @if !group[0].group.is_empty() { h4 { (group[0].group) } }
            div.cards {
                @for option in group {
                    label {
                        input type=(if field.is_list { "checkbox" } else { "radio" }) name=(PICK) value=(option.value);
                        span { (option.title) " " small { (option.cost) } small { (option.about) } }
                    }
                }
            }
        }
    }
}
