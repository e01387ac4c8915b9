//! A Foundry VTT actor's state of play: Conditions, active spells, pools and wounds.

use serde::Deserialize;
use serde_json::{Value, json};
use thaum_core::{Keyword, input::limits::AMOUNT, slug};

use super::{
    reading::{Reading, printed},
    traits::LARGEST,
    values::{take, without_nulls},
};
use crate::{Arcanum, Duration, Mage, Npc, darkness::health::Health, spells::duration::Advanced};

/// The boxes on a track that Foundry has never worked out.
const UNTOUCHED_HEALTH: i64 = 5;

pub(super) fn read_conditions(reading: &mut Reading) {
    let mut conditions = Vec::new();
    for item in reading.items.iter_mut().filter(|item| item.kind == "condition" || item.kind == "tilt") {
        let persistent = item.flag("isPersistent");
        conditions.push(json!({ "name": item.name, "persistent": persistent, "tilt": item.kind == "tilt" }));
        item.is_placed = true;
    }
    reading.sheet["conditions"] = conditions.into();
}

pub(super) fn read_active_spells(reading: &mut Reading) {
    let mut active = Vec::new();
    let notes = &mut reading.notes;
    for item in reading.items.iter_mut().filter(|item| item.kind == "activeSpell") {
        let written = item.text("duration.value", notes);
        let duration = duration_of(&written).unwrap_or_else(|| {
            notes.add(format!("{} has no Duration that thaum knows (\"{written:.60}\"), so it has no end.", item.name));
            Duration::INDEFINITE
        });
        let arcanum = Arcanum::find(&item.text("arcanum", notes));
        let safe = item.flag("isRelinquishedSafely");
        active.push(json!({
            "spell": item.name.clone(),
            "potency": item.number("potency.value", "Potency", 0..=AMOUNT.into(), notes).unwrap_or(1),
            "hardened": item.flag("potency.isAdvanced"),
            "relinquished": item.flag("isRelinquished") || safe,
            "safe": safe,
            "duration": duration,
            "arcana": Vec::from_iter(arcanum),
        }));
        // These follow from its Duration, or belong to the spell and not to this casting.
        for key in ["duration", "level", "practice", "primaryFactor", "roteSkill", "isRote", "isPraxis", "isInured"] {
            take(&mut item.fields, key);
        }
        item.is_placed = true;
    }
    if !active.is_empty() {
        notes.add("Each active spell starts its Duration afresh, and is on no one's sheet.".into());
    }
    reading.sheet["active"] = active.into();
}

/// Reads "3 turns", "1 scene/hour", "1 week" or "Indefinite".
fn duration_of(text: &str) -> Option<Duration> {
    let key = slug(text);
    if key.contains("turn") {
        return key.split('-').find_map(|word| word.parse().ok());
    }
    let is_several = key.split('-').any(|word| word.parse().is_ok_and(|count: u32| count != 1));
    let step = Advanced::ALL.iter().find(|step| key.contains(step.id())).filter(|_| !is_several)?;
    Some(Duration::Advanced(*step))
}

/// Comes last, since the maximums follow from the rest of the sheet.
pub(super) fn read_pools(reading: &mut Reading) {
    let rules = printed();
    let sheet = without_nulls(reading.sheet.clone());
    if let Ok(mage) = Mage::deserialize(&sheet) {
        read_pool(reading, "mana", "Mana", mage.charted(&rules.gnosis.mana_max).into());
        let dots = i64::from(mage.willpower_max(rules));
        let lost = -reading.number("derivedTraits.willpower.mod", "Her Willpower's modifier", -dots..=0).unwrap_or(0);
        take(&mut reading.system, "derivedTraits.willpower");
        reading.sheet["lost_willpower"] = lost.into();
        read_pool(reading, "willpower", "Willpower", dots - lost);
        read_wounds(reading, mage.health(rules).into());
    } else if let Ok(npc) = Npc::deserialize(&sheet) {
        read_wounds(reading, npc.health(rules).into());
    }
}

fn read_pool(reading: &mut Reading, key: &str, label: &str, most: i64) {
    let stated = reading.number(&format!("{key}.max"), label, 0..=LARGEST);
    // Foundry starts Mana's maximum at 0, and Willpower's at 5.
    if let Some(stated) = stated.filter(|stated| ![0, 5, most].contains(stated)) {
        reading.notes.add(format!("Her most {label} was {stated}. Her traits give {most}."));
    }
    reading.sheet[key] = json!(reading.number(key, label, 0..=most));
}

/// Foundry's track counts down from its maximum. A longer one than her traits give is kept.
fn read_wounds(reading: &mut Reading, health: i64) {
    let boxes = reading.number("health.max", "Health", 0..=AMOUNT.into()).unwrap_or(health);
    let mut room = health.max(boxes);
    let mut left = boxes;
    let mut wounds = json!({});
    for (key, kind) in [("aggravated", "aggravated"), ("lethal", "lethal"), ("value", "bashing")] {
        let label = format!("The count of boxes free of {kind} damage");
        let next = reading.number(&format!("health.{key}"), &label, 0..=left).unwrap_or(left);
        wounds[kind] = (left - next).into();
        left = next;
    }
    if boxes == UNTOUCHED_HEALTH && left == boxes {
        room = health;
    } else if boxes < health {
        reading.notes.add(format!("Her Health was {boxes}. Her traits give {health}."));
    }
    if room > health {
        reading.notes.add(format!("Her traits give {health} Health, so a modifier keeps her {boxes} boxes."));
        let modifier = &mut reading.sheet["modifiers"]["health"];
        *modifier = Value::from(modifier.as_i64().unwrap_or(0) + room - health);
    }
    reading.sheet["wounds"] = wounds;
    if take(&mut reading.system, "isDead") == true {
        reading.notes.add("She was marked dead, so every box holds aggravated damage.".into());
        reading.sheet["wounds"] = json!({ "aggravated": room });
    }
}
