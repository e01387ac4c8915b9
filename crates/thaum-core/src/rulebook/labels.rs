//! What each setting is called at the table, and how its value is said.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use super::Rulebook;
use crate::{Lasting, Span, System, input, sentence, text::plain};

const SHARED_LABELS: &str = include_str!("../../rulebook/labels.toml");
/// In the key of a label, any one name.
const ANY: &str = "*";
/// The units that are not made singular by dropping their last letter.
const SINGULARS: [(&str, &str); 4] =
    [("dice", "die"), ("successes", "success"), ("Praxes", "Praxis"), ("Specialties", "Specialty")];

/// One file of labels.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Labels {
    lists: BTreeMap<String, Vec<String>>,
    settings: BTreeMap<String, Written>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Written {
    label: String,
    unit: String,
    is_time: bool,
    one_of: String,
    steps: String,
}

/// A setting, as people know it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SettingLabel {
    pub text: String,
    /// What its number counts, in the plural. It is empty for what is no number.
    pub unit: String,
    /// Whether it is a length of time.
    pub is_time: bool,
    /// The values that it may have, if they are few. A list may have several of them.
    pub choices: Vec<String>,
    /// For a list of fixed length, what each of its values is for.
    pub steps: Vec<String>,
}

impl Rulebook {
    /// The label of the setting at a dotted key. One that no file labels goes by the last word of its key.
    pub fn label(&self, key: &str) -> SettingLabel {
        let last_word = || sentence(key.rsplit('.').next().unwrap_or(key));
        self.written_label(key).unwrap_or_else(|| SettingLabel { text: last_word(), ..SettingLabel::default() })
    }

    /// The label that the rulebook gives the setting at a dotted key.
    pub fn written_label(&self, key: &str) -> Option<SettingLabel> {
        let files = self.printed.labels.get_or_init(|| {
            let files = self.systems().iter().map(System::setting_labels).chain([SHARED_LABELS]);
            files.map(|file| toml::from_str(file).expect("the embedded labels are valid")).collect()
        });
        files.iter().find_map(|file| file.label(key))
    }
}

impl Labels {
    fn label(&self, key: &str) -> Option<SettingLabel> {
        let by_pattern =
            || self.settings.iter().find_map(|(pattern, written)| Some((written, names_in(key, pattern)?)));
        let (written, names) = self.settings.get(key).map(|written| (written, Vec::new())).or_else(by_pattern)?;
        let mut text = written.label.clone();
        for name in names {
            text = text.replacen("{}", &sentence(name), 1);
        }
        let list = |name: &String| self.lists.get(name).cloned().unwrap_or_default();
        Some(SettingLabel {
            text,
            unit: written.unit.clone(),
            is_time: written.is_time,
            choices: list(&written.one_of),
            steps: list(&written.steps),
        })
    }
}

/// The names that `key` has where `pattern` takes any, if it fits.
fn names_in<'k>(key: &'k str, pattern: &str) -> Option<Vec<&'k str>> {
    let mut words = key.split('.');
    let mut names = Vec::new();
    for wanted in pattern.split('.') {
        let word = words.next()?;
        if wanted == ANY {
            names.push(word);
        } else if wanted != word {
            return None;
        }
    }
    words.next().is_none().then_some(names)
}

impl SettingLabel {
    /// `value` with no unit, as it would be typed: "2", "3 hours", "1, 2, 4".
    pub fn written(&self, value: &Value) -> String {
        match value {
            Value::Array(items) => items.iter().map(|item| self.written(item)).collect::<Vec<_>>().join(", "),
            Value::Bool(true) => "yes".into(),
            Value::Bool(false) => "no".into(),
            _ if self.is_time => input::read::<Span>(value).map_or_else(|_| plain(value), in_one_unit),
            _ if !self.choices.is_empty() => sentence(&plain(value)),
            _ => plain(value),
        }
    }

    /// `value` with its unit: "1 die".
    pub fn said(&self, value: &Value) -> String {
        let unit = if *value == 1 { singular(&self.unit) } else { self.unit.clone() };
        format!("{} {unit}", self.written(value)).trim_end().to_owned()
    }
}

fn singular(unit: &str) -> String {
    for (plural, singular) in SINGULARS {
        if let Some(start) = unit.strip_suffix(plural) {
            return format!("{start}{singular}");
        }
    }
    unit.strip_suffix('s').filter(|stem| !stem.ends_with('s')).unwrap_or(unit).to_owned()
}

/// `span` in words that can be read back as a span.
fn in_one_unit(span: Span) -> String {
    let words = Lasting(span.seconds()).to_string();
    let is_exact = words.parse::<Span>().is_ok_and(|read| read.seconds() == span.seconds());
    if is_exact { words } else { span.to_string() }
}
