//! Powers by sphere, with their tags, sub-powers and upcasts.

use std::collections::{BTreeMap, BTreeSet};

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
    Chambers, Power,
    actions::{Cast, Upgrade},
    library::effect::Effect,
};

/// A shelf for Chi, and one for each sphere.
pub(crate) fn spheres(canon: &Canon, reader: Option<&Chambers>) -> Vec<Shelf> {
    let mut spheres: BTreeMap<Option<&Name>, Vec<&Power>> = BTreeMap::new();
    for power in canon.library.of::<Power>() {
        spheres.entry(power.sphere.as_ref()).or_default().push(power);
    }
    let choices = reader.map(|sheet| sheet.upgrade_choices(&canon.library, canon.rules.of())).unwrap_or_default();
    let buyable: BTreeSet<&Name> = choices.into_iter().flat_map(|(_, powers)| powers).collect();
    let mut shelves = Vec::new();
    for (sphere, powers) in spheres {
        let effects = powers.into_iter().flat_map(Power::effects);
        shelves.push(Shelf {
            list: ShelfType::of::<Power>(),
            title: sphere.map_or_else(|| "Chi".into(), titled),
            remark: sphere.map(|_| "a sphere of Sorcery".into()).unwrap_or_default(),
            listings: effects.map(|effect| listing(effect, reader, &buyable)).collect(),
        });
    }
    shelves
}

fn listing(effect: Effect, reader: Option<&Chambers>, buyable: &BTreeSet<&Name>) -> Listing {
    let bundle = &effect.bundle.name;
    let is_part = effect.name != bundle;
    let standing = reader.map(|sheet| Standing::of(sheet.powers.contains(bundle), buyable.contains(bundle)));
    let offer = match (reader, standing) {
        (Some(sheet), Some(Standing::Known)) => Some(Offer::new("Cast", Cast::new(&sheet.name, effect.name))),
        (Some(sheet), Some(Standing::Open)) if !is_part => {
            Some(Offer::new("Upgrade", Upgrade::buying(&sheet.name, bundle)))
        }
        _ => None,
    };
    Listing {
        name: effect.name.clone(),
        depth: is_part.into(),
        is_part,
        facts: effect.facts(),
        description: effect.description.into(),
        details: effect.upcast.iter().map(|(chamber, effect)| format!("Upcast, for a {chamber}: {effect}")).collect(),
        standing,
        offer,
    }
}
