//! Pattern Restoration.

use thaum_core::{action::Pick, prelude::*, sentence, time::TURN};

use crate::{Arcanum, Damage, Mage, Resolve, Settings, darkness::health::Health, rule};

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
    /// Or the id of the Condition or Tilt, as her sheet shows it
    #[arg(long, value_name = "N")]
    #[schemars(title = "Condition or Tilt")]
    pub id: Option<ThingId>,
}

impl SheetAction for Restore {
    type Actor = Mage;

    fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let payment = mage.price(mage.cost_to_restore(self.wound, check.rules.of()), check);
        mage.check_action(check);
        let mend = match (self.wound, Pick::new(self.condition.as_ref(), self.id).ok()) {
            (Some(damage), None) => Mend::wound(&mage, damage, check)?,
            (None, Some(pick)) => Mend::condition(&mage, pick, check)?,
            _ => {
                return Err(BadInput::new("Say what to restore: a bashing wound, a lethal one, or a Condition.")
                    .in_terminal("Give bashing or lethal, or else --condition and its name.")
                    .into());
            }
        };
        let is_secret = matches!(mend, Mend::Condition(place) if mage.conditions[place].secret);
        let plan = mage.surely(move |mage, resolution| {
            match mend {
                Mend::Wound(damage) => {
                    mage.heal_one(damage);
                    note!(resolution, "healed", "{} restores the Pattern, and heals 1 {damage} wound.", mage.name);
                }
                Mend::Condition(place) => {
                    let condition = mage.conditions.remove(place);
                    note!(
                        resolution,
                        "condition-ended",
                        "{} restores the Pattern, and is rid of {}.",
                        mage.name,
                        condition.title()
                    );
                }
            }
            mage.this_turn.acted |= resolution.in_turns;
            mage.pay(payment, resolution);
        });
        Ok(plan.taking(TURN).secret_if(is_secret))
    }

    fn candidates(mage: Found<Mage>, _: &Canon) -> Vec<Self> {
        let nothing = Self { name: mage.name.clone(), wound: None, condition: None, id: None };
        let mut all = Vec::new();
        for &damage in Damage::ALL.iter().filter(|&&damage| mage.wounds.has(damage)) {
            all.push(Self { wound: Some(damage), ..nothing.clone() });
        }
        for condition in &mage.conditions {
            all.push(Self { id: Some(condition.id), ..nothing.clone() });
        }
        all
    }

    fn options(mage: Found<Mage>, form: &mut FormBuilder) {
        let rules = form.canon().rules.of::<Settings>();
        let wounds = Damage::ALL.iter().map(|&damage| {
            FieldOption::new(damage.id(), sentence(damage.id()))
                .costing(Count(mage.cost_to_restore(Some(damage), rules), "Mana"))
        });
        form.offer(field!(Restore.wound), FieldOptions::of(wounds));
        mage.offer_conditions(form);
    }
}

impl Mage {
    /// The Mana that it takes to heal a `wound`, or with none to end a Condition.
    fn cost_to_restore(&self, wound: Option<Damage>, rules: &Settings) -> u32 {
        let rules = &rules.mana.restore;
        match wound.filter(|_| self.arcana.of(Arcanum::Life) >= rules.life_dots) {
            Some(Damage::Bashing) => rules.life_bashing,
            Some(Damage::Lethal) => rules.life_lethal,
            _ => rules.cost,
        }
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
        if !mage.wounds.has(damage) {
            impossible!(
                check,
                rule::MANA_RESTORE,
                "{name} has no {damage} wound.",
                "Look at her sheet for what she has."
            );
        }
        if mage.wounds.of(damage.ordinary()) == 0 {
            refuse!(check, rule::MANA_RESTORE, "{name}'s {damage} wounds are resistant.", "Only time heals them.");
        } else if damage == Damage::Aggravated {
            refuse!(
                check,
                rule::MANA_RESTORE,
                "Restoration does not heal aggravated wounds.",
                "Time or other healing does."
            );
        }
        Ok(Self::Wound(damage))
    }

    fn condition(mage: &Mage, pick: Pick, check: &mut Check) -> Result<Self, Halt> {
        let place = mage.find_condition(pick, rule::MANA_RESTORE, check)?;
        let condition = &mage.conditions[place];
        let title = condition.title();
        if condition.persistent || condition.paradox().is_some() {
            let kind = if condition.persistent { "persistent" } else { "a Paradox Condition" };
            refuse!(
                check,
                rule::MANA_RESTORE,
                "{title} is {kind}, which Restoration does not end.",
                "Play it out, and resolve it.",
                Action::new(Resolve::of(mage, condition)).draft()
            );
        }
        Ok(Self::Condition(place))
    }
}
