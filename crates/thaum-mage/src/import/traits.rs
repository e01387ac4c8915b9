//! The traits of a Foundry VTT actor, as the fields of a sheet.

use serde_json::{Map, Value, json};
use thaum_core::{BadInput, Keyword, import::cells, slug};

use super::values::{snake_case, take, take_whole, without_nulls};
use crate::{Arcanum, Attribute, Order, Skill};

/// Foundry's own count of Beats in an Experience.
const BEATS_EACH: i64 = 5;

/// Takes each value that has a field out of the actor's inner table.
pub(super) fn take_sheet(system: &mut Value) -> Result<Value, BadInput> {
    let mut sheet = json!({
        "kind": "mage",
        "gnosis": take_whole(system, "mage_traits.gnosis.value")?,
        "wisdom": take_whole(system, "mage_traits.wisdom.value")?,
        "mana": take_whole(system, "mana.value")?,
        "willpower": take_whole(system, "willpower.value")?,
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
    if let Some(name) = system["order"].as_str()
        && let Some(order) = Order::find(slug(name).trim_start_matches("the-"))
    {
        sheet["order"] = json!(order);
        take(system, "order");
    }
    awards(system, &mut sheet)?;
    Ok(without_nulls(sheet))
}

/// The dots of each `K` in the tables whose keys start with `group`.
fn dots<K: Keyword>(system: &mut Value, group: &str) -> Result<Value, BadInput> {
    let mut dots = Map::new();
    for (heading, table) in system.as_object_mut().into_iter().flatten().filter(|(key, _)| key.starts_with(group)) {
        for (key, rated) in table.as_object_mut().into_iter().flatten() {
            let Some(keyword) = K::find(&snake_case(key)) else { continue };
            if let Some(value) = take_whole(rated, "value").map_err(|error| error.at(key).at(heading))? {
                dots.insert(keyword.id().to_owned(), value.into());
            }
        }
    }
    Ok(dots.into())
}

/// Foundry's health counts down from its maximum.
fn wounds(system: &mut Value) -> Result<Value, BadInput> {
    let mut left = take_whole(system, "health.max")?;
    let mut wounds = Map::new();
    for (key, kind) in [("aggravated", "aggravated"), ("lethal", "lethal"), ("value", "bashing")] {
        let next = take_whole(system, &format!("health.{key}"))?.or(left);
        wounds.insert(kind.into(), left.zip(next).map_or(0, |(left, next)| left - next).into());
        left = next;
    }
    Ok(wounds.into())
}

fn awards(system: &mut Value, sheet: &mut Value) -> Result<(), BadInput> {
    for (beats, experience, prefix) in [("beats", "experience", ""), ("arcaneBeats", "arcaneExperience", "arcane_")] {
        let mut all = take_whole(system, beats)?.unwrap_or(0);
        all += BEATS_EACH * take_whole(system, experience)?.unwrap_or(0);
        for step in system["progress"].as_array().into_iter().flatten() {
            all += take_whole(&mut step.clone(), beats).map_err(|error| error.at("progress"))?.unwrap_or(0);
        }
        sheet[format!("{prefix}beats")] = (all % BEATS_EACH).into();
        sheet[format!("{prefix}experiences")] = (all / BEATS_EACH).into();
    }
    Ok(())
}
