//! The rules, explained with this table's numbers.

use axum::response::Response;
use maud::{Markup, html};
use thaum_rules::{Rule, Word, explain::Explanation, sentence, slug};
use thaum_table::Failure;

use super::{house, layout::Page, library::search};
use crate::{forms::Fields, guest::Guest};

/// `text`, a tap away from the explanation of `rule`.
pub fn rule_link(rule: Rule, text: &str) -> Markup {
    html! { a.rule href={ "rules?id=" (rule.id()) } data-pop { (text) } }
}

/// A rule's text, with its commands set apart and the ids of other rules as links.
fn prose(text: &str) -> Markup {
    html! {
        @for paragraph in text.split("\n\n") { p { @for (place, part) in paragraph.split('`').enumerate() {
            @match Rule::find(part) {
                _ if place % 2 == 0 => (part),
                Some(rule) => (rule_link(rule, part)),
                None => code { (part) }
            }
        } } }
    }
}

fn explained(rule: &Explanation, is_gm: bool) -> Markup {
    html! {
        article.narrow.prose {
            h1 { (rule.title) }
            p.hint { code { (rule.id.id()) } " " span.tag { (rule.origin.id()) } " " (sentence(rule.origin.title())) "." }
            @if rule.waived { p.refusal { "A house rule sets this rule’s refusals aside." } }
            (prose(&rule.text))
            @if is_gm { (house::settings(rule, &Fields::default())) }
        }
    }
}

fn index(rules: &[Explanation], words: &str) -> Markup {
    let family = |rule: &Explanation| rule.id.id().split('.').next().unwrap_or_default();
    let mut families: Vec<&str> = Vec::new();
    rules.iter().map(family).for_each(|name| families.extend((!families.contains(&name)).then_some(name)));
    families.sort_unstable();
    html! {
        h1 { "The rules" }
        (search("rules", "Any word of a rule", words))
        @if rules.is_empty() { p.hint { "Nothing matches. Try fewer words." } }
        div.shelves { @for name in families {
            details.panel open[!words.is_empty()] {
                summary { h2 { (sentence(name)) } span.tag { (rules.iter().filter(|rule| family(rule) == name).count()) } }
                ul.rows { @for rule in rules.iter().filter(|rule| family(rule) == name) {
                    li.thing { span.label { (rule_link(rule.id, &rule.title)) } small.remark { (rule.id.id()) " · " (rule.origin.id()) } }
                } }
            }
        } }
        p.hint { "thaum is unofficial. A rule marked “ruling” is our own decision, and all the wording is ours." }
    }
}

pub async fn show(guest: Guest, query: Fields) -> Response {
    guest
        .page(move |glance| {
            let rulebook = glance.canon()?.rules;
            if let Some(id) = query.get("id") {
                let rule = rulebook.explain(Rule::parse(id).map_err(Failure::from)?);
                return Ok(Page::new("rules", &rule.title, explained(&rule, glance.viewer().permit_gm().is_ok())));
            }
            let words = query.get("search").unwrap_or_default();
            let mut rules: Vec<_> = Rule::ALL.iter().map(|&rule| rulebook.explain(rule)).collect();
            rules.retain(|rule| {
                let text = slug(&format!("{} {} {}", rule.id.id(), rule.title, rule.text));
                slug(words).split('-').all(|word| text.contains(word))
            });
            Ok(Page::new("rules", "The rules", index(&rules, words)))
        })
        .await
}
