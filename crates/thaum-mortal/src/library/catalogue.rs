//! Each Path as a tree, and the Quirks to pick from.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use thaum_core::{
    library::{
        ShelfType,
        catalogue::{Listing, Shelf, Standing},
    },
    prelude::*,
    sheet::card::Offer,
    text::titled,
};

use crate::{
    KnownQuirk, Mortal, Settings, Spell,
    actions::{Cast, ChangeQuirk, Learn},
};

/// A shelf for each Path.
pub(crate) fn paths(canon: &Canon, reader: Option<&Mortal>) -> Vec<Shelf> {
    let mut paths: BTreeMap<&Name, Vec<&Spell>> = BTreeMap::new();
    for spell in canon.library.of::<Spell>() {
        paths.entry(&spell.path).or_default().push(spell);
    }
    let mut shelves = Vec::new();
    for (path, spells) in paths {
        shelves.push(Shelf {
            list: ShelfType::of::<Spell>(),
            title: titled(path),
            remark: path_remark(path, canon.rules.of()),
            listings: tree(spells)
                .into_iter()
                .map(|(spell, depth)| spell_listing(spell, depth, reader, canon))
                .collect(),
        });
    }
    shelves
}

/// One shelf, with every Quirk.
pub(crate) fn quirks(canon: &Canon, reader: Option<&Mortal>) -> Vec<Shelf> {
    let listings = canon.library.of::<KnownQuirk>().iter().map(|quirk| quirk_listing(quirk, reader)).collect();
    vec![Shelf { list: ShelfType::of::<KnownQuirk>(), title: "Quirks".into(), remark: String::new(), listings }]
}

/// What a Path is about, and the names of its Circles.
fn path_remark(path: &Name, rules: &Settings) -> String {
    let Some(path) = rules.paths.get(path) else { return String::new() };
    let circles = path.circles.iter().map(Name::as_str).collect::<Vec<_>>().join(" › ");
    let parts = [path.about.as_str(), &circles];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

/// The spells of one Path, each with its depth, under the last of its prerequisites on that Path.
fn tree(mut spells: Vec<&Spell>) -> Vec<(&Spell, usize)> {
    spells.sort_by_key(|spell| Reverse((spell.circle, &spell.name)));
    let names: BTreeSet<&Name> = spells.iter().map(|spell| &spell.name).collect();
    let mut branches: BTreeMap<Option<&Name>, Vec<&Spell>> = BTreeMap::new();
    for spell in spells {
        branches.entry(spell.requires.iter().rfind(|name| names.contains(name))).or_default().push(spell);
    }
    let mut under = |name, depth| branches.remove(&name).into_iter().flatten().map(move |spell| (spell, depth));
    let mut waiting = Vec::from_iter(under(None, 0));
    let mut drawn = Vec::new();
    while let Some((spell, depth)) = waiting.pop() {
        drawn.push((spell, depth));
        waiting.extend(under(Some(&spell.name), depth + 1));
    }
    drawn
}

fn spell_listing(spell: &Spell, depth: usize, reader: Option<&Mortal>, canon: &Canon) -> Listing {
    let standing = reader.map(|mortal| {
        Standing::of(
            mortal.spells.contains(&spell.name),
            Check::allows(canon, |check| mortal.check_learning(spell, check)),
        )
    });
    let offer = match (reader, standing) {
        (Some(mortal), Some(Standing::Known)) => Some(Offer::new("Cast", Cast::new(&mortal.name, &spell.name))),
        (Some(mortal), Some(Standing::Open)) => {
            Some(Offer::new("Learn", Learn { name: mortal.name.clone(), spell: spell.name.clone() }))
        }
        _ => None,
    };
    // The tree shows one prerequisite at most.
    let unseen = spell.requires.len() > depth.min(1);
    Listing {
        name: spell.name.clone(),
        depth,
        is_part: false,
        facts: spell.facts(canon.rules.of::<Settings>()),
        description: spell.description.clone(),
        details: unseen.then(|| format!("Requires {}", listed(&spell.requires))).into_iter().collect(),
        standing,
        offer,
    }
}

fn quirk_listing(quirk: &KnownQuirk, reader: Option<&Mortal>) -> Listing {
    let is_held = |mortal: &Mortal| mortal.quirks.iter().any(|held| held.name == quirk.name);
    let taker = reader.filter(|mortal| !is_held(mortal));
    Listing {
        name: quirk.name.clone(),
        depth: 0,
        is_part: false,
        facts: format!("{} {}", if quirk.taboo { "Taboo" } else { "Quirk" }, quirk.value),
        description: quirk.description.clone(),
        details: Vec::new(),
        standing: reader.map(|mortal| Standing::of(is_held(mortal), true)),
        offer: taker.map(|mortal| Offer::new("Take on", ChangeQuirk::adding(&mortal.name, &quirk.name))),
    }
}
