//! What time does to a mage.

use super::{Attribute, Duration, Mage, choices::Choice, conditions::Condition, wisdom::Growth};
use crate::{
    Rulebook,
    prelude::*,
    time::{Period, Timed, run_down},
};

impl Mage {
    /// The dead get no Scoured Stamina back, which would give them an empty box.
    fn stays_scoured(&self, rules: &Rulebook) -> impl Fn(Attribute) -> bool + use<> {
        let dead = self.is_dead(&rules.mage);
        move |attribute| dead && attribute == Attribute::Stamina
    }

    fn end_scene(&mut self, play: &mut Play) {
        while !self.choices.is_empty() {
            self.settle(0, None, play);
        }
        self.end_spells(|spell| spell.duration == Duration::SCENE, play);
        self.lapse(|condition| condition.duration == Some(Duration::SCENE), play);
        self.paradox_rolls = 0;
        self.armor = None;
        self.sight.clear();
    }

    fn elapse_for_choices(&mut self, seconds: Seconds, play: &mut Play) {
        let mut place = 0;
        while let Some(choice) = self.choices.get_mut(place) {
            let lapses = match choice {
                Choice::Condition(condition) => run_down(&mut condition.left, seconds),
                Choice::Exceptional(triumph) => {
                    triumph.age = triumph.age.saturating_add(seconds);
                    false
                }
            };
            if lapses { self.settle(place, None, play) } else { place += 1 }
        }
    }
}

impl Timed for Mage {
    fn end(&mut self, period: Period, play: &mut Play) -> Result<(), Halt> {
        match period {
            Period::Turns => {
                self.lose_gathered(play);
                self.end_spells(|spell| spell.duration.is_in_turns(), play);
                self.triumphs().for_each(|triumph| triumph.in_turns = false);
            }
            Period::Turn => self.this_turn = Default::default(),
            Period::ShortScene => {}
            Period::Scene => self.end_scene(play),
            Period::Chapter => self.drift(play)?,
            Period::Story if self.wisdom_growth == Growth::Progress => self.wisdom_growth = Growth::Ready,
            Period::Story => {}
        }
        Ok(())
    }

    fn next_due(&self, rules: &Rulebook) -> Option<Seconds> {
        let stays = self.stays_scoured(rules);
        let undecided = self.choices.iter().filter_map(|choice| match choice {
            Choice::Condition(condition) => Some(condition),
            Choice::Exceptional(_) => None,
        });
        (self.conditions.iter().chain(undecided).filter_map(|condition| condition.left))
            .chain(self.active.iter().filter_map(|spell| spell.left))
            .chain(self.afflictions.iter().map(|affliction| affliction.left))
            .chain(self.scoured.iter().filter(|scoured| !stays(scoured.attribute)).map(|scoured| scoured.left))
            .chain(self.heals_in(&rules.mage))
            .min()
    }

    fn elapse(&mut self, seconds: Seconds, play: &mut Play) {
        for left in self
            .active
            .iter_mut()
            .map(|spell| &mut spell.left)
            .chain(self.conditions.iter_mut().map(|held| &mut held.left))
        {
            run_down(left, seconds);
        }
        self.elapse_for_choices(seconds, play);
        self.end_spells(|spell| spell.left == Some(0), play);
        self.lapse(|condition: &Condition| condition.left == Some(0), play);
        self.heal_with_time(seconds, play);

        let (name, stays) = (&self.name, self.stays_scoured(play.rules));
        self.afflictions.retain_mut(|affliction| {
            affliction.left = affliction.left.saturating_sub(seconds);
            if affliction.left == 0 {
                note!(play, "affliction-ended", "An attack on {name}'s soul wears off.");
            }
            affliction.left > 0
        });
        self.scoured.retain_mut(|scoured| {
            if stays(scoured.attribute) {
                return true;
            }
            scoured.left = scoured.left.saturating_sub(seconds);
            if scoured.left == 0 {
                note!(play, "scour-ended", "{name}'s Scoured {} returns.", scoured.attribute);
            }
            scoured.left > 0
        });
    }

    fn dawn(&mut self, _: &mut Play) {
        self.today = Default::default();
    }

    fn rested(&mut self) -> Option<&mut bool> {
        Some(&mut self.today.rested)
    }

    fn rest(&mut self, play: &mut Play) -> Result<(), Halt> {
        if !self.is_dead(&play.rules.mage) {
            self.regain_willpower(play.rules.mage.willpower.rest, play);
        }
        Ok(())
    }
}
