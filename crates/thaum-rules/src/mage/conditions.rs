//! Conditions and Tilts, those of hubris and of Paradox among them.

use std::sync::LazyLock;

use super::{Duration, Mage, Settings, choices::Choice, experience::BeatKind};
use crate::prelude::*;

words! {
    pub enum HubrisCondition: "Condition of hubris" { Megalomaniacal = "megalomaniacal", Rampant = "rampant" }
}

words! {
    pub enum ParadoxCondition: "Paradox Condition" {
        Nimbus = "abyssal-nimbus" as "Abyssal Nimbus",
        Imago = "abyssal-imago" as "Abyssal Imago",
        Backlash = "abyssal-backlash" as "Abyssal Backlash",
    }
}

impl HubrisCondition {
    pub(super) fn name(self) -> Name {
        static NAMES: LazyLock<Vec<Name>> = LazyLock::new(names::<HubrisCondition>);
        NAMES[self.index()].clone()
    }
}

impl ParadoxCondition {
    pub(super) fn name(self) -> Name {
        static NAMES: LazyLock<Vec<Name>> = LazyLock::new(names::<ParadoxCondition>);
        NAMES[self.index()].clone()
    }
}

fn names<W: Word>() -> Vec<Name> {
    W::ALL.iter().map(|word| Name::ours(word.id())).collect()
}

/// A mental Condition, or a physical Tilt.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Condition {
    pub name: Name,
    #[serde(default)]
    pub persistent: bool,
    #[serde(default)]
    pub tilt: bool,
    /// Of a Paradox Condition; 0 for any other.
    #[serde(default)]
    pub severity: u32,
    /// How long a Paradox Condition has in all before it lapses.
    #[serde(default)]
    pub duration: Option<Duration>,
    /// Seconds until it lapses, if the clock decides that.
    #[serde(default)]
    pub left: Option<Seconds>,
}

impl Condition {
    fn named(name: Name) -> Self {
        Self { name, persistent: false, tilt: false, severity: 0, duration: None, left: None }
    }

    pub(super) fn of_hubris(kind: Option<HubrisCondition>, persistent: bool) -> Self {
        Self { persistent, ..Self::named(kind.unwrap_or(HubrisCondition::Rampant).name()) }
    }

    /// Its time to lapse is fixed by `wisdom` as it is now.
    pub(super) fn of_paradox(kind: Option<ParadoxCondition>, severity: u32, wisdom: u32, rules: &Settings) -> Self {
        let mut condition = Self { severity, ..Self::named(kind.unwrap_or(ParadoxCondition::Nimbus).name()) };
        condition.complete(wisdom, rules);
        condition
    }

    fn kind<W: Word>(&self) -> Option<W> {
        W::ALL.iter().copied().find(|word| word.id() == self.name.key())
    }

    pub(super) fn hubris(&self) -> Option<HubrisCondition> {
        self.kind()
    }

    pub(super) fn paradox(&self) -> Option<ParadoxCondition> {
        self.kind()
    }

    pub(super) fn title(&self) -> &str {
        self.hubris().map(Word::title).or(self.paradox().map(Word::title)).unwrap_or(self.name.as_str())
    }

    /// Gives one of ours its own spelling, and a Paradox Condition its severity and its time.
    fn complete(&mut self, wisdom: u32, rules: &Settings) {
        if let Some(kind) = self.hubris() {
            self.name = kind.name();
        }
        let Some(kind) = self.paradox() else {
            (self.duration, self.left) = (None, None);
            return;
        };
        let duration = *self.duration.get_or_insert(rules.hubris.tiers[&rules.hubris.tier_at(wisdom)].lapse);
        (self.name, self.severity, self.left) = (kind.name(), self.severity.max(1), duration.left_of(self.left));
    }
}

impl Mage {
    pub(super) fn complete_conditions(&mut self, rules: &Settings) -> Result<(), BadInput> {
        let wisdom = self.effective_wisdom(rules);
        for mut condition in std::mem::take(&mut self.conditions) {
            condition.complete(wisdom, rules);
            self.hold(condition);
        }
        for (place, choice) in self.choices.iter_mut().enumerate() {
            let Choice::Condition(condition) = choice else { continue };
            if condition.hubris().is_none() && condition.paradox().is_none() {
                let message =
                    "Only a Condition of hubris or of Paradox can wait as a choice. Move this one to conditions.";
                return Err(BadInput::new(message).at(place).at("choices"));
            }
            condition.complete(wisdom, rules);
        }
        Ok(())
    }

    /// She holds each Condition of hubris at most once, and persistent wins.
    fn hold(&mut self, condition: Condition) {
        match self.conditions.iter_mut().find(|held| held.name == condition.name && held.hubris().is_some()) {
            Some(held) => held.persistent |= condition.persistent,
            None => self.conditions.push(condition),
        }
    }

