//! When a casting risks Paradox, and with how many dice.

use thaum_core::{Rulebook, input::within, prelude::*};

use crate::{Casting, Mage, ParadoxCondition, Settings, roll, rule};

keywords! {
    /// How many Sleepers watch.
    pub enum Witnesses: "number of witnesses" { One = "one", Few = "few", Group = "group", Crowd = "crowd" }
}

/// The `mage.paradox` settings.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct ParadoxSettings {
    earlier_rolls_trigger: bool,
    taints_stack: bool,
    extra_dice: i64,
    pub contain_damage: u32,
    inured: u32,
    earlier_roll: u32,
    witnesses: u32,
    taint: u32,
    few_again: u32,
    group_again: u32,
    pub condition_from: u32,
    pub dramatic_severity: u32,
    pub reprieve_willpower: u32,
    pub condition_beats: u32,
    pub hubris_from: u32,
}

impl ParadoxSettings {
    pub fn check(&self) -> Result<(), BadInput> {
        within("few_again", self.few_again, 8, 10).and(within("group_again", self.group_again, 8, 10))
    }
}

/// What in a casting itself draws the Abyss.
pub(crate) struct Risk {
    pub reach_over: u32,
    pub inured: bool,
    /// Dice that Yantras take away.
    pub relief: Terms,
}

impl Risk {
    /// The Paradox pool before any Mana mitigates it, if a roll is due.
    pub fn pool(self, mage: &Mage, casting: &Casting, rulebook: &Rulebook) -> Option<Pool> {
        let rules = &rulebook.of::<Settings>().paradox;
        let watched = casting.witnesses.is_some();
        let follows_others = rules.earlier_rolls_trigger && mage.paradox_rolls > 0;
        if self.reach_over == 0 && !self.inured && !watched && mage.taints == 0 && !follows_others {
            return None;
        }
        let per_reach = mage.charted(&rulebook.of::<Settings>().gnosis.paradox_per_reach);
        let taints = if rules.taints_stack { mage.taints } else { mage.taints.min(1) };
        let mut terms = Terms::default();
        for (label, count, dice) in [
            ("Reach over", self.reach_over, per_reach),
            ("Inured", self.inured.into(), rules.inured),
            ("Earlier rolls", mage.paradox_rolls, rules.earlier_roll),
            ("Witnesses", watched.into(), rules.witnesses),
            ("Taints", taints, rules.taint),
        ] {
            terms.add(label, i64::from(count) * i64::from(dice), rule::PARADOX_POOL);
        }
        add_backlash(mage, &mut terms);
        terms.add("House rule", rules.extra_dice, rule::PARADOX_POOL);
        terms.append(self.relief);

        let style = rulebook.dice.darkness();
        let style = match casting.witnesses {
            Some(Witnesses::Few) => style.again(Some(rules.few_again)),
            Some(Witnesses::Group) => style.again(Some(rules.group_again)),
            Some(Witnesses::Crowd) => style.rote(true),
            Some(Witnesses::One) | None => style,
        };
        Some(Pool { name: roll::PARADOX, terms, style })
    }
}

/// Takes the Mana that `casting` spends against Paradox off its dice, and adds it to its cost.
pub(crate) fn mitigate(casting: &Casting, dice: &mut Terms, mana: &mut Terms) {
    let mitigated = casting.mitigate.map_or(0, Amount::get).min(dice.amount());
    dice.subtract("Mana", mitigated, rule::PARADOX_MITIGATE);
    mana.add("Mitigation", mitigated, rule::PARADOX_MITIGATE);
}

/// Adds the severity of each Abyssal Backlash. The table sees a roll's terms, so a secret one goes unnamed.
fn add_backlash(mage: &Mage, terms: &mut Terms) {
    let mut open = 0;
    let mut secret = 0;
    for condition in mage.paradox_conditions(ParadoxCondition::Backlash) {
        let sum = if condition.secret { &mut secret } else { &mut open };
        *sum += i64::from(condition.severity);
    }
    terms.add(ParadoxCondition::Backlash.title(), open, rule::PARADOX_CONDITION);
    terms.add("Other dice", secret, rule::PARADOX_POOL);
}
