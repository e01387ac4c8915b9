//! Armor, worn or of magic, and what it leaves of a hit.

use thaum_core::prelude::*;

use crate::{
    Settings,
    darkness::{
        gear::{Weapon, WeaponKind},
        person::Person,
    },
    effects::{effect::Stat, under::shift},
};

keywords! {
    /// How much of her dots in its Arcanum a Mage Armor gives.
    #[derive(Default)]
    pub enum Share: "share" { #[default] None = "none", Half = "half", All = "all" }
}

impl Share {
    pub(super) fn of(self, dots: u32) -> u32 {
        match self {
            Self::None => 0,
            Self::Half => dots.div_ceil(2),
            Self::All => dots,
        }
    }
}

/// What the Mage Armor of one Arcanum does.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct MageArmor {
    pub defense: Share,
    pub general: Share,
    /// What it takes from a spell's damage.
    pub against_spells: Share,
    /// Whether her Defense counts against firearms.
    pub against_firearms: bool,
    /// Whether her Defense uses the higher of Wits and Dexterity.
    pub higher_attribute: bool,
    /// Whether piercing leaves it whole.
    pub unpierced: bool,
    /// Whether what gets through is bashing.
    pub to_bashing: bool,
}

/// Her armor, from every source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct ArmorRating {
    pub general: u32,
    pub ballistic: u32,
}

/// The damage of an attack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Dealt {
    pub bashing: u32,
    pub lethal: u32,
}

impl Dealt {
    pub(crate) fn total(self) -> u32 {
        self.bashing + self.lethal
    }
}

/// Takes up to `wanted` out of `from`, and says how many.
fn take(from: &mut u32, wanted: u32) -> u32 {
    let taken = wanted.min(*from);
    *from -= taken;
    taken
}

pub(crate) trait Armored: Person {
    /// What her Mage Armor does, and her dots in its Arcanum. Without one, it does nothing.
    fn mage_armor(&self, rules: &Settings) -> (MageArmor, u32) {
        let raised = self.as_mage().and_then(|mage| {
            let arcanum = mage.armor?;
            Some((*rules.fight.mage_armor.get(&arcanum)?, mage.arcana.of(arcanum)))
        });
        raised.unwrap_or_default()
    }

    /// What her Mage Armor takes from a spell's damage.
    fn armor_against_spells(&self, rules: &Settings) -> u32 {
        let (magic, dots) = self.mage_armor(rules);
        magic.against_spells.of(dots)
    }

    fn armor_rating(&self, rules: &Settings) -> ArmorRating {
        let parts = self.parts();
        let (magic, dots) = self.mage_armor(rules);
        let from_spells = u32::try_from(shift(parts.under, |stat| stat == Stat::Armor)).unwrap_or(0);
        let worn = parts.worn.as_ref();
        ArmorRating {
            general: worn.map_or(0, |worn| worn.general) + magic.general.of(dots) + from_spells,
            ballistic: worn.map_or(0, |worn| worn.ballistic),
        }
    }

    /// What she takes from a hit with these successes.
    fn damage_from(&self, successes: u32, weapon: Option<&Weapon>, rules: &Settings) -> Dealt {
        let ArmorRating { mut general, mut ballistic } = self.armor_rating(rules);
        let (magic, dots) = self.mage_armor(rules);
        let Some(weapon) = weapon else { return Dealt { bashing: successes.saturating_sub(general), lethal: 0 } };
        if weapon.kind != WeaponKind::Firearm {
            ballistic = 0;
        }
        let piercing = weapon.piercing - take(&mut ballistic, weapon.piercing);
        let unpierced = if magic.unpierced { magic.general.of(dots) } else { 0 };
        general = general.saturating_sub(piercing).max(unpierced);

        let mut lethal = successes + weapon.damage;
        let mut bashing = take(&mut lethal, ballistic);
        general -= take(&mut lethal, general);
        take(&mut bashing, general);
        if lethal == 0 {
            bashing = bashing.max(rules.fight.least_bashing);
        }
        if magic.to_bashing || self.rank().is_some() {
            bashing += std::mem::take(&mut lethal);
        }
        Dealt { bashing, lethal }
    }
}

impl<T: Person + ?Sized> Armored for T {}
