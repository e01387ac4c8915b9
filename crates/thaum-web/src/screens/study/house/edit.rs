//! What a form of house rules changes, or all that is wrong with it.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};
use thaum_core::{BadInput, Rulebook, rulebook::Explanation};
use thaum_table::{Failure, SYSTEMS, grammar::Assignment, printed_rules};

use super::{CHART, RULE, SettingsChart, WAIVED, additions, charts, controls};
use crate::forms::Fields;

/// What is wrong with a form.
#[derive(Default)]
pub(super) struct Faults {
    /// By the dotted key of the setting at fault.
    at_fields: BTreeMap<String, String>,
    /// What is no one setting's fault.
    other: Option<String>,
}

impl Faults {
    pub fn of(&self, key: &str) -> Option<&str> {
        self.at_fields.get(key).map(String::as_str)
    }

    pub fn failure(&self) -> Failure {
        Failure::bad_input(self.other.as_deref().unwrap_or("Nothing was saved. Mend what is marked, and save again."))
    }
}

impl From<BadInput> for Faults {
    fn from(error: BadInput) -> Self {
        Self { other: Some(error.message), ..Self::default() }
    }
}

/// The rule whose form these `fields` are from, if they are from one.
pub(super) fn rule_of(fields: &Fields, rules: &Rulebook) -> Option<Explanation> {
    rules.explain(&SYSTEMS.rule(fields.get(RULE)?).ok()?)
}

pub(super) fn chart_of(fields: &Fields) -> Option<&'static SettingsChart> {
    charts().find(|chart| fields.get(CHART) == Some(chart.key))
}

/// The changes that `fields` ask of `rules`. A setting that is put back to the rulebook's value is a house rule no more.
pub(super) fn read(fields: &Fields, rules: &Rulebook) -> Result<Vec<Assignment>, Faults> {
    let changes = if let Some(rule) = rule_of(fields, rules) {
        let mut changes = changes(&rule.settings, fields, rules)?;
        changes.extend(waiving(&rule, fields, rules));
        changes
    } else if let Some(chart) = chart_of(fields) {
        changes(&chart.settings(rules), fields, rules)?
    } else if let Some(addition) = additions::sent(fields) {
        let changes = addition.settings(fields, rules)?;
        check(&changes, rules)?;
        changes
    } else {
        return Err(BadInput::new("There is no such form. Go back, and load the page again.").into());
    };
    let mut assignments = Vec::new();
    for (key, value) in &changes {
        let is_printed = printed_rules().setting(key).is_some_and(|printed| is_same(key, printed, value));
        assignments.push(Assignment::of(key, if is_printed { &Value::Null } else { value })?);
    }
    Ok(assignments)
}

/// Whether two values of the setting at `key` read the same, as "60 minutes" and "1 hour" do.
fn is_same(key: &str, one: &Value, other: &Value) -> bool {
    let label = printed_rules().label(key);
    label.written(one) == label.written(other)
}

/// The new values of those `settings` that she changed.
fn changes(settings: &Map<String, Value>, fields: &Fields, rules: &Rulebook) -> Result<Map<String, Value>, Faults> {
    let mut changes = Map::new();
    let mut faults = Faults::default();
    for (key, now) in settings {
        let Some(value) = controls::changed(key, now, fields).filter(|value| value != now) else { continue };
        if controls::shown(key, fields).is_some_and(|shown| shown != *now) {
            let now = rules.label(key).said(now);
            faults
                .at_fields
                .insert(key.clone(), format!("Someone has just made this {now}. Save again to replace that."));
        }
        changes.insert(key.clone(), value);
    }
    if let Err(error) = check(&changes, rules) {
        for (key, value) in &changes {
            if let Err(error) = check(&Map::from_iter([(key.clone(), value.clone())]), rules) {
                faults.at_fields.insert(key.clone(), in_words(error, key, &settings[key], value));
            }
        }
        if faults.at_fields.is_empty() {
            return Err(error.into());
        }
    }
    if faults.at_fields.is_empty() { Ok(changes) } else { Err(faults) }
}

/// Why `value` will not do for the setting at `key`, which is `now` so.
fn in_words(error: BadInput, key: &str, now: &Value, value: &Value) -> String {
    let values = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
    if printed_rules().label(key).is_time {
        "Give a whole number and a unit of time, such as 3 hours. It is a hundred years at most.".into()
    } else if (now.is_number() || now[0].is_number()) && !values.iter().all(Value::is_number) {
        "Give a number.".into()
    } else {
        error.message
    }
}

/// Checks that the rules can be read with these changes.
fn check(changes: &Map<String, Value>, rules: &Rulebook) -> Result<(), BadInput> {
    let mut settings = rules.settings().clone();
    for (key, value) in changes {
        *key.split('.').fold(&mut settings, |table, word| &mut table[word]) = value.clone();
    }
    rules.with_house(&settings).map(drop)
}

/// The new list of rules that are set aside, if she changed whether `rule` is.
fn waiving(rule: &Explanation, fields: &Fields, rules: &Rulebook) -> Option<(String, Value)> {
    let is_waived = fields.has(WAIVED);
    if is_waived == rule.waived || controls::shown(WAIVED, fields) == Some(is_waived.into()) {
        return None;
    }
    let mut waived = rules.waive.clone();
    waived.retain(|other| *other != rule.id);
    waived.extend(is_waived.then(|| rule.id.clone()));
    Some((Rulebook::WAIVE.into(), json!(waived)))
}
