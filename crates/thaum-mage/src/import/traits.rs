//! The dots, goals and Experience of a Foundry VTT actor, as the fields of a sheet.

use std::ops::RangeInclusive;

use serde_json::{Map, Value, json};
use thaum_core::{Keyword, Name, import::cells, input::limits::NUMBER};

use super::{
    reading::Reading,
    values::{snake_case, take},
};
use crate::{Arcanum, Attribute, Skill, darkness::traits::MOST_DOTS};

/// Foundry's own count of Beats in an Experience.
const BEATS_EACH: i64 = 5;
pub(super) const TOP: i64 = MOST_DOTS as i64;
pub(super) const LARGEST: i64 = NUMBER as i64;

pub(super) fn read_mage(reading: &mut Reading) {
    for key in ["characterType", "characterVariant"] {
        if reading.system[key].as_str().is_some_and(|kind| kind.eq_ignore_ascii_case("mage")) {
            take(&mut reading.system, key);
        }
    }
    reading.sheet["kind"] = "mage".into();
    for (key, path, label, range) in [
        ("gnosis", "mage_traits.gnosis", "Gnosis", 1..=TOP),
        ("wisdom", "mage_traits.wisdom", "Wisdom", 0..=TOP),
        ("taints", "patternParadox", "The Paradox in her Pattern", 0..=LARGEST),
    ] {
        if let Some(number) = reading.number(path, label, range) {
            reading.sheet[key] = number.into();
        }
    }
    reading.sheet["arcana"] = dots::<Arcanum>(reading, "arcana_", 0..=TOP).into();
    reading.sheet["attributes"] = dots::<Attribute>(reading, "attributes_", 1..=TOP).into();
    reading.sheet["skills"] = dots::<Skill>(reading, "skills_", 0..=TOP).into();
    reading.sheet["virtue"] = reading.text("virtue").into();
    reading.sheet["vice"] = reading.text("vice").into();
    let mut tilt = dots::<Attribute>(reading, "nimbus_tilt", -TOP..=TOP);
    tilt.retain(|_, dice| *dice != 0);
    reading.sheet["nimbus"] = json!({ "description": reading.text("nimbus"), "tilt": tilt });
    reading.sheet["aspirations"] = cells::items(&reading.text("aspirations"), &['\n', ';']).collect();
    let obsessions = reading.text("obsessions");
    let names: Vec<Name> = cells::items(&obsessions, &['\n', ';']).filter_map(|one| reading.notes.name(one)).collect();
    reading.sheet["obsessions"] = json!(names);
    awards(reading, "beats", "experience", "", "Beats");
    awards(reading, "arcaneBeats", "arcaneExperience", "arcane_", "Arcane Beats");
}

/// Her description and her notes are one text here.
pub(super) fn read_notes(reading: &mut Reading) {
    let both = format!("{}\n\n{}", reading.text("description"), reading.text("notes"));
    reading.sheet["notes"] = reading.notes.text(both.into(), "notes").into();
}

/// Each `K` in the tables whose keys start with `group`, with what they say of it.
pub(super) fn each<'a, K: Keyword>(system: &'a mut Value, group: &str) -> Vec<(K, &'a mut Value)> {
    let tables = system.as_object_mut().into_iter().flatten().filter(|(key, _)| key.starts_with(group));
    let entries = tables.filter_map(|(_, table)| table.as_object_mut()).flatten();
    entries.filter_map(|(key, rated)| Some((K::find(&snake_case(key))?, rated))).collect()
}

pub(super) fn dots<K: Keyword>(reading: &mut Reading, group: &str, range: RangeInclusive<i64>) -> Map<String, Value> {
    let mut dots = Map::new();
    for (keyword, rated) in each::<K>(&mut reading.system, group) {
        let value = if rated.is_object() { take(rated, "value") } else { rated.take() };
        if let Some(number) = reading.notes.number(value, keyword.title(), range.clone()) {
            dots.insert(keyword.id().to_owned(), number.into());
        }
    }
    dots
}

/// Each `K` that has this box ticked.
pub(super) fn ticked<K: Keyword>(reading: &mut Reading, group: &str, mark: &str) -> Vec<K> {
    let all = each::<K>(&mut reading.system, group).into_iter();
    all.filter_map(|(keyword, rated)| (take(rated, mark) == true).then_some(keyword)).collect()
}

fn awards(reading: &mut Reading, beats: &str, experience: &str, prefix: &str, label: &str) {
    let any = -LARGEST..=LARGEST;
    let mut all = reading.number(beats, label, any.clone()).unwrap_or(0);
    all += BEATS_EACH * reading.number(experience, "Experience", any.clone()).unwrap_or(0);
    for step in reading.system["progress"].as_array().into_iter().flatten() {
        all += reading.notes.number(step[beats].clone(), label, any.clone()).unwrap_or(0);
    }
    if all < 0 {
        reading.notes.add(format!("{label}: {} more were spent than earned, so she has none.", -all));
        all = 0;
    }
    reading.sheet[format!("{prefix}beats")] = (all % BEATS_EACH).into();
    reading.sheet[format!("{prefix}experiences")] = (all / BEATS_EACH).into();
}
