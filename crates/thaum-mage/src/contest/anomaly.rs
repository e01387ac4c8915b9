//! What a released Paradox does, which is the Storyteller's to say.

use thaum_core::prelude::*;

use crate::{Duration, Mage};

/// A released Paradox.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Anomaly {
    /// The Reach that the Storyteller has still to spend.
    #[serde(default)]
    pub reach: u32,
    /// What she has spent the rest on.
    #[serde(default)]
    pub picked: Vec<String>,
    /// How long it lasts in all.
    #[serde(default)]
    pub duration: Duration,
    /// Seconds until it ends, if the clock decides that.
    #[serde(default)]
    pub left: Option<Seconds>,
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub id: ThingId,
    /// Whether it comes from a secret action.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[schemars(extend("x-written" = "never"))]
    pub secret: bool,
}

impl Mage {
    /// Keeps a released Paradox for the Storyteller to spend. No rule reads it, so a forecast's futures do without.
    pub(crate) fn release_anomaly(&mut self, reach: u32, duration: Duration, resolution: &Resolution) {
        if reach > 0 && resolution.is_recorded() {
            self.anomalies.push(Anomaly {
                reach,
                picked: Vec::new(),
                duration,
                left: duration.seconds(),
                id: ThingId::default(),
                secret: resolution.is_secret(),
            });
        }
    }

    pub(super) fn end_anomalies(&mut self, is_over: impl Fn(&Anomaly) -> bool, resolution: &mut Resolution) {
        for anomaly in self.anomalies.extract_if(.., |anomaly| is_over(anomaly)) {
            resolution.secretly(anomaly.secret, |resolution| {
                note!(resolution, "anomaly-ended", "The anomaly of {}'s Paradox ends.", self.name);
            });
        }
    }
}
