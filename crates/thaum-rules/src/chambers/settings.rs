//! The `chambers` settings.

use crate::{input::within, prelude::*};

/// The numbers of Chambers.
#[derive(Clone, Debug, Deserialize)]
pub struct Settings {
    pub(super) cost: u32,
    pub(super) essence_per_round: u32,
    pub(super) innate_per_round: u32,
    pub(super) limit_binds_chi: bool,
    pub(super) range: u32,
    pub(super) concentrating_speed: f64,
    pub(super) minor_for_a_major: u32,
    pub(super) upgrade: UpgradeSizes,
}

#[derive(Clone, Debug, Deserialize)]
pub(super) struct UpgradeSizes {
    pub chi: u32,
    pub new_sphere: u32,
    pub known_spheres: u32,
}

impl Settings {
    pub(crate) fn check(&self) -> Result<(), BadInput> {
        if !(0.0..=1.0).contains(&self.concentrating_speed) {
            return Err(
                BadInput::new("This is a share of her speed. Give a number from 0 to 1.").at("concentrating_speed")
            );
        }
        let UpgradeSizes { chi, new_sphere, known_spheres } = self.upgrade;
        let sizes = [("chi", chi), ("new_sphere", new_sphere), ("known_spheres", known_spheres)];
        sizes.into_iter().try_for_each(|(key, size)| within(key, size, 1, 10).map_err(|error| error.at("upgrade")))
    }
}
