//! `hurt`, `heal`, `condition` and `resolve` with no system before them. A mage is offered her own in their place.

use thaum_core::{
    State,
    action::{ActionRules, Pick, Situation},
    prelude::*,
};

use super::{
    damage::{plan_heal, plan_hurt},
    health::Health,
    person::{Person, acting_person, find_person},
    resolving::{Resolving, offer_known_conditions, plan_condition, plan_resolve},
};
use crate::{Condition, Damage, Npc};

/// Deal damage to a character
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct HurtPerson {
    /// The character
    pub name: Name,
    /// How many points
    #[arg(value_name = "N")]
    pub amount: Amount,
    /// The kind of damage; lethal unless stated
    pub damage: Option<Damage>,
    /// Only time heals it
    #[arg(long)]
    #[serde(default)]
    pub resistant: bool,
    /// Spend Willpower, if damage calls for a roll in her system
    #[arg(long)]
    #[serde(default)]
    pub willpower: bool,
}

impl ActionRules for HurtPerson {
    fn plan_in<'a>(&'a self, state: &State, check: &mut Check<'a>) -> Planned<'a> {
        let (place, person) = find_person(state, &self.name)?;
        if self.willpower {
            let name = person.parts().name;
            return Err(BadInput::new(format!("Damage calls for no roll of {name}'s, so Willpower cannot help."))
                .in_terminal("Drop --willpower.")
                .into());
        }
        person.check_living(check);
        Ok(plan_hurt(place, self.amount, self.damage, self.resistant))
    }

    fn candidates_in(situation: &Situation) -> Option<Vec<Self>> {
        let name = situation.actor::<Npc>()?.name.clone();
        Some(vec![Self { name, amount: Amount::ONE, damage: None, resistant: false, willpower: false }])
    }

    fn options_in(form: &mut FormBuilder) {
        if acting_person(&form.situation).is_some() {
            form.hide(field!(HurtPerson.willpower));
        }
    }
}

/// Heal a character's ordinary wounds by other means than time
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct HealPerson {
    /// The character
    pub name: Name,
    /// How many wounds at most
    #[arg(value_name = "N")]
    pub amount: Amount,
    /// The kind of wound; the lightest first unless stated
    pub damage: Option<Damage>,
}

impl ActionRules for HealPerson {
    fn plan_in<'a>(&'a self, state: &State, check: &mut Check<'a>) -> Planned<'a> {
        let (place, person) = find_person(state, &self.name)?;
        person.check_living(check);
        Ok(plan_heal(place, self.amount, self.damage))
    }

    fn candidates_in(situation: &Situation) -> Option<Vec<Self>> {
        Some(vec![Self { name: situation.actor::<Npc>()?.name.clone(), amount: Amount::ONE, damage: None }])
    }
}

/// Give a character a Condition or a Tilt
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct GiveCondition {
    /// The character
    pub name: Name,
    /// What it is called
    #[arg(value_name = "TEXT")]
    pub condition: Name,
    /// It is a physical Tilt
    #[arg(long)]
    #[serde(default)]
    pub tilt: bool,
    /// It stays when it is resolved
    #[arg(long)]
    #[serde(default)]
    pub persistent: bool,
}

/// Refuses what the person's own system would refuse her any action for.
fn check_able(person: &dyn Person, check: &mut Check) {
    match person.as_mage() {
        Some(mage) => thaum_core::sheet::Kind::check_able(mage, check),
        None => person.check_living(check),
    }
}

impl ActionRules for GiveCondition {
    fn plan_in<'a>(&'a self, state: &State, check: &mut Check<'a>) -> Planned<'a> {
        let (place, person) = find_person(state, &self.name)?;
        check_able(person, check);
        let condition =
            Condition { tilt: self.tilt, persistent: self.persistent, ..Condition::named(self.condition.clone()) };
        Ok(plan_condition(place, person, condition, check.rules.of()))
    }

    fn candidates_in(situation: &Situation) -> Option<Vec<Self>> {
        let name = situation.actor::<Npc>()?.name.clone();
        Some(vec![Self { name, condition: Name::ours("Shaken"), tilt: false, persistent: false }])
    }

    fn options_in(form: &mut FormBuilder) {
        offer_known_conditions(form);
    }
}

/// Resolve a character's Condition, or end a Tilt
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct ResolveCondition {
    /// The character
    pub name: Name,
    /// The Condition or Tilt; the oldest of that name
    #[arg(required_unless_present = "id")]
    pub condition: Option<Name>,
    /// Or the id of the Condition or Tilt, as her sheet shows it
    #[arg(long, value_name = "N")]
    #[schemars(title = "Condition or Tilt")]
    pub id: Option<ThingId>,
}

impl ResolveCondition {
    pub(crate) fn of(name: &Name, condition: &Condition) -> Self {
        Self { name: name.clone(), condition: None, id: Some(condition.id) }
    }
}

impl ActionRules for ResolveCondition {
    fn plan_in<'a>(&'a self, state: &State, check: &mut Check<'a>) -> Planned<'a> {
        let (place, person) = find_person(state, &self.name)?;
        check_able(person, check);
        plan_resolve(place, person, Pick::new(self.condition.as_ref(), self.id)?, check)
    }

    fn candidates_in(situation: &Situation) -> Option<Vec<Self>> {
        let npc = situation.actor::<Npc>()?;
        Some(npc.conditions.iter().map(|held| Self::of(&npc.name, held)).collect())
    }

    fn options_in(form: &mut FormBuilder) {
        if let Some(person) = acting_person(&form.situation) {
            person.ask_for_condition(form);
        }
    }
}
