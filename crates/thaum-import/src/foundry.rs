//! An actor of Foundry VTT's `mta` system. Each value that has a field is taken out of it, and what is left is `extra`.

use serde_json::{Map, Value, json};
use thaum_rules::{
    BadInput, Library, Word,
    input::limits::{self, NUMBER},
    mage::{Arcanum, Attribute, Order, Skill},
    slug,
};

use crate::{Import, cells, entries, lists};

/// Foundry's own count of Beats in an Experience.
const BEATS_EACH: i64 = 5;
/// What follows from other values, or is only Foundry's bookkeeping.
const NOT_KEPT: [&str; 12] = [
    "isRuling",
    "isInferior",
    "isRote",
    "_id",
    "_stats",
    "img",
    "flags",
    "ownership",
    "folder",
    "sort",
    "prototypeToken",
    "token",
];

pub fn is_actor(json: &Value) -> bool {
    json["name"].is_string() && (json["system"].is_object() || json["data"].is_object())
}

/// `animalKen` as `animal_ken`.
pub fn snake_case(key: &str) -> String {
    let mut snake = String::new();
    for (before, letter) in [' '].into_iter().chain(key.chars()).zip(key.chars()) {
        snake.extend(
            (before.is_lowercase() && letter.is_uppercase()).then_some('_').into_iter().chain(letter.to_lowercase()),
        );
    }
    snake
}

/// Takes the value at a dotted path out of `node`.
fn take(node: &mut Value, path: &str) -> Value {
    node.pointer_mut(&format!("/{}", path.replace('.', "/"))).map(Value::take).unwrap_or_default()
}

fn whole(node: &mut Value, path: &str) -> Result<Option<i64>, BadInput> {
    match take(node, path) {
        Value::Null => Ok(None),
        value => {
            let number = value
                .as_f64()
                .or_else(|| value.as_str()?.trim().parse().ok())
                .filter(|number| number.fract() == 0.0 && number.abs() <= NUMBER.into());
            number.map(|number| Some(number as i64)).ok_or_else(|| {
                BadInput::new(format!("{value:.60} is not a whole number. Mend it in Foundry, and export again."))
                    .at(path)
            })
        }
    }
}

/// The inner table of an actor or an item. Old exports call it `data`.
fn system(of: &mut Value) -> Value {
    ["system", "data"].into_iter().map(|key| take(of, key)).find(Value::is_object).unwrap_or_else(|| json!({}))
}

/// The dots of each `W` in the tables whose keys start with `group`.
fn dots<W: Word>(system: &mut Value, group: &str) -> Result<Value, BadInput> {
    let mut dots = Map::new();
    for (heading, table) in system.as_object_mut().into_iter().flatten().filter(|(key, _)| key.starts_with(group)) {
        for (key, rated) in table.as_object_mut().into_iter().flatten() {
            let Some(word) = W::find(&snake_case(key)) else { continue };
            dots.extend(
                whole(rated, "value")
                    .map_err(|error| error.at(key).at(heading))?
                    .map(|value| (word.id().to_owned(), value.into())),
            );
        }
    }
    Ok(dots.into())
}

/// Foundry's health counts down from its maximum.
fn wounds(system: &mut Value) -> Result<Value, BadInput> {
    let mut left = whole(system, "health.max")?;
    let mut wounds = Map::new();
    for (key, kind) in [("aggravated", "aggravated"), ("lethal", "lethal"), ("value", "bashing")] {
        let next = whole(system, &format!("health.{key}"))?.or(left);
        wounds.insert(kind.into(), left.zip(next).map_or(0, |(left, next)| left - next).into());
        left = next;
    }
    Ok(wounds.into())
}

fn awards(system: &mut Value, sheet: &mut Value) -> Result<(), BadInput> {
    for (beats, experience, prefix) in [("beats", "experience", ""), ("arcaneBeats", "arcaneExperience", "arcane_")] {
        let mut all = whole(system, beats)?.unwrap_or(0) + BEATS_EACH * whole(system, experience)?.unwrap_or(0);
        for step in system["progress"].as_array().into_iter().flatten() {
            all += whole(&mut step.clone(), beats).map_err(|error| error.at("progress"))?.unwrap_or(0);
        }
        sheet[format!("{prefix}beats")] = (all % BEATS_EACH).into();
        sheet[format!("{prefix}experiences")] = (all / BEATS_EACH).into();
    }
    Ok(())
}

