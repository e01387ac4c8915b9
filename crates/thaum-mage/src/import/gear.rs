//! A Foundry VTT actor's Size, Specialties, Merits, weapons and armor. What does not fit a field is passed over.

use serde_json::{Value, json};
use thaum_core::{Keyword, Name, slug};

use super::{
    foundry::take_system,
    values::{snake_case, take_whole},
};
use crate::{
    Skill,
    darkness::{
        gear::{Merit, Modifiers, Specialty, Weapon, WeaponKind, Worn},
        person::usual_size,
        traits::MOST_DOTS,
    },
};

const LARGEST: i64 = 50;

/// One of the actor's items.
struct Item {
    name: Name,
    kind: String,
    fields: Value,
}

/// Puts into `sheet` what the actor's inner table and her `items` say.
pub(super) fn copy(system: &Value, items: &[Value], sheet: &mut Value) {
    let mut items: Vec<Item> = items.iter().filter_map(Item::of).collect();
    // Her first weapon is the one in her hand.
    items.sort_by_key(|item| item.fields["equipped"] != true);
    let added = |key: &str| whole(&system["derivedTraits"][key], "mod").unwrap_or(0);
    sheet["size"] = json!((i64::from(usual_size()) + added("size")).max(1));
    sheet["modifiers"] = json!(Modifiers {
        health: added("health"),
        defense: added("defense"),
        initiative: added("initiativeMod"),
        speed: added("speed"),
    });
    sheet["specialties"] = json!(specialties(system));
    sheet["merits"] = json!(each_once(&items, Item::merit));
    sheet["weapons"] = json!(each_once(&items, Item::weapon));
    if let Some(worn) = items.iter().find_map(Item::worn) {
        sheet["worn"] = json!(worn);
    }
}

/// The number under `key`, unless it is none, or far beyond any that play has.
fn whole(table: &Value, key: &str) -> Option<i64> {
    take_whole(&mut json!({ key: table[key] }), key).ok()?.filter(|number| number.abs() <= LARGEST)
}

/// What `read` makes of the items. Of namesakes, the first counts.
fn each_once<T>(items: &[Item], read: fn(&Item) -> Option<T>) -> Vec<T> {
    let mut names = Vec::new();
    let mut all = Vec::new();
    for item in items {
        if let Some(thing) = read(item)
            && !names.contains(&&item.name)
        {
            names.push(&item.name);
            all.push(thing);
        }
    }
    all
}

fn specialties(system: &Value) -> Vec<Specialty> {
    let mut all = Vec::new();
    let groups = system.as_object().into_iter().flatten().filter(|(heading, _)| heading.starts_with("skills_"));
    for (key, rated) in groups.filter_map(|(_, group)| group.as_object()).flatten() {
        let Some(skill) = Skill::find(&snake_case(key)) else { continue };
        for name in rated["specialties"].as_array().into_iter().flatten() {
            let Some(Ok(name)) = name.as_str().map(str::parse) else { continue };
            let specialty = Specialty { skill, name };
            if !all.contains(&specialty) {
                all.push(specialty);
            }
        }
    }
    all
}

impl Item {
    fn of(item: &Value) -> Option<Self> {
        let name = item["name"].as_str()?.parse().ok()?;
        Some(Self { name, kind: slug(item["type"].as_str()?), fields: take_system(&mut item.clone()) })
    }

    fn bonus(&self, key: &str) -> u32 {
        whole(&self.fields, key).unwrap_or(0).max(0) as u32
    }

    /// Foundry writes a penalty as a negative number.
    fn penalty(&self, key: &str) -> u32 {
        (-whole(&self.fields, key).unwrap_or(0)).max(0) as u32
    }

    fn merit(&self) -> Option<Merit> {
        let dots = self.bonus("rating").clamp(1, MOST_DOTS);
        (self.kind == "merit").then(|| Merit { name: self.name.clone(), dots, free: false })
    }

    fn weapon(&self) -> Option<Weapon> {
        let manner = slug(self.fields["weaponType"].as_str().unwrap_or_default());
        let kind = match (self.kind.as_str(), manner.as_str()) {
            ("firearm", _) => WeaponKind::Firearm,
            ("melee", "unarmed") => return None,
            ("melee", "thrown") => WeaponKind::Thrown,
            ("melee", _) => WeaponKind::Melee,
            _ => return None,
        };
        Some(Weapon {
            name: self.name.clone(),
            kind,
            damage: self.bonus("damage"),
            initiative: self.penalty("initiativeMod"),
            piercing: self.bonus("penetration"),
            again: None,
        })
    }

    /// Armor that she only carries is not worn.
    fn worn(&self) -> Option<Worn> {
        (self.kind == "armor" && self.fields["equipped"] != false).then(|| Worn {
            name: Some(self.name.clone()),
            general: self.bonus("rating"),
            ballistic: self.bonus("ballistic"),
            defense: self.penalty("defenseMod"),
            speed: self.penalty("speedMod"),
        })
    }
}
