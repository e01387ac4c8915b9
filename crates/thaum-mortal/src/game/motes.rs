//! Motes: how many she holds, where they come from, and those that spells keep.

use thaum_core::{input::limits::NUMBER, library::find, prelude::*};

use crate::{Mortal, Settings, Spell, actions::Bleed, game::shaping::Shaping, rule};

/// A spell that keeps its motes.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Commitment {
    pub spell: Name,
    /// The spell's own unless given.
    #[serde(default)]
    pub motes: Option<u32>,
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub id: ThingId,
    /// Whether it comes from a secret action.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[schemars(extend("x-written" = "never"))]
    pub secret: bool,
}

impl Commitment {
    /// Takes what it leaves out from the library.
    pub(crate) fn fill_in(&mut self, shelf: &[Spell]) -> Result<(), BadInput> {
        let spell = find(shelf, &self.spell).map_err(|error| error.at("spell"))?;
        self.spell = spell.name.clone();
        self.motes = self.motes.or(Some(spell.motes));
        Ok(())
    }
}

impl Mortal {
    /// The motes that she can store, before commitments.
    pub(crate) fn capacity(&self) -> u32 {
        (self.willpower_max + self.essence).saturating_add(self.matured(|quirk| !quirk.taboo)).min(NUMBER)
    }

    pub(crate) fn committed_motes(&self) -> u32 {
        self.committed.iter().filter_map(|commitment| commitment.motes).fold(0, u32::saturating_add)
    }

    /// The motes that she can store now.
    pub(crate) fn room(&self) -> u32 {
        self.capacity().saturating_sub(self.committed_motes())
    }

    pub(crate) fn is_full_of_motes(&self) -> bool {
        self.motes >= self.room()
    }

    pub(crate) fn check_motes(&self, spell: &Spell, check: &mut Check) {
        if spell.motes > self.motes {
            let Self { name, motes: has, .. } = self;
            let cost = Count(spell.motes, "mote");
            let spell = &spell.name;
            refuse!(
                check,
                rule::MORTAL_MOTES,
                "{spell} takes {cost}, and {name} has {has}.",
                "Wait for dawn, or bleed for more.",
                Draft::by::<Bleed>(name)
            );
        }
    }

    pub(crate) fn spend_motes(&mut self, motes: u32, resolution: &mut Resolution) {
        if motes > 0 {
            self.note_lack_of_motes(self.is_full_of_motes(), resolution);
            self.motes = self.motes.saturating_sub(motes);
            note!(resolution, "motes-spent", "{} spends {}.", self.name, Count(motes, "mote"));
        }
    }

    pub(crate) fn gain_motes(&mut self, motes: u32, resolution: &mut Resolution) {
        self.motes = self.motes.saturating_add(motes);
        note!(resolution, "motes-gained", "{} gains {}.", self.name, Count(motes, "mote"));
        self.spill(resolution);
    }

    /// Counts a new lack of motes, by spending or by gaining room, so that a secret one is made good in secret.
    pub(crate) fn note_lack_of_motes(&mut self, was_full: bool, resolution: &Resolution) {
        self.lost_in_secret.motes.add(was_full, resolution);
    }

    /// What dawn brings, as far as she has room. The share of a secret Taboo is told apart, and in secret.
    pub(crate) fn gain_daily_motes(&mut self, resolution: &mut Resolution) {
        let lacking = self.room().saturating_sub(self.motes);
        let daily = resolution.rules.of::<Settings>().motes_per_day;
        let open = daily.saturating_add(self.matured(|quirk| quirk.taboo && !quirk.secret)).min(lacking);
        let secret = self.matured(|quirk| quirk.taboo && quirk.secret).min(lacking - open);
        for (motes, is_secret) in [(open, self.lost_in_secret.motes.is_secret()), (secret, true)] {
            if motes > 0 {
                resolution.secretly(is_secret, |resolution| self.gain_motes(motes, resolution));
            }
        }
    }

    /// Loses the motes that do not fit.
    pub(crate) fn spill(&mut self, resolution: &mut Resolution) {
        let lost = self.motes.saturating_sub(self.room());
        if lost > 0 {
            self.motes -= lost;
            note!(resolution, "motes-lost", "{} loses {} for lack of room.", self.name, Count(lost, "mote"));
        }
    }

    /// Keeps the motes of a shaping that has taken effect. The commitment takes over its id and its secrecy.
    pub(crate) fn commit(&mut self, Shaping { spell, motes, id, secret, .. }: Shaping, resolution: &mut Resolution) {
        let motes = motes.unwrap_or(0);
        let kept = Count(motes, "mote");
        note!(resolution, "committed", "{} commits {kept} to {spell}, until it is released.", self.name);
        self.committed.push(Commitment { spell, motes: Some(motes), id, secret });
        self.spill(resolution);
    }
}
