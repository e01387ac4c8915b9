//! Settling an open choice, with what each option would mean.

use maud::{Markup, html};
use thaum_core::field;
use thaum_mage::{Choose, Mage};
use thaum_table::{Failure, Snapshot};

use super::controls::{dock, holds, is_filled};
use crate::{
    forms::action::ActionForm,
    pages::act::{parts::form_frame, preview},
};

pub fn screen(form: &ActionForm, mage: &Mage, snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    let rules = snapshot.canon()?.rules;
    let id = form.draft.get(field!(Choose.id)).flatten();
    let option = field!(Choose.option);
    let mut meant = mage.choices.iter().filter(|choice| id.is_none_or(|id| id == choice.id()));
    let has_it = |(value, _): &(&str, &str)| holds(form, option, value);
    let choice = meant.clone().find(|choice| choice.options().iter().any(has_it)).or_else(|| meant.next());
    let choice = choice.ok_or_else(|| Failure::bad_input("There is nothing left to choose here."))?;
    let preview = if is_filled(form, option) { preview(form, snapshot) } else { Err(Failure::bad_input("Pick one.")) };
    let body = html! {
        header { h1 { "Choose " (choice.question()) } }
        input type="hidden" name=(field!(Choose.id).key()) value=(choice.id());
        div #picks .cards role="radiogroup" aria-label="Options" {
            @for (value, title) in choice.options() {
                label {
                    input type="radio" name=(option.key()) value=(value) checked[holds(form, option, value)];
                    span { (title) " " small { (choice.meaning_of(value, rules.of())) } }
                }
            }
        }
        (dock(form, &preview, "Choose", snapshot))
    };
    Ok(form_frame(form, "acting choosing", body))
}
