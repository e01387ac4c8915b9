//! Letting go of a spell: dismissing it, or relinquishing it.

use thaum_core::{action::Pick, prelude::*};

use crate::{ActiveSpell, Buy, Duration, Mage, Purchase, Settings, rule};

/// Which of her active spells an action can let go of.
type Eligible = fn(&ActiveSpell) -> bool;

/// She can dismiss an Attainment too.
fn is_dismissable(spell: &ActiveSpell) -> bool {
    !spell.relinquished
}

impl Mage {
    fn eligible(&self, is_eligible: Eligible) -> impl Iterator<Item = &ActiveSpell> {
        self.active.iter().filter(move |spell| is_eligible(spell))
    }

    /// The place of the spell that is picked.
    fn find_active(&self, pick: Pick, is_eligible: Eligible, check: &mut Check) -> Result<usize, Halt> {
        let is_picked = |held: &ActiveSpell| is_eligible(held) && pick.is(&held.spell, held.id);
        let Some(place) = self.active.iter().position(is_picked) else {
            let name = &self.name;
            if self.active.iter().any(|held| held.attainment && pick.is(&held.spell, held.id)) {
                impossible!(
                    check,
                    rule::CAST_RELINQUISH,
                    "An Attainment cannot be relinquished.",
                    "{name} can dismiss it."
                );
            }
            let held = listed(self.eligible(is_eligible).map(|spell| format!("{} (id {})", spell.title(), spell.id)));
            impossible!(check, rule::CAST_RELINQUISH, "{name} holds no spell {pick}.", "She holds: {held}.");
        };
        Ok(place)
    }

    /// Offers her spells on the form of either action.
    fn offer_active(&self, is_eligible: Eligible, form: &mut FormBuilder) {
        let by_id = self
            .eligible(is_eligible)
            .map(|held| FieldOption::new(held.id, held.title()).about(held.duration.remaining(held.left)));
        form.offer(field!(Dismiss.id), FieldOptions::of(by_id));
        form.offer(field!(Dismiss.spell), FieldOptions::named(self.eligible(is_eligible).map(|held| &held.spell)));
        if form.given(field!(Dismiss.spell)).flatten().is_none() {
            form.hide(field!(Dismiss.spell));
            form.require(field!(Dismiss.id));
        }
    }
}

/// End a spell that she still holds
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Dismiss {
    /// The mage
    pub name: Name,
    /// The active spell; the oldest of that name
    #[arg(value_name = "ACTIVE", required_unless_present = "id")]
    pub spell: Option<Name>,
    /// Or the id of the active spell, as her sheet shows it
    #[arg(long, value_name = "N")]
    #[schemars(title = "Active spell")]
    pub id: Option<ThingId>,
}

impl Dismiss {
    pub(crate) fn of(mage: &Mage, spell: &ActiveSpell) -> Self {
        Self { name: mage.name.clone(), spell: None, id: Some(spell.id) }
    }
}

impl SheetAction for Dismiss {
    type Actor = Mage;

    fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let place = mage.find_active(Pick::new(self.spell.as_ref(), self.id)?, is_dismissable, check)?;
        let is_secret = mage.active[place].secret;
        let plan = mage.surely(move |mage, resolution| {
            let spell = mage.end_early(place);
            note!(resolution, "spell-ended", "{} dismisses {}.", mage.name, spell.title());
        });
        Ok(plan.secret_if(is_secret))
    }

    fn candidates(mage: Found<Mage>, _: &Canon) -> Vec<Self> {
        mage.eligible(is_dismissable).map(|held| Self::of(&mage, held)).collect()
    }

    fn options(mage: Found<Mage>, form: &mut FormBuilder) {
        mage.offer_active(is_dismissable, form);
    }
}

/// Let a spell run on by itself, which frees her control
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Relinquish {
    /// The mage
    pub name: Name,
    /// The active spell; the oldest of that name
    #[arg(value_name = "ACTIVE", required_unless_present = "id")]
    pub spell: Option<Name>,
    /// Or the id of the active spell, as her sheet shows it
    #[arg(long, value_name = "N")]
    #[schemars(title = "Active spell")]
    pub id: Option<ThingId>,
    /// Give up a Willpower dot, so that it never drifts
    #[arg(long)]
    #[serde(default)]
    pub safe: bool,
}

impl Relinquish {
    pub(crate) fn of(mage: &Mage, spell: &ActiveSpell) -> Self {
        Self { name: mage.name.clone(), spell: None, id: Some(spell.id), safe: false }
    }
}

impl SheetAction for Relinquish {
    type Actor = Mage;

    fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let name = &mage.name;
        let cost = check.rules.of::<Settings>().casting.relinquish_willpower;
        if !self.safe {
            mage.check_willpower(cost, check);
        } else if mage.willpower_max(check.rules.of()) == 0 {
            refuse!(
                check,
                rule::WILLPOWER_SPEND,
                "{name} has no Willpower dot left to give.",
                "Buy one back first.",
                Buy::draft(name, Purchase::Willpower)
            );
        }
        let place = mage.find_active(Pick::new(self.spell.as_ref(), self.id)?, ActiveSpell::is_held, check)?;
        if !self.safe && mage.active[place].duration == Duration::INDEFINITE {
            refuse!(
                check,
                rule::CAST_RELINQUISH,
                "An Indefinite spell can only be relinquished safely.",
                "That costs a Willpower dot.",
                NextStep::set(field!(Relinquish.safe), true)
            );
        }
        let is_secret = mage.active[place].secret;
        let plan = mage.surely(move |mage, resolution| {
            let spell = &mut mage.active[place];
            spell.relinquished = true;
            spell.safe = self.safe;
            spell.relinquished_in_secret = resolution.is_secret() && !spell.secret;
            let spell = spell.clone();
            if let Some(triumph) = mage.triumph_of(&spell) {
                triumph.spell = spell.clone();
            }
            if self.safe {
                mage.lost_willpower = (mage.lost_willpower + 1).min(mage.willpower_dots(resolution.rules.of()));
                mage.willpower = mage.willpower.min(mage.willpower_max(resolution.rules.of()));
                note!(
                    resolution,
                    "relinquished",
                    "{} relinquishes {} safely, for a Willpower dot.",
                    mage.name,
                    spell.title()
                );
            } else {
                note!(resolution, "relinquished", "{} relinquishes {}, which may drift.", mage.name, spell.title());
                mage.spend_willpower(cost, resolution);
            }
        });
        Ok(plan.secret_if(is_secret))
    }

    fn candidates(mage: Found<Mage>, _: &Canon) -> Vec<Self> {
        let mut all = Vec::new();
        for held in mage.held_spells() {
            all.push(Self::of(&mage, held));
            all.push(Self { safe: true, ..Self::of(&mage, held) });
        }
        all
    }

    fn options(mage: Found<Mage>, form: &mut FormBuilder) {
        mage.offer_active(ActiveSpell::is_held, form);
    }
}
