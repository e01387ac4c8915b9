//! The house rules that are in force, each with the way back to the rulebook.

use maud::{Markup, html};
use serde_json::{Map, Value};
use thaum_core::{Rulebook, rulebook::flatten, sentence};
use thaum_table::printed_rules;

use super::additions;
use crate::{forms::Button, pages::rules::rule_link};

/// The settings under `keys`, by their own dotted keys.
fn details(keys: &[String], rules: &Rulebook) -> Map<String, Value> {
    let mut settings = Map::new();
    for key in keys {
        flatten(key, rules.setting(key).unwrap_or(&Value::Null), &mut settings);
    }
    settings
}

pub(super) fn panel(rules: &Rulebook) -> Markup {
    let printed = printed_rules();
    let explained = rules.explain_all();
    let mut changed = Map::new();
    flatten("", rules.settings(), &mut changed);
    changed.retain(|key, value| key != Rulebook::WAIVE && printed.setting(key) != Some(&*value));
    let mut rows = Vec::new();
    for addition in additions::all() {
        for (name, keys) in addition.added(rules) {
            let details = details(&keys, rules);
            changed.retain(|key, _| !details.contains_key(key));
            let remove = Button::RemoveHouseRule { name: name.clone(), keys };
            rows.push(html! {
                span.label { (name) " " span.tag { (addition.noun) } }
                div.remark { @for (key, value) in &details {
                    @let label = rules.label(key);
                    @let own_words = label.text.split_once(": ").map_or(&*label.text, |(_, rest)| rest);
                    small.detail { (sentence(own_words)) ": " (label.said(value)) }
                } }
                span.offers { a.button href=(remove.confirming_link()) data-pop aria-label={ "Remove: " (name) } { "Remove…" } }
            });
        }
    }
    for (key, value) in &changed {
        let label = rules.label(key);
        rows.push(html! {
            span.label { (label.text) ": " (label.said(value)) }
            small.remark {
                @if let Some(was) = printed.setting(key) { "The rulebook has " (label.said(was)) ". " }
                @if let Some(rule) = explained.iter().find(|rule| rule.settings.contains_key(key)) { (rule_link(&rule.id, &rule.title)) }
            }
            span.offers { (Button::ResetHouseRule(key.clone()).draw("Reset")) }
        });
    }
    for rule in explained.iter().filter(|rule| rule.waived) {
        rows.push(html! {
            span.label { (rule_link(&rule.id, &rule.title)) }
            small.remark { "Its refusals are set aside." }
            span.offers { (Button::Enforce(rule.id.clone()).draw("Reset")) }
        });
    }
    html! {
        section #in-force .panel {
            h2 { "In force" }
            @if rows.is_empty() { p.hint { "This table plays by the rulebook." } }
            ul.rows { @for row in rows { li.thing { (row) } } }
        }
    }
}
