//! The steps of making a mortal.

use maud::{Markup, html};
use thaum_core::{SheetKind, text::titled};
use thaum_mortal::{KnownQuirk, Mortal, Spell, rule};

use crate::{
    forms::document::Wording,
    screens::making::{
        SystemPart,
        steps::{
            Making, Recipe, Step,
            parts::{Pick, budget, figures},
        },
    },
};

/// How many dots a trait has on a paper sheet, and how many Willpower has.
const TRAIT_DOTS: u32 = 5;
const WILLPOWER_DOTS: u32 = 10;

pub const PART: SystemPart = SystemPart {
    recipe: Recipe {
        kind: SheetKind::of::<Mortal>(),
        about: "Magic learned the hard way. You climb trees of spells, hoard motes, and pay for more with Quirks.",
        steps: STEPS,
        complete: |_| (),
        outlook: |_| None,
    },
    wordings: &[
        Wording::new("mortal/willpower_max", "Permanent Willpower", ""),
        Wording::new("mortal/willpower", "Willpower now", "Full if left empty."),
        Wording::new("mortal/circle", "Highest Circle", "That of her highest Occult Edge, from 0 to 3."),
        Wording::new("mortal/traits", "Other traits", "Anything else to roll, each with its dots."),
        Wording::new("mortal/botch", "When she botches", "She burns, unless you pick otherwise."),
        Wording::new("quirks/matures_in", "Seconds until it matures", "Leave it empty for one that has matured."),
        Wording::new("mortal_spells/requires", "Learned after", "The spells that it builds on."),
        Wording::new("mortal_spells/ritual", "Ritual time", "Such as 10min or 2h. A quick spell has none."),
        Wording::new("mortal_spells/commits", "Commits its motes", "It keeps them until it is released."),
    ],
};

const STEPS: &[Step] = &[
    Step {
        title: "Name and traits",
        about: "These rules set no budget for traits: copy them from your sheet, or agree on them with the GM.",
        keys: &["name", "willpower_max", "essence", "heroism", "wits", "stamina", "occult", "conviction"],
        rules: &[],
        draw: traits,
    },
    Step {
        title: "Quirks",
        about: "A Quirk is a loss that lets you hold more motes. A Taboo gives you motes each dawn instead, while you keep it.",
        keys: &["quirks"],
        rules: &[rule::MORTAL_TABOO, rule::MORTAL_QUIRK],
        draw: quirks,
    },
    Step {
        title: "Spells",
        about: "Each Occult Edge opens a Circle in every Path. A spell needs those that it builds on.",
        keys: &["circle", "spells"],
        rules: &[rule::MORTAL_TREE, rule::MORTAL_EDGE],
        draw: spells,
    },
];

fn mortal(making: &Making) -> Option<&Mortal> {
    making.sheet.as_ref()?.body.of()
}

fn traits(making: &Making) -> Option<Markup> {
    let mortal = mortal(making)?;
    let outset = mortal.outset(making.canon.rules.of());
    let traits = [
        ("willpower_max", "Willpower", 0, WILLPOWER_DOTS, "It holds motes, and pays for the higher Circles."),
        ("essence", "Essence", 1, TRAIT_DOTS, "It holds motes."),
        ("heroism", "Heroism", 0, TRAIT_DOTS, "It gives feats, and room for Taboos."),
        ("wits", "Wits", 1, TRAIT_DOTS, "With Occult, it keeps a spell in shape when you are hit."),
        ("occult", "Occult", 0, TRAIT_DOTS, "With Heroism, it lets you cast from a book."),
        ("stamina", "Stamina", 1, TRAIT_DOTS, "It turns your blood into motes."),
        ("conviction", "Conviction", 0, TRAIT_DOTS, "It wins back Willpower as you rest."),
    ];
    Some(html! {
        (making.name())
        (figures(&[("Motes", &outset.capacity), ("Feats", &mortal.feats)]))
        section.panel.mk-every-dot { @for (key, label, least, most, about) in traits {
            (making.dots(key, label, least, most))
            p.hint { (about) }
        } }
    })
}

fn quirks(making: &Making) -> Option<Markup> {
    let outset = mortal(making)?.outset(making.canon.rules.of());
    let mut picks = Vec::new();
    for quirk in making.canon.library.of::<KnownQuirk>() {
        let facts = format!("{} of {}", if quirk.taboo { "Taboo" } else { "Quirk" }, quirk.value);
        picks.push(Pick { name: &quirk.name, facts, description: &quirk.description, bar: None });
    }
    Some(html! {
        (figures(&[("Motes", &outset.capacity)]))
        section.panel.mk-stack {
            (budget("Taboos", outset.taboos, outset.most_taboos))
            (making.picks("quirks", "/name", &picks))
        }
    })
}

fn spells(making: &Making) -> Option<Markup> {
    let mortal = mortal(making)?;
    let outset = mortal.outset(making.canon.rules.of());
    let mut spells: Vec<&Spell> = making.canon.library.of().iter().collect();
    spells.sort_by_key(|spell| (spell.circle, &spell.path));
    let mut picks = Vec::new();
    for spell in spells {
        picks.push(Pick {
            name: &spell.name,
            facts: format!("{}, Circle {}, motes: {}", titled(&spell.path), spell.circle, spell.motes),
            description: &spell.description,
            bar: mortal.bar_to_learning(spell, &making.canon),
        });
    }
    Some(html! {
        (figures(&[("Motes", &outset.capacity), ("Spells", &mortal.spells.len())]))
        section.panel { (making.dots("circle", "Occult Edges", 0, outset.highest_circle)) }
        (making.picks("spells", "", &picks))
    })
}
