//! Conditions and Tilts, those of hubris and of Paradox among them.

pub(crate) mod dice;
pub(crate) mod held;
pub(crate) mod table;

use std::sync::LazyLock;

use thaum_core::{input::limits, prelude::*};

use self::{dice::TraitDice, held::Conditioned};
use crate::{Choice, Duration, Mage, Settings, growth::experience::BeatKind};

keywords! {
    pub enum HubrisCondition: "Condition of hubris" { Megalomaniacal = "megalomaniacal", Rampant = "rampant" }
}

keywords! {
    pub enum ParadoxCondition: "Paradox Condition" {
        Nimbus = "abyssal-nimbus" as "Abyssal Nimbus",
        Imago = "abyssal-imago" as "Abyssal Imago",
        Backlash = "abyssal-backlash" as "Abyssal Backlash",
    }
}

keywords! {
    /// When a Tilt ends, if that is before the scene does.
    pub enum Ending: "ending" {
        ThisTurn = "this-turn" as "this turn",
        NextTurn = "next-turn" as "the next turn",
        ShortScene = "short-scene" as "the short scene",
    }
}

impl HubrisCondition {
    pub(crate) fn name(self) -> Name {
        static NAMES: LazyLock<Vec<Name>> = LazyLock::new(names::<HubrisCondition>);
        NAMES[self.index()].clone()
    }
}

impl ParadoxCondition {
    pub(crate) fn name(self) -> Name {
        static NAMES: LazyLock<Vec<Name>> = LazyLock::new(names::<ParadoxCondition>);
        NAMES[self.index()].clone()
    }
}

fn names<W: Keyword>() -> Vec<Name> {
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
    /// What it does to pools beside what the rulebook says of its name, as a Nimbus does.
    #[serde(default, skip_serializing_if = "TraitDice::is_empty")]
    pub dice: TraitDice,
    /// What it lasts to the end of. One that lasts for turns also ends when the table leaves turns.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ends: Option<Ending>,
    /// Whether it persists, and has been resolved in this scene.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[schemars(extend("x-written" = "never"))]
    pub resolved: bool,
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub id: ThingId,
    /// Whether it comes from a secret action.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[schemars(extend("x-written" = "never"))]
    pub secret: bool,
}

impl Condition {
    pub(crate) fn named(name: Name) -> Self {
        Self {
            name,
            persistent: false,
            tilt: false,
            severity: 0,
            duration: None,
            left: None,
            dice: TraitDice::default(),
            ends: None,
            resolved: false,
            id: ThingId::default(),
            secret: false,
        }
    }

    /// The Tilt that the flaring Nimbus of `mage` gives.
    pub(crate) fn of_nimbus(mage: &Name, dice: TraitDice, in_turns: bool) -> Self {
        let mut name = format!("Nimbus of {mage}");
        while name.len() > limits::NAME {
            name.pop();
        }
        let ends = if in_turns { Ending::NextTurn } else { Ending::ShortScene };
        Self { tilt: true, dice, ends: Some(ends), ..Self::named(Name::ours(name.trim_end())) }
    }

    pub(crate) fn of_hubris(kind: Option<HubrisCondition>, failure: Outcome) -> Self {
        let persistent = failure == Outcome::DramaticFailure;
        Self { persistent, ..Self::named(kind.unwrap_or(HubrisCondition::Rampant).name()) }
    }

    /// Its time to lapse is fixed by `wisdom` as it is now.
    pub(crate) fn of_paradox(kind: Option<ParadoxCondition>, severity: u32, wisdom: u32, rules: &Settings) -> Self {
        let mut condition = Self { severity, ..Self::named(kind.unwrap_or(ParadoxCondition::Nimbus).name()) };
        condition.complete(wisdom, rules);
        condition
    }

    fn kind<W: Keyword>(&self) -> Option<W> {
        W::ALL.iter().copied().find(|word| word.id() == self.name.key())
    }

