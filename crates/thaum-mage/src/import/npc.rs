//! A Foundry VTT actor who is no mage: a person, an entity, or a horror with a few dice pools.

use serde_json::{Map, Value, json};

use super::{
    reading::Reading,
    traits::{LARGEST, TOP, dots},
    values::take,
};
use crate::{Arcanum, Attribute, Skill};

const HIGHEST_RANK: i64 = 5;
const ENTITY_TRAITS: [(&str, &str); 3] =
    [("eph_physical.power", "Power"), ("eph_social.finesse", "Finesse"), ("eph_mental.resistance", "Resistance")];
const HORROR_POOLS: [(&str, &str); 3] =
    [("best_dice_pool.value", "Best"), ("worst_dice_pool.value", "Worst"), ("all_other_dicepools", "Other")];
/// Items that are a named number, and where each has it.
const RATED_ITEMS: [(&str, &str); 4] = [
    ("influence", "rating"),
    ("dreadPower", "rating"),
    ("general_dice_pool", "dicePool.value"),
    ("combat_dice_pool", "dicePool.value"),
];

pub(super) fn read(reading: &mut Reading, kind: &str) {
    reading.sheet["kind"] = "npc".into();
    if kind == "character" {
        let written = reading.system["characterType"].as_str().unwrap_or_default();
        reading.notes.add(format!("This actor is no Awakened mage (her type is {written:.60}), so she is an NPC."));
    }
    let mut traits = dots::<Attribute>(reading, "attributes_", 0..=TOP);
    let mut learned = dots::<Skill>(reading, "skills_", 0..=TOP);
    learned.extend(dots::<Arcanum>(reading, "arcana_", 0..=TOP));
    traits.extend(learned.into_iter().filter(|(_, dots)| *dots != 0));
    for (path, label) in ENTITY_TRAITS.into_iter().chain(HORROR_POOLS) {
        if let Some(number) = reading.number(path, label, 0..=LARGEST) {
            traits.insert(label.to_lowercase(), number.into());
        }
    }
    read_rated_items(reading, &mut traits);
    match kind {
        "ephemeral" => {
            let old = reading.number("rank", "Rank", 1..=HIGHEST_RANK);
            let new = reading.number("eph_general.rank", "Rank", 1..=HIGHEST_RANK);
            reading.sheet["rank"] = new.or(old).unwrap_or(1).into();
            read_counter(reading, "essence", "Essence");
        }
        "brief_nightmare" => state_sums(&mut traits),
        _ => {}
    }
    read_counter(reading, "willpower", "Willpower");
    if let Some(integrity) = reading.number("integrity", "Integrity", 0..=TOP).filter(|&dots| dots > 0) {
        traits.insert("integrity".into(), integrity.into());
    }
    reading.sheet["traits"] = traits.into();
}

fn read_rated_items(reading: &mut Reading, traits: &mut Map<String, Value>) {
    for item in reading.items.iter_mut().filter(|item| !item.is_placed) {
        let Some((_, path)) = RATED_ITEMS.iter().find(|(kind, _)| *kind == item.kind) else { continue };
        if !traits.contains_key(item.name.key())
            && let Some(number) = item.number(path, "rating", 0..=LARGEST, &mut reading.notes)
        {
            traits.insert(item.name.key().into(), number.into());
            item.is_placed = true;
        }
    }
}

/// A horror has no Attributes, and Foundry works these out from her pools.
fn state_sums(traits: &mut Map<String, Value>) {
    let pool = |key: &str| traits.get(key).and_then(Value::as_i64).unwrap_or(0);
    let (best, other) = (pool("best"), pool("other"));
    let higher = best.max(other);
    for (key, sum) in [("health", best + 2), ("defense", other), ("initiative", higher), ("speed", higher + 5)] {
        traits.insert(key.into(), sum.into());
    }
}

fn read_counter(reading: &mut Reading, key: &str, label: &str) {
    let most = reading.notes.number(take(&mut reading.system, &format!("{key}.max")), label, 0..=LARGEST);
    let Some(value) = reading.number(key, label, 0..=LARGEST) else { return };
    reading.sheet["counters"][key] = value.into();
    if let Some(most) = most {
        reading.sheet["counter_max"][key] = json!(most.max(value));
    }
}
