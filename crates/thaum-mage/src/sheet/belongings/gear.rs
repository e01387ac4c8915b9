//! Her weapons, her armor, and whatever else she carries.

use thaum_core::prelude::*;

use super::{Belonging, put, writing};
use crate::{
    Mage,
    darkness::gear::{Weapon, WeaponKind, Worn},
};

fn number(amount: Option<Amount>) -> u32 {
    amount.map_or(0, Amount::get)
}

fn amount(number: u32) -> Option<Amount> {
    (number > 0).then(|| Amount::capped(number))
}

/// Write a weapon on the sheet, or change one
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Wield {
    /// The mage
    pub name: Name,
    /// What it is called
    #[schemars(title = "Name")]
    pub weapon: Name,
    /// Melee unless stated
    #[arg(long)]
    pub kind: Option<WeaponKind>,
    /// What it adds to a hit
    #[arg(long, value_name = "N")]
    pub damage: Option<Amount>,
    /// What it takes from Initiative
    #[arg(long, value_name = "N")]
    #[schemars(title = "Initiative penalty")]
    pub initiative: Option<Amount>,
    /// The armor that it ignores
    #[arg(long, value_name = "N")]
    pub piercing: Option<Amount>,
    /// The lowest face that earns another die
    #[arg(long, value_name = "FACE")]
    pub again: Option<Amount>,
    /// The weapon that it takes the place of
    #[arg(long, value_name = "WEAPON")]
    pub replacing: Option<Name>,
}

impl Wield {
    /// What writes `weapon` over itself.
    pub fn changing(mage: &Name, weapon: &Weapon) -> Self {
        Self {
            name: mage.clone(),
            weapon: weapon.name.clone(),
            kind: Some(weapon.kind),
            damage: amount(weapon.damage),
            initiative: amount(weapon.initiative),
            piercing: amount(weapon.piercing),
            again: weapon.again.map(Amount::capped),
            replacing: Some(weapon.name.clone()),
        }
    }
}

impl SheetAction for Wield {
    type Actor = Mage;

    fn plan<'a>(&'a self, mage: Found<Mage>, _: &mut Check<'a>) -> Planned<'a> {
        let place = mage.place_for(Belonging::Weapon, &self.weapon, self.replacing.as_ref())?;
        let weapon = Weapon {
            name: self.weapon.clone(),
            kind: self.kind.unwrap_or_default(),
            damage: number(self.damage),
            initiative: number(self.initiative),
            piercing: number(self.piercing),
            again: self.again.map(Amount::get),
        };
        weapon.check()?;
        Ok(writing(mage, &self.weapon, move |mage| put(&mut mage.weapons, place, weapon.clone())))
    }

    fn candidates(mage: Found<Mage>, _: &Canon) -> Vec<Self> {
        let name = Name::ours("A new weapon");
        let weapon = Weapon { name, kind: WeaponKind::Melee, damage: 0, initiative: 0, piercing: 0, again: None };
        vec![Self { replacing: None, ..Self::changing(&mage.name, &weapon) }]
    }

    fn options(_: Found<Mage>, form: &mut FormBuilder) {
        form.default(field!(Wield.kind), Some(WeaponKind::default()));
        let faces = Weapon::AGAIN.map(|face| FieldOption::new(face, format!("{face}-again")));
        form.offer(field!(Wield.again), FieldOptions::of(faces));
        form.hide(field!(Wield.replacing));
    }
}

/// Write the armor that is worn on the sheet, or change it
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Wear {
    /// The mage
    pub name: Name,
    /// What it is called
    #[schemars(title = "Name")]
    pub armor: Name,
    /// Its armor against any attack
    #[arg(long, value_name = "N")]
    pub general: Option<Amount>,
    /// Its armor against firearms
    #[arg(long, value_name = "N")]
    pub ballistic: Option<Amount>,
    /// What it takes from Defense
    #[arg(long, value_name = "N")]
    #[schemars(title = "Defense penalty")]
    pub defense: Option<Amount>,
    /// What it takes from Speed
    #[arg(long, value_name = "N")]
    #[schemars(title = "Speed penalty")]
    pub speed: Option<Amount>,
    /// The armor that it takes the place of
    #[arg(long, value_name = "ARMOR")]
    pub replacing: Option<Name>,
}

impl Wear {
    /// What writes her armor over itself, if she has any.
    pub fn changing(mage: &Mage) -> Option<Self> {
        let worn = mage.worn.as_ref()?;
        let armor = mage.belongings(Belonging::Armor).pop()?;
        Some(Self {
            name: mage.name.clone(),
            replacing: Some(armor.clone()),
            armor,
            general: amount(worn.general),
            ballistic: amount(worn.ballistic),
            defense: amount(worn.defense),
            speed: amount(worn.speed),
        })
    }
}

impl SheetAction for Wear {
    type Actor = Mage;

    fn plan<'a>(&'a self, mage: Found<Mage>, _: &mut Check<'a>) -> Planned<'a> {
        if mage.place_for(Belonging::Armor, &self.armor, self.replacing.as_ref())? > 0 {
            let worn = listed(mage.belongings(Belonging::Armor));
            return Err(BadInput::new(format!("{worn} is worn already. Change that, or discard it first.")).into());
        }
        Ok(writing(mage, &self.armor, |mage| {
            mage.worn = Some(Worn {
                name: Some(self.armor.clone()),
                general: number(self.general),
                ballistic: number(self.ballistic),
                defense: number(self.defense),
                speed: number(self.speed),
            });
        }))
    }

    fn candidates(mage: Found<Mage>, _: &Canon) -> Vec<Self> {
        let new = Self {
            name: mage.name.clone(),
            armor: Name::ours("New armor"),
            general: None,
            ballistic: None,
            defense: None,
            speed: None,
            replacing: None,
        };
        vec![Self::changing(&mage).unwrap_or(new)]
    }

    fn options(mage: Found<Mage>, form: &mut FormBuilder) {
        form.offer(field!(Wear.replacing), FieldOptions::named(mage.belongings(Belonging::Armor)));
    }
}

/// Write a piece of gear on the sheet, or change one
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Carry {
    /// The mage
    pub name: Name,
    /// What it is, in a few words
    pub thing: Name,
    /// The piece that it takes the place of
    #[arg(long, value_name = "THING")]
    pub replacing: Option<Name>,
}

impl SheetAction for Carry {
    type Actor = Mage;

    fn plan<'a>(&'a self, mage: Found<Mage>, _: &mut Check<'a>) -> Planned<'a> {
        let place = mage.place_for(Belonging::Gear, &self.thing, self.replacing.as_ref())?;
        Ok(writing(mage, &self.thing, move |mage| put(&mut mage.gear, place, self.thing.clone())))
    }

    fn candidates(mage: Found<Mage>, _: &Canon) -> Vec<Self> {
        vec![Self { name: mage.name.clone(), thing: Name::ours("A new piece of gear"), replacing: None }]
    }

    fn options(_: Found<Mage>, form: &mut FormBuilder) {
        form.hide(field!(Carry.replacing));
    }
}
