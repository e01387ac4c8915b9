//! The two JSON lists of Mage spells that circulate: GrimoireVIP's, and that of Celeo's my_mta2_spells.

use serde_json::{Value, json};
use thaum_rules::{BadInput, Library, sheet::plain};

use crate::{
    Import, cells,
    entries::{self, Row},
};

pub fn read(spells: &[Value], library: &Library) -> Result<Import, BadInput> {
    let rows = (1..)
        .zip(spells)
        .take(thaum_rules::input::limits::LIST + 1)
        .map(|(number, spell)| row(number, spell))
        .collect();
    Ok(Import { format: "a list of Mage spells", ..entries::gather(rows, library)? })
}

/// The text under the first of these keys that has any.
fn text(item: &Value, keys: &[&str]) -> Option<String> {
    keys.iter()
        .map(|key| &item[key])
        .filter(|value| !value.is_null())
        .map(|value| plain(value).trim().to_owned())
        .find(|text| !text.is_empty())
}

/// A spell from either list, or from a Foundry VTT item.
pub fn spell(item: &Value) -> Value {
    let option = |(place, reach): (usize, &Value)| {
        let effect = text(reach, &["effect"]).unwrap_or_default();
        let cost = |keys| text(reach, keys).unwrap_or_else(|| "0".into());
        json!({ "name": cells::option_name(place, &effect), "reach": cost(&["level", "count"]), "mana": cost(&["mana"]), "description": effect })
    };
    let add_on = text(item, &["secondary"]).map(|arcanum| format!("It has an optional add-on with {arcanum}."));
    let description = [text(item, &["description", "short_description", "short"]), add_on]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" ");
    let suggested = cells::skill(item["skills"].as_array().into_iter().flatten().filter_map(Value::as_str));
    let mut spell = json!({
        "name": text(item, &["name"]),
        "arcanum": text(item, &["arcanum", "path"]),
        "level": text(item, &["level", "tier"]).map(|level| cells::level(&level)),
        "primary": text(item, &["primaryFactor", "psf"]),
        "mana": text(item, &["mana"]),
        "withstand": text(item, &["withstand"]),
        "rote_skill": text(item, &["roteSkill"]).map_or_else(|| json!(suggested), |skill| crate::foundry::snake_case(&skill).into()),
        "options": item["reaches"].as_array().map(|reaches| reaches.iter().enumerate().map(option).collect::<Vec<_>>()),
        "description": description,
        "source": text(item, &["source"]),
    });
    spell.as_object_mut().into_iter().for_each(|table| table.retain(|_, value| !value.is_null()));
    spell
}

pub fn row(number: usize, item: &Value) -> Row {
    Row { number, place: format!("Row {number}"), list: "mage_spells", entry: spell(item), fault: None }
}
