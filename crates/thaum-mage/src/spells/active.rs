//! Spells in effect, and how they end by themselves.

use thaum_core::{Library, input::limits, prelude::*, sheet::Renamed, slug};

use crate::{Arcanum, Duration, Mage, Spell, effects::effect::Effect, roll, rule, spells::spell::required_arcana};

/// A spell that is in effect.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct ActiveSpell {
    pub spell: Name,
    /// Its whole Potency if it has subjects, and otherwise what Withstand left of it.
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
    /// Seconds of its ritual that the clock has yet to pass, which do not age it.
    #[serde(default, skip_serializing_if = "is_zero")]
    #[schemars(extend("x-written" = "never"))]
    pub spared: Seconds,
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
    /// The Arcana that those need beside their own.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(extend("x-written" = "never"))]
    pub requires: Vec<Arcanum>,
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

fn is_zero(seconds: &Seconds) -> bool {
    *seconds == 0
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

/// The name of a casting, once one of its spells is renamed.
fn name_after(name: &Name, Renamed { old, new, .. }: &Renamed) -> Name {
    if name == old {
        return new.clone();
    }
    let parts = name.as_str().split(COMBINED_WITH);
    combined_name(parts.map(|part| if slug(part) == old.key() { new.as_str() } else { part }))
}

impl ActiveSpell {
    /// A spell that has just been cast, on no sheet.
    pub(crate) fn new(spell: Name, potency: u32, duration: Duration) -> Self {
        Self {
            spell,
            potency,
            relinquished: false,
            safe: false,
            relinquished_in_secret: false,
            hardened: false,
            target: None,
            duration,
            left: duration.seconds(),
            spared: 0,
            on: Vec::new(),
            effects: Vec::new(),
            arcana: Vec::new(),
            requires: Vec::new(),
            against: None,
            suppressed: false,
            attainment: false,
            choice: None,
            id: ThingId::default(),
            secret: false,
        }
    }

    /// Whether it takes up her control.
    pub(crate) fn is_held(&self) -> bool {
        !self.relinquished && !self.attainment
    }

    /// Outside turns, nobody counts them.
    pub(crate) fn is_over_at_once(&self, in_turns: bool) -> bool {
        !in_turns && self.duration.is_in_turns()
    }

    /// How long until the clock ends it, if the clock decides that.
    pub(crate) fn ends_in(&self) -> Option<Seconds> {
        self.left.map(|left| left.saturating_add(self.spared))
    }

    /// Lets time pass, and gives how much of it was left over from its ritual, and so aged it.
    pub(crate) fn age(&mut self, seconds: Seconds) -> Seconds {
        let aged = seconds.saturating_sub(self.spared);
        self.spared = self.spared.saturating_sub(seconds);
        self.left = self.left.map(|left| left.saturating_sub(aged));
        aged
    }

    /// The Arcanum of each spell in it. The library speaks for one that does not say.
    pub(crate) fn arcana_in(&self, library: &Library) -> Vec<Arcanum> {
        if !self.arcana.is_empty() {
            return self.arcana.clone();
        }
        self.shelved_parts(library).iter().map(|part| part.arcanum).collect()
    }

    /// Those Arcana and any that they require, each once.
    pub(crate) fn every_arcanum(&self, library: &Library) -> Vec<Arcanum> {
        let mut all = self.arcana_in(library);
        all.extend(if self.arcana.is_empty() {
            required_arcana(&self.shelved_parts(library))
        } else {
            self.requires.clone()
        });
        all.sort();
        all.dedup();
        all
    }

    fn shelved_parts<'l>(&self, library: &'l Library) -> Vec<&'l Spell> {
        let shelved = |key: &str| library.of::<Spell>().iter().find(|spell| spell.name.key() == key);
        match shelved(self.spell.key()) {
            Some(whole) => vec![whole],
            None => self.spell.as_str().split(COMBINED_WITH).filter_map(|part| shelved(&slug(part))).collect(),
        }
    }

    /// Follows its spell, or any of those that it combines, to a new name.
    pub(crate) fn follow_rename(&mut self, renamed: &Renamed) {
        if !self.attainment {
            self.spell = name_after(&self.spell, renamed);
        }
        if let Some(against) = &mut self.against {
            against.spell = name_after(&against.spell, renamed);
        }
    }

    pub(crate) fn title(&self) -> String {
        self.target.as_ref().map_or_else(|| self.spell.to_string(), |target| format!("{} on {target}", self.spell))
    }
}

impl Mage {
    /// The spells that take up her control.
    pub(crate) fn held_spells(&self) -> impl Iterator<Item = &ActiveSpell> {
        self.active.iter().filter(|spell| spell.is_held())
    }

    /// Takes away the active spell at `place`, so that no late benefit brings it back.
    pub(crate) fn end_early(&mut self, place: usize) -> ActiveSpell {
        let spell = self.active.remove(place);
        if let Some(triumph) = self.triumph_of(&spell) {
            triumph.dismissed = true;
        }
        spell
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
