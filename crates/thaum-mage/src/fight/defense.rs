//! Defense, and how a turn wears it down.

use thaum_core::prelude::*;

/// What this turn has done to her Defense.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Guard {}
