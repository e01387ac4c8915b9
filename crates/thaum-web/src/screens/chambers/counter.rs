//! A keypad that lowers or raises a counter, such as health, at one tap.

use maud::{Markup, html};
use thaum_chambers::Chambers;
use thaum_core::{ActionType, actions::ChangeCounter, field, sheet::card::Role, text::titled};
use thaum_table::Snapshot;

use super::tray::signed;
use crate::{
    forms::action::{ActionForm, inputs_of},
    screens::repertoire,
};

/// The keypad goes this far each way.
const MOST: i64 = 10;

/// A form that has been opened is the usual one, which takes any number.
pub fn screen(form: &ActionForm, _: &mut Snapshot) -> Option<Markup> {
    let is_ours = form.action_type() == ActionType::of::<ChangeCounter>() && !form.was_opened();
    let sheet = form.actor.as_ref().filter(|_| is_ours)?;
    repertoire::read::<Chambers>(sheet)?;
    let counter = form.draft.get(field!(ChangeCounter.counter))?;
    let vitals = sheet.card()?.sections.iter().filter(|section| section.role == Role::Vital);
    let row = vitals.flat_map(|section| &section.rows).rfind(|row| row.label == counter.as_str())?;
    let amount = field!(ChangeCounter.amount).key();
    let mut inputs = inputs_of(&form.draft, Some(sheet.id));
    inputs.remove(amount.as_str());
    Some(html! {
        form.narrow.chambers method="post" action="act" data-action {
            h1 { (titled(&counter)) " " small { (sheet.name) ", now " (row.mark.words()) } }
            (inputs.again())
            @for (title, sign) in [("Lower it", -1), ("Raise it", 1)] {
                fieldset {
                    legend { (title) }
                    div.counter-keys { @for size in 1..=MOST { button name=(amount) value=(sign * size) { (signed(sign * size)) } } }
                }
            }
            p.offers { a.button href=(form.link_to(&form.draft)) data-pop="here" { "Another amount, or in secret" } }
        }
    })
}
