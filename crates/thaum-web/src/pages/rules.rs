//! The rules, explained with this table's numbers.

use std::collections::BTreeMap;

use axum::response::Response;
use maud::{Markup, html};
use thaum_core::{Keyword, Rule, rulebook::Explanation, sentence};
use thaum_table::{Failure, SYSTEMS, Viewer, printed_rules};

use super::{layout::Page, search};
use crate::{forms::Fields, screens::study::house, server::PageSession};

/// `text`, a tap away from the explanation of `rule`.
pub fn rule_link(rule: &Rule, text: &str) -> Markup {
    html! { a.rule href={ "rules?id=" (rule.id()) } data-pop { (text) } }
}

/// What a page calls `rule`.
pub fn rule_title(rule: &Rule) -> &'static str {
    printed_rules().title_of(rule).unwrap_or("A rule that is no longer in the rulebook")
}

fn explained(rule: &Explanation, viewer: &Viewer) -> Markup {
    html! {
        article.narrow.prose {
            h1 { (rule.title) }
            p.hint { span.tag { (rule.origin.id()) } " " (sentence(rule.origin.title())) "." }
            @if rule.waived { p.refusal { "A house rule sets this rule’s refusals aside." } }
            @for paragraph in rule.text.split("\n\n") { p { (paragraph) } }
            @for other in &rule.see { p { "See also: " (rule_link(other, rule_title(other))) } }
            @if viewer.permit_gm().is_ok() { (house::settings(rule, &Fields::default())) }
        }
    }
}

fn index(rules: &[Explanation], query: &Fields) -> Markup {
    let words = query.get("search").unwrap_or_default();
    let mut families: BTreeMap<&str, Vec<&Explanation>> = BTreeMap::new();
    for rule in rules {
        families.entry(rule.id.id().split('.').next().unwrap_or_default()).or_default().push(rule);
    }
    html! {
        h1 { "The rules" }
        (search::search_box("rules", "Any word of a rule", query))
        @if rules.is_empty() { p.hint { "Nothing matches. Try fewer words." } }
        div.shelves { @for (name, family) in families {
            details.panel open[!words.is_empty()] {
                summary { h2 { (sentence(name)) } span.tag { (family.len()) } }
                ul.rows { @for rule in family {
                    li.stat { span.label { (rule_link(&rule.id, &rule.title)) } span.tag { (rule.origin.id()) } }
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
            rules.retain(|rule| search::matches(&format!("{} {}", rule.title, rule.text), words));
            Ok(Page::new("rules", "The rules", index(&rules, &query)))
        })
        .await
}
