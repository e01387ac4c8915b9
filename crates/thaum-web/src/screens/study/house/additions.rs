//! What a table adds to the rules under a name of its own, such as a Condition.

use maud::{Markup, html};
use serde_json::{Map, Value};
use thaum_core::{BadInput, Name, Rulebook, input::find_key, sentence};
use thaum_table::printed_rules;

use super::ADDITION;
use crate::{forms::Fields, screens::SYSTEM_SCREENS};

/// One kind of thing that can be added.
pub struct Addition {
    pub title: &'static str,
    /// What one of them is, as in "An act of hubris".
    pub noun: &'static str,
    /// The dotted keys of the tables that each has an entry in. The first lists them all.
    pub tables: &'static [&'static str],
    /// Its controls but for the name, holding these fields.
    pub controls: fn(&Fields) -> Markup,
    /// Its entry in each of the tables.
    pub entries: fn(&Fields) -> Result<Vec<Value>, BadInput>,
}

pub(super) fn all() -> impl Iterator<Item = &'static Addition> {
    SYSTEM_SCREENS.iter().flat_map(|screens| screens.study.additions)
}

/// The kind whose form these `fields` are from.
pub(super) fn sent(fields: &Fields) -> Option<&'static Addition> {
    all().find(|addition| fields.get(ADDITION) == Some(addition.id()))
}

impl Addition {
    fn id(&self) -> &'static str {
        self.tables.first().copied().unwrap_or_default()
    }

    fn listed<'r>(&self, rules: &'r Rulebook) -> Option<&'r Map<String, Value>> {
        rules.setting(self.id())?.as_object()
    }

    pub(super) fn form(&self, sent: &Fields) -> Markup {
        let controls = html! {
            label.stacked { "Its name" input type="text" name=(Fields::NAME) value=[sent.get(Fields::NAME)] required autocomplete="off"; }
            ((self.controls)(sent))
        };
        super::form(ADDITION, self.id(), controls, "Add it")
    }

    /// The new settings that `fields` make. A name that is taken is refused.
    pub(super) fn settings(&self, fields: &Fields, rules: &Rulebook) -> Result<Map<String, Value>, BadInput> {
        let name: Name = fields.get(Fields::NAME).unwrap_or_default().parse()?;
        let words: Vec<&str> =
            name.key().split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        if words.is_empty() {
            return Err(BadInput::new("Give it a name with a letter in it."));
        }
        let key = words.join("-");
        if self.listed(rules).is_some_and(|listed| find_key(listed, &key).is_some()) {
            let advice = "Give this one another name, or change that one under its rule.";
            return Err(BadInput::new(format!("The rules have {name} already. {advice}")));
        }
        Ok(self.tables.iter().map(|table| format!("{table}.{key}")).zip((self.entries)(fields)?).collect())
    }

    /// The name of each that the table has added, and the dotted keys of its entries.
    pub(super) fn added(&self, rules: &Rulebook) -> Vec<(String, Vec<String>)> {
        let mut added = Vec::new();
        for name in self.listed(rules).into_iter().flat_map(Map::keys) {
            let mut keys: Vec<String> = self.tables.iter().map(|table| format!("{table}.{name}")).collect();
            keys.retain(|key| rules.setting(key).is_some());
            if keys.iter().all(|key| printed_rules().setting(key).is_none()) {
                added.push((sentence(name), keys));
            }
        }
        added
    }
}
