//! Every value that a casting can take, each with its price. It reads no sheet but the caster's.

mod factors;
mod fitting;
mod prices;
mod yantras;

use std::borrow::Cow;

use thaum_core::prelude::*;

pub use self::prices::Priced;
use self::prices::Pricer;
use crate::{
    Attainment, Cast, CastPlan, Mage, Method, Settings, Spell, Use,
    casting::{landing::Landing, parts::spells_of, stated::Stated},
};

/// What she can choose for one casting, as it stands.
#[derive(Clone, Debug)]
pub struct CastMenu {
    /// The first spell.
    pub spell: Spell,
    pub method: Method,
    /// As if its subjects had no sheets, and whether or not the rules allow it.
    pub plan: CastPlan,
    pub potency: Vec<Priced>,
    pub duration: Vec<Priced>,
    /// By the number of subjects.
    pub scale: Vec<Priced>,
    pub range: Vec<Priced>,
    /// A ritual, and then an instant casting.
    pub pace: Vec<Priced>,
    /// Empty for an instant casting.
    pub intervals: Vec<Priced>,
    pub area: Vec<Priced>,
    pub size: Vec<Priced>,
    /// Her own, those that any mage has with her, and any others that are chosen.
    pub yantras: Vec<Priced>,
    pub other_yantras: Vec<Priced>,
    pub most_yantras: u32,
    /// The spells' own.
    pub options: Vec<Priced>,
    /// Those that she has, or has chosen.
    pub attainments: Vec<Priced>,
    pub willpower: Priced,
    pub advanced_potency: Priced,
    pub advanced_scale: Priced,
    pub swap_primary: Priced,
    /// Before any Mana is spent against it. `None` if no roll is due.
    pub paradox_dice: Option<u32>,
}

impl CastMenu {
    pub fn new(mage: &Mage, cast: &Cast, canon: &Canon, in_turns: bool) -> Result<Self, BadInput> {
        let (name, mut casting) = cast.in_full(mage)?;
        let named = casting.on.len() as u32;
        casting.to_mut().subjects.get_or_insert(named.max(1));
        let spells = spells_of(&name, &casting, &canon.library)?;
        let parts: Vec<&Spell> = spells.iter().map(Cow::as_ref).collect();
        let landing = Landing::nowhere(0, &parts);
        let stated = Stated { spell: name, casting, spells, landing };
        let pricer = Pricer { mage, stated: &stated, canon, in_turns };

        let casting = &stated.casting;
        let plan = pricer.trial(|_| {})?.plan;
        let switch = |title, is_on| Priced::new(true, title, is_on);
        let (yantras, other_yantras) = pricer.yantras(&plan);
        Ok(Self {
            spell: Spell::clone(&stated.spells[0]),
            method: plan.method,
            plan: pricer.trial(|it| it.mitigate = casting.mitigate)?.plan,
            potency: pricer.potencies(&plan)?,
            duration: pricer.durations(&plan)?,
            scale: pricer.scales(),
            range: pricer.ranges(),
            pace: pricer.paces(),
            intervals: pricer.intervals(),
            area: pricer.areas(),
            size: pricer.sizes(),
            yantras,
            other_yantras,
            most_yantras: mage.charted(&canon.rules.of::<Settings>().gnosis.yantras),
            options: pricer.options(),
            attainments: pricer.attainments(),
            willpower: pricer.extra(switch("Spend Willpower", casting.willpower), |it, on| it.willpower = on),
            advanced_potency: pricer
                .extra(switch("Hard to dispel", casting.advanced_potency), |it, on| it.advanced_potency = on),
            advanced_scale: pricer
                .extra(switch("Advanced Scale", casting.advanced_scale), |it, on| it.advanced_scale = on),
            swap_primary: pricer
                .extra(switch("Swap the primary factor", casting.swap_primary), |it, on| it.swap_primary = on),
            paradox_dice: plan.paradox_dice,
        })
    }
}

impl Pricer<'_> {
    fn options(&self) -> Vec<Priced> {
        let mut all = Vec::new();
        for option in self.stated.spells.iter().flat_map(|spell| &spell.options) {
            let name = &option.name;
            all.push(self.extra(Priced::new(name, name, self.stated.casting.options.contains(name)), |casting, on| {
                casting.options.retain(|other| other != name);
                casting.options.extend(on.then(|| name.clone()));
            }));
        }
        all
    }

    fn attainments(&self) -> Vec<Priced> {
        let rules = &self.canon.rules.of::<Settings>().casting;
        let mut all = Vec::new();
        for &attainment in Attainment::ALL {
            let needs = rules.attainments.price_of(attainment);
            let chosen = self.stated.casting.uses.iter().rfind(|used| used.attainment == attainment);
            if chosen.is_none() && self.mage.arcana.of(needs.arcanum) < needs.dots {
                continue;
            }
            for used in Use::all_of(attainment, rules) {
                let is_chosen = chosen.is_some_and(|chosen| chosen.steps.unwrap_or(1) == used.steps.unwrap_or(1));
                all.push(self.extra(Priced::new(used, used.title(), is_chosen), |casting, on| {
                    casting.uses.retain(|other| other.attainment != attainment);
                    casting.uses.extend(on.then_some(used));
                }));
            }
        }
        all
    }
}
