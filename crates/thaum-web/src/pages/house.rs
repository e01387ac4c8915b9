//! House rules: those in force, and the form under each rule that changes its settings.

use axum::response::Response;
use maud::{Markup, html};
use serde_json::{Map, Value};
use thaum_rules::{
    Rule, Rulebook, Word,
    explain::{Explanation, flatten},
    sheet::plain,
};
use thaum_table::{
    Command, Failure, Glance, Reply,
    grammar::{Assignment, House, HouseEdit},
};

use super::{act::quick, layout::Page, library::search, outcome, rules::rule_link, setup};
use crate::{
    forms::{Fields, controls::toggle, once},
    guest::Guest,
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

pub async fn show(guest: Guest) -> Response {
    guest.page(|glance| Ok(Page::new("setup", "House rules", in_force(glance)?).following())).await
}

fn in_force(glance: &mut Glance) -> Result<Markup, Failure> {
    glance.viewer().permit_gm()?;
    let (mut settings, printed) = (Map::new(), Rulebook::printed());
    if let Reply::House { house } = glance.ask(&Command::House(House::default()))? {
        flatten("", &house, &mut settings);
    }
    let rules: Vec<_> = Rule::ALL.iter().map(|&rule| printed.explain(rule)).collect();
    Ok(html! {
        div.narrow {
            h1 { "House rules" }
            section.panel {
                h2 { "In force" }
                @if settings.is_empty() { p.hint { "This table plays by the rulebook." } }
                ul.rows { @for (key, value) in &settings {
                    li.thing {
                        span.label { @match rules.iter().find(|rule| rule.settings.contains_key(key)) { Some(rule) => (rule_link(rule.id, key)), None => (key) } ": " (plain(value)) }
                        @if let Some(was) = printed.setting(key) { small.remark { "The rulebook has " (plain(was)) "." } }
                        span.offers { (quick("Reset", ["house", "unset", key])) }
                    }
                } }
            }
            section.panel {
                h2 { "Change a rule" }
                p { "Open any rule, and its numbers are under “Make a house rule of it”." }
                (search("rules", "Any word of a rule", ""))
            }
            (own_setting(&Fields::default()))
            (setup::upload_form("house", "Replace them all from a file"))
        }
    })
}

fn own_setting(sent: &Fields) -> Markup {
    html! {
        form.panel.controls method="post" action="house" {
            h2 { "Add a setting of your own" }
            (once())
            label.stacked { span { "Key" } input type="text" name="setting" value=[sent.get("setting")] placeholder="mage.hubris.acts.grave-robbing" required; }
            label.stacked { span { "Value" } input type="text" name="value" value=[sent.get("value")] placeholder="understanding" required; }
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

fn edit(fields: &Fields, rulebook: &Rulebook) -> Result<Option<Command>, Failure> {
    let mut settings = Vec::new();
    if let Some((key, value)) = fields.get("setting").zip(fields.get("value")) {
        settings.push(Assignment::of(key, &typed(value, rulebook.setting(key).unwrap_or(&Value::Null)))?);
    }
    if let Some(rule) = fields.get("rule").map(Rule::parse).transpose()?.map(|rule| rulebook.explain(rule)) {
        for (key, now) in rule.settings.iter().filter(|(key, now)| fields.get(key).unwrap_or_default() != plain(now)) {
            settings.push(Assignment::of(key, &fields.get(key).map_or(Value::Null, |text| typed(text, now)))?);
        }
        if fields.get("waived").is_some() != rule.waived {
            settings.push(format!("waive{}={}", if rule.waived { '-' } else { '+' }, rule.id.id()).parse()?);
        }
    }
    Ok((!settings.is_empty()).then_some(Command::House(House { file: None, edit: Some(HouseEdit::Set { settings }) })))
}

pub async fn submit(guest: Guest, fields: Fields) -> Response {
    let (viewer, sent) = (guest.seat.viewer.clone(), fields.clone());
    let saved = guest.app.write(move |table| {
        viewer.permit_gm()?;
        let command = edit(&fields, &table.glance(&viewer, |glance| glance.canon())?.rules)?;
        command.map_or(Ok(()), |command| setup::save(&fields, &command, &viewer, table))
    });
    match saved.await {
        Ok(()) => guest.go("house"),
        Err(failure) => guest.page(move |glance| again(failure, &sent, glance)).await,
    }
}

/// The form that was `sent`, under what was wrong with it.
fn again(failure: Failure, sent: &Fields, glance: &mut Glance) -> Result<Page, Failure> {
    glance.viewer().permit_gm()?;
    let form = match sent.get("rule").and_then(Rule::find) {
        Some(rule) => settings(&glance.canon()?.rules.explain(rule), sent),
        None => own_setting(sent),
    };
    let body = html! { div.narrow { h1 { "Nothing changed" } (outcome::plain(&failure)) (form) } };
    Ok(Page { status: failure.http_status(), ..Page::new("setup", "House rules", body) })
}
