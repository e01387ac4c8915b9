//! The two JSON lists of spells that circulate: GrimoireVIP's, and that of Celeo's my_mta2_spells.

use serde_json::{Value, json};
use thaum_core::{
    Keyword,
    import::{Foreign, Row, cells},
    input::limits,
    text::plain,
};

use super::{
    spreadsheet::{SPELLS, option_name},
    values::{name_or_null, snake_case, without_nulls},
};
use crate::Skill;

pub(super) fn read(spells: &[Value]) -> Foreign {
    // One row past the limit is enough to have the list turned down.
    let numbered = (1..).zip(spells).take(limits::LIST + 1);
    let rows = numbered.map(|(number, spell)| row(number, spell)).collect();
    Foreign { format: "a list of Mage spells", rows, ..Foreign::default() }
}

/// A spell from either list, or from a Foundry VTT item.
pub(super) fn row(number: usize, item: &Value) -> Row {
    let spell = json!({
        "name": text(item, &["name"]),
        "arcanum": text(item, &["arcanum", "path"]),
        "level": text(item, &["level", "tier"]).map(|level| cells::rating(&level)),
        "primary": text(item, &["primaryFactor", "psf"]),
        "mana": text(item, &["mana"]),
        "withstand": text(item, &["withstand"]),
        "rote_skill": rote_skill(item),
        "rote_skills": suggested_skills(item),
        "practice": text(item, &["practice"]).map(|practice| name_or_null(&practice)),
        "options": item["reaches"].as_array().map(|reaches| options(reaches)),
        "description": description(item),
        "source": text(item, &["source"]),
    });
    Row { number, place: format!("Row {number}"), layout: &SPELLS, entry: without_nulls(spell), fault: None }
}

/// The text under the first of these keys that has any.
fn text(item: &Value, keys: &[&str]) -> Option<String> {
    keys.iter()
        .map(|key| &item[key])
        .filter(|value| !value.is_null())
        .map(|value| plain(value).trim().to_owned())
        .find(|text| !text.is_empty())
}

/// The one that is stated, or else the first suggestion that is a Skill.
fn rote_skill(item: &Value) -> Value {
    if let Some(skill) = text(item, &["roteSkill"]) {
        return snake_case(&skill).into();
    }
    json!(suggested_skills(item).first())
}

fn suggested_skills(item: &Value) -> Vec<Skill> {
    let suggested = item["skills"].as_array().into_iter().flatten().filter_map(Value::as_str);
    suggested.filter_map(Skill::find).collect()
}

fn options(reaches: &[Value]) -> Vec<Value> {
    let mut options = Vec::new();
    for (place, reach) in reaches.iter().enumerate() {
        let effect = text(reach, &["effect"]).unwrap_or_default();
        let cost = |keys| text(reach, keys).unwrap_or_else(|| "0".into());
        options.push(json!({
            "name": option_name(place, &effect),
            "reach": cost(&["level", "count"]),
            "mana": cost(&["mana"]),
            "description": effect,
        }));
    }
    options
}

fn description(item: &Value) -> String {
    let effect = text(item, &["description", "short_description", "short"]);
    let add_on = text(item, &["secondary"]).map(|arcanum| format!("It has an optional add-on with {arcanum}."));
    effect.into_iter().chain(add_on).collect::<Vec<_>>().join(" ")
}
