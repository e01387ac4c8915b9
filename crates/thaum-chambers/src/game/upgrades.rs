//! New powers: the GM's grant, and the three things that it can buy.

use thaum_core::{Library, prelude::*};

use crate::{Chambers, Power, Settings};

/// The three things that an upgrade can buy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Chi,
    NewSphere,
    KnownSpheres,
}

impl Shape {
    pub const ALL: [Self; 3] = [Self::Chi, Self::NewSphere, Self::KnownSpheres];

    pub(crate) fn of(power: &Power, spheres: &[Name]) -> Self {
        match &power.sphere {
            None => Self::Chi,
            Some(sphere) if spheres.contains(sphere) => Self::KnownSpheres,
            Some(_) => Self::NewSphere,
        }
    }

    /// How many powers it takes.
    pub fn size(self, rules: &Settings) -> usize {
        let size = match self {
            Self::Chi => rules.upgrade.chi,
            Self::NewSphere => rules.upgrade.new_sphere,
            Self::KnownSpheres => rules.upgrade.known_spheres,
        };
        size as usize
    }

    pub fn words(self, rules: &Settings) -> String {
        let size = self.size(rules) as u32;
        match self {
            Self::Chi => Count(size, "Chi power").to_string(),
            Self::NewSphere => format!("{} of a new sphere", Count(size, "power")),
            Self::KnownSpheres => format!("{} of known spheres", Count(size, "power")),
        }
    }
}

impl Chambers {
    /// The powers that she lacks, and that go into an upgrade of this `shape`.
    pub fn powers_to_buy<'a>(&self, shape: Shape, library: &'a Library) -> Vec<&'a Power> {
        let spheres = self.spheres(library);
        let fits = |power: &&Power| !self.powers.contains(&power.name) && Shape::of(power, &spheres) == shape;
        library.of::<Power>().iter().filter(fits).collect()
    }

    /// Each thing that an upgrade could buy her, with the powers to pick from.
    pub(crate) fn upgrade_choices<'a>(&self, library: &'a Library, rules: &Settings) -> Vec<(Shape, Vec<&'a Name>)> {
        let mut choices = Vec::new();
        for shape in Shape::ALL {
            let powers: Vec<_> = self.powers_to_buy(shape, library).into_iter().map(|power| &power.name).collect();
            if powers.len() >= shape.size(rules) {
                choices.push((shape, powers));
            }
        }
        choices
    }
}
