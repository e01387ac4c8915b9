//! Taking a Condition, and resolving it.

use thaum_core::{action::Pick, prelude::*};

use crate::{Condition, Mage, Settings, growth::experience::BeatKind, rule};

impl Mage {
    /// The place of the Condition that is picked. If she has none such, that is refused under `rule`.
    pub(crate) fn find_condition(&self, pick: Pick, rule: Rule, check: &mut Check) -> Result<usize, Halt> {
        let Some(place) = self.conditions.iter().position(|held| pick.is(&held.name, held.id)) else {
            let name = &self.name;
            let held = listed(self.conditions.iter().map(Condition::title));
            impossible!(check, rule, "{name} has no Condition {pick}.", "She has: {held}.");
        };
        Ok(place)
    }

    /// Offers her Conditions, on the form of any action that picks one as [`Resolve`] does.
    pub(crate) fn offer_conditions(&self, form: &mut FormBuilder) {
        let by_id = self.conditions.iter().map(|held| FieldOption::new(held.id, held.label()));
        form.offer(field!(Resolve.id), FieldOptions::of(by_id));
        let by_name = self.conditions.iter().map(|held| FieldOption::new(&held.name, held.title()));
        form.offer(field!(Resolve.condition), FieldOptions::of(by_name));
        if form.given(field!(Resolve.condition)).flatten().is_none() {
            form.hide(field!(Resolve.condition));
        }
    }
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
        let mut condition =
            Condition { tilt: self.tilt, persistent: self.persistent, ..Condition::named(self.condition.clone()) };
        condition.complete(mage.effective_wisdom(check.rules.of()), check.rules.of());
        Ok(mage.surely(move |mage, resolution| mage.suffer(condition.clone(), resolution)))
    }

    fn candidates(mage: Found<Mage>, _: &Canon) -> Vec<Self> {
        vec![Self { name: mage.name.clone(), condition: Name::ours("Shaken"), tilt: false, persistent: false }]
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
        let pick = Pick::new(self.condition.as_ref(), self.id)?;
        let place = mage.find_condition(pick, rule::CONDITION_RESOLVE, check)?;
        let is_secret = mage.conditions[place].secret;
        let plan = mage.surely(move |mage, resolution| {
            let condition = mage.conditions[place].clone();
            if condition.persistent {
                note!(
                    resolution,
                    "condition-resolved",
                    "{} resolves {}, which persists.",
                    mage.name,
                    condition.title()
                );
            } else {
                mage.conditions.remove(place);
                note!(resolution, "condition-ended", "{} resolves {}.", mage.name, condition.title());
            }
            let rules = resolution.rules.of::<Settings>();
            if condition.paradox().is_some() {
                mage.earn(rules.paradox.condition_beats, BeatKind::Arcane, resolution);
            } else if !condition.tilt {
                mage.earn(rules.experience.condition_beats, BeatKind::Ordinary, resolution);
            }
        });
        Ok(plan.secret_if(is_secret))
    }

    fn candidates(mage: Found<Mage>, _: &Canon) -> Vec<Self> {
        mage.conditions.iter().map(|held| Self::of(&mage, held)).collect()
    }

    fn options(mage: Found<Mage>, form: &mut FormBuilder) {
        mage.offer_conditions(form);
        if form.given(field!(Resolve.condition)).flatten().is_none() {
            form.require(field!(Resolve.id));
        }
    }
}
