//! What any character of the Chronicles of Darkness has: traits, health, Willpower and Conditions.

pub(crate) mod card;
pub(crate) mod choices;
pub(crate) mod conditions;
pub(crate) mod damage;
pub(crate) mod derived;
pub(crate) mod gear;
pub(crate) mod health;
pub(crate) mod npc;
pub(crate) mod person;
pub(crate) mod ratings;
pub(crate) mod resolving;
pub(crate) mod sheet;
pub(crate) mod top;
pub(crate) mod traits;
pub(crate) mod willpower;
pub(crate) mod wounds;

pub(crate) use conditions::table::ConditionTable;
use top::ResolveCondition;
pub use top::{GiveCondition, HealPerson, HurtPerson};

thaum_core::actions! {
    pub(crate) const ACTIONS;
    HurtPerson = ["hurt"] by Player: "hurt vesper 2 bashing",
    HealPerson = ["heal"] by Gm: "heal vesper 1 lethal",
    GiveCondition = ["condition"] by Player: "condition vesper blinded --tilt",
    ResolveCondition = ["resolve"] by Player: "resolve vesper shaken",
}

/// The `mage.darkness` settings.
#[derive(Clone, Debug, serde::Deserialize)]
pub(crate) struct Numbers {
    pub trait_cap: u32,
    pub npc_attribute: u32,
    pub entity_trait: u32,
    pub base_speed: u32,
    pub unskilled_mental: u32,
    pub unskilled: u32,
    pub specialty: u32,
    pub bungled_help: u32,
}
