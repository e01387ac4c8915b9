//! A Legacy, and its Attainments.

use thaum_core::prelude::*;

use crate::{Arcanum, Mage};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Legacy {
    pub name: Name,
    /// It is Ruling for her.
    pub arcanum: Arcanum,
    #[serde(default)]
    pub attainments: u32,
}

impl Mage {
    /// How many Attainments of a Legacy she has.
    pub(crate) fn legacy_attainments(&self) -> u32 {
        self.legacy.as_ref().map_or(0, |legacy| legacy.attainments)
    }
}
