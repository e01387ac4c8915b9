//! A mortal spell as the library holds it, and the trees that spells form.

use std::collections::{BTreeMap, BTreeSet};

use super::Settings;
use crate::{
    Span,
    input::{limits::AMOUNT, within},
    library::Shelved,
    prelude::*,
    span::TURN,
};

/// How many Circles there are.
pub(super) const CIRCLES: u32 = 3;

/// A spell of mortal magic.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "MortalSpell")]
pub struct Spell {
    pub name: Name,
    /// One of the fourteen Paths, or one of the table's own.
    pub path: Name,
    /// From 1 to 3.
    pub circle: u32,
    #[serde(default)]
    pub motes: u32,
    /// The spells that have to be learned first.
    #[serde(default)]
    pub requires: Vec<Name>,
    /// How long a ritual is shaped. A quick spell has none.
    #[serde(default)]
    pub ritual: Option<Span>,
    /// Whether it keeps its motes until it is released.
    #[serde(default)]
    pub commits: bool,
    #[serde(default)]
    pub description: String,
    /// Where it comes from, such as a book and page.
    #[serde(default)]
    pub source: String,
}

impl Spell {
    /// Its place in a setting that goes by Circle.
    pub(super) fn rank(&self) -> usize {
        self.circle.clamp(1, CIRCLES) as usize - 1
    }

    pub(super) fn shaping_time(&self, rules: &Settings) -> Seconds {
        self.ritual.map_or(Seconds::from(rules.shaping_turns[self.rank()]) * TURN, Span::seconds)
    }
}

impl Shelved for Spell {
    const NOUN: &'static str = "mortal spell";

    fn name(&self) -> &Name {
        &self.name
    }

    fn check(&self) -> Result<(), BadInput> {
        if self.ritual.is_some_and(|time| time.seconds() == 0) {
            return Err(BadInput::new("A ritual takes some time. Give one, or leave this out.").at("ritual"));
        }
        within("circle", self.circle, 1, CIRCLES).and(within("motes", self.motes, 0, AMOUNT))
    }
}

/// Checks that every prerequisite is among `spells`, and that none leads back to itself.
pub(crate) fn check_trees(spells: &[Spell]) -> Result<(), BadInput> {
    let by_name: BTreeMap<&Name, &Spell> = spells.iter().map(|spell| (&spell.name, spell)).collect();
    for spell in spells {
        if let Some(missing) = spell.requires.iter().find(|name| !by_name.contains_key(name)) {
            let others = spells.iter().filter(|other| other.name != spell.name).map(|other| other.name.as_str());
            let unknown = BadInput::unknown(Spell::NOUN, missing.as_str(), others).message;
            return Err(BadInput::new(format!("{} requires a spell that is missing. {unknown}", spell.name)));
        }
    }
    let mut rooted = BTreeSet::new();
    for spell in spells {
        let mut trail = vec![(&spell.name, spell.requires.iter())];
        while let Some((name, requires)) = trail.last_mut() {
            let Some(next) = requires.find(|next| !rooted.contains(next)) else {
                rooted.insert(*name);
                trail.pop();
                continue;
            };
            if let Some(start) = trail.iter().position(|(name, _)| *name == next) {
                let names: Vec<_> =
                    trail[start..].iter().map(|(name, _)| name.as_str()).chain([next.as_str()]).collect();
                let circle = names.join(" requires ");
                return Err(BadInput::new(format!("This spell tree has a loop: {circle}. Take one of these out.")));
            }
            trail.push((&by_name[next].name, by_name[next].requires.iter()));
        }
    }
    Ok(())
}
