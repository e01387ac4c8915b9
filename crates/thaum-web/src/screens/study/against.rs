//! The house rule that a question about the future is compared with: picked from a list, and given a value.

use maud::{Markup, html};
use serde_json::{Map, Value};
use thaum_core::{
    Rulebook, Span,
    rulebook::{SettingLabel, flatten},
};
use thaum_table::{Failure, grammar::Assignment};

use crate::forms::Fields;

const AGAINST: &str = "against";
const WOULD_BE: &str = "would_be";

/// One value of the rules that could be another.
struct Candidate {
    /// Its dotted key. For one step of a list, that ends with its place.
    key: String,
    /// The heading that it is listed under.
    group: Option<String>,
    title: String,
    label: SettingLabel,
    now: Value,
}

/// The numbers, times and switches under the dotted keys that a question `rests_on`.
fn candidates(rests_on: &[&str], rules: &Rulebook) -> Vec<Candidate> {
    let mut settings = Map::new();
    for key in rests_on {
        flatten(key, rules.setting(key).unwrap_or(&Value::Null), &mut settings);
    }
    let mut all = Vec::new();
    for (key, now) in settings {
        let label = rules.label(&key);
        for (place, step) in label.steps.iter().enumerate() {
            all.push(Candidate {
                key: format!("{key}.{place}"),
                group: Some(label.text.clone()),
                title: format!("{}, {step}", label.text),
                label: label.clone(),
                now: now[place].clone(),
            });
        }
        if now.is_number() || now.is_boolean() || (label.is_time && !now.is_array()) {
            all.push(Candidate { key, group: None, title: label.text.clone(), label, now });
        }
    }
    all
}

fn picked(rests_on: &[&str], rules: &Rulebook, fields: &Fields) -> Option<Candidate> {
    candidates(rests_on, rules).into_iter().find(|candidate| fields.get(AGAINST) == Some(&candidate.key))
}

pub fn controls(rests_on: &[&str], rules: &Rulebook, fields: &Fields) -> Markup {
    let options = |candidates: &[Candidate]| {
        html! {
            @for Candidate { key, title, label, now, .. } in candidates {
                option value=(key) selected[fields.get(AGAINST) == Some(key)] data-takes-value[!now.is_boolean()] {
                    (title) @if let Some(now) = now.as_bool() { ": " (label.said(&(!now).into())) } @else { " (now " (label.said(now)) ")" }
                }
            }
        }
    };
    html! {
        label.stacked {
            "Compare with a house rule"
            select name=(AGAINST) {
                option value="" { "None" }
                @for group in candidates(rests_on, rules).chunk_by(|a, b| a.group == b.group) {
                    @match &group[0].group {
                        Some(heading) => optgroup label=(heading) { (options(group)) },
                        None => (options(group)),
                    }
                }
            }
        }
        label.stacked.ahead-value { "If that were" input type="text" name=(WOULD_BE) value=[fields.get(WOULD_BE)] autocomplete="off"; }
    }
}

/// The house rule that `fields` pick, if any, and a sentence that says it.
pub fn read(rests_on: &[&str], rules: &Rulebook, fields: &Fields) -> Result<Option<(Assignment, String)>, Failure> {
    if !fields.has(AGAINST) {
        return Ok(None);
    }
    let Candidate { key, title, label, now, .. } = picked(rests_on, rules, fields)
        .ok_or_else(|| Failure::bad_input("That house rule has no bearing on this question. Pick another."))?;
    let text = fields.get(WOULD_BE).unwrap_or_default().replace('−', "-");
    let wanted = |what: &str| Failure::bad_input(format!("Say what “{title}” would be, as {what}."));
    let value: Value = match now.as_bool() {
        Some(now) => (!now).into(),
        None if label.is_time => text.parse::<Span>().map_err(|_| wanted("a time such as 3 hours"))?.to_string().into(),
        None => text.parse::<i64>().map_err(|_| wanted("a whole number"))?.into(),
    };
    let words = format!("{title}: {}, and not {}.", label.said(&value), label.said(&now));
    Ok(Some((Assignment::of(&key, &value)?, words)))
}
