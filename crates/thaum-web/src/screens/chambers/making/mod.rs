//! The steps of making a Chambers character.

use maud::{Markup, html};
use thaum_chambers::{Chambers, Power};
use thaum_core::{
    SheetKind,
    text::{listed, titled},
};

use crate::{
    forms::document::Wording,
    screens::making::{
        SystemPart,
        steps::{
            Making, Recipe, Step,
            parts::{Pick, figures},
        },
    },
};

/// The key of each of her numbers, its label, and what it means.
const NUMBERS: [(&str, &str, &str); 5] = [
    ("mana_max", "Mana", "For small powers. It refills with each encounter."),
    ("minor_max", "Minor Chambers", "For greater ones. They refill with each scene."),
    ("major_max", "Major Chambers", "For the greatest. They refill on a long rest."),
    ("circuits", "Circuits", "Each holds an artifact that you are attuned to."),
    ("speed", "Speed", "How far you move."),
];

pub const PART: SystemPart = SystemPart {
    recipe: Recipe {
        kind: SheetKind::of::<Chambers>(),
        about: "Chi and Sorcery. You have a handful of powers, and fuel them from Mana and your Chambers.",
        steps: STEPS,
        complete: |_| (),
        outlook: |_| None,
    },
    wordings: &[
        Wording::new("chambers/mana_max", "Mana when full", ""),
        Wording::new("chambers/minor_max", "Minor Chambers when full", ""),
        Wording::new("chambers/major_max", "Major Chambers when full", ""),
        Wording::new("chambers/mana", "Mana now", "Full if left empty."),
        Wording::new("chambers/minor", "Minor Chambers now", "Full if left empty."),
        Wording::new("chambers/major", "Major Chambers now", "Full if left empty."),
        Wording::new("chambers/attuned", "Attuned to", ""),
        Wording::new("sub_powers", "Sub-powers", "They come with it."),
        Wording::new("upcast/minor", "For a Minor Chamber", ""),
        Wording::new("upcast/major", "For a Major Chamber", ""),
    ],
};

const STEPS: &[Step] = &[
    Step {
        title: "Name and Essence",
        about: "Each table sets its own sizes for these: ask the GM what you start with.",
        keys: &["name", "mana_max", "minor_max", "major_max", "circuits", "speed"],
        rules: &[],
        draw: essence,
    },
    Step {
        title: "Powers",
        about: "Take those that your story has given you. Later, Sorcery is cheaper in the spheres that you already have.",
        keys: &["powers"],
        rules: &[],
        draw: powers,
    },
];

fn character(making: &Making) -> Option<&Chambers> {
    making.sheet.as_ref()?.body.of()
}

fn essence(making: &Making) -> Option<Markup> {
    let outset = character(making)?.outset(&making.canon);
    Some(html! {
        (making.name())
        section.panel.mk-stack { @for (key, label, about) in NUMBERS { (making.number(key, label, about)) } }
        (figures(&[("Speed while you concentrate", &outset.concentrating_speed)]))
    })
}

fn powers(making: &Making) -> Option<Markup> {
    let character = character(making)?;
    let outset = character.outset(&making.canon);
    let mut picks = Vec::new();
    for power in making.canon.library.of::<Power>() {
        let source = power.sphere.as_ref().map_or_else(|| power.kind.to_string(), titled);
        let facts = listed([source].into_iter().chain(power.tags.iter().map(ToString::to_string)));
        picks.push(Pick { name: &power.name, facts, description: &power.description, bar: None });
    }
    Some(html! {
        (figures(&[("Powers", &character.powers.len()), ("Spheres", &outset.spheres.len())]))
        (making.picks("powers", "", &picks))
    })
}
