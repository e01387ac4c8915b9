//! Two Chambers characters.

use serde_json::Value;

use super::{Pool, System, number};

pub const SYSTEM: System = System {
    libraries: &[LIBRARY],
    sheets: &[OREN, TAMSIN],
    lines: LINES,
    shorthand: &[("ADEPT", "{oren|tamsin}"), ("POWER", "{dart|glow|flare|furnace|glaze|leap|stance}")],
    pools,
};

const LIBRARY: &str = r#"
kind = "library"
powers = [
    { name = "Dart", type = "sorcery", sphere = "kiln", tags = ["mana"], upcast = { minor = "Hot.", major = "Hotter." } },
    { name = "Glow", type = "sorcery", sphere = "kiln", tags = ["focus"], sub_powers = [{ name = "Flare", tags = ["mana"] }] },
    { name = "Furnace", type = "sorcery", sphere = "kiln", tags = ["major", "concentrate"] },
    { name = "Glaze", type = "sorcery", sphere = "kiln", tags = ["minor"], duration = "2h" },
    { name = "Fog", type = "sorcery", sphere = "tide", tags = ["minor", "focus"] },
    { name = "Leap", type = "chi", tags = ["innate", "mana"] },
    { name = "Stance", type = "chi", tags = ["mana", "focus"], duration = "2t" },
]
"#;

const OREN: &str = r#"
kind = "chambers"
name = "Oren"
mana_max = 3
minor_max = 2
major_max = 2
mana = 2
circuits = 2
speed = 9
powers = ["Dart", "Glow", "Furnace", "Glaze", "Leap"]
attuned = ["Bell"]
attention = { kind = "focus", power = "Glow" }
"#;

const TAMSIN: &str = r#"
kind = "chambers"
name = "Tamsin"
mana_max = 2
minor_max = 1
major_max = 1
minor = 0
circuits = 1
speed = 12
upgrades = 1
powers = ["Dart", "Glow", "Leap", "Stance"]
"#;

const LINES: &[(u32, &str)] = &[
    (8, "chambers cast ADEPT POWER"),
    (2, "chambers cast ADEPT dart --upcast {minor|major}"),
    (2, "chambers release ADEPT {||glow|glaze}"),
    (2, "chambers refill ADEPT {minor|major}"),
    (1, "chambers act ADEPT {attack|maneuver|move|simple|walk}"),
    (1, "chambers disrupt ADEPT --save {passed|failed}"),
    (1, "chambers knockout ADEPT"),
    (2, "chambers wake ADEPT"),
    (2, "chambers {attune|unattune} ADEPT {Bell|Ring}"),
    (1, "chambers grant ADEPT"),
    (2, "chambers upgrade ADEPT {fog|stance|furnace glaze}"),
    (1, "rest ADEPT"),
];

fn pools(sheet: &Value) -> Vec<Pool> {
    if sheet["kind"] != "chambers" {
        return Vec::new();
    }
    let pool = |name, most| Pool { name, value: number(sheet, name), most: number(sheet, most) };
    let attuned = sheet["attuned"].as_array().unwrap().len() as u64;
    vec![
        pool("/mana", "/mana_max"),
        pool("/minor", "/minor_max"),
        pool("/major", "/major_max"),
        Pool { name: "attuned", value: attuned, most: number(sheet, "/circuits") },
    ]
}
