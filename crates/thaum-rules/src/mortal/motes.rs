//! Motes: how many she holds, where they come from, and those that spells keep.

use super::{Mortal, Spell, health::Damage, shaping::RollChoices};
use crate::{input::limits::NUMBER, library::find, prelude::*};

/// A spell that keeps its motes.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Commitment {
    pub spell: Name,
    /// The spell's own unless given.
    #[serde(default)]
    pub motes: Option<u32>,
}

impl Commitment {
    pub(super) fn complete(&mut self, shelf: &[Spell]) -> Result<(), BadInput> {
        let spell = find(shelf, &self.spell).map_err(|error| error.at("spell"))?;
        *self = Self { spell: spell.name.clone(), motes: self.motes.or(Some(spell.motes)) };
        Ok(())
    }
}

impl Mortal {
    /// The motes that she can store, before commitments.
    pub(super) fn capacity(&self) -> u32 {
        (self.willpower_max + self.essence).saturating_add(self.matured(false)).min(NUMBER)
    }

    pub(super) fn committed_motes(&self) -> u32 {
        self.committed.iter().filter_map(|commitment| commitment.motes).fold(0, u32::saturating_add)
    }

    /// The motes that she can store now.
    pub(super) fn room(&self) -> u32 {
        self.capacity().saturating_sub(self.committed_motes())
    }

    pub(super) fn check_motes(&self, spell: &Spell, check: &mut Check) {
        if spell.motes > self.motes {
            let (name, has, cost, spell) = (&self.name, self.motes, Count(spell.motes, "mote"), &spell.name);
            refuse!(
                check,
                MortalMotes,
                "{spell} takes {cost}, and {name} has {has}.",
                "Wait for dawn, or use `mortal bleed`."
            );
        }
    }

    pub(super) fn spend_motes(&mut self, motes: u32, play: &mut Play) {
        if motes > 0 {
            self.motes = self.motes.saturating_sub(motes);
            note!(play, "motes-spent", "{} spends {}.", self.name, Count(motes, "mote"));
        }
    }

    pub(super) fn gain_motes(&mut self, motes: u32, play: &mut Play) {
        self.motes = self.motes.saturating_add(motes);
        note!(play, "motes-gained", "{} gains {}.", self.name, Count(motes, "mote"));
        self.spill(play);
    }

    /// Loses the motes that do not fit.
    pub(super) fn spill(&mut self, play: &mut Play) {
        let lost = self.motes.saturating_sub(self.room());
        if lost > 0 {
            self.motes -= lost;
            note!(play, "motes-lost", "{} loses {} for lack of room.", self.name, Count(lost, "mote"));
        }
    }

    pub(super) fn commit(&mut self, spell: Name, motes: u32, play: &mut Play) {
        note!(play, "committed", "{} commits {} to {spell}, until it is released.", self.name, Count(motes, "mote"));
        self.committed.push(Commitment { spell, motes: Some(motes) });
        self.spill(play);
    }
}

/// End a spell that keeps its motes; they do not come back
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "MortalRelease")]
pub struct Release {
    /// The mortal
    pub name: Name,
    /// The spell
    #[arg(value_name = "COMMITTED")]
    pub spell: Name,
}

impl Release {
    pub(super) fn plan<'a>(&'a self, mortal: Found<Mortal>, check: &mut Check<'a>) -> Planned<'a> {
        let Some(place) = mortal.committed.iter().position(|commitment| commitment.spell == self.spell) else {
            let (name, spell, held) =
                (&mortal.name, &self.spell, listed(mortal.committed.iter().map(|held| &held.spell)));
            impossible!(check, MortalCommit, "{name} has no motes committed to \"{spell}\".", "Committed now: {held}.");
        };
        Ok(mortal.surely(move |mortal, play| {
            let spell = mortal.committed.remove(place).spell;
            note!(play, "released", "{} releases {spell}.", mortal.name);
        }))
    }
}

/// Award motes from a source that the Storyteller allows
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Gain {
    /// The mortal
    pub name: Name,
    /// How many motes
    #[arg(value_name = "N")]
    pub amount: Amount,
}

impl Gain {
    pub(super) fn plan<'a>(&'a self, mortal: Found<Mortal>, _: &mut Check<'a>) -> Planned<'a> {
        Ok(mortal.surely(|mortal, play| mortal.gain_motes(self.amount.get(), play)))
    }
}

/// Take lethal damage for motes
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Bleed {
    /// The mortal
    pub name: Name,
    /// How many health levels
    #[arg(value_name = "N")]
    pub levels: Amount,
}

impl Bleed {
    pub(super) fn plan<'a>(&'a self, mortal: Found<Mortal>, check: &mut Check<'a>) -> Planned<'a> {
        mortal.check_free(check);
        Ok(mortal.then(|mortal, play| {
            let levels = self.levels.get();
            note!(play, "bleed", "{} bleeds for power.", mortal.name);
            mortal.wound(levels, Damage::Lethal, play);
            mortal.gain_motes(levels * mortal.stamina, play);
            mortal.concentrate(levels, RollChoices::default(), play)
        }))
    }
}
