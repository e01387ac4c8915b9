//! Two mages and a Hallow.

use serde_json::Value;

use super::{Pool, System, number};

pub const SYSTEM: System = System {
    libraries: &[LIBRARY],
    sheets: &[WREN, OSRIC, WELL],
    lines: LINES,
    shorthand: &[("MAGE", "{wren|osric}"), ("SPELL", "{spark|veil|knit}"), ("COUNT", "{1|1|1|2|2|3|6}")],
    pools,
};

const LIBRARY: &str = r#"
kind = "library"
mage_spells = [
    { name = "Spark", arcanum = "forces", level = 1, primary = "potency", rote_skill = "science" },
    { name = "Veil", arcanum = "prime", level = 2, primary = "duration", rote_skill = "occult", mana = 1 },
    { name = "Knit", arcanum = "life", level = 2, primary = "duration", rote_skill = "medicine" },
]
"#;

const WREN: &str = r#"
kind = "mage"
name = "Wren"
path = "obrimos"
order = "mysterium"
gnosis = 3
wisdom = 8
mana = 8
tass = 3
experiences = 12
arcane_experiences = 6
obsessions = ["Bells"]
rotes = ["Spark"]
praxes = ["Veil"]
conditions = [{ name = "Shaken" }]
active = [{ spell = "Veil" }]
wounds = { bashing = 1, lethal = 1 }
attributes = { wits = 3, resolve = 3, composure = 3, strength = 2, dexterity = 2, stamina = 3 }
skills = { occult = 2, science = 3 }
arcana = { forces = 3, prime = 3, life = 2 }
"#;

const OSRIC: &str = r#"
kind = "mage"
name = "Osric"
path = "thyrsus"
gnosis = 2
wisdom = 4
mana = 5
edible_tass = 3
experiences = 8
beats = 4
arcane_beats = 4
inured = ["Spark"]
active = [{ spell = "Knit" }]
legacy = { name = "Hedgers", arcanum = "life", attainments = 1 }
wounds = { lethal = 2 }
attributes = { resolve = 2, composure = 2, strength = 3, stamina = 2 }
arcana = { life = 3, prime = 2, forces = 1 }
"#;

const WELL: &str = r#"
kind = "hallow"
name = "Well"
rating = 3
tass = 4
edible = true
"#;

const LINES: &[(u32, &str)] = &[
    (4, "mage cast MAGE SPELL {--instant|} {||--duration scene|--duration day|--potency 2} {||--yantra tool}"),
    (4, "mage cast MAGE SPELL --instant --reach {1|2|4} {|--contain} {||--mitigate 1} {||--witnesses few}"),
    (2, "mage cast MAGE SPELL {--willpower|--sacrifice animal|--with spark|--as-saved quick|--yantra mudra}"),
    (3, "mage save MAGE quick SPELL --instant"),
    (4, "mage forget MAGE quick"),
    (4, "mage choose MAGE {rampant|megalomaniacal|abyssal-nimbus|abyssal-imago|abyssal-backlash|step|mana}"),
    (1, "mage dismiss MAGE SPELL"),
    (2, "mage relinquish MAGE SPELL {|--safe}"),
    (4, "mage hubris MAGE --act {coercion|curse|torture} {|--vice|--virtue|--obsession} {|--spell knit|--spell veil}"),
    (2, "mage inure MAGE SPELL"),
    (1, "mage afflict MAGE COUNT --for {1h|1d|1w}"),
    (1, "mage spend MAGE COUNT"),
    (1, "mage gather MAGE COUNT"),
    (1, "mage interrupt MAGE"),
    (1, "mage restore MAGE {bashing|lethal|--condition shaken}"),
    (1, "mage armor MAGE {forces|life|death}"),
    (1, "mage sight MAGE {prime|life} {|forces}"),
    (1, "mage attainment MAGE --spell-cost COUNT"),
    (2, "mage oblation MAGE {--hallow well|--hallow well|--legacy} {|--willpower}"),
    (2, "mage channel MAGE COUNT --hallow well {|--overdraw}"),
    (1, "mage harvest MAGE {|1|2} --hallow well"),
    (2, "mage absorb MAGE COUNT {|--edible}"),
    (2, "mage scour MAGE {strength|dexterity|stamina|wound|taint}"),
    (1, "mage sacrifice MAGE {animal|human}"),
    (1, "mage revelation MAGE COUNT"),
    (1, "mage resist MAGE {composure|resolve|stamina} {|--willpower}"),
    (1, "mage willpower MAGE {1|2|-1|-3}"),
    (2, "mage hurt MAGE COUNT {bashing|lethal|aggravated} {||--resistant}"),
    (1, "mage heal MAGE COUNT {|bashing|lethal}"),
    (1, "mage condition MAGE {Shaken|Guilty} {||--tilt|--persistent}"),
    (2, "mage resolve MAGE {shaken|shaken|rampant|abyssal-nimbus}"),
    (2, "mage obsession MAGE {add|drop|progress|fulfil} {Bells|'Becoming wiser'}"),
    (1, "mage beat MAGE COUNT {|--arcane}"),
    (2, "mage buy MAGE {gnosis|wisdom|willpower|attainment|arcanum prime|attribute stamina|skill occult}"),
    (1, "mage buy MAGE {rote|praxis} SPELL"),
    (1, "rest MAGE"),
    (2, "roll {wits+occult|strength-3|4} --as MAGE {||--willpower|--rote|--again 8}"),
];

fn pools(sheet: &Value) -> Vec<Pool> {
    let at = |pointer: &str| number(sheet, pointer);
    let pool = |name, most| Pool { name, value: at(name), most };
    match sheet["kind"].as_str() {
        Some("mage") => {
            let wounds = ["bashing", "lethal", "aggravated", "resistant_bashing", "resistant_lethal"];
            let wounds = wounds.iter().map(|kind| at(&format!("/wounds/{kind}"))).sum();
            vec![
                pool("/mana", at("/derived/mana_max")),
                pool("/willpower", at("/derived/willpower_max")),
                pool("/wisdom", 10),
                pool("/derived/wisdom", at("/wisdom")),
                pool("/gnosis", 10),
                pool("/beats", 4),
                pool("/arcane_beats", 4),
                Pool { name: "wounds", value: wounds, most: at("/derived/health") },
            ]
        }
        Some("hallow") => vec![pool("/available", at("/rating")), pool("/tass", 3 * at("/rating"))],
        _ => Vec::new(),
    }
}
