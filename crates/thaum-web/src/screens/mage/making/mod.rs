//! The steps of making a mage.

mod magic;
mod person;
mod wordings;

use maud::{Markup, html};
use serde_json::{Value, json};
use thaum_core::SheetKind;
use thaum_mage::{Mage, Order, Settings, rule};

use crate::screens::making::{
    SystemPart,
    steps::{Making, Recipe, Step},
};

const ORDER: &str = "order";
const MERITS: &str = "merits";

pub const PART: SystemPart = SystemPart {
    recipe: Recipe {
        kind: SheetKind::of::<Mage>(),
        about: "Awakened to the Arcana. You shape each spell as you cast it, and risk Paradox and your Wisdom.",
        steps: STEPS,
        complete: add_gifts,
        outlook: magic::odds,
    },
    wordings: wordings::ALL,
};

const STEPS: &[Step] = &[
    Step {
        title: "Name and Path",
        about: "Your Path is how you Awakened. Its two Ruling Arcana come easily to you, and its Inferior one hardly at all.",
        keys: &["name", "path"],
        rules: &[],
        draw: magic::path,
    },
    Step {
        title: "Order",
        about: "An Order teaches you. Rotes that use its Skills get an extra die from their mudra.",
        keys: &[ORDER],
        rules: &[],
        draw: magic::order,
    },
    Step {
        title: "Attributes",
        about: "What you are by nature. The largest budget goes to the group in which you put most dots.",
        keys: &["attributes"],
        rules: &[rule::CREATION_ATTRIBUTES],
        draw: person::attributes,
    },
    Step {
        title: "Skills",
        about: "What you have learned. Most rolls are an Attribute and a Skill, and a Skill with no dots costs you dice.",
        keys: &["skills", "specialties"],
        rules: &[rule::CREATION_SKILLS],
        draw: person::skills,
    },
    Step {
        title: "Arcana",
        about: "What your magic can touch. You can cast any spell up to your dots, with more free Reach the further below them it is.",
        keys: &["arcana"],
        rules: &[rule::CREATION_ARCANA],
        draw: magic::arcana,
    },
    Step {
        title: "Gnosis and Merits",
        about: "Gnosis is your raw power, and adds to every spell. Merits are what you have going for you. One budget buys both.",
        keys: &["gnosis", MERITS],
        rules: &[rule::CREATION_MERITS],
        draw: person::merits,
    },
    Step {
        title: "Rotes and Praxes",
        about: "A rote is a spell that you were drilled in, and adds a Skill. A Praxis is one of your own, and is more often exceptional.",
        keys: &["rotes", "praxes"],
        rules: &[rule::CREATION_SPELLS],
        draw: magic::spells,
    },
    Step {
        title: "What drives you",
        about: "Virtue and Vice win back Willpower. Aspirations earn Beats, and Obsessions earn Arcane Beats and Mana.",
        keys: &["virtue", "vice", "aspirations", "obsessions"],
        rules: &[rule::GNOSIS_OBSESSIONS],
        draw: person::drives,
    },
];

fn parts(making: &Making) -> Option<(&Mage, &Settings)> {
    Some((making.sheet.as_ref()?.body.of()?, making.canon.rules.of()))
}

fn hint(text: impl AsRef<str>) -> Markup {
    html! { p.hint { (text.as_ref()) } }
}

/// Keeps the Merits that she has named, which she pays for, and adds her Order's.
fn add_gifts(written: &mut Value) {
    let mut merits = Vec::new();
    for merit in written[MERITS].as_array().into_iter().flatten() {
        let dots = merit["dots"].as_u64().unwrap_or(0);
        if dots > 0 || !merit["name"].is_null() {
            merits.push(json!({ "name": merit["name"], "dots": dots.max(1) }));
        }
    }
    if !written[ORDER].is_null() {
        merits.extend(Order::gifts().map(|gift| json!(gift)));
    }
    written[MERITS] = merits.into();
}
