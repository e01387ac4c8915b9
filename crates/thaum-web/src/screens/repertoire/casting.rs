//! The frame of a screen on which something is picked: the list, and under it what would come of the pick.

use maud::{Markup, html};
use thaum_table::{Failure, Reply, Snapshot, reply::SheetView};

use crate::{
    forms::action::ActionForm,
    pages::act::parts::{footer, form_frame, obstacles},
};

/// One figure of a summary.
pub struct Figure {
    pub label: &'static str,
    pub value: String,
}

impl Figure {
    pub fn new(label: &'static str, value: impl ToString) -> Self {
        Self { label, value: value.to_string() }
    }

    /// A pool that pays `cost`.
    pub fn paying(label: &'static str, has: u32, cost: u32) -> Self {
        match has.checked_sub(cost) {
            _ if cost == 0 => Self::new(label, "none"),
            Some(left) => Self::new(label, format!("{has} → {left}")),
            None => Self::new(label, format!("{} short", cost - has)),
        }
    }
}

/// What stays in view under the list.
pub enum Summary {
    /// What she has yet to pick.
    Wanting(String),
    Figures(Vec<Figure>),
}

pub struct Screen<'a> {
    pub form: &'a ActionForm,
    pub sheet: &'a SheetView,
    pub preview: &'a Result<Reply, Failure>,
    pub title: &'a str,
    /// What the main button says.
    pub verb: &'a str,
    /// Whether any pick leads to a roll, for which she may want real dice.
    pub may_roll: bool,
    pub summary: Summary,
}

impl Screen<'_> {
    pub fn draw(&self, body: &Markup, snapshot: &mut Snapshot) -> Markup {
        let Self { form, sheet, preview, .. } = *self;
        let body = html! {
            header { h1 { (self.title) " " small { (sheet.name) } } }
            div #picking .stack { (body) }
            div #dock .rep-dock.has-no-dice[!self.may_roll] {
                div #summary .rep-summary.stale-able aria-live="polite" tabindex="0" role="group" aria-label="Summary" {
                    @match &self.summary {
                        Summary::Wanting(what) => p.rep-wanting { (what) }
                        Summary::Figures(figures) => {
                            (obstacles(form, preview, snapshot))
                            dl.rep-figures {
                                @for Figure { label, value } in figures { div { dt { (label) } dd { (value) } } }
                            }
                        }
                    }
                }
                (footer(form, preview, self.verb))
            }
        };
        form_frame(form, &format!("rep-screen {}", sheet.kind.id()), body)
    }
}
