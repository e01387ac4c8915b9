//! The best ways to cast, each a tap from the casting builder.

use maud::{Markup, html};
use thaum_rules::sentence;
use thaum_table::outlook::Advised;

use super::odds::bar;
use crate::forms::{action::Form, link};

/// How many of the ways without a label are listed.
const MOST_OTHERS: usize = 30;

/// The link that asks for advice on the casting in `form`, if it is one.
pub fn asking(form: &Form) -> Option<String> {
    let given =
        form.fields.0.iter().filter(|(name, value)| !value.is_empty() && !matches!(name.as_str(), "key" | "opened"));
    let fields =
        [("line", "mage advise")].into_iter().chain(given.map(|(name, value)| (name.as_str(), value.as_str())));
    (form.path == ["mage", "cast"]).then(|| link("act", fields))
}

fn way(option: &Advised, kept: &[(&str, &str)]) -> Markup {
    let flags = option.words.get(4..).unwrap_or_default().join(" ");
    let how: Vec<_> =
        flags.split("--").map(str::trim).filter(|flag| !flag.is_empty()).map(|flag| flag.replace('-', " ")).collect();
    html! {
        li { a href=(link("act", [("line", option.command.as_str()), ("opened", "yes")].into_iter().chain(kept.iter().copied()))) data-pop {
            @if !option.labels.is_empty() { b { (option.title()) } }
            p { @if how.is_empty() { "As a plain ritual" } @else { (sentence(&how.join(", "))) } }
            ul.bars { (bar("The spell works", option.success, "good")) (bar("Paradox harms", option.paradox_chance, "bad")) }
            small { (option.price()) }
        } }
    }
}

pub fn ways(options: &[Advised], form: &Form) -> Markup {
    let kept: Vec<_> = ["ask", "secret"].into_iter().filter_map(|flag| Some((flag, form.fields.get(flag)?))).collect();
    let (labelled, others): (Vec<_>, Vec<_>) = options.iter().partition(|option| !option.labels.is_empty());
    html! {
        @for (name, value) in &kept { input type="hidden" name=(name) value=(value); }
        ul.actions.ways { @for option in labelled { (way(option, &kept)) } }
        @if !others.is_empty() {
            details.group {
                summary { "Other ways that nothing beats" }
                ul.actions.ways { @for option in others.iter().take(MOST_OTHERS) { (way(option, &kept)) } }
                @if others.len() > MOST_OTHERS { p.hint { "There are " (others.len() - MOST_OTHERS) " more. Limit the Mana or the time to narrow them." } }
            }
        }
        p.hint { "Tap one to load it. Below, say what effect you want, and which Yantras are at hand." }
    }
}
