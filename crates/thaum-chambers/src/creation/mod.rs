//! What a character in the making has.

use thaum_core::prelude::*;

use crate::{Chambers, Settings};

/// What follows from the choices made so far.
pub struct Outset {
    pub spheres: Vec<Name>,
    /// How fast she moves while she concentrates.
    pub concentrating_speed: f64,
}

impl Chambers {
    pub fn outset(&self, canon: &Canon) -> Outset {
        Outset {
            spheres: self.spheres(&canon.library),
            concentrating_speed: f64::from(self.speed) * canon.rules.of::<Settings>().concentrating_speed,
        }
    }
}
