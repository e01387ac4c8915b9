//! The `chambers` settings.

use thaum_core::{input::within, prelude::*};

/// The numbers of Chambers.
#[derive(Clone, Debug, Deserialize)]
pub struct Settings {
    pub(crate) cost: u32,
    pub(crate) essence_per_round: u32,
    pub(crate) innate_per_round: u32,
    pub(crate) limit_binds_chi: bool,
    pub(crate) range: u32,
    pub(crate) concentrating_speed: f64,
    pub(crate) simple_acts_per_round: u32,
    pub(crate) minor_for_a_major: u32,
    pub(crate) upgrade: UpgradeSizes,
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct UpgradeSizes {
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
        for (key, size) in [("chi", chi), ("new_sphere", new_sphere), ("known_spheres", known_spheres)] {
            within(key, size, 1, 10).map_err(|error| error.at("upgrade"))?;
        }
        Ok(())
    }
}
