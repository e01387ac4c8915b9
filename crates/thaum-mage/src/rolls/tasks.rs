//! Extended rolls.

use thaum_core::prelude::*;

/// An extended roll that is under way.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Task {
    pub name: Name,
    pub needs: u32,
    #[serde(default)]
    pub successes: u32,
    pub rolls_left: u32,
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub id: ThingId,
    /// Whether it comes from a secret action.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[schemars(extend("x-written" = "never"))]
    pub secret: bool,
}
