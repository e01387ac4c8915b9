//! Each rule in words, with its origin and the numbers that it has at this table.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::Rulebook;
use crate::{Rule, System, keywords, text::plain};

const SHARED_TEXTS: [&str; 2] =
    [include_str!("../../rulebook/rules.toml"), include_str!("../../rulebook/fight-rules.toml")];

keywords! {
    /// Where a rule comes from.
    pub enum Origin: "origin" {
        Core = "core" as "a rule that thaum exists to enforce",
        Base = "base" as "a rule of the underlying game",
        Ruling = "ruling" as "our own decision, where the sources are silent",
    }
}

#[derive(Debug, Deserialize)]
pub(super) struct Text {
    origin: Origin,
    title: String,
    /// For players. `{a.setting}` stands for that setting's value, and `[[a.rule]]` for that rule's title.
    text: String,
    /// How it is done with commands and files.
    #[serde(default)]
    terminal: String,
    /// Tables of settings that the text leans on without quoting them.
    #[serde(default)]
    tables: Vec<String>,
}

/// A rule as it stands at this table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Explanation {
    pub id: Rule,
    /// A sentence with another origin starts with "Core:", "Base:" or "Ruling:".
    pub origin: Origin,
    pub title: String,
    pub text: String,
    /// How it is done with commands and files. It may be empty.
    pub terminal: String,
    /// The other rules that the text names.
    pub see: Vec<Rule>,
    /// The settings that the rule reads, by dotted key, with their present values.
    pub settings: Map<String, Value>,
    /// Whether a house rule sets its refusals aside.
    pub waived: bool,
}

impl Rulebook {
    fn texts(&self) -> &BTreeMap<Rule, Text> {
        self.printed.texts.get_or_init(|| {
            let files = self.systems().iter().flat_map(System::rule_texts).copied().chain(SHARED_TEXTS);
            let parse = |file| toml::from_str::<BTreeMap<Rule, Text>>(file).expect("the embedded rule texts are valid");
            files.flat_map(parse).collect()
        })
    }

    /// Every rule, the shared ones first.
    pub fn explain_all(&self) -> Vec<Explanation> {
        self.systems().rules().filter_map(|rule| self.explain(rule)).collect()
    }

    /// `None` for an id that no system has now.
    pub fn explain(&self, id: &Rule) -> Option<Explanation> {
        let Text { origin, title, text: template, terminal, tables } = self.texts().get(id)?;
        let setting = |key: &str| self.setting(key).expect("a rule's text names only settings that exist");
        let mut settings = Map::new();
        let mut pieces = template.split('{');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for (key, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
            text += &in_words(setting(key));
            text += rest;
            settings.insert(key.into(), setting(key).clone());
        }
        for key in tables {
            flatten(key, setting(key), &mut settings);
        }
        let (text, see) = self.with_titles(&text);
        Some(Explanation {
            id: id.clone(),
            origin: *origin,
            title: title.clone(),
            text: unwrapped(&text),
            terminal: unwrapped(terminal),
            see,
            settings,
            waived: self.waive.contains(id),
        })
    }

    /// `None` for an id that no system has now.
    pub fn title_of(&self, id: &Rule) -> Option<&str> {
        self.texts().get(id).map(|text| text.title.as_str())
    }

    /// `template` with the title of each rule that it names, and those rules.
    fn with_titles(&self, template: &str) -> (String, Vec<Rule>) {
        let mut text = template.to_owned();
        let mut named = Vec::new();
        for (id, _) in template.split("[[").skip(1).filter_map(|piece| piece.split_once("]]")) {
            if let Some((rule, other)) = self.texts().iter().find(|(rule, _)| rule.id() == id) {
                text = text.replace(&format!("[[{id}]]"), &format!("“{}”", other.title));
                named.push(rule.clone());
            }
        }
        (text, named)
    }
}

fn in_words(value: &Value) -> String {
    match value {
        Value::Bool(true) => "yes".into(),
        Value::Bool(false) => "no".into(),
        _ => plain(value),
    }
}

/// Each paragraph on one line.
fn unwrapped(text: &str) -> String {
    let paragraphs = text.trim().split("\n\n");
    let lines: Vec<_> =
        paragraphs.map(|paragraph| paragraph.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    lines.join("\n\n")
}

/// Lists every value under `key` by its own dotted key.
pub fn flatten(key: &str, value: &Value, into: &mut Map<String, Value>) {
    match value {
        Value::Object(table) => {
            for (inner, value) in table {
                flatten(format!("{key}.{inner}").trim_start_matches('.'), value, into);
            }
        }
        _ => drop(into.insert(key.into(), value.clone())),
    }
}
