//! Powers by sphere, with their tags, sub-powers and upcasts.

use std::collections::BTreeMap;

use super::{
    Chambers, Power,
    power::{Duration, Effect},
};
use crate::{
    Canon,
    catalogue::{Listing, Shelf, Standing, titled},
    prelude::*,
};

pub(crate) fn shelves(canon: &Canon, reader: Option<&Chambers>) -> Vec<Shelf> {
    let choices = reader.map(|sheet| sheet.upgrade_choices(&canon.library, &canon.rules.chambers)).unwrap_or_default();
    let standing = |power: &Name| {
        let is_choice = choices.iter().any(|(_, powers)| powers.contains(&power));
        reader.map(|sheet| Standing::of(sheet.powers.contains(power), is_choice))
    };
    let mut spheres: BTreeMap<Option<&Name>, Vec<&Power>> = BTreeMap::new();
    canon.library.powers.iter().for_each(|power| spheres.entry(power.sphere.as_ref()).or_default().push(power));
    let listing = |effect: Effect| Listing {
        name: effect.name.clone(),
        depth: (*effect.name != effect.bundle.name).into(),
        facts: effect.facts(),
        description: effect.description.into(),
        details: effect.upcast.iter().map(|(chamber, effect)| format!("Upcast, for a {chamber}: {effect}")).collect(),
        standing: standing(&effect.bundle.name),
    };
    let shelf = |(sphere, powers): (Option<&Name>, Vec<&Power>)| Shelf {
        list: "powers",
        title: sphere.map_or_else(|| "Chi".into(), titled),
        remark: sphere.map(|_| "a sphere of Sorcery".into()).unwrap_or_default(),
        listings: powers.into_iter().flat_map(Power::effects).map(listing).collect(),
    };
    spheres.into_iter().map(shelf).collect()
}

impl Effect<'_> {
    /// Its tags, and its range and duration if they are stated.
    pub(super) fn facts(self) -> String {
        let mut facts: Vec<String> = self.tags.iter().map(ToString::to_string).collect();
        facts.extend(self.cost().is_none().then(|| "no cost".into()));
        facts.extend(self.range.map(|metres| if metres == 0 { "self".into() } else { format!("{metres} m") }));
        facts.extend(self.duration.map(|duration| match duration {
            Duration::Scene => "a scene".into(),
            Duration::For(span) => Lasting(span.seconds()).to_string(),
        }));
        listed(facts)
    }
}
