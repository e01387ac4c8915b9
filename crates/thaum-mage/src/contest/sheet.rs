//! What magic against magic adds to a mage's sheet.

use thaum_core::{
    prelude::*,
    sheet::{Written, card::Section},
    time::Period,
};

use crate::Mage;

/// How her magic feels.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Nimbus {}

/// Help with rituals.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Assisted {}

/// What counts against her limits for a scene.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct ThisScene {}

/// A released Paradox.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Anomaly {
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub id: ThingId,
    /// Whether it comes from a secret action.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[schemars(extend("x-written" = "never"))]
    pub secret: bool,
}

impl Mage {
    pub(crate) fn validate_contest(&mut self, _written: &Written, _check: &mut Check) -> Result<(), BadInput> {
        Ok(())
    }

    pub(crate) fn contest_sections(&self, _canon: &Canon) -> Vec<Section> {
        Vec::new()
    }

    pub(crate) fn end_for_contest(&mut self, _period: Period, _resolution: &mut Resolution) {}

    pub(crate) fn next_due_for_contest(&self) -> Option<Seconds> {
        None
    }

    pub(crate) fn elapse_for_contest(&mut self, _seconds: Seconds, _resolution: &mut Resolution) {}

    pub(crate) fn follow_rename_for_contest(&mut self, _renamed: &thaum_core::sheet::Renamed) {}

    /// The names of other sheets in what this part holds, but for `countering`.
    pub(crate) fn names_for_contest(&mut self) -> Vec<&mut Name> {
        Vec::new()
    }
}
