//! Picking from a list that may be long, and letting go of what hung on an earlier pick.

use maud::{Markup, html};
use thaum_core::Name;
use thaum_table::Snapshot;

use super::facts;
use crate::{
    forms::action::ActionForm,
    pages::search::{SEARCH, matches},
};

/// The input that holds the pick with which the form was opened. That one stays at the top of the list.
const FIRST: &str = "first";
/// A longer list has a search.
const MOST_UNSEARCHED: usize = 8;
const MOST_SHOWN: usize = 24;
/// What an input that was empty is remembered as.
const EMPTY: &str = "-";

/// A spell or a power that can be picked.
pub struct Choice<'a> {
    pub name: &'a Name,
    pub price: String,
    pub facts: Vec<String>,
    pub description: &'a str,
}

/// The choices for one input of a form.
pub struct Choices<'a> {
    pub input: &'a str,
    pub legend: &'a str,
    pub takes_several: bool,
    pub all: Vec<Choice<'a>>,
}

impl Choices<'_> {
    /// What is picked is always shown, with `under_pick` below it.
    pub fn draw(&self, form: &ActionForm, under_pick: &Markup) -> Markup {
        let picks: Vec<Name> = form.inputs.all(self.input).filter_map(|name| name.parse().ok()).collect();
        let words = form.inputs.get(SEARCH).filter(|_| self.all.len() > MOST_UNSEARCHED).unwrap_or_default();
        let mut shown = Vec::new();
        let mut found = 0;
        for choice in &self.all {
            let is_found =
                matches(&format!("{} {} {}", choice.name, choice.facts.join(" "), choice.description), words);
            found += usize::from(is_found);
            if picks.contains(choice.name) || (is_found && found <= MOST_SHOWN) {
                shown.push(choice);
            }
        }
        let first = if form.was_opened() { form.inputs.get(FIRST) } else { form.inputs.get(self.input) };
        let first = first.and_then(|name| name.parse::<Name>().ok());
        shown.sort_by_key(|choice| Some(choice.name) != first.as_ref());
        html! {
            input type="hidden" name=(FIRST) value=[&first];
            fieldset #choices .rep-choices {
                legend { (self.legend) }
                @if self.all.len() > MOST_UNSEARCHED {
                    input #find type="text" name=(SEARCH) value=(words) placeholder="Search" aria-label="Search"
                        autocomplete="off";
                }
                @for choice in shown {
                    @let is_picked = picks.contains(choice.name);
                    div.rep-choice id={ "choice-" (choice.name.key()) } {
                        (self.label(choice, is_picked))
                        @if is_picked { (under_pick) }
                    }
                }
                @if found == 0 && !words.is_empty() { p.hint { "Nothing matches. Try fewer words." } }
                @if found > MOST_SHOWN { p.hint { "There are " (found - MOST_SHOWN) " more. Search to find them." } }
            }
        }
    }

    fn label(&self, choice: &Choice, is_picked: bool) -> Markup {
        html! {
            label.rep-option {
                input type=(if self.takes_several { "checkbox" } else { "radio" }) name=(self.input)
                    value=(choice.name) checked[is_picked];
                span {
                    span.rep-head { b.rep-name { (choice.name) } " " span.rep-price { (choice.price) } }
                    (facts(&choice.facts))
                    span.rep-about { (choice.description) }
                }
            }
        }
    }
}

fn memory_of(input: &str) -> String {
    format!("was-{input}")
}

/// The hidden input by which [`settled`] knows that `input` has changed.
pub fn remember(input: &str, value: Option<&str>) -> Markup {
    html! { input type="hidden" name=(memory_of(input)) value=(value.unwrap_or(EMPTY)); }
}

/// `form` without the inputs that hang on one that has changed since it was drawn, or `None` if it has no such.
/// `hanging` has each input that is remembered, with those that hang on it.
pub fn settled(form: &ActionForm, hanging: &[(&str, &[&str])], snapshot: &mut Snapshot) -> Option<ActionForm> {
    let mut inputs = form.inputs.clone();
    for (input, others) in hanging {
        let now = form.inputs.get(input).unwrap_or(EMPTY);
        if form.inputs.get(&memory_of(input)).is_some_and(|before| before != now) {
            for other in *others {
                inputs.remove(other);
            }
        }
    }
    if inputs.filled().eq(form.inputs.filled()) {
        return None;
    }
    ActionForm::read(inputs, snapshot).ok()
}
