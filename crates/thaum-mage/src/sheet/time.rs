//! What time does to a mage.

use thaum_core::{
    Rulebook,
    prelude::*,
    sheet::Timed,
    time::{Period, run_down},
};

use crate::{ActiveSpell, Choice, Duration, Growth, Mage, Settings, darkness::health::Health};

impl Mage {
    fn end_scene(&mut self, resolution: &mut Resolution) {
        while !self.choices.is_empty() {
            self.settle(0, None, resolution);
        }
        let scene = resolution.rules.time.scene.seconds();
        let waited = resolution.waits.unwrap_or(scene);
        self.end_spells(
            |spell| spell.duration == Duration::SCENE && waited.saturating_sub(spell.spared) >= scene,
            resolution,
        );
        self.lapse(|condition| condition.duration == Some(Duration::SCENE), resolution);
        self.lose_gathered(resolution);
        self.paradox_rolls = 0;
        self.armor = None;
        self.sight.clear();
    }

    /// Any step but a `wait` means that the table has passed over the time of her rituals.
    fn pass_over_rituals(&mut self) {
        for spell in &mut self.active {
            spell.spared = 0;
        }
        for triumph in self.triumphs() {
            triumph.spell.spared = 0;
        }
    }

    fn elapse_for_choices(&mut self, seconds: Seconds, resolution: &mut Resolution) {
        let mut place = 0;
        while let Some(choice) = self.choices.get_mut(place) {
            let lapses = match choice {
                Choice::Condition(condition) => run_down(&mut condition.left, seconds),
                Choice::Exceptional(triumph) => {
                    triumph.age = triumph.age.saturating_add(triumph.spell.age(seconds));
                    false
                }
            };
            if lapses { self.settle(place, None, resolution) } else { place += 1 }
        }
    }
}

impl Timed for Mage {
    fn end(&mut self, period: Period, resolution: &mut Resolution) -> Result<(), Halt> {
        if resolution.waits.is_none() {
            self.pass_over_rituals();
        }
        match period {
            Period::Turns => {
                self.lose_gathered(resolution);
                self.end_spells(|spell| spell.duration.is_in_turns(), resolution);
                for triumph in self.triumphs() {
                    triumph.in_turns = false;
                }
            }
            Period::Turn => self.this_turn = Default::default(),
            Period::ShortScene => {}
            Period::Scene => self.end_scene(resolution),
            Period::Chapter => self.drift(resolution)?,
            Period::Story if self.wisdom_growth == Growth::Progress => self.wisdom_growth = Growth::Ready,
            Period::Story => {}
        }
        self.end_for_person(period, resolution);
        self.end_for_contest(period, resolution);
        Ok(())
    }

    fn begin_turn(&mut self) {
        self.stop_countering();
    }

    fn next_due(&self, rules: &Rulebook) -> Option<Seconds> {
        let rules = rules.of();
        let returns = self.returns_with_time(rules);
        (self.all_conditions().filter_map(|condition| condition.left))
            .chain(self.active.iter().filter_map(ActiveSpell::ends_in))
            .chain(self.afflictions.iter().map(|affliction| affliction.left))
            .chain(self.scoured.iter().filter(|scoured| returns(scoured)).map(|scoured| scoured.left))
            .chain(self.heals_in(rules))
            .chain(self.next_due_for_contest())
            .min()
    }

    fn elapse(&mut self, seconds: Seconds, resolution: &mut Resolution) {
        for spell in &mut self.active {
            spell.age(seconds);
        }
        for condition in &mut self.conditions {
            run_down(&mut condition.left, seconds);
        }
        self.elapse_for_choices(seconds, resolution);
        self.end_spells(|spell| spell.ends_in() == Some(0), resolution);
        self.lapse(|condition| condition.left == Some(0), resolution);
        self.heal_with_time(seconds, resolution);
        self.elapse_for_afflictions(seconds, resolution);
        self.elapse_for_scours(seconds, resolution);
        self.drawn.elapse(seconds);
        self.elapse_for_contest(seconds, resolution);
    }

    fn dawn(&mut self, _: &mut Resolution) {
        self.today = Default::default();
    }

    fn rested(&mut self) -> Option<&mut bool> {
        Some(&mut self.today.rested)
    }

    fn rest(&mut self, resolution: &mut Resolution) -> Result<(), Halt> {
        let rules = resolution.rules.of::<Settings>();
        if !self.is_dead(rules) {
            let is_secret = self.lost_in_secret.willpower.is_secret();
            resolution.secretly(is_secret, |resolution| self.regain_willpower(rules.willpower.rest, resolution));
        }
        Ok(())
    }
}
