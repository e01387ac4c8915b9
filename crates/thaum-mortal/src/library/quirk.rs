//! A Quirk as the library holds it.

use thaum_core::{
    Body,
    input::{limits::AMOUNT, within},
    library::{
        Shelved,
        catalogue::{Shelf, for_reader},
    },
    prelude::*,
};

use crate::library::catalogue;

/// A Quirk that the library offers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct KnownQuirk {
    pub name: Name,
    pub value: u32,
    #[serde(default)]
    pub taboo: bool,
    #[serde(default)]
    #[schemars(extend("x-long" = true))]
    pub description: String,
    /// Where it comes from, such as a book and page.
    #[serde(default)]
    #[schemars(extend("x-written" = "seldom"))]
    pub source: String,
}

impl Shelved for KnownQuirk {
    const LIST: &'static str = "quirks";
    const NOUN: &'static str = "Quirk";

    fn name(&self) -> &Name {
        &self.name
    }

    fn name_mut(&mut self) -> &mut Name {
        &mut self.name
    }

    fn catalogue(canon: &Canon, reader: Option<&Body>) -> Vec<Shelf> {
        for_reader(reader, |reader| catalogue::quirks(canon, reader))
    }

    fn check(&self) -> Result<(), BadInput> {
        within("value", self.value, 1, AMOUNT)
    }
}
