//! Actions that are begun, and wait for a roll.

use maud::{Markup, html};
use thaum_table::{Failure, Snapshot, reply::BegunView};

use crate::forms::{
    Button,
    action::{add_flags, inputs_of},
};

/// A live region of [`items`].
pub fn region(snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    let items = items(snapshot)?;
    Ok(html! { section #begun .panel.ongoing hidden[items.0.is_empty()] { h2 { "Begun" } ul.rows { (items) } } })
}

/// A list item for each: the GM can drop it, and a player can go on with her own.
pub fn items(snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    let is_gm = snapshot.viewer().permit_gm().is_ok();
    Ok(html! {
        @for action in &snapshot.begun()? {
            li.thing {
                span.label { @if is_gm { (action.sheet) ": " } (action.title) }
                @if let Some(call) = &action.needs { small.remark { "Waits for a roll. " (call.title()) ": " (call.summary()) } }
                @if is_gm { span.offers { (Button::DropBegun(action.sheet_id).draw("Drop")) } } @else { (go_on(action)) }
            }
        }
    })
}

/// Sends the action again, which asks for the roll that it waits for.
fn go_on(action: &BegunView) -> Markup {
    let mut inputs = inputs_of(&action.action, Some(action.sheet_id));
    add_flags(&action.flags, &mut inputs);
    html! { form.offers method="post" action="act" data-action { (inputs.hidden()) button.primary { "Go on" } } }
}
