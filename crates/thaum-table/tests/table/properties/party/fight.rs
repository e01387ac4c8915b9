//! What the mages do to each other, to an NPC and to a Mystery.

use super::System;

pub const SYSTEM: System = System {
    libraries: &[LIBRARY],
    sheets: &[THUG, RIDDLE],
    lines: LINES,
    shorthand: &[
        ("MAGE", "{wren|osric}"),
        ("BOTH", "{wren osric|osric wren}"),
        ("ANYONE", "{wren|osric|thug}"),
        ("FOES", "{wren thug|thug wren|osric thug|thug osric|wren osric}"),
        ("LASTS", "{--duration 3t|--duration scene|--duration day}"),
    ],
    pools: |_| Vec::new(),
};

const LIBRARY: &str = r#"
kind = "library"
mage_spells = [
    { name = "Jab", arcanum = "forces", level = 1, effect = "lethal damage" },
    { name = "Mend", arcanum = "life", level = 1, effect = "heal 2 lethal" },
    { name = "Brawn", arcanum = "life", level = 1, effect = "raise stamina" },
    { name = "Sap", arcanum = "life", level = 1, withstand = "Stamina", effect = "lower resolve" },
    { name = "Glare", arcanum = "forces", level = 1, withstand = "Composure", effect = "tilt blinded" },
    { name = "Fray", arcanum = "prime", level = 1, effect = "dispel" },
]
legacies = [{ name = "Hedgers", arcanum = "life", attainments = [{ name = "Thicken", spell = "Brawn" }] }]
"#;

const THUG: &str = r#"
kind = "npc"
name = "Thug"
traits = { strength = 3, athletics = 1, brawl = 3, firearms = 2 }
weapons = [{ name = "Pistol", kind = "firearm", damage = 1 }]
worn = { name = "Coat", general = 1 }
"#;

const RIDDLE: &str = r#"
kind = "mystery"
name = "Riddle"
opacity = 2
surface = "It is cold."
depths = ["It is old."]
"#;

const LINES: &[(u32, &str)] = &[
    (6, "mage cast MAGE {brawn|brawn|sap|glare} --on ANYONE {|--willing} --instant LASTS"),
    (3, "mage cast MAGE {jab|mend} --on ANYONE {|--willing} --instant {|--range aimed}"),
    (2, "mage cast MAGE fray --on MAGE --against {veil|knit|brawn} --potency 4 --instant LASTS"),
    (1, "mage dismiss MAGE {brawn|glare|fray}"),
    (1, "mage attainment osric --use thicken --on ANYONE --willing"),
    (4, "attack FOES {||--willpower|--all-out|--modifier 3}"),
    (1, "attack thug MAGE --weapon pistol"),
    (1, "dodge ANYONE"),
    (1, "mage weapon MAGE Club --damage 1"),
    (1, "mage wear MAGE Coat --general 1"),
    (1, "mage {carry|yantra} MAGE Compass"),
    (2, "mage discard MAGE {weapon club|yantra compass}"),
    (1, "{hurt|heal} ANYONE {1|2|9} {bashing|aggravated}"),
    (1, "condition ANYONE {steadfast|broken|stunned --tilt}"),
    (1, "roll strength+brawl --as thug {--against wits --by wren|--help osric}"),
    (1, "roll wits+occult --as MAGE {--shed shaken|--toward Riddle --needs 3}"),
    (1, "roll 2d6+1 --as ANYONE"),
    (1, "mage clash BOTH --with prime --against {life|resolve+composure}"),
    (2, "mage sight MAGE prime"),
    (2, "mage counter BOTH"),
    (1, "mage assist BOTH spark"),
    (1, "mage flare MAGE --on ANYONE"),
    (3, "mage {reveal|scrutinize} MAGE riddle"),
    (1, "mage aspiration MAGE {add|add|fulfil} Sleep"),
    (1, "mage soul-stone MAGE"),
    (1, "mage join wren hedgers"),
    (4, "mage create-rote MAGE spark --skill science"),
    (2, "mage anomaly MAGE add-reach"),
    (2, "fight start FOES"),
    (5, "fight start {wren|osric} thug --dice initiative=10 --dice initiative=1"),
    (2, "fight next"),
    (5, "fight join {wren|osric}"),
    (2, "fight leave ANYONE"),
    (3, "fight end"),
    (2, "fight place ANYONE 5"),
    (4, "fight delay {wren|osric} --after thug"),
];
