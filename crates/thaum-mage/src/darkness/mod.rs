//! What any character of the Chronicles of Darkness has: traits, health, Willpower and Conditions.

pub(crate) mod choices;
pub(crate) mod conditions;
pub(crate) mod damage;
pub(crate) mod health;
pub(crate) mod npc;
pub(crate) mod resolving;
pub(crate) mod rolls;
pub(crate) mod traits;
pub(crate) mod willpower;
