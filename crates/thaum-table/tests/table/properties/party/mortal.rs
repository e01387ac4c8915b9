//! Two mortals, one of them in the middle of a ritual.

use serde_json::Value;

use super::{Pool, System, number};

pub const SYSTEM: System = System {
    libraries: &[LIBRARY],
    sheets: &[ILSA, TAM],
    lines: LINES,
    shorthand: &[("MORTAL", "{ilsa|tam}"), ("SPELL", "{pebble|wall|salt}"), ("COUNT", "{1|1|1|2|2|3|6}")],
    pools,
};

const LIBRARY: &str = r#"
kind = "library"
mortal_spells = [
    { name = "Pebble", path = "geomancy", circle = 1, motes = 1 },
    { name = "Wall", path = "geomancy", circle = 2, motes = 3, requires = ["Pebble"] },
    { name = "Salt", path = "wardamancy", circle = 1, motes = 2, ritual = "2h", commits = true },
    { name = "Ember", path = "pyromancy", circle = 1, motes = 2 },
]
"#;

const ILSA: &str = r#"
kind = "mortal"
name = "Ilsa"
willpower_max = 6
essence = 2
heroism = 3
wits = 2
stamina = 2
occult = 3
conviction = 3
armor = 1
circle = 2
spells = ["Pebble", "Wall", "Salt"]
committed = [{ spell = "Salt" }]
quirks = [{ name = "Cough", value = 2 }, { name = "Fast", value = 1, taboo = true }]
"#;

const TAM: &str = r#"
kind = "mortal"
name = "Tam"
willpower_max = 4
willpower = 2
heroism = 1
occult = 1
conviction = 1
circle = 1
motes = 3
spells = ["Pebble", "Salt"]
shaping = { spell = "Salt" }
wounds = { bashing = 1, lethal = 1 }
"#;

const LINES: &[(u32, &str)] = &[
    (6, "mortal cast MORTAL SPELL"),
    (2, "mortal cast ilsa {ember|wall} --from-book {|--willpower} {|--botch awry}"),
    (3, "mortal interrupt MORTAL {||--willpower} {|--botch awry}"),
    (2, "mortal abandon MORTAL"),
    (1, "mortal release MORTAL salt"),
    (1, "mortal bleed MORTAL COUNT"),
    (1, "mortal gain MORTAL COUNT"),
    (1, "mortal learn MORTAL {wall|ember}"),
    (1, "mortal edge MORTAL"),
    (2, "mortal quirk MORTAL {add Cough --value 2|add Fast --value 3 --taboo|break fast|cure cough}"),
    (1, "mortal willpower MORTAL {1|2|-1|-3}"),
    (3, "mortal hurt MORTAL COUNT {bashing|lethal} {||--willpower}"),
    (1, "mortal heal MORTAL COUNT {|bashing|lethal}"),
    (1, "rest MORTAL"),
    (1, "roll {wits+occult|stamina-3} --as MORTAL {|--willpower|--difficulty 2}"),
];

fn pools(sheet: &Value) -> Vec<Pool> {
    if sheet["kind"] != "mortal" {
        return Vec::new();
    }
    let at = |pointer: &str| number(sheet, pointer);
    let pool = |name, most| Pool { name, value: at(name), most };
    let committed = sheet["committed"].as_array().into_iter().flatten().map(|held| number(held, "/motes")).sum();
    vec![
        pool("/motes", at("/derived/motes_max").saturating_sub(committed)),
        pool("/willpower", at("/willpower_max")),
        pool("/feats", at("/heroism")),
        Pool { name: "wounds", value: at("/wounds/bashing") + at("/wounds/lethal"), most: 7 },
    ]
}