/// `value` without what is empty, or `None` if that is all of it.
fn pruned(value: Value) -> Option<Value> {
    let kept = match value {
        Value::Object(table) => table
            .into_iter()
            .filter(|(key, _)| !NOT_KEPT.contains(&key.as_str()))
            .filter_map(|(key, value)| Some((key, pruned(value)?)))
            .collect(),
        Value::Array(items) => items.into_iter().filter_map(pruned).collect(),
        other => other,
    };
    (![json!(null), json!(""), json!(false), json!(0), json!({}), json!([])].contains(&kept)).then_some(kept)
}

fn traits(system: &mut Value) -> Result<Value, BadInput> {
    let mut sheet = json!({
        "kind": "mage",
        "gnosis": whole(system, "mage_traits.gnosis.value")?,
        "wisdom": whole(system, "mage_traits.wisdom.value")?,
        "mana": whole(system, "mana.value")?,
        "willpower": whole(system, "willpower.value")?,
        "arcana": dots::<Arcanum>(system, "arcana_")?,
        "attributes": dots::<Attribute>(system, "attributes_")?,
        "skills": dots::<Skill>(system, "skills_")?,
        "wounds": wounds(system)?,
        "path": take(system, "path"),
        "virtue": take(system, "virtue"),
        "vice": take(system, "vice"),
        "notes": take(system, "notes"),
    });
    for derived in ["mana.max", "willpower.max", "characterType"] {
        take(system, derived);
    }
    for key in ["obsessions", "aspirations"] {
        if let Some(text) = system[key].as_str() {
            sheet[key] = cells::items(text, &['\n', ';']).collect();
            take(system, key);
        }
    }
    if let Some(order) = system["order"].as_str().and_then(|order| Order::find(slug(order).trim_start_matches("the-")))
    {
        (sheet["order"], system["order"]) = (json!(order), Value::Null);
    }
    awards(system, &mut sheet)?;
    sheet.as_object_mut().into_iter().for_each(|table| table.retain(|_, value| !value.is_null()));
    Ok(sheet)
}

pub fn read(mut actor: Value, library: &Library) -> Result<Import, BadInput> {
    limits::check(&actor)?;
    let mut system = system(&mut actor);
    if system["characterType"].as_str().is_none_or(|kind| slug(kind) != "mage") {
        return Err(BadInput::new(format!(
            "This actor's characterType is {:.60}, and only a Mage can be imported. Export one.",
            system["characterType"].to_string()
        )));
    }
    let mut sheet = traits(&mut system)?;
    sheet["name"] = take(&mut actor, "name");
    take(&mut actor, "type");

    let items = if let Value::Array(items) = take(&mut actor, "items") { items } else { Vec::new() };
    let (spells, things): (Vec<_>, Vec<_>) = (1..).zip(items).partition(|(_, item)| item["type"] == "spell");
    let (mut rows, mut marks, mut notes) = (Vec::<entries::Row>::new(), Vec::new(), Vec::new());
    for (number, mut item) in spells {
        let mut spell = self::system(&mut item);
        spell["name"] = take(&mut item, "name");
        let name = spell["name"].as_str().unwrap_or_default().to_owned();
        if library.mage_spells.iter().any(|known| known.name.key() == slug(&name)) {
            notes.push(format!("The library has {name} already, and keeps its own."));
        } else if rows.iter().all(|row| row.entry["name"] != spell["name"]) {
            rows.push(entries::Row { place: format!("Item {number}"), ..lists::row(number, &spell) });
        }
        marks.push((name, spell));
    }
    let import = entries::gather(rows, library)?;
    let is_known = |name: &str| {
        [library, &import.library].iter().flat_map(|it| &it.mage_spells).any(|spell| spell.name.key() == slug(name))
    };
    for (mark, list) in [("isRote", "rotes"), ("isPraxis", "praxes"), ("isInured", "inured")] {
        sheet[list] = marks
            .iter()
            .filter(|(name, spell)| spell[mark] == true && is_known(name))
            .map(|(name, _)| name.as_str())
            .collect();
    }

    system["items"] = things.into_iter().map(|(_, item)| item).collect();
    let extra: Map<_, _> =
        [system, actor].into_iter().filter_map(pruned).filter_map(|left| left.as_object().cloned()).flatten().collect();
    let keys = extra.keys().cloned().collect();
    sheet["extra"] = extra.into();
    Ok(Import { format: "a Foundry VTT actor", sheet: Some(sheet), extra: keys, notes, ..import })
}
