//! The rules, explained with this table's numbers.

use std::collections::BTreeMap;

use axum::response::Response;
use maud::{Markup, html};
use thaum_core::{Keyword, Rule, rulebook::Explanation, sentence, slug};
use thaum_table::{Failure, SYSTEMS, Viewer};

use super::{layout::Page, library::search};
use crate::{forms::Fields, screens::study::house, server::PageSession};

/// `text`, a tap away from the explanation of `rule`.
pub fn rule_link(rule: &Rule, text: &str) -> Markup {
    html! { a.rule href={ "rules?id=" (rule.id()) } data-pop { (text) } }
}

/// A rule's text, with its commands set apart and the ids of other rules as links.
fn prose(text: &str) -> Markup {
    html! {
        @for paragraph in text.split("\n\n") { p { @for (place, part) in paragraph.split('`').enumerate() {
            @match SYSTEMS.rules().find(|rule| rule.id() == part) {
                _ if place % 2 == 0 => (part),
                Some(rule) => (rule_link(rule, part)),
                None => code { (part) }
            }
        } } }
    }
}

fn explained(rule: &Explanation, viewer: &Viewer) -> Markup {
    html! {
        article.narrow.prose {
            h1 { (rule.title) }
            p.hint { code { (rule.id.id()) } " " span.tag { (rule.origin.id()) } " " (sentence(rule.origin.title())) "." }
            @if rule.waived { p.refusal { "A house rule sets this rule’s refusals aside." } }
            (prose(&rule.text))
            @if viewer.permit_gm().is_ok() { (house::settings(rule, &Fields::default())) }
        }
    }
}

fn index(rules: &[Explanation], words: &str) -> Markup {
    let mut families: BTreeMap<&str, Vec<&Explanation>> = BTreeMap::new();
    for rule in rules {
        families.entry(rule.id.id().split('.').next().unwrap_or_default()).or_default().push(rule);
    }
    html! {
        h1 { "The rules" }
        (search("rules", "Any word of a rule", words))
        @if rules.is_empty() { p.hint { "Nothing matches. Try fewer words." } }
        div.shelves { @for (name, family) in families {
            details.panel open[!words.is_empty()] {
                summary { h2 { (sentence(name)) } span.tag { (family.len()) } }
                ul.rows { @for rule in family {
                    li.thing { span.label { (rule_link(&rule.id, &rule.title)) } small.remark { (rule.id.id()) " · " (rule.origin.id()) } }
                } }
            }
        } }
        p.hint { "thaum is unofficial. A rule marked “ruling” is our own decision, and all the wording is ours." }
    }
}

pub async fn show(session: PageSession, query: Fields) -> Response {
    session
        .page(move |snapshot| {
            let rulebook = snapshot.canon()?.rules;
            if let Some(id) = query.get("id") {
                let gone =
                    || Failure::bad_input("This rule is no longer in the rulebook. Search the rules for its like.");
                let rule = rulebook.explain(&SYSTEMS.rule(id)?).ok_or_else(gone)?;
                return Ok(Page::new("rules", &rule.title, explained(&rule, snapshot.viewer())));
            }
            let words = query.get("search").unwrap_or_default();
            let mut rules = rulebook.explain_all();
            rules.retain(|rule| {
                let text = slug(&format!("{} {} {}", rule.id.id(), rule.title, rule.text));
                slug(words).split('-').all(|word| text.contains(word))
            });
            Ok(Page::new("rules", "The rules", index(&rules, words)))
        })
        .await
}
