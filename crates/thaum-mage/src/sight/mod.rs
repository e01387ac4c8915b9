//! Mage Sight.

use thaum_core::prelude::*;

use crate::{Arcanum, Mage, Settings, rule, settings::DotsAndCost};

/// Open Mage Sight for the scene
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Sight {
    /// The mage
    pub name: Name,
    /// The Arcana to see with
    #[arg(required = true, value_name = "ARCANUM")]
    pub arcana: Vec<Arcanum>,
}

pub(crate) const ACTIONS: &[thaum_core::ActionType] = &[];

pub(crate) const KINDS: &[thaum_core::SheetKind] = &[];

/// The `mage.sight` settings.
#[derive(Clone, Debug, serde::Deserialize)]
pub(crate) struct Numbers {
    pub penalty: u32,
}

impl SheetAction for Sight {
    type Actor = Mage;

    fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let rules = check.rules.of::<Settings>();
        let DotsAndCost { dots, cost } = rules.mana.sight;
        let name = &mage.name;
        let mut sight = mage.sight.clone();
        let mut total = 0;
        for &arcanum in &self.arcana {
            if mage.arcana.of(arcanum) < dots {
                refuse!(
                    check,
                    rule::MANA_SIGHT,
                    "{name} needs {arcanum} {dots} to see with it.",
                    "Leave {arcanum} out."
                );
            }
            if !sight.contains(&arcanum) {
                sight.push(arcanum);
                total += if mage.is_ruling(arcanum, rules) { 0 } else { cost };
            }
        }
        let payment = mage.price(total, check);
        Ok(mage.surely(move |mage, resolution| {
            mage.sight.clone_from(&sight);
            // What she already sees with may have been opened in secret.
            let opened = sight.iter().filter(|arcanum| self.arcana.contains(arcanum));
            note!(resolution, "sight", "{} opens Mage Sight: {}.", mage.name, listed(opened));
            mage.pay(payment, resolution);
        }))
    }

    fn candidates(mage: Found<Mage>, _: &Canon) -> Vec<Self> {
        mage.known_arcana().into_iter().map(|arcanum| Self { name: mage.name.clone(), arcana: vec![arcanum] }).collect()
    }

    fn options(mage: Found<Mage>, form: &mut FormBuilder) {
        let rules = form.canon().rules.of::<Settings>();
        let arcana = mage.known_arcana().into_iter().map(|arcanum| {
            let option = FieldOption::keyword(arcanum);
            let is_free = mage.is_ruling(arcanum, rules) || mage.sight.contains(&arcanum);
            if is_free { option } else { option.costing(Count(rules.mana.sight.cost, "Mana")) }
        });
        form.offer(field!(Sight.arcana), FieldOptions::of(arcana));
    }
}
