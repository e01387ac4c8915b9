//! What is around a step.

use maud::{Markup, html};

use super::{Making, Recipe, review};
use crate::screens::making::KIND;

/// The step that a form or an address is about, from 0.
pub const STEP: &str = "step";
/// The step that a button leads to.
pub const GO: &str = "go";

const LAST_TITLE: &str = "All together";

/// Who is at the steps.
pub struct Maker<'a> {
    /// Where her forms go.
    pub address: &'a str,
    /// What she is told above the step.
    pub notice: Markup,
    /// What she can do at the last step: below the sheet, and at her thumb.
    pub choices: Markup,
    pub closing: Markup,
}

/// A button for each kind of character, to begin one.
pub fn kinds(address: &str) -> Markup {
    html! {
        form.mk-kinds method="post" action=(address) data-steps {
            @for recipe in Recipe::all() {
                button class=(recipe.kind.id()) name=(KIND) value=(recipe.kind.id()) { b { (recipe.kind.title()) } span { (recipe.about) } }
            }
            p.mk-unsaved role="alert" {}
        }
    }
}

impl Making {
    pub fn page(&self, number: usize, maker: &Maker) -> Markup {
        let steps = self.recipe.steps;
        let step = steps.get(number);
        let titles = steps.iter().map(|step| step.title).chain([LAST_TITLE]);
        html! {
            form class={ "mk-steps " (self.recipe.kind.id()) } method="post" action=(maker.address) novalidate data-steps
                data-saves[step.is_some()] {
                input type="hidden" name=(STEP) value=(number);
                button.unseen name=(GO) value=(number + 1) tabindex="-1" aria-hidden="true" { "Next" }
                div.mk-trail role="group" aria-label="Steps" { @for (place, title) in titles.enumerate() {
                    button.mk-past[place < number] name=(GO) value=(place) title=(title) aria-label={ "Step " (place + 1) ": " (title) }
                        aria-current=[(place == number).then_some("step")] {}
                } }
                header {
                    small { "Step " (number + 1) " of " (steps.len() + 1) }
                    h1 { (step.map_or(LAST_TITLE, |step| step.title)) }
                    @if let Some(step) = step { p { (step.about) } }
                }
                (maker.notice)
                @match step {
                    Some(step) => ((step.draw)(self).unwrap_or_else(|| review::unfinished(self))),
                    None => { (review::draw(self)) (maker.choices) }
                }
                footer.mk-footer {
                    p.mk-unsaved role="alert" {}
                    @if number > 0 { button name=(GO) value=(number - 1) { "Back" } }
                    @if step.is_some() { button #next .primary name=(GO) value=(number + 1) { "Next" } } @else { (maker.closing) }
                }
            }
        }
    }
}
