//! An NPC, as the core asks of any kind of sheet.

use thaum_core::{
    ActionType, Rulebook,
    actions::RollDice,
    input::within,
    prelude::*,
    sheet::{Kind, RolledTraits, Stamp, Timed, Written, card::Card},
    time::Period,
};

use crate::{
    Condition, Mage, Npc, Settings,
    darkness::{
        derived::PersonDerived,
        health::Health,
        sheet::{end_period, validate_person},
        top::{GiveCondition, HurtPerson},
    },
    fight::{attack::Attack, pace::Nimble},
    rolls::{form::offer_occasion, plain::plan_roll, pools::Pooled, tasks::Task},
};

const HIGHEST_RANK: u32 = 5;

impl Kind for Npc {
    const ID: &'static str = "npc";
    const TITLE: &'static str = "Storyteller’s character";
    const TEMPLATE: &'static str = include_str!("../../../content/npc.template.toml");
    const IN_PLAY: &'static [&'static str] = &["wounds"];
    const UNTOLD: &'static [&'static str] = Mage::UNTOLD;
    const LABELS: &'static [(&'static str, &'static str)] = Mage::LABELS;
    const SHORTCUTS: &'static [ActionType] = &[
        ActionType::of::<RollDice>(),
        ActionType::of::<Attack>(),
        ActionType::of::<HurtPerson>(),
        ActionType::of::<GiveCondition>(),
    ];
    const GM_SHORTCUTS: &'static [ActionType] = Self::SHORTCUTS;

    type Derived = PersonDerived;

    fn name(&self) -> &Name {
        &self.name
    }

    fn derived(&self, canon: &Canon) -> PersonDerived {
        PersonDerived::of(self, canon.rules.of())
    }

    fn card(&self, canon: &Canon) -> Card {
        self.lay_out(canon.rules.of())
    }

    fn validate(&mut self, written: &Written, check: &mut Check) -> Result<(), BadInput> {
        let rules = check.rules.of::<Settings>();
        if let Some(rank) = self.rank {
            within("rank", rank, 1, HIGHEST_RANK)?;
        }
        validate_person(self, written, rules)?;
        // No Condition of hers lapses.
        for condition in &mut self.conditions {
            condition.duration = None;
            condition.left = None;
        }
        self.validate_track(written.before::<Self>().map(|before| before.wounds), rules)
    }

    fn fit(&mut self, resolution: &mut Resolution) {
        self.fit_wounds(resolution);
    }

    fn has_died(&self, rules: &Rulebook) -> bool {
        self.is_dead(rules.of())
    }

    fn initiative(&self, rules: &Rulebook) -> Option<Terms> {
        Some(Nimble::initiative(self, rules.of()))
    }

    fn check_alive(&self, check: &mut Check) {
        self.check_living(check);
    }

    fn rolled_traits(&self, rules: &Rulebook) -> Option<RolledTraits> {
        Some(RolledTraits { traits: self.named_traits(rules.of()), exalted: false })
    }

    fn plan_roll<'a>(npc: Found<Self>, roll: &'a RollDice, check: &mut Check<'a>) -> Planned<'a> {
        plan_roll(npc.state, npc.place, roll, check)
    }

    fn roll_options(&self, form: &mut FormBuilder) {
        offer_occasion(self, form);
    }

    fn stamps(&mut self) -> Vec<Stamp<'_>> {
        let mut stamps = Vec::new();
        for Condition { id, secret, .. } in &mut self.conditions {
            stamps.push(Stamp { id, secret });
        }
        for Task { id, secret, .. } in &mut self.tasks {
            stamps.push(Stamp { id, secret });
        }
        stamps
    }
}

impl Timed for Npc {
    fn end(&mut self, period: Period, resolution: &mut Resolution) -> Result<(), Halt> {
        end_period(self, period, resolution);
        Ok(())
    }

    fn next_due(&self, rules: &Rulebook) -> Option<Seconds> {
        self.heals_in(rules.of())
    }

    fn elapse(&mut self, seconds: Seconds, resolution: &mut Resolution) {
        self.heal_with_time(seconds, resolution);
    }
}
