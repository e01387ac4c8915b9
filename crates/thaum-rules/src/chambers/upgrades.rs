//! New powers: the GM's grant, and the three things that it can buy.

use std::sync::Arc;

use super::{Chambers, Power, Settings, power::find_effect};
use crate::{Library, prelude::*};

/// The three things that an upgrade can buy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Chi,
    NewSphere,
    KnownSpheres,
}

impl Shape {
    const ALL: [Self; 3] = [Self::Chi, Self::NewSphere, Self::KnownSpheres];

    fn of(power: &Power, spheres: &[Name]) -> Self {
        match &power.sphere {
            None => Self::Chi,
            Some(sphere) if spheres.contains(sphere) => Self::KnownSpheres,
            Some(_) => Self::NewSphere,
        }
    }

    /// How many powers it takes.
    pub fn size(self, rules: &Settings) -> usize {
        [rules.upgrade.chi, rules.upgrade.new_sphere, rules.upgrade.known_spheres][self as usize] as usize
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
    /// Each thing that an upgrade could buy her, with the powers to pick from.
    pub(super) fn upgrade_choices<'a>(&self, library: &'a Library, rules: &Settings) -> Vec<(Shape, Vec<&'a Name>)> {
        let spheres = self.spheres(library);
        let choices = Shape::ALL.map(|shape| {
            let fits = |power: &&Power| !self.powers.contains(&power.name) && Shape::of(power, &spheres) == shape;
            (shape, library.powers.iter().filter(fits).map(|power| &power.name).collect::<Vec<_>>())
        });
        choices.into_iter().filter(|(shape, powers)| powers.len() >= shape.size(rules)).collect()
    }
}

/// Give one upgrade, after a major arc or an ordeal
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Grant {
    /// The character
    pub name: Name,
}

impl Grant {
    pub(super) fn plan<'a>(&'a self, sheet: Found<Chambers>, _: &mut Check<'a>) -> Planned<'a> {
        Ok(sheet.surely(|sheet, play| {
            raise(&mut sheet.upgrades, 1);
            note!(play, "granted", "{} is granted an upgrade.", sheet.name);
        }))
    }
}

/// Spend an upgrade on new powers; the sheet lists the choices
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Upgrade {
    /// The character
    pub name: Name,
    /// One Chi power, one of a new sphere, or two of known spheres
    #[arg(required = true, value_name = "NEW_POWER")]
    pub powers: Vec<Name>,
}

impl Upgrade {
    pub(super) fn plan<'a>(&'a self, sheet: Found<Chambers>, check: &mut Check<'a>) -> Planned<'a> {
        let (name, rules) = (&sheet.name, &check.rules.chambers);
        let wanted =
            self.powers.iter().map(|power| find_effect(&check.library.powers, power)).collect::<Result<Vec<_>, _>>()?;
        if sheet.upgrades == 0 {
            refuse!(check, ChambersGrant, "{name} has no upgrade to spend.", "The GM gives one with `chambers grant`.");
        }
        for (place, effect) in wanted.iter().enumerate() {
            let (power, bundle) = (effect.name, &effect.bundle.name);
            if power != bundle {
                impossible!(check, ChambersUpgrade, "{power} is not bought alone.", "It comes with {bundle}.");
            }
            if sheet.powers.contains(power) || self.powers[..place].contains(power) {
                impossible!(check, ChambersUpgrade, "{name} would have {power} twice.", "Pick another.");
            }
        }
        let spheres = sheet.spheres(check.library);
        let fits = |shape: &Shape| {
            wanted.len() == shape.size(rules) && wanted.iter().all(|it| Shape::of(it.bundle, &spheres) == *shape)
        };
        if !Shape::ALL.iter().any(fits) {
            let shapes = Shape::ALL.map(|shape| shape.words(rules)).join(", or ");
            refuse!(check, ChambersUpgrade, "An upgrade buys exactly {shapes}.", "{name}'s sheet lists the choices.");
        }
        Ok(sheet.surely(move |sheet, play| {
            sheet.upgrades = sheet.upgrades.saturating_sub(1);
            Arc::make_mut(&mut sheet.powers).extend(wanted.iter().map(|effect| effect.name.clone()));
            let gained = wanted.iter().flat_map(|effect| effect.bundle.effects()).map(|effect| effect.name);
            note!(play, "upgraded", "{} gains {}.", sheet.name, listed(gained));
        }))
    }
}
