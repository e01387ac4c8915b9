//! House rules: those in force, and the form under each rule that changes its settings.

use axum::response::Response;
use maud::{Markup, html};
use serde_json::{Map, Value, json};
use thaum_core::{
    Rulebook,
    rulebook::{Explanation, flatten},
    text::plain,
};
use thaum_table::{
    Command, Failure, Reply, SYSTEMS, Snapshot,
    grammar::{Assignment, House, HouseEdit},
    printed_rules,
};

use super::setup::Upload;
use crate::{
    forms::{Button, Fields, controls::toggle, once},
    pages::{act::refusals, layout::Page, library::search, rules::rule_link},
    screens::SYSTEM_SCREENS,
    server::PageSession,
};

/// The form for a rule's settings, with what was `sent` if it is shown again.
pub fn settings(rule: &Explanation, sent: &Fields) -> Markup {
    html! {
        details.group open[sent.get("rule").is_some()] {
            summary { "Make a house rule of it" }
            form.controls method="post" action="house" {
                (once())
                input type="hidden" name="rule" value=(rule.id.id());
                @for (key, value) in &rule.settings {
                    label.stacked {
                        code { (key) }
                        @if value.is_boolean() {
                            select name=(key) { @for truth in [true, false] { option value=(truth) selected[*value == truth] { @if truth { "Yes" } @else { "No" } } } }
                        } @else {
                            input type="text" name=(key) value=(sent.get(key).map_or_else(|| plain(value), String::from)) autocomplete="off";
                        }
                    }
                }
                (toggle("waived", "on", rule.waived, "Set its refusals aside for good", ""))
                button.primary { "Save the house rule" }
            }
        }
    }
}

pub async fn show(session: PageSession) -> Response {
    session.page(|snapshot| Ok(Page::new("setup", "House rules", in_force(snapshot)?).following())).await
}

fn in_force(snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    snapshot.viewer().permit_gm()?;
    let printed = printed_rules();
    let mut settings = Map::new();
    if let Reply::House { house } = snapshot.ask(&Command::House(House::default()))? {
        flatten("", &house, &mut settings);
    }
    let rules = printed.explain_all();
    Ok(html! {
        div.narrow {
            h1 { "House rules" }
            section.panel {
                h2 { "In force" }
                @if settings.is_empty() { p.hint { "This table plays by the rulebook." } }
                ul.rows { @for (key, value) in &settings {
                    li.thing {
                        span.label { @match rules.iter().find(|rule| rule.settings.contains_key(key)) { Some(rule) => (rule_link(&rule.id, key)), None => (key) } ": " (plain(value)) }
                        @if let Some(was) = printed.setting(key) { small.remark { "The rulebook has " (plain(was)) "." } }
                        span.offers { (Button::ResetHouseRule(key.clone()).draw("Reset")) }
                    }
                } }
            }
            section.panel {
                h2 { "Change a rule" }
                p { "Open any rule, and its numbers are under “Make a house rule of it”." }
                (search("rules", "Any word of a rule", ""))
            }
            (own_setting(&Fields::default()))
            (Upload::House.form("Replace them all from a file"))
        }
    })
}

fn own_setting(sent: &Fields) -> Markup {
    let (key, value) = SYSTEM_SCREENS.iter().find_map(|screens| screens.study.own_setting).unwrap_or_default();
    html! {
        form.panel.controls method="post" action="house" {
            h2 { "Add a setting of your own" }
            (once())
            label.stacked { span { "Key" } input type="text" name="setting" value=[sent.get("setting")] placeholder=(key) required; }
            label.stacked { span { "Value" } input type="text" name="value" value=[sent.get("value")] placeholder=(value) required; }
            button.primary { "Add it" }
        }
    }
}

/// Typed text as the kind of value that the setting `now` has. A list has commas between its items.
fn typed(text: &str, now: &Value) -> Value {
    match now {
        Value::Array(items) => text
            .split(',')
            .map(str::trim)
            .filter(|item| !item.is_empty())
            .map(|item| typed(item, items.first().unwrap_or(&Value::Null)))
            .collect(),
        Value::String(_) => text.into(),
        _ => serde_json::from_str(text).unwrap_or_else(|_| text.into()),
    }
}

/// The rule whose form these `fields` are from, if they are from one.
fn rule_of(fields: &Fields, rulebook: &Rulebook) -> Result<Option<Explanation>, Failure> {
    let Some(id) = fields.get("rule") else { return Ok(None) };
    Ok(rulebook.explain(&SYSTEMS.rule(id)?))
}

fn edit(fields: &Fields, rulebook: &Rulebook) -> Result<Option<Command>, Failure> {
    let mut settings = Vec::new();
    if let Some((key, value)) = fields.get("setting").zip(fields.get("value")) {
        settings.push(Assignment::of(key, &typed(value, rulebook.setting(key).unwrap_or(&Value::Null)))?);
    }
    if let Some(rule) = rule_of(fields, rulebook)? {
        for (key, now) in rule.settings.iter().filter(|(key, now)| fields.get(key).unwrap_or_default() != plain(now)) {
            settings.push(Assignment::of(key, &fields.get(key).map_or(Value::Null, |text| typed(text, now)))?);
        }
        if fields.get("waived").is_some() != rule.waived {
            let mut waived = rulebook.waive.clone();
            if rule.waived {
                waived.retain(|id| *id != rule.id);
            } else {
                waived.push(rule.id);
            }
            settings.push(Assignment::of("waive", &if waived.is_empty() { Value::Null } else { json!(waived) })?);
        }
    }
    Ok((!settings.is_empty()).then_some(Command::House(House { file: None, edit: Some(HouseEdit::Set { settings }) })))
}

pub async fn submit(session: PageSession, fields: Fields) -> Response {
    let viewer = session.seat.viewer.clone();
    let sent = fields.clone();
    let saved = session.app.write(move |table| {
        viewer.permit_gm()?;
        let canon = table.snapshot(&viewer, |snapshot| snapshot.canon())?;
        if let Some(command) = edit(&fields, &canon.rules)? {
            table.succeed_once(&viewer, &fields.key(), &command)?;
        }
        Ok(())
    });
    match saved.await {
        Ok(()) => session.go("house"),
        Err(failure) => session.page(move |snapshot| again(failure, &sent, snapshot)).await,
    }
}

/// The form that was `sent`, under what was wrong with it.
fn again(failure: Failure, sent: &Fields, snapshot: &mut Snapshot) -> Result<Page, Failure> {
    snapshot.viewer().permit_gm()?;
    let form = match rule_of(sent, &snapshot.canon()?.rules).ok().flatten() {
        Some(rule) => settings(&rule, sent),
        None => own_setting(sent),
    };
    let body = html! { div.narrow { h1 { "Nothing changed" } (refusals::plain(&failure)) (form) } };
    Ok(Page::new("setup", "House rules", body).after(&failure))
}
