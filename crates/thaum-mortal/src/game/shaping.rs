//! A spell on its way: losing it, and its taking effect.

use thaum_core::{Clock, Event, library::find, prelude::*, time::turns_in};

use crate::{Mortal, Settings, Spell, actions::Abandon, rule};

/// The kind of the event that tells of a spell going off.
const TOOK_EFFECT: &str = "spell-took-effect";

/// The spell that she is shaping. What is left out comes from the library.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Shaping {
    pub spell: Name,
    /// The seconds until it takes effect.
    #[serde(default)]
    pub left: Option<Seconds>,
    #[serde(default)]
    pub motes: Option<u32>,
    #[serde(default)]
    pub ritual: Option<bool>,
    #[serde(default)]
    pub commits: Option<bool>,
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub id: ThingId,
    /// Whether it comes from a secret action.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[schemars(extend("x-written" = "never"))]
    pub secret: bool,
}

impl Shaping {
    /// As it stands when she begins `spell`.
    pub fn of(spell: &Spell, rules: &Settings) -> Self {
        Self {
            spell: spell.name.clone(),
            left: Some(spell.shaping_time(rules)),
            motes: Some(spell.motes),
            ritual: Some(spell.ritual.is_some()),
            commits: Some(spell.commits),
            id: ThingId::default(),
            secret: false,
        }
    }

    /// Takes what it leaves out from the library.
    pub(crate) fn fill_in(&mut self, shelf: &[Spell], rules: &Settings) -> Result<(), BadInput> {
        let spell = find(shelf, &self.spell).map_err(|error| error.at("spell"))?;
        let usual = Self::of(spell, rules);
        self.spell = usual.spell;
        self.left = self.left.or(usual.left);
        self.motes = self.motes.or(usual.motes);
        self.ritual = self.ritual.or(usual.ritual);
        self.commits = self.commits.or(usual.commits);
        Ok(())
    }

    pub fn is_quick(&self) -> bool {
        self.ritual != Some(true)
    }

    /// "2 turns", "3 hours".
    pub fn time_left(&self) -> String {
        let left = self.left.unwrap_or(0);
        if self.is_quick() { turns_in(left).to_string() } else { Lasting(left).to_string() }
    }

    /// The moment at which it takes effect. Only a quick spell's has a turn.
    pub fn due(&self, now: Clock) -> Clock {
        let left = self.left.unwrap_or(0);
        let turn = now.turn.filter(|_| self.is_quick()).map(|turn| turn.saturating_add(turns_in(left).0));
        Clock { seconds: now.seconds.saturating_add(left), turn }
    }

    pub(crate) fn how_long(&self, in_turns: bool) -> String {
        if self.is_quick() && !in_turns { String::new() } else { format!(", for {}", self.time_left()) }
    }
}

impl Mortal {
    /// Her spell that `event` says has taken effect, if it says so.
    pub fn spell_gone_off<'a>(&self, event: &'a Event) -> Option<&'a str> {
        let text = (event.kind == TOOK_EFFECT).then_some(&event.text)?;
        text.strip_prefix(&format!("{}'s ", self.name))?.strip_suffix(" takes effect.")
    }

    /// Refuses to let her cast or bleed while she is Incapacitated or shaping.
    pub(crate) fn check_free(&self, check: &mut Check) {
        let name = &self.name;
        if !self.dead && self.is_incapacitated() {
            refuse!(check, rule::MORTAL_INCAPACITATED, "{name} is Incapacitated.", "A level has to heal first.");
        }
        if let Some(Shaping { spell, .. }) = &self.shaping {
            refuse!(
                check,
                rule::MORTAL_BUSY,
                "{name} is shaping {spell}.",
                "Wait for it, or abandon it.",
                Draft::by::<Abandon>(name)
            );
        }
    }

    pub(crate) fn lose_shaping(&mut self, resolution: &mut Resolution) {
        if let Some(shaping) = self.shaping.take() {
            resolution.secretly(shaping.secret, |resolution| {
                note!(resolution, "spell-lost", "{} loses {}, and all that it cost.", self.name, shaping.spell);
            });
        }
    }

    pub(crate) fn complete_shaping(&mut self, resolution: &mut Resolution) {
        let Some(shaping) = self.shaping.take() else { return };
        resolution.secretly(shaping.secret, |resolution| {
            note!(resolution, TOOK_EFFECT, "{}'s {} takes effect.", self.name, shaping.spell);
            if shaping.commits == Some(true) {
                self.commit(shaping, resolution);
            }
        });
    }

    /// Her shaping. If she has none, that is refused under `rule`.
    pub(crate) fn require_shaping(&self, rule: Rule, check: &mut Check) -> Result<&Shaping, Halt> {
        let name = &self.name;
        let Some(shaping) = &self.shaping else {
            impossible!(check, rule, "{name} is not shaping a spell.", "There is nothing to lose.");
        };
        Ok(shaping)
    }
}
