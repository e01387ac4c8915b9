//! A button that takes a whole action at one tap, when nothing stands in its way.

use maud::{Markup, html};
use thaum_core::{Action, Draft, NextStep, Refusal, SheetId};
use thaum_table::{Failure, Snapshot};

use crate::{
    forms::action::{form_link, inputs_of},
    screens::player::voice::said_to,
};

/// An action of one sheet's, as it stands now.
pub struct Tap {
    sheet: SheetId,
    draft: Draft,
    pub refusal: Option<Refusal>,
    /// Whether it opens the action's screen, since it would lose more than the button says.
    asks_first: bool,
}

impl Tap {
    pub fn of(sheet: SheetId, action: impl Into<Action>, snapshot: &mut Snapshot) -> Result<Self, Failure> {
        let action = action.into();
        Ok(Self { sheet, draft: action.draft(), refusal: snapshot.refusal(&action)?, asks_first: false })
    }

    pub fn asking_first_if(self, asks_first: bool) -> Self {
        Self { asks_first, ..self }
    }

    /// The link to the action's screen.
    pub fn link(&self) -> String {
        form_link(&self.draft, Some(self.sheet))
    }

    /// The button. One that is refused is greyed, and opens the screen that says why. `thing` is what it acts on.
    pub fn draw(&self, label: &str, thing: &str, is_main: bool) -> Markup {
        let name = format!("{label}: {thing}");
        let is_barred = self.refusal.is_some();
        html! {
            @if is_barred || self.asks_first {
                a.button.rep-tap.barred[is_barred].primary[is_main && !is_barred]
                    href=(self.link()) data-pop aria-label=(name) { (label) }
            } @else {
                form.rep-once method="post" action="act" data-action {
                    (inputs_of(&self.draft, Some(self.sheet)).hidden())
                    button.rep-tap.primary[is_main] aria-label=(name) { (label) }
                }
            }
        }
    }
}

/// A button that opens the screen of `draft`.
pub fn opening(label: &str, draft: &Draft, sheet: SheetId) -> Markup {
    html! { a.button href=(form_link(draft, Some(sheet))) data-pop { (label) } }
}

/// The reason for a refusal of an action of `sheet`, with the action that gets round it if the viewer may take that.
pub fn way_out(refusal: &Refusal, sheet: SheetId, snapshot: &Snapshot) -> Markup {
    html! {
        p.rep-why {
            span { (said_to(snapshot.viewer().player(), &refusal.message)) }
            @if let Some(NextStep::Take(draft)) = &refusal.next_step {
                @if draft.actor().is_some() && snapshot.may_take(draft) {
                    (opening(&format!("{}…", draft.action_type().title()), draft, sheet))
                }
            }
        }
    }
}
