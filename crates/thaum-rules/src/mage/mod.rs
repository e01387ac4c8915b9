//! Mage: The Awakening, 2nd edition: Wisdom, Gnosis, Mana and spellcasting.

mod active;
mod card;
pub mod casting;
mod catalogue;
mod choices;
mod conditions;
mod derived;
mod experience;
mod forgetting;
mod hallow;
mod health;
mod hubris;
mod intake;
mod mana;
mod oblation;
mod obsession;
mod pattern;
mod picks;
mod purchase;
mod sacrifice;
mod scour;
mod settings;
mod sheet;
mod spell;
mod tass;
mod time;
mod traits;
mod willpower;
mod wisdom;

pub use active::{ActiveSpell, Duration};
pub use casting::{Cast, CastPlan, Casting};
pub(crate) use catalogue::shelves;
pub use derived::Derived;
pub(crate) use forgetting::is_award;
pub use hallow::Hallow;
pub use hubris::{Act, Tier};
pub use settings::Settings;
pub use sheet::Mage;
pub use spell::{Primary, Spell, SpellOption};
pub(crate) use traits::table_of;
pub use traits::{Arcanum, Attribute, Order, Path, Skill};

use crate::{Check, Halt, Name, Plan, State, action::actions, plan::Found};

actions! {
    /// An action of Mage: The Awakening.
    MageAction for Mage {
        Cast(Box<Cast>) = "mage cast vesper \"arc lash\" --instant --yantra mudra --odds",
        Save(Box<casting::Save>) = "mage save vesper quick \"arc lash\" --instant --yantra mudra",
        Forget(casting::Forget) = "mage forget vesper quick",
        Choose(choices::Choose) = "mage choose vesper rampant",
        Dismiss(active::Dismiss) = "mage dismiss vesper \"arc lash\"",
        Relinquish(active::Relinquish) = "mage relinquish vesper \"arc lash\" --safe",
        Hubris(hubris::Hubris) = "mage hubris vesper --act curse --vice",
        Inure(wisdom::Inure) = "mage inure vesper \"arc lash\"",
        Afflict(wisdom::Afflict) = "mage afflict vesper 2 --for 1d",
        Spend(mana::Spend) = "mage spend vesper 2",
        Gather(mana::Gather) = "mage gather vesper 3",
        Interrupt(mana::Interrupt) = "mage interrupt vesper",
        Restore(pattern::Restore) = "mage restore vesper lethal",
        Armor(pattern::Armor) = "mage armor vesper forces",
        Sight(pattern::Sight) = "mage sight vesper prime mind",
        Attainment(pattern::UseAttainment) = "mage attainment vesper --spell-cost 2",
        Oblation(oblation::Oblation) = "mage oblation vesper --hallow \"old cistern\"",
        Channel(oblation::Channel) = "mage channel vesper 2 --hallow \"old cistern\"",
        Harvest(tass::Harvest) = "mage harvest vesper --hallow \"old cistern\"",
        Absorb(tass::Absorb) = "mage absorb vesper 2",
        Scour(scour::Scour) = "mage scour vesper stamina",
        Sacrifice(sacrifice::Sacrifice) = "mage sacrifice vesper animal",
        Revelation(mana::Revelation) = "mage revelation vesper 2",
        Resist(willpower::Resist) = "mage resist vesper composure --willpower",
        Willpower(willpower::Willpower) = "mage willpower vesper 1",
        Hurt(health::Hurt) = "mage hurt vesper 2 bashing",
        Heal(health::Heal) = "mage heal vesper 1 lethal",
        Condition(conditions::AddCondition) = "mage condition vesper Shaken",
        Resolve(conditions::Resolve) = "mage resolve vesper shaken",
        Obsession(obsession::Obsession) = "mage obsession vesper add \"Becoming wiser\"",
        Beat(experience::Beat) = "mage beat vesper 2 --arcane",
        Buy(purchase::Buy) = "mage buy vesper arcanum prime",
    }
}

impl MageAction {
    pub(crate) fn plan<'a>(&'a self, state: &State, check: &mut Check<'a>) -> Result<Plan<'a>, Halt> {
        let mage: Found<Mage> = state.find(self.name())?;
        if matches!(self, Self::Hurt(_) | Self::Heal(_)) {
            mage.check_alive(check)
        } else {
            mage.check_able(check)
        }
        self.plan_for(mage, check)
    }

    pub(crate) fn hallow(&self) -> Option<&Name> {
        match self {
            Self::Oblation(oblation) => oblation.hallow.as_ref(),
            Self::Channel(oblation::Channel { hallow, .. }) | Self::Harvest(tass::Harvest { hallow, .. }) => {
                Some(hallow)
            }
            _ => None,
        }
    }

    pub(crate) fn is_the_gms(&self) -> bool {
        matches!(self, Self::Beat(_) | Self::Revelation(_) | Self::Afflict(_) | Self::Heal(_))
    }
}

impl Mage {
    /// Refuses an action of the dead or the Mad.
    fn check_able(&self, check: &mut Check) {
        self.check_alive(check);
        if self.wisdom == 0 {
            let name = &self.name;
            refuse!(check, WisdomMad, "{name} is Mad, and her magic rules her.", "She is in the Storyteller's hands.");
        }
    }
}
