//! What steps are made of. An element with `data-reckoned` is drawn again after each tap, so it holds no input.

use std::{cmp::Ordering, fmt::Display};

use maud::{Markup, html};
use thaum_core::{Name, Rule, slug};

use super::Making;
use crate::{forms::document::filled_rows, screens::making::NAME};

/// A list that is longer than this can be searched.
const SHORT_LIST: usize = 8;

/// What is left of a budget. Its `title` is its own on the page.
pub fn budget(title: &str, spent: u32, budget: u32) -> Markup {
    let gap = spent.abs_diff(budget);
    let (class, balance) = match spent.cmp(&budget) {
        Ordering::Less => ("", format!("{gap} left")),
        Ordering::Equal => ("mk-met", "all spent".to_owned()),
        Ordering::Greater => ("mk-over", format!("{gap} over")),
    };
    html! {
        div class={ "mk-budget " (class) } id={ "budget-" (slug(title)) } data-reckoned aria-live="polite" {
            h2 { (title) } " " small { (spent) " of " (budget) } " " b { (balance) }
        }
    }
}

/// What derives from the choices of a step.
pub fn figures(figures: &[(&str, &dyn Display)]) -> Markup {
    html! {
        ul.mk-figures #figures data-reckoned aria-label="What follows from this" {
            @for (label, value) in figures { li { b { (value.to_string()) } " " small { (label) } } }
        }
    }
}

/// An entry of the library that she may pick.
pub struct Pick<'a> {
    pub name: &'a Name,
    pub facts: String,
    pub description: &'a str,
    /// Why she cannot have it as she is.
    pub bar: Option<String>,
}

impl Making {
    /// What is at fault under `key`.
    pub fn faults_at(&self, key: &str) -> Markup {
        html! {
            div.mk-fault id={ "fault-" (key) } role="alert" data-reckoned { @for fault in self.faults_under(key) { div { (fault.says) } } }
        }
    }

    /// How she breaks `rule`.
    pub fn breaches(&self, rule: &Rule) -> Markup {
        html! {
            ul.mk-breaches #breaches data-reckoned {
                @for refusal in self.refusals.iter().filter(|refusal| refusal.rule == *rule) { li { (refusal.message) } }
            }
        }
    }

    /// A line of text. `path` leads to it on her sheet.
    pub fn text(&self, path: &str, label: &str, example: &str) -> Markup {
        let at = format!("/{path}");
        html! {
            label.mk-field {
                span { (label) }
                input type="text" name=(at) value=[self.fields.get(&at)] placeholder=(example) autocomplete="off";
            }
        }
    }

    pub fn name(&self) -> Markup {
        html! { div { (self.text(NAME, "Name", "")) (self.faults_at(NAME)) } }
    }

    /// A number from 0 up, with a line on what it means.
    pub fn number(&self, key: &str, label: &str, about: &str) -> Markup {
        html! {
            div.mk-count { span { (label) small { (about) } } (self.document().number(&format!("/{key}"), label, [Some(0), None], Some("0"))) }
            (self.faults_at(key))
        }
    }

    pub fn dots(&self, path: &str, label: &str, least: u32, most: u32) -> Markup {
        self.document().dots(&format!("/{path}"), label, least, most)
    }

    /// One of the values of `key`. The empty value leaves it out.
    pub fn option(&self, key: &str, value: &str, title: &str, about: &str) -> Markup {
        let at = format!("/{key}");
        html! {
            label.mk-pick {
                input type="radio" name=(at) value=(value) checked[self.fields.get(&at).unwrap_or_default() == value];
                span { b { (title) } " " small { (about) } }
            }
        }
    }

    /// The rows of the list `key`: those that she has filled, and then empty ones until there are `count`.
    pub fn rows(&self, key: &str, count: u32) -> Vec<u16> {
        let mut rows = filled_rows(&format!("/{key}"), &self.fields);
        let mut next = 0;
        while rows.len() < count.min(u8::MAX.into()) as usize {
            rows.insert(next);
            next += 1;
        }
        rows.into_iter().collect()
    }

    /// Whether `name` is in the list `key`.
    pub fn has_picked(&self, key: &str, name: &Name) -> bool {
        let list = format!("/{key}/");
        self.fields.filled().any(|(input, value)| input.starts_with(&list) && slug(value) == name.key())
    }

    /// Entries to tick, for the list `key`. `inner` leads to the name within one of its rows.
    pub fn picks(&self, key: &str, inner: &str, picks: &[Pick]) -> Markup {
        html! {
            (self.faults_at(key))
            @if picks.is_empty() { p.hint { "Nothing in the library is within your reach yet. Check your dots on the earlier steps, or ask the GM to add some." } }
            @if picks.len() > SHORT_LIST {
                input.scripted type="search" placeholder="Search" aria-label="Search this list" data-filter={ "#picks-" (key) " .mk-pick" };
            }
            div.mk-picks id={ "picks-" (key) } { @for (row, pick) in picks.iter().enumerate() {
                label.mk-pick {
                    input type="checkbox" name={ "/" (key) "/" (row) (inner) } value=(pick.name) checked[self.has_picked(key, pick.name)];
                    span {
                        b { (pick.name) } " " em { (pick.facts) } " " small { (pick.description) }
                        small.mk-bar id={ "bar-" (key) "-" (row) } data-reckoned { @if let Some(bar) = &pick.bar { (bar) } }
                    }
                }
            } }
        }
    }
}
