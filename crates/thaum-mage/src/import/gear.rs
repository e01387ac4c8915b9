//! A Foundry VTT actor's Size, modifiers, Specialties, Merits, weapons, armor, Yantras and other gear.

use serde_json::{Value, json};
use thaum_core::{Keyword, Name, import::cells, slug};

use super::{
    reading::{Item, Notes, Reading, printed},
    traits::{TOP, each},
    values::take,
};
use crate::{
    Skill, YantraKind,
    darkness::{gear::WeaponKind, person::usual_size},
};

/// Far beyond any bonus or penalty that play has.
const MOST: i64 = 90;
const CARRIED: [&str; 8] = ["equipment", "container", "ammo", "vehicle", "armor", "explosive", "melee", "firearm"];

/// What a mage and an NPC both have.
pub(super) fn read(reading: &mut Reading) {
    // Her first weapon is the one in her hand.
    reading.items.sort_by_key(|item| item.fields["equipped"] != true);
    let size = i64::from(usual_size()) + added(reading, "size", "Size");
    reading.sheet["size"] = json!(reading.notes.number(size.into(), "Size", 1..=MOST));
    reading.sheet["modifiers"] = json!({
        "health": added(reading, "health", "Health"),
        "defense": added(reading, "defense", "Defense"),
        "initiative": added(reading, "initiativeMod", "Initiative"),
        "speed": added(reading, "speed", "Speed"),
    });
    reading.sheet["specialties"] = specialties(reading).into();
    reading.sheet["merits"] = place(reading, merit).into();
    reading.sheet["weapons"] = place(reading, weapon).into();
    read_worn(reading);
}

/// What only a mage's sheet lists.
pub(super) fn read_carried(reading: &mut Reading) {
    reading.sheet["yantras"] = place(reading, yantra).into();
    let carried = |item: &mut Item, _: &mut Notes| CARRIED.contains(&&*item.kind).then(|| json!(item.name));
    reading.sheet["gear"] = place(reading, carried).into();
}

/// What `read` makes of the items that have no place yet. Namesakes are numbered, so that each can be told apart.
fn place(reading: &mut Reading, read: impl Fn(&mut Item, &mut Notes) -> Option<Value>) -> Vec<Value> {
    let mut names: Vec<Name> = Vec::new();
    let mut all = Vec::new();
    for item in reading.items.iter_mut().filter(|item| !item.is_placed) {
        let Some(mut thing) = read(item, &mut reading.notes) else { continue };
        let earlier = names.iter().filter(|name| **name == item.name).count();
        if earlier > 0 {
            let numbered = format!("{:.190} {}", item.name, earlier + 1);
            reading.notes.add(format!("Another {} is called {numbered} here.", item.name));
            *(if thing.is_object() { &mut thing["name"] } else { &mut thing }) = numbered.into();
        }
        names.push(item.name.clone());
        item.is_placed = true;
        all.push(thing);
    }
    all
}

/// What her sheet, and the effects of her Merits and gear, add to a derived trait.
fn added(reading: &mut Reading, key: &str, label: &str) -> i64 {
    let path = format!("derivedTraits.{key}");
    let mut sum = reading.number(&format!("{path}.mod"), label, -MOST..=MOST).unwrap_or(0);
    take(&mut reading.system, &path);
    for item in &mut reading.items {
        let is_on = item.fields["effectsActive"] == true || item.fields["equipped"] == true;
        let is_lasting = item.kind == "merit" || CARRIED.contains(&&*item.kind);
        let Some(Value::Array(effects)) = item.fields.get_mut("effects").filter(|_| is_on && is_lasting) else {
            continue;
        };
        for effect in effects.iter_mut().filter(|effect| effect["name"] == path) {
            sum += reading.notes.number(effect.take(), label, -MOST..=MOST).unwrap_or(0);
        }
    }
    sum
}

fn specialties(reading: &mut Reading) -> Vec<Value> {
    let mut all = Vec::new();
    for (skill, rated) in each::<Skill>(&mut reading.system, "skills_") {
        let names = reading.notes.text(take(rated, "specialties"), skill.title());
        for name in cells::items(&names, &['\n']).filter_map(|name| reading.notes.name(name)) {
            let specialty = json!({ "skill": skill, "name": name });
            if !all.contains(&specialty) {
                all.push(specialty);
            }
        }
    }
    all
}

