//! The ids and the secrecy of what lasts on a sheet. What a secret action leaves behind stays secret, to its end.

use std::{collections::BTreeSet, ops::RangeInclusive, sync::Arc};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Sheet;
use crate::{Resolution, ThingId, input::limits::NUMBER};

/// The id and the secrecy of one thing that lasts on a sheet.
pub struct Stamp<'a> {
    pub id: &'a mut ThingId,
    pub secret: &'a mut bool,
}

impl Sheet {
    /// Gives an id to each thing that has none, or another's. If the action that left them is `secret`, so are they.
    pub fn stamp(&mut self, secret: bool) {
        let stamps = self.body.stamps();
        let mut last = stamps.iter().map(|stamp| *stamp.id).fold(self.margin.last_id, Ord::max);
        let mut taken = BTreeSet::new();
        for stamp in stamps {
            if stamp.id.is_unset() || taken.contains(stamp.id) {
                last = ThingId(last.0 % NUMBER + 1);
                *stamp.id = last;
                *stamp.secret |= secret;
            }
            taken.insert(*stamp.id);
        }
        if last != self.margin.last_id {
            Arc::make_mut(&mut self.margin).last_id = last;
        }
    }

    /// The ids that have been given on this sheet since it was as `before`, if any have.
    pub fn ids_since(&self, before: Option<&Self>) -> Option<RangeInclusive<ThingId>> {
        let earlier = before.map_or(ThingId::default(), |before| before.margin.last_id);
        (self.margin.last_id > earlier).then(|| ThingId(earlier.0 + 1)..=self.margin.last_id)
    }

    /// Makes the things with these ids secret, or public.
    pub fn set_secrecy(&mut self, ids: &RangeInclusive<ThingId>, secret: bool) {
        for stamp in self.body.stamps() {
            if ids.contains(stamp.id) {
                *stamp.secret = secret;
            }
        }
    }
}

/// Whether some of what a pool or a health track lacks was lost in secret. Getting it back is then as secret.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[schemars(description = "Whether some of it was lost in secret.")]
pub struct SecretLoss(bool);

impl SecretLoss {
    /// Counts a loss, to something that `was_whole` before it or not.
    pub fn add(&mut self, was_whole: bool, resolution: &Resolution) {
        if resolution.is_recorded() {
            self.0 = resolution.is_secret() || (self.0 && !was_whole);
        }
    }

    pub fn is_secret(self) -> bool {
        self.0
    }
}
