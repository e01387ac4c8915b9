//! What a mage has of her own to cast with.

use thaum_core::{
    prelude::*,
    sheet::{Written, card::Section},
};

use crate::Mage;

/// A Yantra that she has.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct OwnYantra {
    pub name: Name,
}

/// A Skill for each rote.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct RoteSkills {}

impl Mage {
    pub(crate) fn validate_casting(&mut self, _written: &Written, _check: &mut Check) -> Result<(), BadInput> {
        Ok(())
    }

    pub(crate) fn casting_sections(&self, _canon: &Canon) -> Vec<Section> {
        Vec::new()
    }

    pub(crate) fn follow_rename_for_casting(&mut self, _renamed: &thaum_core::sheet::Renamed) {}
}
