//! House rules: each setting under its rule, and what a table adds of its own.

mod additions;
mod controls;
mod edit;
mod in_force;

use axum::response::Response;
use maud::{Markup, html};
use thaum_core::{Rulebook, rulebook::Explanation};
use thaum_table::{
    Command, Failure, Snapshot,
    grammar::{House, HouseEdit},
};

pub use additions::Addition;
use edit::Faults;

use super::upload;
use crate::{
    forms::{Fields, action::ON, controls::toggle, once},
    pages::{
        act::refusals,
        layout::Page,
        rules::rule_link,
        search::{SEARCH, matches, on_page, pager, search_box},
    },
    screens::SYSTEM_SCREENS,
    server::PageSession,
};

const PER_PAGE: usize = 12;
/// The inputs that say which form was sent: a rule's, a chart's or an addition's.
const RULE: &str = "rule";
const CHART: &str = "chart";
const ADDITION: &str = "addition";
/// The input that sets a rule's refusals aside.
const WAIVED: &str = "waived";

/// Lists of settings with the same steps, which the game prints as one chart.
pub struct SettingsChart {
    pub title: &'static str,
    /// The dotted key of the table that holds the lists.
    pub key: &'static str,
}

fn charts() -> impl Iterator<Item = &'static SettingsChart> {
    SYSTEM_SCREENS.iter().flat_map(|screens| screens.study.charts)
}

/// A form that keeps its typing, and says that it is the `kind` of form that has this `id`.
fn form(kind: &str, id: &str, controls: Markup, save: &str) -> Markup {
    html! {
        form.controls.house-form method="post" action="house" data-draft={ "house " (id) } {
            (once())
            input type="hidden" name=(kind) value=(id);
            (controls)
            button.primary { (save) }
        }
    }
}

fn rule_form(rule: &Explanation, sent: &Fields, faults: &Faults) -> Markup {
    let is_waived = if sent.has(RULE) { sent.has(WAIVED) } else { rule.waived };
    let controls = html! {
        @for (key, value) in &rule.settings { (controls::setting(key, value, sent, faults)) }
        (controls::as_shown(WAIVED, &rule.waived.into()))
        (toggle(WAIVED, ON, is_waived, "Set this rule’s refusals aside for good", ""))
    };
    form(RULE, rule.id.id(), controls, "Save the house rule")
}

fn chart_form(chart: &SettingsChart, rules: &Rulebook, sent: &Fields, faults: &Faults) -> Markup {
    form(CHART, chart.key, controls::chart(chart, rules, sent, faults), "Save the chart")
}

/// The form for a rule's settings, to go under its text.
pub fn settings(rule: &Explanation, sent: &Fields) -> Markup {
    html! { details.group { summary { "Make a house rule of it" } (rule_form(rule, sent, &Faults::default())) } }
}

/// The rules that have the words of `query`, a page at a time. With no words, only those that have settings.
fn rules_to_change(rules: &Rulebook, query: &Fields) -> Markup {
    let mut found = rules.explain_all();
    found.retain(|rule| match query.get(SEARCH) {
        Some(words) => {
            let labels: Vec<String> = rule.settings.keys().map(|key| rules.label(key).text).collect();
            matches(&format!("{} {}", rule.title, labels.join(" ")), words)
        }
        None => !rule.settings.is_empty(),
    });
    html! {
        h3 { "Change a rule" }
        (search_box("house", "A rule, such as Paradox", query))
        @if found.is_empty() { p.hint { "Nothing matches. Try fewer words." } }
        @for rule in on_page(&found, query, PER_PAGE) {
            details.panel.house-rule id={ "rule-" (rule.id.id()) } {
                summary { b { (rule.title) } }
                p { (rule_link(&rule.id, "Read the rule")) }
                (rule_form(rule, &Fields::default(), &Faults::default()))
            }
        }
        (pager("house", query, found.len(), PER_PAGE))
    }
}

pub async fn show(session: PageSession, query: Fields) -> Response {
    session
        .page(move |snapshot| {
            snapshot.viewer().permit_gm()?;
            let rules = snapshot.canon()?.rules;
            let (blank, faults) = (Fields::default(), Faults::default());
            let body = html! {
                h1 { "House rules" }
                div.house {
                    div.stack {
                        (in_force::panel(&rules))
                        @for addition in additions::all() {
                            details.panel { summary { h2 { (addition.title) } } (addition.form(&blank)) }
                        }
                        details.panel { summary { h2 { "From a file" } } (upload::form("A file of house rules, to replace all of these")) }
                    }
                    div.stack {
                        @for chart in charts() {
                            details.panel { summary { h2 { (chart.title) } } (chart_form(chart, &rules, &blank, &faults)) }
                        }
                        (rules_to_change(&rules, &query))
                    }
                }
            };
            Ok(Page::new("setup", "House rules", body).following())
        })
        .await
}

pub async fn submit(session: PageSession, fields: Fields) -> Response {
    let viewer = session.seat.viewer.clone();
    let sent = fields.clone();
    let saved = session.app.write(move |table| {
        viewer.permit_gm()?;
        let rules = table.snapshot(&viewer, |snapshot| snapshot.canon())?.rules;
        let settings = match edit::read(&fields, &rules) {
            Ok(settings) => settings,
            Err(faults) => return Ok(Some(faults)),
        };
        if !settings.is_empty() {
            let command = Command::House(House { file: None, edit: Some(HouseEdit::Set { settings }) });
            table.succeed_once(&viewer, &fields.key(), &command)?;
        }
        Ok(None)
    });
    let (failure, faults) = match saved.await {
        Ok(None) => return session.go("house"),
        Ok(Some(faults)) => (faults.failure(), faults),
        Err(failure) => (failure, Faults::default()),
    };
    session.page(move |snapshot| again(&failure, &faults, &sent, snapshot)).await
}

/// The form that was `sent`, with what was wrong with it.
fn again(failure: &Failure, faults: &Faults, sent: &Fields, snapshot: &mut Snapshot) -> Result<Page, Failure> {
    snapshot.viewer().permit_gm()?;
    let rules = snapshot.canon()?.rules;
    let (title, form) = if let Some(rule) = edit::rule_of(sent, &rules) {
        (rule.title.clone(), rule_form(&rule, sent, faults))
    } else if let Some(chart) = edit::chart_of(sent) {
        (chart.title.into(), chart_form(chart, &rules, sent, faults))
    } else if let Some(addition) = additions::sent(sent) {
        (addition.title.into(), addition.form(sent))
    } else {
        return Err(failure.clone());
    };
    let body = html! {
        header.who { h1 { (title) } a.button href="house" { "All house rules" } }
        (refusals::plain(failure))
        div.panel { (form) }
    };
    Ok(Page::new("setup", "House rules", body).after(failure))
}
