//! What magic against magic adds to a mage's sheet.

use thaum_core::{
    prelude::*,
    sheet::{
        Renamed,
        card::{Role, Section},
    },
    time::{Period, run_down},
};

pub use super::{anomaly::Anomaly, assist::Assisted, nimbus::Nimbus};
use crate::{Arcanum, Duration, Mage, contest::assist::Share};

/// What her sheet keeps until the scene ends.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct ThisScene {
    /// Whether her Nimbus has flared.
    pub flared: bool,
    /// The Arcana of a Sight that she has closed, which are free to open again.
    pub closed_sight: Vec<Arcanum>,
    /// Who has given the dice in `assisted`.
    pub helpers: Vec<Share>,
    /// Whether her counterspell was declared in secret.
    pub counters_in_secret: bool,
}

impl Mage {
    pub(crate) fn validate_contest(&mut self, check: &mut Check) -> Result<(), BadInput> {
        self.check_nimbus(check);
        self.tidy_assistance();
        if self.countering.as_ref() == Some(&self.name) {
            return Err(BadInput::new("She cannot counter her own casting. Name another mage.").at("countering"));
        }
        for anomaly in &mut self.anomalies {
            anomaly.left = anomaly.duration.left_of(anomaly.left);
        }
        Ok(())
    }

    pub(crate) fn contest_sections(&self, canon: &Canon) -> Vec<Section> {
        let rules = canon.rules.of();
        vec![
            Section::new("Counterspell", Role::Ongoing, self.countering_row()),
            Section::new("Help", Role::Ongoing, self.assistance_rows(canon)),
            Section::new("Anomalies", Role::Ongoing, self.anomaly_rows(rules)),
            Section::new("Nimbus", Role::Reference, self.nimbus_rows()),
        ]
    }

    pub(crate) fn end_for_contest(&mut self, period: Period, resolution: &mut Resolution) {
        match period {
            Period::Turns => {
                self.stop_countering();
            }
            Period::Scene => {
                self.countering = None;
                self.assisted.clear();
                self.this_scene = ThisScene::default();
                self.end_anomalies(|anomaly| anomaly.duration == Duration::SCENE, resolution);
            }
            _ => {}
        }
    }

    pub(crate) fn next_due_for_contest(&self) -> Option<Seconds> {
        self.anomalies.iter().filter_map(|anomaly| anomaly.left).min()
    }

    pub(crate) fn elapse_for_contest(&mut self, seconds: Seconds, resolution: &mut Resolution) {
        for anomaly in &mut self.anomalies {
            run_down(&mut anomaly.left, seconds);
        }
        self.end_anomalies(|anomaly| anomaly.left == Some(0), resolution);
    }

    pub(crate) fn follow_rename_for_contest(&mut self, renamed: &Renamed) {
        self.follow_assisted_spell(renamed);
    }

    /// The names of other sheets in what this part holds, but for `countering`.
    pub(crate) fn names_for_contest(&mut self) -> Vec<&mut Name> {
        self.this_scene.helpers.iter_mut().map(|share| &mut share.helper).collect()
    }

    /// Takes out the helpers that her reader may not know of. Their dice stay.
    pub(crate) fn mask_for_contest(&mut self, is_unknown: &dyn Fn(&Name) -> bool) {
        self.this_scene.helpers.retain(|share| !share.secret && !is_unknown(&share.helper));
    }
}
