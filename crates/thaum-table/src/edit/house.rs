//! House rules: an overlay on the rulebook, checked as strictly.

use std::sync::Arc;

use serde_json::{Map, Value};
use thaum_chronicle::Key;
use thaum_core::{BadInput, Canon, Rulebook, input::find_key, rulebook::flatten, slug};

use super::{Assignment, edit_entry, tell};
use crate::{
    Failure, File, Reply,
    grammar::{House, HouseEdit},
    printed_rules,
    session::Session,
};

/// The house rules in `file`, and the rulebook that they make.
pub(crate) fn read_house(file: &File) -> Result<(Value, Rulebook), Failure> {
    let mut house = file.document()?;
    if let Some(table) = house.as_object_mut() {
        table.shift_remove("$schema");
    }
    let rules = printed_rules().with_house(&house).map_err(|error| file.blame(error))?;
    Ok((house, rules))
}

impl Session<'_> {
    pub fn house(&mut self, command: &House) -> Result<Reply, Failure> {
        let mut house = self.document(&Key::house())?;
        let mut words = vec!["house".to_owned()];
        match (&command.file, &command.edit) {
            (None, None) => return Ok(Reply::House { house }),
            (Some(_), Some(_)) => {
                return Err(Failure::bad_input(
                    "Give either a file of house rules, or set or unset. Not both at once.",
                ));
            }
            (Some(file), None) => {
                (house, _) = read_house(file)?;
                words.push(file.name().into());
            }
            (None, Some(HouseEdit::Set { settings })) => {
                let printed = printed_rules();
                settings.iter().try_for_each(|setting| setting.apply(&mut house, printed.settings()))?;
                if let Some(error) = settings.iter().find_map(|setting| shortened(&setting.key(), printed)) {
                    return Err(error.into());
                }
                words.extend(["set".into()].into_iter().chain(settings.iter().map(Assignment::to_string)));
            }
            (None, Some(HouseEdit::Unset { keys })) => {
                for key in keys {
                    if !unset(&mut house, key) {
                        return Err(
                            BadInput::unknown("house rule", key, flat(&house).keys().map(String::as_str)).into()
                        );
                    }
                }
                words.extend(["unset".into()].into_iter().chain(keys.iter().cloned()));
            }
        }
        let canon = Canon { rules: Arc::new(printed_rules().with_house(&house)?), ..self.canon()? };
        let text = what_changes(&self.canon()?.rules, &canon.rules);
        let mut entry = edit_entry(words);
        tell(&mut entry, "house-rules", None, text);
        self.revise(&mut entry, &Key::house(), Some(&house))?;
        Ok(self.commit_followed(entry, &self.true_state()?, &[], &canon)?.into())
    }
}

/// What is different under the rules `after`, a sentence for each setting and each rule that is set aside.
pub(super) fn what_changes(before: &Rulebook, after: &Rulebook) -> String {
    let [old, new] = [before, after].map(|rules| {
        let mut settings = flat(rules.settings());
        settings.shift_remove(Rulebook::WAIVE);
        settings
    });
    let mut changes = Vec::new();
    for (key, value) in new.iter().filter(|(key, value)| old.get(*key) != Some(value)) {
        let label = after.label(key);
        changes.push(format!("{}: {}.", label.text, label.said(value).trim_end_matches('.')));
    }
    for key in old.keys().filter(|key| !new.contains_key(*key)) {
        changes.push(format!("{}: gone.", before.label(key).text));
    }
    for (rules, others, words) in [(after, before, "is set aside"), (before, after, "holds again")] {
        let only_here = rules.waive.iter().filter(|rule| !others.waive.contains(rule));
        let explained = only_here.filter_map(|rule| rules.explain(rule));
        changes.extend(explained.map(|rule| format!("The rule \"{}\" {words}.", rule.title)));
    }
    if changes.is_empty() {
        return "The house rules stay as they were.".into();
    }
    format!("The house rules change. {}", changes.join(" "))
}

/// The error for a `key` that is only the end of a setting's.
fn shortened(key: &str, printed: &Rulebook) -> Option<BadInput> {
    let settings = flat(printed.settings());
    let ending = slug(&format!(".{key}"));
    let is_whole =
        printed.settings().as_object().is_some_and(|top| find_key(top, key.split('.').next().unwrap_or(key)).is_some());
    let whole = settings.keys().find(|known| !is_whole && slug(known).ends_with(&ending))?;
    Some(BadInput::new(format!("There is no setting \"{key}\". Did you mean \"{whole}\"?")))
}

fn flat(house: &Value) -> Map<String, Value> {
    let mut settings = Map::new();
    flatten("", house, &mut settings);
    settings
}

/// Takes out the dotted `key`, and any table that this leaves empty. Says whether it was there.
fn unset(node: &mut Value, key: &str) -> bool {
    let (first, rest) = key.split_once('.').map_or((key, None), |(first, rest)| (first, Some(rest)));
    let Some(table) = node.as_object_mut() else { return false };
    let Some(first) = find_key(table, first).map(String::from) else { return false };
    let found = rest.is_none_or(|rest| unset(&mut table[&first], rest));
    if rest.is_none() || table[&first].as_object().is_some_and(Map::is_empty) {
        table.shift_remove(&first);
    }
    found
}