    pub(super) fn suffer(&mut self, condition: Condition, play: &mut Play) {
        let kind = match condition {
            Condition { tilt: true, .. } => "Tilt",
            Condition { persistent: true, .. } => "persistent Condition",
            _ => "Condition",
        };
        match condition.severity {
            0 => note!(play, "condition-gained", "{} takes the {kind} {}.", self.name, condition.title()),
            severity => {
                note!(play, "condition-gained", "{} takes {}, at severity {severity}.", self.name, condition.title())
            }
        }
        self.hold(condition);
    }

    /// Gives her the Condition if she has `chosen` it, and otherwise leaves the choice open with it as the default.
    pub(super) fn suffer_or_choose(&mut self, condition: Condition, chosen: bool, play: &mut Play) {
        if chosen { self.suffer(condition, play) } else { self.open(Choice::Condition(condition), play) }
    }

    /// The severity of all her Paradox Conditions of one kind.
    pub(super) fn severity_of(&self, kind: ParadoxCondition) -> i64 {
        self.conditions.iter().filter(|held| held.paradox() == Some(kind)).map(|held| i64::from(held.severity)).sum()
    }

    /// Ends all her Paradox Conditions of one kind, each for its Arcane Beat.
    pub(super) fn shake_off(&mut self, kind: ParadoxCondition, play: &mut Play) {
        while let Some(place) = self.conditions.iter().position(|held| held.paradox() == Some(kind)) {
            self.conditions.remove(place);
            note!(play, "condition-ended", "{}'s {kind} ends.", self.name);
            self.earn(play.rules.mage.paradox.condition_beats, BeatKind::Arcane, play);
        }
    }

    /// Takes away each Condition that `is_dropped`, also one that she has still to choose.
    pub(super) fn drop_conditions(&mut self, is_dropped: impl Fn(&Condition) -> bool) {
        self.conditions.retain(|condition| !is_dropped(condition));
        self.choices.retain(|choice| !matches!(choice, Choice::Condition(condition) if is_dropped(condition)));
    }

    /// Turns each Paradox Condition that `is_due` into a taint.
    pub(super) fn lapse(&mut self, is_due: impl Fn(&Condition) -> bool, play: &mut Play) {
        while let Some(place) = self.conditions.iter().position(&is_due) {
            let condition = self.conditions.remove(place);
            raise(&mut self.taints, 1);
            note!(play, "condition-lapsed", "{}'s {} lapses, and leaves a taint.", self.name, condition.title());
            self.earn(play.rules.mage.paradox.condition_beats, BeatKind::Arcane, play);
        }
    }

    /// The place of her oldest Condition of this name.
    pub(super) fn find_condition(&self, condition: &Name) -> Option<usize> {
        self.conditions.iter().position(|held| held.name == *condition)
    }

    pub(super) fn condition_names(&self) -> String {
        listed(self.conditions.iter().map(Condition::title))
    }
}

/// Take a Condition or a Tilt
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct AddCondition {
    /// The mage
    pub name: Name,
    /// What it is called
    #[arg(value_name = "TEXT")]
    pub condition: Name,
    /// It is a physical Tilt
    #[arg(long)]
    #[serde(default)]
    pub tilt: bool,
    /// It stays when it is resolved
    #[arg(long)]
    #[serde(default)]
    pub persistent: bool,
}

impl AddCondition {
    pub(super) fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let mut condition =
            Condition { tilt: self.tilt, persistent: self.persistent, ..Condition::named(self.condition.clone()) };
        condition.complete(mage.effective_wisdom(&check.rules.mage), &check.rules.mage);
        Ok(mage.surely(move |mage, play| mage.suffer(condition.clone(), play)))
    }
}

/// Resolve a Condition for a Beat, or end a Tilt
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Resolve {
    /// The mage
    pub name: Name,
    /// The Condition or Tilt
    pub condition: Name,
}

impl Resolve {
    pub(super) fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let Some(place) = mage.find_condition(&self.condition) else {
            let (name, wanted, held) = (&mage.name, &self.condition, mage.condition_names());
            impossible!(check, ConditionResolve, "{name} has no Condition \"{wanted}\".", "She has: {held}.");
        };
        Ok(mage.surely(move |mage, play| {
            let condition = mage.conditions[place].clone();
            if condition.persistent {
                note!(play, "condition-resolved", "{} resolves {}, which persists.", mage.name, condition.title());
            } else {
                mage.conditions.remove(place);
                note!(play, "condition-ended", "{} resolves {}.", mage.name, condition.title());
            }
            let rules = &play.rules.mage;
            if condition.paradox().is_some() {
                mage.earn(rules.paradox.condition_beats, BeatKind::Arcane, play);
            } else if !condition.tilt {
                mage.earn(rules.experience.condition_beats, BeatKind::Ordinary, play);
            }
        }))
    }
}
