//! Taking a Condition, and resolving it.

use thaum_core::{
    action::Pick,
    actions::{Next, Step},
    prelude::*,
    text::titled,
};

use super::{
    conditions::held::Conditioned,
    person::{Person, plan_for},
};
use crate::{Condition, Mage, Settings, effects::under::conditions_given, growth::experience::BeatKind, rule};

pub(crate) trait Resolving: Person {
    /// The place of the Condition that is picked. If she has none such, that is refused under `rule`.
    fn picked_condition(&self, pick: Pick, rule: Rule, check: &mut Check) -> Result<usize, Halt> {
        let parts = self.parts();
        let name = parts.name;
        if let Some(place) = parts.conditions.iter().position(|held| pick.is(&held.name, held.id)) {
            return Ok(place);
        }
        if let Some(given) = conditions_given(parts.under).find(|given| pick.is(given, ThingId::default())) {
            impossible!(check, rule, "A spell gives {name} {given}.", "It ends with the spell, and no sooner.");
        }
        let held = listed(parts.conditions.iter().map(Condition::title));
        impossible!(check, rule, "{name} has no Condition {pick}.", "She has: {held}.");
    }

    fn check_resolvable(&self, place: usize, check: &mut Check) {
        let name = self.parts().name;
        let condition = &self.parts().conditions[place];
        let title = condition.title();
        if condition.persistent && condition.resolved {
            refuse!(
                check,
                rule::CONDITION_RESOLVE,
                "{name} has resolved {title} once in this scene.",
                "A persistent Condition can be resolved again in the next.",
                Action::new(Next::new(Step::Scene)).draft()
            );
        }
    }

    /// Resolves the Condition at `place`. Only a mage earns its Beat.
    fn resolve_condition(&mut self, place: usize, resolution: &mut Resolution) {
        let parts = self.parts_mut();
        let name = parts.name;
        let condition = parts.conditions[place].clone();
        if condition.persistent {
            parts.conditions[place].resolved = true;
            note!(resolution, "condition-resolved", "{name} resolves {}, which persists.", condition.title());
        } else {
            parts.conditions.remove(place);
            note!(resolution, "condition-ended", "{name} resolves {}.", condition.title());
        }
        let Some(mage) = self.as_mage_mut() else { return };
        let rules = resolution.rules.of::<Settings>();
        if condition.paradox().is_some() {
            mage.earn(rules.paradox.condition_beats, BeatKind::Arcane, resolution);
        } else if !condition.tilt {
            mage.earn(rules.experience.condition_beats, BeatKind::Ordinary, resolution);
        }
    }

    /// Offers her Conditions, on the form of any action that picks one as [`Resolve`] does.
    fn offer_held(&self, form: &mut FormBuilder) {
        let conditions = self.parts().conditions;
        let by_id = conditions.iter().map(|held| FieldOption::new(held.id, held.label()));
        form.offer(field!(Resolve.id), FieldOptions::of(by_id));
        let by_name = conditions.iter().map(|held| FieldOption::new(&held.name, held.title()));
        form.offer(field!(Resolve.condition), FieldOptions::of(by_name));
        if form.given(field!(Resolve.condition)).flatten().is_none() {
            form.hide(field!(Resolve.condition));
        }
    }

    /// The same, for an action that cannot do without one.
    fn ask_for_condition(&self, form: &mut FormBuilder) {
        self.offer_held(form);
        if form.given(field!(Resolve.condition)).flatten().is_none() {
            form.require(field!(Resolve.id));
        }
    }
}

impl<T: Person + ?Sized> Resolving for T {}

impl Mage {
    pub(crate) fn find_condition(&self, pick: Pick, rule: Rule, check: &mut Check) -> Result<usize, Halt> {
        self.picked_condition(pick, rule, check)
    }

    pub(crate) fn offer_conditions(&self, form: &mut FormBuilder) {
        self.offer_held(form);
    }
}

pub(super) fn plan_condition<'a>(
    place: usize,
    person: &dyn Person,
    mut condition: Condition,
    rules: &Settings,
) -> Plan<'a> {
    if let Some(mage) = person.as_mage() {
        condition.complete(mage.effective_wisdom(rules), rules);
    }
    plan_for(place, move |person, resolution| person.take_condition(condition.clone(), resolution))
}

pub(super) fn plan_resolve<'a>(place: usize, person: &dyn Person, pick: Pick, check: &mut Check) -> Planned<'a> {
    let held = person.picked_condition(pick, rule::CONDITION_RESOLVE, check)?;
    person.check_resolvable(held, check);
    let plan = plan_for(place, move |person, resolution| person.resolve_condition(held, resolution));
    Ok(plan.secret_if(person.parts().conditions[held].secret))
}

/// Offers the rulebook's Conditions and Tilts, on the form of any action that gives one as [`AddCondition`] does.
pub(super) fn offer_known_conditions(form: &mut FormBuilder) {
    let mut options = Vec::new();
    for (is_tilt, group) in [(false, "Conditions"), (true, "Tilts")] {
        for (name, effect) in &form.canon().rules.of::<Settings>().conditions {
            if effect.tilt == is_tilt {
                options.push(FieldOption::named(titled(name)).under(group).about(effect.summary()));
            }
        }
    }
    form.offer(field!(AddCondition.condition), FieldOptions::of(options).or_any());
}

/// Take a Condition or a Tilt
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct AddCondition {
    /// The mage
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

impl SheetAction for AddCondition {
    type Actor = Mage;

    fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let condition =
            Condition { tilt: self.tilt, persistent: self.persistent, ..Condition::named(self.condition.clone()) };
        Ok(plan_condition(mage.place, mage.sheet, condition, check.rules.of()))
    }

    fn candidates(mage: Found<Mage>, _: &Canon) -> Vec<Self> {
        vec![Self { name: mage.name.clone(), condition: Name::ours("Shaken"), tilt: false, persistent: false }]
    }

    fn options(_: Found<Mage>, form: &mut FormBuilder) {
        offer_known_conditions(form);
    }
}

/// Resolve a Condition for a Beat, or end a Tilt
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Resolve {
    /// The mage
    pub name: Name,
    /// The Condition or Tilt; the oldest of that name
    #[arg(required_unless_present = "id")]
    pub condition: Option<Name>,
    /// Or the id of the Condition or Tilt, as her sheet shows it
    #[arg(long, value_name = "N")]
    #[schemars(title = "Condition or Tilt")]
    pub id: Option<ThingId>,
}

impl Resolve {
    pub(crate) fn of(mage: &Mage, condition: &Condition) -> Self {
        Self { name: mage.name.clone(), condition: None, id: Some(condition.id) }
    }
}

impl SheetAction for Resolve {
    type Actor = Mage;

    fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        plan_resolve(mage.place, mage.sheet, Pick::new(self.condition.as_ref(), self.id)?, check)
    }

    fn candidates(mage: Found<Mage>, _: &Canon) -> Vec<Self> {
        mage.conditions.iter().map(|held| Self::of(&mage, held)).collect()
    }

    fn options(mage: Found<Mage>, form: &mut FormBuilder) {
        mage.ask_for_condition(form);
    }
}
