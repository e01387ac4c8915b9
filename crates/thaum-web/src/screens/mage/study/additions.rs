//! A table's own acts of hubris, Conditions and Tilts.

use maud::{Markup, html};
use serde_json::{Value, json};
use thaum_core::{BadInput, Keyword};
use thaum_mage::{Attribute, Skill, Tier};

use crate::{
    forms::{
        Fields,
        action::ON,
        controls::{stepper, toggle},
    },
    screens::study::{house::Addition, question::menu},
};

pub const ACT: Addition = Addition {
    title: "A new act of hubris",
    noun: "act of hubris",
    tables: &["mage.hubris.acts", "mage.hubris.descriptions"],
    controls: act_controls,
    entries: act,
};

pub const CONDITION: Addition = Addition {
    title: "A new Condition or Tilt",
    noun: "Condition",
    tables: &["mage.conditions"],
    controls: condition_controls,
    entries: condition,
};

const TIER: &str = "tier";
const ABOUT: &str = "about";
const TILT: &str = "tilt";
/// The inputs for the traits whose pools a Condition changes, and for the dice that it changes them by.
const TRAITS: &str = "any_of";
const TRAIT_DICE: &str = "once";

/// A Condition's numbers and switches, by their keys in the rulebook.
const NUMBERS: [(&str, &str); 5] = [
    ("attack", "Dice on attacks"),
    ("social", "Dice on Social rolls"),
    ("defense", "Defense"),
    ("initiative", "Initiative"),
    ("speed", "Speed"),
];
const SWITCHES: [(&str, &str); 4] = [
    ("half_defense", "Half Defense"),
    ("no_defense", "No Defense"),
    ("half_speed", "Half Speed"),
    ("no_speed", "No Speed"),
];
const ONCE_SHED: [(&str, &str); 2] =
    [("saves", "Shed it: a failure is one success"), ("fails", "Shed it: the roll fails")];

fn about(label: &str, fields: &Fields) -> Markup {
    html! { label.stacked { (label) input type="text" name=(ABOUT) value=[fields.get(ABOUT)] autocomplete="off"; } }
}

fn act_controls(fields: &Fields) -> Markup {
    html! {
        (menu(TIER, "Its tier", Tier::ALL.iter().map(|tier| tier.title()), fields))
        (about("What the act is", fields))
    }
}

fn act(fields: &Fields) -> Result<Vec<Value>, BadInput> {
    let tier = Tier::parse(fields.get(TIER).unwrap_or_default())?;
    Ok([tier.id()].into_iter().chain(fields.get(ABOUT)).map(Value::from).collect())
}

fn condition_controls(fields: &Fields) -> Markup {
    let number =
        |name, label| html! { div.beside { (label) (stepper(name, fields.get(name).unwrap_or("0"), label, None)) } };
    let attributes = Attribute::ALL.iter().map(|rated| (rated.id(), rated.title()));
    let traits = attributes.chain(Skill::ALL.iter().map(|rated| (rated.id(), rated.title())));
    html! {
        (about("What it means in play", fields))
        (toggle(TILT, ON, fields.has(TILT), "It is a Tilt", "A Tilt ends with the scene"))
        @for (name, label) in NUMBERS { (number(name, label)) }
        details.group open[fields.has(TRAITS)] {
            summary { "Rolls of certain traits" }
            div.controls {
                (number(TRAIT_DICE, "Dice on those rolls"))
                div.chips { @for (id, title) in traits {
                    label { input type="checkbox" name=(TRAITS) value=(id) checked[fields.all(TRAITS).any(|ticked| ticked == id)]; span { (title) } }
                } }
            }
        }
        details.group {
            summary { "More that it does" }
            @for (name, label) in SWITCHES.into_iter().chain(ONCE_SHED) { (toggle(name, ON, fields.has(name), label, "")) }
        }
    }
}

fn condition(fields: &Fields) -> Result<Vec<Value>, BadInput> {
    let mut entry = json!({ TILT: fields.has(TILT) });
    if let Some(about) = fields.get(ABOUT) {
        entry[ABOUT] = about.into();
    }
    for (name, label) in NUMBERS.into_iter().chain([(TRAIT_DICE, "Dice on those rolls")]) {
        let number = fields.get(name).unwrap_or("0").parse::<i64>();
        let number = number.map_err(|_| BadInput::new(format!("{label}: give a whole number.")))?;
        if number != 0 {
            entry[name] = number.into();
        }
    }
    if fields.has(TRAITS) == entry[TRAIT_DICE].is_null() {
        return Err(BadInput::new("For rolls of certain traits, give both the traits and the dice, or neither."));
    }
    if fields.has(TRAITS) {
        entry[TRAITS] = fields.all(TRAITS).collect();
    }
    for (name, _) in SWITCHES.into_iter().filter(|(name, _)| fields.has(name)) {
        entry[name] = true.into();
    }
    for (name, _) in ONCE_SHED.into_iter().filter(|(name, _)| fields.has(name)) {
        entry["shed"][name] = true.into();
    }
    Ok(vec![entry])
}
