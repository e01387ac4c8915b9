//! Spells in effect, and how they end by themselves.

use thaum_core::{input::limits, prelude::*, sheet::Renamed, slug};

use crate::{Arcanum, Duration, Mage, effects::effect::Effect, roll, rule};

/// A spell that is in effect.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct ActiveSpell {
    pub spell: Name,
    /// Effective Potency.
    #[serde(default)]
    pub potency: u32,
    #[serde(default)]
    pub relinquished: bool,
    /// Whether it was relinquished safely, and so never drifts.
    #[serde(default)]
    pub safe: bool,
    /// Whether it was relinquished in secret, which its drifting would give away.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[schemars(extend("x-written" = "never"))]
    pub relinquished_in_secret: bool,
    /// Whether advanced Potency hardens it against dispelling.
    #[serde(default)]
    pub hardened: bool,
    #[serde(default)]
    pub target: Option<Name>,
    /// Indefinite unless given.
    #[serde(default)]
    pub duration: Duration,
    /// Seconds until it ends, if the clock decides that.
    #[serde(default)]
    pub left: Option<Seconds>,
    /// The subjects that it affects.
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub on: Vec<Subject>,
    /// What it does to them while it lasts.
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub effects: Vec<Effect>,
    /// The Arcanum of each spell in it.
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub arcana: Vec<Arcanum>,
    /// The spell that it suppresses, if it is a dispelling.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(extend("x-written" = "never"))]
    pub against: Option<Dispelled>,
    /// Whether a dispelling keeps it from having any effect.
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub suppressed: bool,
    /// Whether it is a Legacy's Attainment, and no spell.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[schemars(extend("x-written" = "never"))]
    pub attainment: bool,
    /// Ties it to the open choice that has the same number, while there is one.
    #[serde(default)]
    pub choice: Option<u32>,
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub id: ThingId,
    /// Whether it comes from a secret action.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[schemars(extend("x-written" = "never"))]
    pub secret: bool,
}

/// Someone whom an active spell affects.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Subject {
    pub name: Name,
    /// What is left of the spell against her.
    #[serde(default)]
    pub potency: u32,
}

/// An active spell of some mage's.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Dispelled {
    pub caster: Name,
    pub spell: Name,
    /// Its id on its caster's sheet.
    #[serde(default)]
    pub id: ThingId,
}

/// What stands between the spells in the name of a combined casting.
const COMBINED_WITH: &str = " + ";

/// What a casting of these spells together is called.
pub(crate) fn combined_name<'a>(spells: impl Iterator<Item = &'a str>) -> Name {
    let joined = spells.collect::<Vec<_>>().join(COMBINED_WITH);
    Name::ours(joined.chars().take(limits::NAME).collect::<String>().trim_end())
}

impl ActiveSpell {
    /// Follows its spell, or any of those that it combines, to a new name.
    pub(crate) fn follow_rename(&mut self, Renamed { old, new, .. }: &Renamed) {
        if self.spell == *old {
            self.spell = new.clone();
            return;
        }
        let parts = self.spell.as_str().split(COMBINED_WITH);
        self.spell = combined_name(parts.map(|part| if slug(part) == old.key() { new.as_str() } else { part }));
    }

    pub(crate) fn title(&self) -> String {
        self.target.as_ref().map_or_else(|| self.spell.to_string(), |target| format!("{} on {target}", self.spell))
    }
}

impl Mage {
    /// The spells that take up her control.
    pub(crate) fn held_spells(&self) -> impl Iterator<Item = &ActiveSpell> {
        self.active.iter().filter(|spell| !spell.relinquished)
    }

    pub(crate) fn end_spells(&mut self, is_over: impl Fn(&ActiveSpell) -> bool, resolution: &mut Resolution) {
        for spell in self.active.extract_if(.., |spell| is_over(spell)) {
            resolution.secretly(spell.secret, |resolution| {
                note!(resolution, "spell-ended", "{}'s {} ends.", self.name, spell.title());
            });
        }
    }

    /// Rolls for each spell that she relinquished unsafely.
    pub(crate) fn drift(&mut self, resolution: &mut Resolution) -> Result<(), Halt> {
        let mut place = 0;
        while let Some(spell) = self.active.get(place) {
            let may_drift = spell.relinquished && !spell.safe;
            let is_secret = spell.secret || spell.relinquished_in_secret;
            if may_drift && resolution.secretly(is_secret, |resolution| self.roll_drift(spell, resolution))? {
                self.active.remove(place);
            } else {
                place += 1;
            }
        }
        Ok(())
    }

    /// Says whether the spell ends.
    fn roll_drift(&self, spell: &ActiveSpell, resolution: &mut Resolution) -> Result<bool, Halt> {
        let name = &self.name;
        let terms = Terms::of(spell.title(), 0, rule::CAST_RELINQUISH);
        let pool = Pool { name: roll::DRIFT, terms, style: resolution.rules.dice.darkness() };
        match resolution.roll(Some(name), &pool, Reads::Outcome)?.outcome {
            Outcome::Failure => return Ok(false),
            Outcome::DramaticFailure => {
                note!(
                    resolution,
                    "havoc",
                    "{name}'s {} turns to Havoc, and ends. The Storyteller says how.",
                    spell.title()
                );
            }
            _ => note!(resolution, "spell-ended", "{name}'s {} fizzles out.", spell.title()),
        }
        Ok(true)
    }
}
