//! The control that suits each setting, and reading it back.

use maud::{Markup, html};
use serde_json::Value;
use thaum_core::{
    Rulebook,
    rulebook::{SettingLabel, flatten},
    sentence, slug,
    text::plain,
};
use thaum_table::printed_rules;

use super::{SettingsChart, edit::Faults};
use crate::forms::{Fields, action::ON, controls::toggle};

fn shown_name(key: &str) -> String {
    format!("was {key}")
}

/// The input for one step of a list.
fn step_name(key: &str, place: usize) -> String {
    format!("{key} {place}")
}

/// What a setting was when its form was drawn, so that a save can tell what she changed.
pub(super) fn as_shown(key: &str, value: &Value) -> Markup {
    html! { input type="hidden" name=(shown_name(key)) value=(value); }
}

/// What [`as_shown`] sent.
pub(super) fn shown(key: &str, fields: &Fields) -> Option<Value> {
    serde_json::from_str(fields.get(&shown_name(key))?).ok()
}

/// One setting in a form.
struct Control<'a> {
    key: &'a str,
    label: SettingLabel,
    /// What the table has.
    now: &'a Value,
    /// What the control holds.
    value: Value,
    fault: Option<&'a str>,
}

impl<'a> Control<'a> {
    fn new(key: &'a str, now: &'a Value, sent: &Fields, faults: &'a Faults) -> Self {
        let value = changed(key, now, sent).unwrap_or_else(|| now.clone());
        Self { key, label: printed_rules().label(key), now, value, fault: faults.of(key) }
    }

    fn text_box(&self, name: &str, value: &Value, aria_label: Option<String>) -> Markup {
        let is_number = self.now.is_number() || self.now[0].is_number();
        html! {
            input.figures[is_number || self.label.is_time] type="text" name=(name) value=(self.label.written(value)) aria-label=[aria_label]
                aria-invalid=[self.fault.map(|_| "true")] autocomplete="off";
        }
    }

    fn step_box(&self, place: usize, step: &str) -> Markup {
        self.text_box(&step_name(self.key, place), &self.value[place], Some(format!("{}, {step}", self.label.text)))
    }

    fn has(&self, choice: &str) -> bool {
        let values = self.value.as_array().map_or(std::slice::from_ref(&self.value), Vec::as_slice);
        values.iter().any(|value| slug(&plain(value)) == choice)
    }

    fn unit(&self) -> Markup {
        html! { @if !self.label.unit.is_empty() { " " small { (self.label.unit) } } }
    }

    fn inputs(&self) -> Markup {
        let SettingLabel { text, unit, choices, steps, .. } = &self.label;
        html! {
            @if self.now.is_boolean() {
                (toggle(self.key, ON, self.value == true, text, ""))
            } @else if !steps.is_empty() {
                fieldset {
                    legend { (text) (self.unit()) }
                    div.house-steps { @for (place, step) in steps.iter().enumerate() { label { small { (step) } (self.step_box(place, step)) } } }
                }
            } @else if self.now.is_array() && !choices.is_empty() {
                details {
                    summary { (text) ": " b { (self.label.written(&self.value)) } }
                    div.chips { @for choice in choices {
                        label { input type="checkbox" name=(self.key) value=(choice) checked[self.has(choice)]; span { (sentence(choice)) } }
                    } }
                }
            } @else if choices.iter().any(|choice| self.has(choice)) {
                label.house-line {
                    span { (text) }
                    select name=(self.key) { @for choice in choices { option value=(choice) selected[self.has(choice)] { (sentence(choice)) } } }
                }
            } @else if self.now.is_number() || self.label.is_time {
                label.house-line { span { (text) } span.house-amount { (self.text_box(self.key, &self.value, None)) small { (unit) } } }
            } @else {
                label.stacked { span { (text) (self.unit()) } (self.text_box(self.key, &self.value, None)) }
            }
        }
    }

    /// What is wrong with it, and what the rulebook has if that is something else.
    fn remarks(&self) -> Markup {
        let printed = printed_rules().setting(self.key).filter(|printed| *printed != self.now);
        html! {
            (as_shown(self.key, self.now))
            @if let Some(printed) = printed { small.house-printed { "The rulebook has " (self.label.said(printed)) "." } }
            @if let Some(fault) = self.fault { p.reason { (fault) } }
        }
    }
}

/// The setting at `key`, which is `now` so. It holds what was `sent`, if she changed it.
pub(super) fn setting(key: &str, now: &Value, sent: &Fields, faults: &Faults) -> Markup {
    let control = Control::new(key, now, sent, faults);
    html! { div.house-setting { (control.inputs()) (control.remarks()) } }
}

impl SettingsChart {
    /// Its lists, by their dotted keys.
    pub(super) fn settings(&self, rules: &Rulebook) -> serde_json::Map<String, Value> {
        let mut settings = serde_json::Map::new();
        if let Some(table) = rules.setting(self.key) {
            flatten(self.key, table, &mut settings);
        }
        settings
    }
}

/// A row for each list, and a column for each step.
pub(super) fn chart(chart: &SettingsChart, rules: &Rulebook, sent: &Fields, faults: &Faults) -> Markup {
    let settings = chart.settings(rules);
    let rows: Vec<Control> = settings.iter().map(|(key, now)| Control::new(key, now, sent, faults)).collect();
    let steps = rows.first().map(|row| row.label.steps.as_slice()).unwrap_or_default();
    html! {
        div.house-chart role="region" aria-label=(chart.title) tabindex="0" {
            table {
                tr { td {} @for step in steps { th scope="col" { (step) } } }
                @for row in &rows {
                    tr {
                        th scope="row" { (row.label.text) (row.unit()) (row.remarks()) }
                        @for (place, step) in steps.iter().enumerate() { td { (row.step_box(place, step)) } }
                    }
                }
            }
        }
    }
}

/// What the control of the setting at `key` sent, if she changed it. A form that does not say what it showed is taken
/// to have shown what the setting is `now`.
pub(super) fn changed(key: &str, now: &Value, fields: &Fields) -> Option<Value> {
    let shown = shown(key, fields);
    if shown.is_none() && !fields.has(key) {
        return None;
    }
    let was = shown.as_ref().unwrap_or(now);
    let label = printed_rules().label(key);
    let typed = |name: &str, was: &Value| typed(fields.get(name).unwrap_or_default(), was, &label);
    let value = match was {
        Value::Bool(_) => fields.has(key).into(),
        Value::Array(items) if !label.steps.is_empty() => (0..label.steps.len())
            .map(|place| typed(&step_name(key, place), items.get(place).unwrap_or(&Value::Null)))
            .collect(),
        Value::Array(items) if !label.choices.is_empty() => {
            let ticked: Vec<&str> = fields.all(key).collect();
            let is_same =
                ticked.len() == items.len() && items.iter().all(|item| ticked.contains(&&*slug(&plain(item))));
            if is_same { was.clone() } else { ticked.into() }
        }
        _ => typed(key, was),
    };
    (value != *was).then_some(value)
}

/// Typed text as the kind of value that the setting `was`. A list has commas between its items.
fn typed(text: &str, was: &Value, label: &SettingLabel) -> Value {
    match was {
        _ if text == label.written(was) => was.clone(),
        Value::Array(items) => {
            let texts = text.split(',').map(str::trim).filter(|item| !item.is_empty());
            texts.map(|item| typed(item, items.first().unwrap_or(&Value::Null), label)).collect()
        }
        Value::String(_) => text.into(),
        _ => text.replace('−', "-").trim_start_matches('+').parse().map_or_else(|_| text.into(), Value::Number),
    }
}