fn merit(item: &mut Item, notes: &mut Notes) -> Option<Value> {
    let dots = (item.kind == "merit").then(|| item.number("rating", "rating", 0..=TOP, notes))?;
    Some(json!({ "name": item.name, "dots": dots.unwrap_or(1) }))
}

fn weapon(item: &mut Item, notes: &mut Notes) -> Option<Value> {
    let manner = slug(item.fields["weaponType"].as_str().unwrap_or_default());
    let kind = match (item.kind.as_str(), manner.as_str()) {
        ("firearm", _) => WeaponKind::Firearm,
        ("melee", "unarmed") => return None,
        ("melee", "thrown") | ("explosive", _) => WeaponKind::Thrown,
        ("melee", _) => WeaponKind::Melee,
        _ if item.fields["isWeapon"] == true => WeaponKind::Melee,
        _ => return None,
    };
    for key in ["weaponType", "isWeapon"] {
        take(&mut item.fields, key);
    }
    Some(json!({
        "name": item.name,
        "kind": kind,
        "damage": item.number("damage", "damage", 0..=MOST, notes).unwrap_or(0),
        "initiative": -item.number("initiativeMod", "Initiative", -MOST..=0, notes).unwrap_or(0),
        "piercing": item.number("penetration", "armor piercing", 0..=MOST, notes).unwrap_or(0),
    }))
}

/// All that she has on adds up, with any armor of her own. Armor that she only carries is not worn.
fn read_worn(reading: &mut Reading) {
    let mut general = added(reading, "armor", "Armor");
    let mut ballistic = added(reading, "ballistic", "Ballistic armor");
    let (mut defense, mut speed) = (0, 0);
    let mut names = Vec::new();
    for item in reading.items.iter_mut().filter(|item| item.kind == "armor" && item.fields["equipped"] != false) {
        let mut number = |key, label| item.number(key, label, -MOST..=MOST, &mut reading.notes).unwrap_or(0);
        general += number("rating", "rating");
        ballistic += number("ballistic", "ballistic rating");
        defense += number("defensePenalty", "Defense").abs() - number("defenseMod", "Defense");
        speed += number("speedPenalty", "Speed").abs() - number("speedMod", "Speed");
        names.push(item.name.to_string());
        item.is_placed = true;
    }
    if names.is_empty() && general == 0 && ballistic == 0 {
        return;
    }
    let mut worn = json!({ "name": reading.notes.name(&names.join(" and ")) });
    for (key, label, sum) in [
        ("general", "Her armor", general),
        ("ballistic", "Her ballistic armor", ballistic),
        ("defense", "Her armor's penalty to Defense", defense),
        ("speed", "Her armor's penalty to Speed", speed),
    ] {
        worn[key] = json!(reading.notes.number(sum.into(), label, 0..=MOST));
    }
    reading.sheet["worn"] = worn;
}

fn yantra(item: &mut Item, notes: &mut Notes) -> Option<Value> {
    if item.kind != "yantra" || item.name.as_str().contains('=') {
        return None;
    }
    let dedicated = item.flag("isDedicated");
    let written = item.fields["subtype"].as_str().unwrap_or_default();
    let named = YantraKind::find(written).or(YantraKind::find(item.name.as_str()));
    let dice = item.fields["diceBonus"].as_u64().unwrap_or(1);
    let range = |kind: YantraKind| kind.ratings(&printed().casting);
    let fits = |kind: &YantraKind| u32::try_from(dice).is_ok_and(|dice| range(*kind).contains(&dice));
    let tool = if dedicated { YantraKind::DedicatedTool } else { YantraKind::Tool };
    let kind = named.filter(|&kind| kind != YantraKind::Tool).or(Some(tool).filter(fits)).unwrap_or(YantraKind::Other);
    if named.is_some() {
        take(&mut item.fields, "subtype");
    }
    let dice = item.number("diceBonus", "bonus", (*range(kind).start()).into()..=(*range(kind).end()).into(), notes);
    Some(json!({ "name": item.name, "kind": kind, "dice": dice, "dedicated": dedicated }))
}
