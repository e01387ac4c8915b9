//! The Conditions that a person has: taking them, what they do to her, and their end.

use thaum_core::{prelude::*, text::titled, time::Period};

use super::{Condition, Ending, dice::Trait, table::ConditionRule};
use crate::{Settings, darkness::person::Person, effects::under::conditions_given, rule};

pub(crate) trait Conditioned: Person {
    fn take_condition(&mut self, mut condition: Condition, resolution: &mut Resolution) {
        let name = self.parts().name;
        let title = condition.title();
        let kind = match condition {
            Condition { tilt: true, .. } => "Tilt",
            Condition { persistent: true, .. } => "persistent Condition",
            _ => "Condition",
        };
        match condition.severity {
            0 => note!(resolution, "condition-gained", "{name} takes the {kind} {title}."),
            severity => note!(resolution, "condition-gained", "{name} takes {title}, at severity {severity}."),
        }
        condition.secret |= resolution.is_secret();
        self.hold(condition);
    }

    /// She holds each Condition of hubris at most once: persistent wins, and so does open over secret. A Nimbus takes
    /// the place of its earlier self.
    fn hold(&mut self, condition: Condition) {
        let conditions = self.parts_mut().conditions;
        if condition.ends.is_some() {
            conditions.retain(|held| held.name != condition.name || held.ends.is_none());
        }
        match conditions.iter_mut().find(|held| held.name == condition.name && held.hubris().is_some()) {
            Some(held) => {
                held.persistent |= condition.persistent;
                held.secret &= condition.secret;
            }
            None => conditions.push(condition),
        }
    }

    /// The rulebook's line for each Condition that she has or that a spell gives her, once each.
    fn condition_rules<'r>(&self, rules: &'r Settings) -> Vec<(&'r Name, &'r ConditionRule)> {
        let parts = self.parts();
        let mut found: Vec<(&Name, &ConditionRule)> = Vec::new();
        for name in parts.conditions.iter().map(|held| &held.name).chain(conditions_given(parts.under)) {
            if !found.iter().any(|(known, _)| *known == name) {
                found.extend(rules.conditions.get_key_value(name));
            }
        }
        found
    }

    /// Adds what her Conditions do to a pool that has these traits.
    fn add_conditions(&self, terms: &mut Terms, traits: &[Trait], is_attack: bool, rules: &Settings) {
        for (name, effect) in self.condition_rules(rules) {
            let on_attack = if is_attack { effect.attack } else { 0 };
            terms.add(titled(name), effect.dice_on(traits) + on_attack, rule::CONDITION_TILT);
        }
        let mut counted = Vec::new();
        for held in self.parts().conditions.iter().filter(|held| !held.dice.is_empty()) {
            if !counted.contains(&&held.name) {
                counted.push(&held.name);
                terms.add(held.name.to_string(), held.dice.on(traits), rule::NIMBUS_FLARE);
            }
        }
    }

    /// Ends the Tilts that last no longer than `period`.
    fn end_conditions(&mut self, period: Period, resolution: &mut Resolution) {
        let parts = self.parts_mut();
        for ended in parts.conditions.extract_if(.., |held| held.ends_with(period)) {
            resolution.secretly(ended.secret, |resolution| {
                note!(resolution, "condition-ended", "{}'s Tilt {} ends.", parts.name, ended.title());
            });
        }
        for held in parts.conditions {
            match period {
                Period::Turn if held.ends == Some(Ending::NextTurn) => held.ends = Some(Ending::ThisTurn),
                Period::Scene => held.resolved = false,
                _ => {}
            }
        }
    }
}

impl<T: Person + ?Sized> Conditioned for T {}

impl Condition {
    fn ends_with(&self, period: Period) -> bool {
        match (self.ends, period) {
            (Some(Ending::ThisTurn), Period::Turn) => true,
            (Some(Ending::ThisTurn | Ending::NextTurn), Period::Turns) => true,
            (Some(_), Period::ShortScene) => true,
            (_, Period::Scene) => self.tilt && !self.persistent,
            _ => false,
        }
    }
}
