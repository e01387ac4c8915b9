//! Opening and closing Mage Sight.

use thaum_core::prelude::*;

use crate::{Arcanum, Mage, Settings, rule};

/// Open Mage Sight for the scene, or close it
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Sight {
    /// The mage
    pub name: Name,
    /// The Arcana to see with
    #[arg(value_name = "ARCANUM")]
    #[serde(default)]
    pub arcana: Vec<Arcanum>,
    /// Close all that is open
    #[arg(long)]
    #[serde(default)]
    pub off: bool,
}

impl Sight {
    fn plan_opening<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Plan<'a> {
        let rules = check.rules.of::<Settings>();
        let dots = rules.mana.sight.dots;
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
                total += mage.sight_cost(arcanum, rules);
            }
        }
        let payment = mage.price(total, check);
        mage.surely(move |mage, resolution| {
            mage.sight.clone_from(&sight);
            mage.this_scene.closed_sight.retain(|arcanum| !sight.contains(arcanum));
            // What she already sees with may have been opened in secret.
            let opened = sight.iter().filter(|arcanum| self.arcana.contains(arcanum));
            note!(resolution, "sight", "{} opens Mage Sight: {}.", mage.name, listed(opened));
            mage.pay(payment, resolution);
        })
    }
}

impl SheetAction for Sight {
    type Actor = Mage;

    fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        if self.off != self.arcana.is_empty() {
            let message = "Name each Arcanum to see with, or else only close the Sight.";
            return Err(BadInput::new(message).in_terminal("--off alone closes it.").into());
        }
        if !self.off {
            return Ok(self.plan_opening(mage, check));
        }
        Ok(mage.surely(|mage, resolution| {
            mage.this_scene.closed_sight.append(&mut mage.sight);
            note!(resolution, "sight-closed", "{}'s Mage Sight is closed.", mage.name);
        }))
    }

    fn candidates(mage: Found<Mage>, _: &Canon) -> Vec<Self> {
        let mut candidates = Vec::new();
        for arcanum in mage.known_arcana() {
            candidates.push(Self { name: mage.name.clone(), arcana: vec![arcanum], off: false });
        }
        if !mage.sight.is_empty() {
            candidates.push(Self { name: mage.name.clone(), arcana: Vec::new(), off: true });
        }
        candidates
    }

    fn options(mage: Found<Mage>, form: &mut FormBuilder) {
        let rules = form.canon().rules.of::<Settings>();
        let arcana = mage.known_arcana().into_iter().map(|arcanum| match mage.sight_cost(arcanum, rules) {
            0 => FieldOption::keyword(arcanum),
            cost => FieldOption::keyword(arcanum).costing(Count(cost, "Mana")),
        });
        form.offer(field!(Sight.arcana), FieldOptions::of(arcana));
        if mage.sight.is_empty() {
            form.hide_if_empty(field!(Sight.off));
        }
        if form.given(field!(Sight.off)) == Some(true) {
            form.hide_if_empty(field!(Sight.arcana));
        } else {
            form.require(field!(Sight.arcana));
        }
    }
}

impl Mage {
    fn sight_cost(&self, arcanum: Arcanum, rules: &Settings) -> u32 {
        let is_paid = self.sight.contains(&arcanum) || self.this_scene.closed_sight.contains(&arcanum);
        if is_paid || self.is_ruling(arcanum, rules) { 0 } else { rules.mana.sight.cost }
    }

    /// Refuses under `rule` unless her Sight is open: that of `arcanum`, if one is named.
    pub(crate) fn check_sight(&self, arcanum: Option<Arcanum>, rule: Rule, check: &mut Check) {
        let name = &self.name;
        let opening = |arcanum: Option<Arcanum>| {
            let arcanum = arcanum.or_else(|| self.known_arcana().first().copied());
            Draft::by::<Sight>(name).with(field!(Sight.arcana), Vec::from_iter(arcanum))
        };
        match arcanum {
            Some(named) if !self.sight.contains(&named) => {
                refuse!(check, rule, "{name}'s {named} Sight is not open.", "Open it first.", opening(arcanum));
            }
            None if self.sight.is_empty() => {
                refuse!(check, rule, "{name}'s Mage Sight is not open.", "Open it first.", opening(None));
            }
            _ => {}
        }
    }
}
