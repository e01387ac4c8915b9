//! An actor or items of Foundry VTT's `mta` system. Each value that has a field is taken out, and what is left is named.

use serde_json::{Value, json};
use thaum_core::{BadInput, Library, Name, import::Foreign, input::limits, slug};

use super::{
    calling, gear, leftovers, npc, play,
    reading::{Item, Notes, Reading, take_system},
    spell_items, traits,
    values::{take, without_nulls},
};

const AWAKENED: [&str; 3] = ["mage", "scelesti", "scelestus"];
/// Variants of a mage's sheet for those who have no Gnosis.
const UNAWAKENED: [&str; 4] = ["sleeper", "sleepwalker", "proximi", "proximus"];
const OTHER_ACTORS: [&str; 3] = ["ephemeral", "simple_antagonist", "brief_nightmare"];

/// Whether `json` is an actor or an item.
pub(super) fn is_document(json: &Value) -> bool {
    json["name"].is_string() && (json["system"].is_object() || json["data"].is_object())
}

pub(super) fn read(document: &Value, library: &Library) -> Result<Foreign, BadInput> {
    let kind = document["type"].as_str().unwrap_or_default();
    let has_type = ["system", "data"].iter().any(|key| document[key]["characterType"].is_string());
    if has_type || OTHER_ACTORS.contains(&kind) {
        return read_actor(document.clone(), library);
    }
    read_items(std::slice::from_ref(document))
}

/// The spells among items that belong to no actor.
pub(super) fn read_items(documents: &[Value]) -> Result<Foreign, BadInput> {
    let mut notes = Notes::default();
    let mut items = items_of(documents.to_vec(), &mut notes)?;
    let mut rows = Vec::new();
    for item in items.iter_mut().filter(|item| item.kind == "spell") {
        rows.push(spell_items::take_spell(item, &mut notes).row);
    }
    if rows.is_empty() {
        return Err(BadInput::new(
            "This Foundry VTT file holds no spell, and no actor of the Chronicles of Darkness system. Export one of those.",
        ));
    }
    leftovers::of_items(items, "Left out", &mut notes);
    Ok(Foreign { format: "a file of Foundry VTT spells", rows, notes: notes.0, ..Foreign::default() })
}

pub(super) fn read_actor(mut actor: Value, library: &Library) -> Result<Foreign, BadInput> {
    let mut notes = Notes::default();
    let name = notes.name(take(&mut actor, "name").as_str().unwrap_or_default()).unwrap_or_else(|| {
        notes.add("The character had no name, and is called Unnamed.".into());
        Name::ours("Unnamed")
    });
    let items = match take(&mut actor, "items") {
        Value::Array(items) => items_of(items, &mut notes)?,
        _ => Vec::new(),
    };
    let kind = take(&mut actor, "type");
    let mut reading = Reading { system: take_system(&mut actor), items, sheet: json!({ "name": name }), notes };
    if reading.system["shadowName"] == name.as_str() {
        take(&mut reading.system, "shadowName");
    }

    let mut spells = Vec::new();
    gear::read(&mut reading);
    if is_awakened(&reading.system) {
        traits::read_mage(&mut reading);
        calling::read(&mut reading, library);
        gear::read_carried(&mut reading);
        play::read_active_spells(&mut reading);
        spells = spell_items::take_known(&mut reading, library);
    } else {
        npc::read(&mut reading, kind.as_str().unwrap_or_default());
    }
    traits::read_notes(&mut reading);
    play::read_conditions(&mut reading);
    play::read_pools(&mut reading);

    let Reading { system, items, sheet, mut notes } = reading;
    let mut extra = leftovers::of_actor(system, actor);
    let items = leftovers::of_items(items, "Kept only among the sheet's extras", &mut notes);
    if !items.is_empty() {
        extra.insert("items".into(), items.into());
    }
    let (rows, marks) = spell_items::part(spells);
    Ok(Foreign {
        format: "a Foundry VTT actor",
        rows,
        extra: extra.keys().cloned().collect(),
        notes: notes.0,
        sheet: Some(Box::new(move |imported| {
            let mut sheet = without_nulls(sheet);
            spell_items::list_marked(&mut sheet, &marks, imported);
            sheet["extra"] = extra.into();
            sheet
        })),
    })
}

fn is_awakened(system: &Value) -> bool {
    let is_among = |key: &str, kinds: &[&str]| system[key].as_str().is_some_and(|kind| kinds.contains(&&*slug(kind)));
    is_among("characterType", &AWAKENED) && !is_among("characterVariant", &UNAWAKENED)
}

fn items_of(items: Vec<Value>, notes: &mut Notes) -> Result<Vec<Item>, BadInput> {
    if items.len() > limits::LIST {
        return Err(BadInput::new(format!("This has more than {} items. Export fewer.", limits::LIST)));
    }
    Ok((1..).zip(items).map(|(number, item)| Item::of(number, item, notes)).collect())
}