    pub(crate) fn hubris(&self) -> Option<HubrisCondition> {
        self.kind()
    }

    pub(crate) fn paradox(&self) -> Option<ParadoxCondition> {
        self.kind()
    }

    pub(crate) fn title(&self) -> &str {
        self.hubris().map(Keyword::title).or(self.paradox().map(Keyword::title)).unwrap_or(self.name.as_str())
    }

    /// Its title, with its severity or what else sets it apart.
    pub(crate) fn label(&self) -> String {
        let title = self.title();
        match self {
            Self { severity: severity @ 1.., .. } => format!("{title} {severity}"),
            Self { tilt: true, .. } => format!("{title} (Tilt)"),
            Self { persistent: true, .. } => format!("{title} (persistent)"),
            _ => title.to_owned(),
        }
    }

    /// Gives one of ours its own spelling, and a Paradox Condition its severity and its time.
    pub(crate) fn complete(&mut self, wisdom: u32, rules: &Settings) {
        if let Some(kind) = self.hubris() {
            self.name = kind.name();
        }
        let Some(kind) = self.paradox() else {
            self.duration = None;
            self.left = None;
            return;
        };
        let duration = *self.duration.get_or_insert(rules.hubris.tiers[&rules.hubris.tier_at(wisdom)].lapse);
        self.name = kind.name();
        self.severity = self.severity.max(1);
        self.left = duration.left_of(self.left);
    }
}

impl Mage {
    pub(crate) fn validate_conditions(&mut self, rules: &Settings) -> Result<(), BadInput> {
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

    pub(crate) fn suffer(&mut self, condition: Condition, resolution: &mut Resolution) {
        self.take_condition(condition, resolution);
    }

    pub(crate) fn paradox_conditions(&self, kind: ParadoxCondition) -> impl Iterator<Item = &Condition> {
        self.conditions.iter().filter(move |held| held.paradox() == Some(kind))
    }

    /// Her Conditions, and those that she has still to choose.
    pub(crate) fn all_conditions(&self) -> impl Iterator<Item = &Condition> {
        self.conditions.iter().chain(self.choices.iter().filter_map(Choice::condition))
    }

    /// Ends all her Paradox Conditions of one kind, each for its Arcane Beat.
    pub(crate) fn shake_off(&mut self, kind: ParadoxCondition, resolution: &mut Resolution) {
        while let Some(place) = self.conditions.iter().position(|held| held.paradox() == Some(kind)) {
            let condition = self.conditions.remove(place);
            resolution.secretly(condition.secret, |resolution| {
                note!(resolution, "condition-ended", "{}'s {kind} ends.", self.name);
                self.earn(resolution.rules.of::<Settings>().paradox.condition_beats, BeatKind::Arcane, resolution);
            });
        }
    }

    /// Takes away each Condition that `is_dropped`, also one that she has still to choose.
    pub(crate) fn drop_conditions(&mut self, is_dropped: impl Fn(&Condition) -> bool) {
        self.conditions.retain(|condition| !is_dropped(condition));
        self.choices.retain(|choice| !matches!(choice, Choice::Condition(condition) if is_dropped(condition)));
    }

    /// Turns each Paradox Condition that `is_due` into a taint.
    pub(crate) fn lapse(&mut self, is_due: impl Fn(&Condition) -> bool, resolution: &mut Resolution) {
        while let Some(place) = self.conditions.iter().position(&is_due) {
            let condition = self.conditions.remove(place);
            raise(&mut self.taints, 1);
            resolution.secretly(condition.secret, |resolution| {
                note!(
                    resolution,
                    "condition-lapsed",
                    "{}'s {} lapses, and leaves a taint.",
                    self.name,
                    condition.title()
                );
                self.earn(resolution.rules.of::<Settings>().paradox.condition_beats, BeatKind::Arcane, resolution);
            });
        }
    }
}
