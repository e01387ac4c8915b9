//! The buttons at the top of the Table. Each is always there, so none slides under the pointer.

use maud::{Markup, html};
use thaum_core::{
    Action, ActionType, Draft,
    actions::{Next, RollDice, Step, Wait},
    sentence,
    text::Keyword,
};
use thaum_table::{Failure, Snapshot, reply::SheetView};

use super::{fight, group, muster};
use crate::forms::{Button, action::form_link};

/// The steps of the clock that take one tap.
const QUICK_STEPS: [Step; 5] = [Step::Turn, Step::Encounter, Step::ShortScene, Step::Scene, Step::Day];

pub fn region(sheets: &[SheetView], has_mail: bool, snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    let chapter = Action::new(Next::new(Step::Chapter)).draft();
    let empty_form = |action| form_link(&Draft::new(action), None);
    let has_characters = sheets.iter().any(|sheet| sheet.kind.is_played());
    Ok(html! {
        section #time .panel {
            h1.unseen { "The GM's screen" }
            div.offers role="group" aria-label="Move the clock on to the next" {
                h2 { "Next" }
                @for step in QUICK_STEPS { (Button::Next(step).draw(&sentence(step.title()))) }
                a.button href=(form_link(&chapter, None)) data-pop { "Chapter…" }
                a.button href=(empty_form(ActionType::of::<Wait>())) data-pop { "Wait…" }
            }
            (undo_and_redo(snapshot)?)
            div.offers.gm-calls {
                @match snapshot.fight()? {
                    Some(_) => a.button.primary.gm-to-fight href=(fight::PAGE) { "To the fight" }
                    None => a.button.gm-to-fight href=(muster::PAGE) { "Start a fight…" }
                }
                @for (label, action) in group::actions() {
                    @if has_characters {
                        a.button href=(group::link(action)) data-pop { (label) "…" }
                    } @else {
                        button.barred disabled title="Nobody is at the table yet" { (label) "…" }
                    }
                }
                a.button href=(empty_form(ActionType::of::<RollDice>())) data-pop { "Roll…" }
                a.button.gm-to-inbox.has-mail[has_mail] href="./#inbox" { "Inbox" @if has_mail { span.unseen { ": something waits" } } }
            }
        }
    })
}

/// Undo names its entry, so that pressing it again takes back no other.
pub fn undo_and_redo(snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    let greyed = |label, why| html! { button.barred disabled title=(why) { (label) } };
    Ok(html! {
        div.offers.gm-undo {
            @match snapshot.last_in_force()? {
                Some(entry) => (Button::Undo(Some(entry)).draw("Undo")),
                None => (greyed("Undo", "Nothing has happened yet")),
            }
            @if snapshot.can_redo()? { (Button::Redo.draw("Redo")) } @else { (greyed("Redo", "Nothing has just been undone")) }
        }
    })
}
