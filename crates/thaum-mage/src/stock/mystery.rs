//! A Mystery, as the library holds it.

use serde_json::{Value, json};
use thaum_core::{
    Body,
    library::{
        Shelved,
        catalogue::{Listing, Shelf},
    },
    prelude::*,
};

use super::{listing, shelf};

/// A Mystery that `create mystery` copies. Only the GM reads these.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct StockMystery {
    pub name: Name,
    /// From 0 to 20.
    #[serde(default)]
    pub opacity: u32,
    /// What a Revelation shows.
    #[serde(default)]
    #[schemars(extend("x-long" = true))]
    pub surface: String,
    /// What Scrutiny finds, a text for each level.
    #[serde(default)]
    pub depths: Vec<String>,
    #[serde(default)]
    #[schemars(extend("x-long" = true))]
    pub description: String,
    /// Where it comes from, such as a book and page.
    #[serde(default)]
    #[schemars(extend("x-written" = "seldom"))]
    pub source: String,
}

impl StockMystery {
    fn listing(&self) -> Listing {
        let mut details = vec![format!("Surface: {}", self.surface)];
        details.extend((1..).zip(&self.depths).map(|(level, text)| format!("{level}. {text}")));
        Listing { details, ..listing(&self.name, format!("Opacity {}", self.opacity), &self.description) }
    }
}

impl Shelved for StockMystery {
    const LIST: &'static str = "stock_mysteries";
    const NOUN: &'static str = "stock Mystery";
    const IS_THE_GMS: bool = true;

    fn name(&self) -> &Name {
        &self.name
    }

    fn name_mut(&mut self) -> &mut Name {
        &mut self.name
    }

    /// The highest Opacity is the rulebook's, so it is a copy that is held to it.
    fn check(&self) -> Result<(), BadInput> {
        Ok(())
    }

    fn stock_sheet(&self) -> Option<Value> {
        Some(json!({
            "kind": "mystery",
            "name": self.name,
            "opacity": self.opacity,
            "surface": self.surface,
            "depths": self.depths,
            "notes": self.description,
        }))
    }

    fn catalogue(canon: &Canon, reader: Option<&Body>) -> Vec<Shelf> {
        if reader.is_some() {
            return Vec::new();
        }
        vec![shelf::<Self>("Mysteries", canon.library.of::<Self>().iter().map(Self::listing))]
    }
}
