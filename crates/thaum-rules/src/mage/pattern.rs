//! What Mana buys besides spells: Pattern Restoration, Mage Armor, Mage Sight and Legacy Attainments.

use super::{Arcanum, Mage, health::Damage, settings::DotsAndCost};
use crate::{prelude::*, span::TURN};

/// Heal a wound, or end a Condition or Tilt, with Mana
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Restore {
    /// The mage
    pub name: Name,
    /// The kind of wound to heal
    pub wound: Option<Damage>,
    /// Or the Condition or Tilt to end
    #[arg(long)]
    pub condition: Option<Name>,
}

impl Restore {
    pub(super) fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let rules = &check.rules.mage.mana.restore;
        let cost = match self.wound.filter(|_| mage.arcana.of(Arcanum::Life) >= rules.life_dots) {
            Some(Damage::Bashing) => rules.life_bashing,
            Some(Damage::Lethal) => rules.life_lethal,
            _ => rules.cost,
        };
        let payment = mage.price(cost, check);
        mage.check_action(check);
        let mend = match (self.wound, &self.condition) {
            (Some(damage), None) => Mend::wound(&mage, damage, check)?,
            (None, Some(condition)) => Mend::condition(&mage, condition, check)?,
            _ => {
                return Err(BadInput::new(
                    "Say what to restore: either bashing or lethal, or else --condition and its name.",
                )
                .into());
            }
        };
        let plan = mage.surely(move |mage, play| {
            match mend {
                Mend::Wound(damage) => {
                    mage.heal_one(damage);
                    note!(play, "healed", "{} restores the Pattern, and heals 1 {damage} wound.", mage.name);
                }
                Mend::Condition(place) => {
                    let condition = mage.conditions.remove(place);
                    note!(
                        play,
                        "condition-ended",
                        "{} restores the Pattern, and is rid of {}.",
                        mage.name,
                        condition.title()
                    );
                }
            }
            mage.this_turn.acted |= play.in_turns;
            mage.pay(payment, play);
        });
        Ok(plan.taking(TURN))
    }
}

#[derive(Clone, Copy)]
enum Mend {
    Wound(Damage),
    Condition(usize),
}

impl Mend {
    fn wound(mage: &Mage, damage: Damage, check: &mut Check) -> Result<Self, Halt> {
        let name = &mage.name;
        match mage.wounds.of(damage) {
            (0, 0) => {
                impossible!(check, ManaRestore, "{name} has no {damage} wound.", "Look at her sheet for what she has.")
            }
            (0, _) => refuse!(check, ManaRestore, "{name}'s {damage} wounds are resistant.", "Only time heals them."),
            _ if damage == Damage::Aggravated => {
                refuse!(
                    check,
                    ManaRestore,
                    "Restoration does not heal aggravated wounds.",
                    "Time or other healing does."
                );
            }
            _ => {}
        }
        Ok(Self::Wound(damage))
    }

    fn condition(mage: &Mage, wanted: &Name, check: &mut Check) -> Result<Self, Halt> {
        let Some(place) = mage.find_condition(wanted) else {
            let (name, held) = (&mage.name, mage.condition_names());
            impossible!(check, ManaRestore, "{name} has no Condition \"{wanted}\".", "She has: {held}.");
        };
        let (condition, title) = (&mage.conditions[place], mage.conditions[place].title());
        if condition.persistent || condition.paradox().is_some() {
            let kind = if condition.persistent { "persistent" } else { "a Paradox Condition" };
            refuse!(
                check,
                ManaRestore,
                "{title} is {kind}, which Restoration does not end.",
                "Play it out, and use `mage resolve`."
            );
        }
        Ok(Self::Condition(place))
    }
}

/// Raise Mage Armor for the scene
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Armor {
    /// The mage
    pub name: Name,
    /// The Arcanum of the Armor
    pub arcanum: Arcanum,
}

impl Armor {
    pub(super) fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let (DotsAndCost { dots, cost }, name, arcanum) = (check.rules.mage.mana.armor, &mage.name, self.arcanum);
        let has = mage.arcana.of(arcanum);
        if has < dots {
            refuse!(
                check,
                ManaArmor,
                "That Armor needs {arcanum} {dots}, and {name} has {has}.",
                "Choose another Arcanum."
            );
        }
        let payment = mage.price(cost, check);
        Ok(mage.surely(move |mage, play| {
            mage.armor = Some(arcanum);
            note!(play, "armor", "{} raises {arcanum} Armor for the scene.", mage.name);
            mage.pay(payment, play);
        }))
    }
}

/// Open Mage Sight for the scene
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Sight {
    /// The mage
    pub name: Name,
    /// The Arcana to see with
    #[arg(required = true, value_name = "ARCANUM")]
    pub arcana: Vec<Arcanum>,
}

impl Sight {
    pub(super) fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let rules = &check.rules.mage;
        let (DotsAndCost { dots, cost }, name) = (rules.mana.sight, &mage.name);
        let mut sight = mage.sight.clone();
        let mut total = 0;
        for &arcanum in &self.arcana {
            if mage.arcana.of(arcanum) < dots {
                refuse!(check, ManaSight, "{name} needs {arcanum} {dots} to see with it.", "Leave {arcanum} out.");
            }
            if !sight.contains(&arcanum) {
                sight.push(arcanum);
                total += if mage.is_ruling(arcanum, rules) { 0 } else { cost };
            }
        }
        let payment = mage.price(total, check);
        Ok(mage.surely(move |mage, play| {
            mage.sight.clone_from(&sight);
            note!(play, "sight", "{} opens Mage Sight: {}.", mage.name, listed(&sight));
            mage.pay(payment, play);
        }))
    }
}

/// Use a Legacy Attainment
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct UseAttainment {
    /// The mage
    pub name: Name,
    /// The Mana cost of the spell that it imitates
    #[arg(long, value_name = "N", default_value = "0")]
    #[serde(default)]
    pub spell_cost: Amount,
}

impl UseAttainment {
    pub(super) fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let (rules, name) = (&check.rules.mage.mana.attainment, &mage.name);
        if mage.legacy.as_ref().is_none_or(|legacy| legacy.attainments == 0) {
            refuse!(
                check,
                ManaAttainment,
                "{name} has no Legacy Attainment.",
                "Join a Legacy, and buy one with `mage buy`."
            );
        }
        let payment = mage.price(if self.spell_cost.get() >= rules.from_spell_cost { rules.cost } else { 0 }, check);
        Ok(mage.surely(move |mage, play| {
            note!(play, "attainment", "{} uses a Legacy Attainment.", mage.name);
            mage.pay(payment, play);
        }))
    }
}
