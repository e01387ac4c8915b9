//! Checking each row by itself and against the others, so that all the bad ones are named at once.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};
use thaum_rules::{BadInput, Library, Name, input::limits, sentence, slug};

use crate::{BadRow, Import};

/// After so many bad rows, no more nearest names are looked for.
const MOST_EXPLAINED: usize = 100;

/// One entry as it was read.
pub struct Row {
    pub number: usize,
    /// "Row 5", "Spell 12".
    pub place: String,
    pub list: &'static str,
    pub entry: Value,
    pub fault: Option<String>,
}

impl Row {
    fn name(&self) -> &str {
        self.entry["name"].as_str().unwrap_or_default()
    }

    fn check(&mut self, entry: &Value) {
        let Err(BadInput { message, path }) = Library::from_input(&json!({ self.list: [entry] })) else { return };
        let message = message.trim_start_matches(&format!("{}: ", self.name())).replace("The key ", "The value for ");
        let field = path
            .iter()
            .skip(2)
            .rfind(|step| step.parse::<usize>().is_err())
            .map(|field| format!("{}: ", sentence(field)));
        // People write these words with a capital.
        let message = message
            .split_once("Did you mean \"")
            .map_or(message.clone(), |(cause, word)| format!("{cause}Did you mean \"{}", sentence(word)));
        self.fault.get_or_insert(field.unwrap_or_default() + &message);
    }

    fn bad(&self) -> Option<BadRow> {
        let name = if self.name().is_empty() { String::new() } else { format!(" ({:.60})", self.name()) };
        Some(BadRow { row: self.number, message: format!("{}{name}: {}", self.place, self.fault.as_ref()?) })
    }
}

fn good<'r>(rows: &'r mut [Row], list: &'r str) -> impl Iterator<Item = &'r mut Row> {
    rows.iter_mut().filter(move |row| row.fault.is_none() && (list.is_empty() || row.list == list))
}

/// The good rows as a library, and the bad ones.
pub fn gather(mut rows: Vec<Row>, library: &Library) -> Result<Import, BadInput> {
    if rows.len() > limits::LIST {
        return Err(BadInput::new(format!("A library holds at most {} entries. Import fewer.", limits::LIST)));
    }
    let mut seen: BTreeMap<(&str, String), String> = BTreeMap::new();
    for row in good(&mut rows, "") {
        let mut entry = row.entry.clone();
        if let Some(table) = entry.as_object_mut().filter(|table| table.contains_key("parent")) {
            table.retain(|key, _| !matches!(key.as_str(), "parent" | "sphere"));
            table.insert("type".into(), "chi".into());
        }
        row.check(&entry);
        if let (None, Some(first)) = (&row.fault, seen.get(&(row.list, slug(row.name())))) {
            row.fault = Some(format!("{first} has the same name. Rename one, or take it out."));
        } else if row.fault.is_none() {
            seen.insert((row.list, slug(row.name())), row.place.clone());
        }
    }
    check_trees(&mut rows, library);
    bundle(&mut rows, library);
    let mut written = json!({});
    for row in good(&mut rows, "").filter(|row| row.entry.get("parent").is_none()) {
        push(&mut written[row.list], row.entry.clone());
    }
    Ok(Import {
        library: Library::from_input(&written)?,
        bad_rows: rows.iter().filter_map(Row::bad).collect(),
        ..Import::default()
    })
}

fn push(list: &mut Value, item: Value) {
    match list.as_array_mut() {
        Some(items) => items.push(item),
        None => *list = json!([item]),
    }
}

/// Faults each mortal spell that does not lead back, through good rows, to spells with no prerequisite.
fn check_trees(rows: &mut [Row], library: &Library) {
    let listed = rows.iter().filter(|row| row.list == "mortal_spells").map(Row::name);
    let names: Vec<String> =
        listed.chain(library.mortal_spells.iter().map(|spell| spell.name.as_str())).map(String::from).collect();
    let known: BTreeSet<String> = names.iter().map(|name| slug(name)).collect();
    let mut waiting = Vec::new();
    for row in good(rows, "mortal_spells") {
        // Commas part the names, unless they are in one.
        let parted = |item: &str| {
            if known.contains(&slug(item)) {
                vec![item.to_owned()]
            } else {
                crate::cells::items(item, &[',']).map(String::from).collect()
            }
        };
        let requires: Vec<String> =
            row.entry["requires"].as_array().into_iter().flatten().filter_map(Value::as_str).flat_map(parted).collect();
        row.entry["requires"] = json!(requires);
        waiting.push((slug(row.name()), requires.into_iter().map(|name| (slug(&name), name)).collect::<Vec<_>>(), row));
    }
    let mut rooted: BTreeSet<String> = library.mortal_spells.iter().map(|spell| spell.name.key().to_owned()).collect();
    for (key, ..) in &waiting {
        rooted.remove(key);
    }
    while let Some(place) =
        waiting.iter().position(|(_, requires, _)| requires.iter().all(|(key, _)| rooted.contains(key)))
    {
        rooted.insert(waiting.swap_remove(place).0);
    }
    for (place, (_, requires, row)) in waiting.into_iter().enumerate() {
        row.fault =
            requires.into_iter().find(|(key, _)| !rooted.contains(key)).map(|(key, name)| match known.contains(&key) {
                true => format!("It requires {name}, which is in a bad row, or leads back to it. Mend that first."),
                false if place < MOST_EXPLAINED => {
                    format!("Requires: {}", BadInput::unknown("mortal spell", &name, names.iter().map(String::as_str)))
                }
                false => format!("Requires: There is no mortal spell \"{name}\"."),
            });
    }
}

/// Puts each sub-power into its power, and faults names that the library already has in the other role.
fn bundle(rows: &mut [Row], library: &Library) {
    let (subs, mut powers): (Vec<_>, Vec<_>) = good(rows, "powers").partition(|row| row.entry.get("parent").is_some());
    let replaced: BTreeSet<String> = powers.iter().map(|row| slug(row.name())).collect();
    let kept = library.powers.iter().filter(|power| !replaced.contains(power.name.key()));
    let owners: BTreeMap<&str, &Name> = kept
        .flat_map(|power| {
            [&power.name]
                .into_iter()
                .chain(power.sub_powers.iter().map(|sub| &sub.name))
                .map(|name| (name.key(), &power.name))
        })
        .collect();
    let clash = |row: &Row| {
        owners
            .get(slug(row.name()).as_str())
            .map(|owner| format!("The library has this name already, in {owner}. Rename one."))
    };
    powers.iter_mut().for_each(|row| row.fault = clash(row));
    let places: BTreeMap<String, usize> = powers
        .iter()
        .enumerate()
        .filter(|(_, row)| row.fault.is_none())
        .map(|(place, row)| (slug(row.name()), place))
        .collect();
    for (count, sub) in subs.into_iter().enumerate() {
        let parent = sub.entry["parent"].as_str().unwrap_or_default();
        match (clash(sub), places.get(&slug(parent))) {
            (None, Some(&place)) => {
                let mut entry = sub.entry.clone();
                entry.as_object_mut().into_iter().for_each(|table| {
                    table.retain(|key, _| !matches!(key.as_str(), "parent" | "type" | "sphere" | "source"))
                });
                push(&mut powers[place].entry["sub_powers"], entry);
            }
            (None, None) => {
                let names =
                    powers.iter().map(|row| row.name()).take(if count < MOST_EXPLAINED { usize::MAX } else { 1 });
                sub.fault = Some(format!("Sub-power of: {}", BadInput::unknown("good row of a power", parent, names)));
            }
            (clash, _) => sub.fault = clash,
        }
    }
}
