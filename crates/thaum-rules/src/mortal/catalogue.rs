//! Each Path as a tree, and the Quirks to pick from.

use std::collections::{BTreeMap, BTreeSet};

use super::{KnownQuirk, Mortal, Settings, Spell, spell::CIRCLES};
use crate::{
    Canon,
    catalogue::{Listing, Shelf, Standing, titled},
    prelude::*,
};

pub(crate) fn shelves(canon: &Canon, reader: Option<&Mortal>) -> Vec<Shelf> {
    let (spells, rules) = (&canon.library.mortal_spells, &canon.rules.mortal);
    let mut paths: BTreeMap<&Name, Vec<&Spell>> = BTreeMap::new();
    spells.iter().for_each(|spell| paths.entry(&spell.path).or_default().push(spell));
    let shelf = |(path, spells): (&Name, Vec<&Spell>)| {
        let known = rules.paths.get(path);
        let circles = known.into_iter().flat_map(|path| path.circles.iter().take(CIRCLES as usize));
        let circles = circles.map(Name::as_str).collect::<Vec<_>>().join(" › ");
        let remark = [known.map_or("", |path| &path.about), &circles].into_iter().filter(|part| !part.is_empty());
        let listings = tree(spells).into_iter().map(|(spell, depth)| listing(spell, depth, reader, canon)).collect();
        Shelf { list: "mortal_spells", title: titled(path), remark: remark.collect::<Vec<_>>().join(" · "), listings }
    };
    let listings = canon.library.quirks.iter().map(|quirk| quirk_listing(quirk, reader)).collect();
    let quirks = Shelf { list: "quirks", title: "Quirks".into(), remark: String::new(), listings };
    paths.into_iter().map(shelf).chain([quirks]).collect()
}

/// The spells of one Path, each with its depth, under the last of its prerequisites on that Path.
fn tree(mut spells: Vec<&Spell>) -> Vec<(&Spell, usize)> {
    spells.sort_by_key(|spell| std::cmp::Reverse((spell.circle, &spell.name)));
    let names: BTreeSet<&Name> = spells.iter().map(|spell| &spell.name).collect();
    let mut branches: BTreeMap<Option<&Name>, Vec<&Spell>> = BTreeMap::new();
    for spell in spells {
        branches.entry(spell.requires.iter().rfind(|name| names.contains(name))).or_default().push(spell);
    }
    let mut under = |name, depth| branches.remove(&name).into_iter().flatten().map(move |spell| (spell, depth));
    let (mut drawn, mut waiting) = (Vec::new(), Vec::from_iter(under(None, 0)));
    while let Some((spell, depth)) = waiting.pop() {
        drawn.push((spell, depth));
        waiting.extend(under(Some(&spell.name), depth + 1));
    }
    drawn
}

impl Spell {
    /// Its Circle, cost and time.
    pub(super) fn facts(&self, rules: &Settings) -> String {
        let mut facts = vec![rules.circle_title(Some(&self.path), self.circle), Count(self.motes, "mote").to_string()];
        facts.extend(
            Some(rules.willpower[self.rank()]).filter(|&cost| cost > 0).map(|cost| format!("{cost} Willpower")),
        );
        facts.extend(self.ritual.map(|time| format!("ritual of {}", Lasting(time.seconds()))));
        facts.extend(self.commits.then(|| "commits".into()));
        listed(facts)
    }
}

fn listing(spell: &Spell, depth: usize, reader: Option<&Mortal>, canon: &Canon) -> Listing {
    let standing = reader.map(|mortal| {
        Standing::of(
            mortal.spells.contains(&spell.name),
            Check::allows(canon, |check| mortal.check_learning(spell, check)),
        )
    });
    let unseen = spell.requires.len() > depth.min(1);
    Listing {
        name: spell.name.clone(),
        depth,
        facts: spell.facts(&canon.rules.mortal),
        description: spell.description.clone(),
        details: unseen.then(|| format!("Requires {}", listed(&spell.requires))).into_iter().collect(),
        standing,
    }
}

fn quirk_listing(quirk: &KnownQuirk, reader: Option<&Mortal>) -> Listing {
    Listing {
        name: quirk.name.clone(),
        depth: 0,
        facts: format!("{} {}", if quirk.taboo { "Taboo" } else { "Quirk" }, quirk.value),
        description: quirk.description.clone(),
        details: Vec::new(),
        standing: reader.map(|mortal| Standing::of(mortal.quirks.iter().any(|held| held.name == quirk.name), true)),
    }
}
