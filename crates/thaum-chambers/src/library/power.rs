//! A power as the library holds it, with its tags, sub-powers and upcasts.

use std::collections::BTreeMap;

use thaum_core::{
    Body, Library,
    library::{
        Shelved,
        catalogue::{Shelf, for_reader},
    },
    prelude::*,
};

use crate::{
    game::pools::Chamber,
    library::{catalogue, duration::Duration},
};

keywords! {
    pub enum PowerType: "type of power" { Chi = "chi", Sorcery = "sorcery" }
}

keywords! {
    pub enum Tag: "tag" {
        Innate = "innate",
        Focus = "focus",
        Concentrate = "concentrate",
        Mana = "mana",
        Minor = "minor",
        Major = "major",
    }
}

/// A power of Chi or Sorcery.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Power {
    pub name: Name,
    #[serde(rename = "type")]
    pub kind: PowerType,
    /// Sorcery has one, and Chi has none.
    #[serde(default)]
    pub sphere: Option<Name>,
    #[serde(default)]
    pub tags: Vec<Tag>,
    /// In metres; Medium unless stated.
    #[serde(default)]
    pub range: Option<u32>,
    #[serde(default)]
    pub duration: Option<Duration>,
    /// What it does for a Chamber above its own cost.
    #[serde(default)]
    pub upcast: BTreeMap<Chamber, String>,
    #[serde(default)]
    pub sub_powers: Vec<SubPower>,
    #[serde(default)]
    #[schemars(extend("x-long" = true))]
    pub description: String,
    /// Where it comes from, such as a book and page.
    #[serde(default)]
    #[schemars(extend("x-written" = "seldom"))]
    pub source: String,
}

/// A power that comes with another, and has that one's type and sphere.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct SubPower {
    pub name: Name,
    #[serde(default)]
    pub tags: Vec<Tag>,
    /// In metres; Medium unless stated.
    #[serde(default)]
    pub range: Option<u32>,
    #[serde(default)]
    pub duration: Option<Duration>,
    /// What it does for a Chamber above its own cost.
    #[serde(default)]
    pub upcast: BTreeMap<Chamber, String>,
    #[serde(default)]
    #[schemars(extend("x-long" = true))]
    pub description: String,
}

impl Shelved for Power {
    const LIST: &'static str = "powers";
    const NOUN: &'static str = "power";

    fn name(&self) -> &Name {
        &self.name
    }

    fn name_mut(&mut self) -> &mut Name {
        &mut self.name
    }

    fn check_together(library: &Library) -> Result<(), BadInput> {
        check_names(library.of())
    }

    fn heading(&self) -> Option<&Name> {
        self.sphere.as_ref()
    }

    fn catalogue(canon: &Canon, reader: Option<&Body>) -> Vec<Shelf> {
        for_reader(reader, |reader| catalogue::spheres(canon, reader))
    }

    fn check(&self) -> Result<(), BadInput> {
        match (self.kind, &self.sphere) {
            (PowerType::Sorcery, None) => return Err(BadInput::new("A Sorcery power needs a sphere. Add one.")),
            (PowerType::Chi, Some(_)) => {
                return Err(BadInput::new("A Chi power has no sphere. Take it out.").at("sphere"));
            }
            _ => self.effect().check()?,
        }
        for (place, sub) in self.effects().skip(1).enumerate() {
            sub.check().map_err(|error| error.at(place).at("sub_powers"))?;
        }
        Ok(())
    }
}

/// Checks that no two things that can be cast share a name.
fn check_names(powers: &[Power]) -> Result<(), BadInput> {
    let mut owners: BTreeMap<&Name, String> = powers.iter().map(|power| (&power.name, "a power".into())).collect();
    for Power { name: power, sub_powers, .. } in powers {
        for SubPower { name: sub, .. } in sub_powers {
            if let Some(other) = owners.insert(sub, format!("a sub-power of {power}")) {
                let message = format!("\"{sub}\" is a sub-power of {power}, and also {other}. Rename one.");
                return Err(BadInput::new(message));
            }
        }
    }
    Ok(())
}
