//! The best ways to take an action, each a tap from its form.

use maud::{Markup, html};
use thaum_table::reply::Advised;

use super::odds::{bar, tone};
use crate::forms::action::ActionForm;

/// How many of the ways without a label are listed.
const MOST_OTHERS: usize = 30;

fn way(advised: &Advised, form: &ActionForm) -> Markup {
    let way = &advised.way;
    html! {
        li {
            a href=(form.link_to(&way.action.draft())) data-pop="here" {
                @if !way.labels.is_empty() { b { (advised.title()) } }
                p { (way.words.manner()) }
                ul.bars { @for chance in &way.chances { (bar(chance.label, chance.chance, tone(!chance.is_harmful))) } }
                small { (way.words.price()) }
            }
        }
    }
}

pub fn ways(options: &[Advised], form: &ActionForm) -> Markup {
    let (labelled, others): (Vec<_>, Vec<_>) = options.iter().partition(|advised| !advised.way.labels.is_empty());
    html! {
        ul.actions.ways { @for advised in labelled { (way(advised, form)) } }
        @if !others.is_empty() {
            details.group {
                summary { "Other ways that nothing beats" }
                ul.actions.ways { @for advised in others.iter().take(MOST_OTHERS) { (way(advised, form)) } }
                @if others.len() > MOST_OTHERS {
                    p.hint { "There are " (others.len() - MOST_OTHERS) " more. Limit the cost or the time to narrow them." }
                }
            }
        }
        p.hint { "Tap one to load it. Below, say what effect you want, and what is at hand." }
    }
}
