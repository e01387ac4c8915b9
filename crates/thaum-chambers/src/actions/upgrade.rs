//! `chambers upgrade`: spending an upgrade.

use std::sync::Arc;

use thaum_core::prelude::*;

use crate::{Chambers, Power, Settings, actions::Grant, game::upgrades::Shape, library::effect::find_effect, rule};

/// Spend an upgrade on new powers
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Upgrade {
    /// The character
    pub name: Name,
    /// One Chi power, one of a new sphere, or two of known spheres
    #[arg(required = true, value_name = "NEW_POWER")]
    pub powers: Vec<Name>,
}

impl Upgrade {
    /// An upgrade that is spent on one power.
    pub fn buying(buyer: &Name, power: &Name) -> Self {
        Self { name: buyer.clone(), powers: vec![power.clone()] }
    }
}

impl SheetAction for Upgrade {
    type Actor = Chambers;

    fn plan<'a>(&'a self, sheet: Found<Chambers>, check: &mut Check<'a>) -> Planned<'a> {
        let name = &sheet.name;
        let rules = check.rules.of::<Settings>();
        let mut wanted = Vec::new();
        for power in &self.powers {
            wanted.push(find_effect(check.library.of(), power)?);
        }
        if sheet.upgrades == 0 {
            refuse!(
                check,
                rule::CHAMBERS_GRANT,
                "{name} has no upgrade to spend.",
                "The GM grants them.",
                Draft::by::<Grant>(name)
            );
        }
        for (place, effect) in wanted.iter().enumerate() {
            let power = effect.name;
            let bundle = &effect.bundle.name;
            if power != bundle {
                impossible!(check, rule::CHAMBERS_UPGRADE, "{power} is not bought alone.", "It comes with {bundle}.");
            }
            if sheet.powers.contains(power) || self.powers[..place].contains(power) {
                impossible!(check, rule::CHAMBERS_UPGRADE, "{name} would have {power} twice.", "Pick another.");
            }
        }
        let spheres = sheet.spheres(check.library);
        let fits = |shape: &Shape| {
            wanted.len() == shape.size(rules) && wanted.iter().all(|it| Shape::of(it.bundle, &spheres) == *shape)
        };
        if !Shape::ALL.iter().any(fits) {
            let shapes = Shape::ALL.map(|shape| shape.words(rules)).join(", or ");
            refuse!(check, rule::CHAMBERS_UPGRADE, "An upgrade buys exactly {shapes}.", "Pick one of those.");
        }
        Ok(sheet.surely(move |sheet, resolution| {
            sheet.upgrades = sheet.upgrades.saturating_sub(1);
            Arc::make_mut(&mut sheet.powers).extend(wanted.iter().map(|effect| effect.name.clone()));
            let gained = wanted.iter().flat_map(|effect| effect.bundle.effects()).map(|effect| effect.name);
            note!(resolution, "upgraded", "{} gains {}.", sheet.name, listed(gained));
        }))
    }

    fn candidates(sheet: Found<Chambers>, canon: &Canon) -> Vec<Self> {
        let rules = canon.rules.of();
        let mut upgrades = Vec::new();
        for (shape, powers) in sheet.upgrade_choices(&canon.library, rules) {
            let powers = powers.into_iter().take(shape.size(rules)).cloned().collect();
            upgrades.push(Self { name: sheet.name.clone(), powers });
        }
        upgrades
    }

    fn options(sheet: Found<Chambers>, form: &mut FormBuilder) {
        let Canon { rules, library } = form.canon();
        let mut options = Vec::new();
        for (shape, names) in sheet.upgrade_choices(library, rules.of()) {
            for power in library.of::<Power>().iter().filter(|power| names.contains(&&power.name)) {
                options.push(power.effect().option().under(shape.words(rules.of())));
            }
        }
        form.offer(field!(Upgrade.powers), FieldOptions::of(options));
    }
}
