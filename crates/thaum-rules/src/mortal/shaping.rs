//! A spell on its way: holding it, losing it, and botching it.

use super::{
    Mortal, Settings, Spell,
    health::{Damage, LEVELS},
    settings::Backlash,
};
use crate::{library::find, prelude::*};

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
}

impl Shaping {
    pub(super) fn of(spell: &Spell, rules: &Settings) -> Self {
        let (left, ritual) = (Some(spell.shaping_time(rules)), Some(spell.ritual.is_some()));
        Self { spell: spell.name.clone(), left, motes: Some(spell.motes), ritual, commits: Some(spell.commits) }
    }

    pub(super) fn complete(&mut self, shelf: &[Spell], rules: &Settings) -> Result<(), BadInput> {
        let Self { spell, left, motes, ritual, commits } =
            Self::of(find(shelf, &self.spell).map_err(|error| error.at("spell"))?, rules);
        let (left, motes) = (self.left.or(left), self.motes.or(motes));
        *self = Self { spell, left, motes, ritual: self.ritual.or(ritual), commits: self.commits.or(commits) };
        Ok(())
    }

    pub(super) fn is_quick(&self) -> bool {
        self.ritual != Some(true)
    }

    /// "2 turns", "3 hours".
    pub(super) fn time_left(&self) -> String {
        let left = self.left.unwrap_or(0);
        if self.is_quick() { Count::turns(left).to_string() } else { Lasting(left).to_string() }
    }

    pub(super) fn how_long(&self, in_turns: bool) -> String {
        if self.is_quick() && !in_turns { String::new() } else { format!(", for {}", self.time_left()) }
    }
}

words! {
    /// What a botched spell does.
    pub enum Botch: "kind of botch" { Burn = "burn", Awry = "awry" }
}

/// How a roll to hold or read a spell is made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Args, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct RollChoices {
    /// Spend Willpower for a success, if there is a roll
    #[arg(long)]
    pub willpower: bool,
    /// The Storyteller's pick for a botch; burn unless stated
    #[arg(long, value_name = "KIND", help_heading = "If it is botched")]
    pub botch: Option<Botch>,
}

impl Mortal {
    /// Refuses to let her cast or bleed while she is down or shaping.
    pub(super) fn check_free(&self, check: &mut Check) {
        let name = &self.name;
        if self.dead {
            refuse!(check, MortalIncapacitated, "{name} is dead.", "If that was a slip, `undo` it.");
        } else if self.is_incapacitated() {
            refuse!(check, MortalIncapacitated, "{name} is Incapacitated.", "A level has to heal first.");
        }
        if let Some(Shaping { spell, .. }) = &self.shaping {
            refuse!(
                check,
                MortalBusy,
                "{name} is shaping {spell}.",
                "Wait for it, or give it up with `mortal abandon`."
            );
        }
    }

    /// Rolls Wits + Occult.
    pub(super) fn roll_occult(
        &mut self,
        name: RollName,
        rule: Rule,
        difficulty: u32,
        choices: RollChoices,
        play: &mut Play,
    ) -> Result<Outcome, Halt> {
        let mut terms = Terms::of("Wits", self.wits, rule);
        terms.add("Occult", self.occult, rule);
        terms.append(self.penalties(&play.rules.mortal));
        let style = play.rules.dice.exalted().difficulty(difficulty).buying(choices.willpower);
        self.spend_willpower(choices.willpower.into(), play);
        Ok(play.roll(Some(&self.name), &Pool { name, terms, style }, Reads::Outcome)?.outcome)
    }

    /// Rolls to hold her shaping, if she has one, after losing these `levels`.
    pub(super) fn concentrate(&mut self, levels: u32, choices: RollChoices, play: &mut Play) -> Result<(), Halt> {
        let Some(shaping) = self.shaping.clone() else { return Ok(()) };
        let difficulty = play.rules.mortal.concentration_difficulty + levels;
        match self.roll_occult(RollName::Concentration, Rule::MortalInterrupt, difficulty, choices, play)? {
            Outcome::Botch => self.botch(&shaping, choices, play)?,
            Outcome::Failure => self.lose_shaping(play),
            _ => note!(play, "shaping-held", "{} holds on to {}.", self.name, shaping.spell),
        }
        Ok(())
    }

    pub(super) fn lose_shaping(&mut self, play: &mut Play) {
        if let Some(shaping) = self.shaping.take() {
            note!(play, "spell-lost", "{} loses {}, and all that it cost.", self.name, shaping.spell);
        }
    }

    pub(super) fn botch(&mut self, shaping: &Shaping, choices: RollChoices, play: &mut Play) -> Result<(), Halt> {
        self.shaping = None;
        if choices.botch == Some(Botch::Awry) {
            note!(play, "botch", "{} botches {}. It goes awry, as the Storyteller tells.", self.name, shaping.spell);
            return Ok(());
        }
        note!(play, "botch", "{} botches {}, and is burned by its motes.", self.name, shaping.spell);
        let rules = &play.rules.mortal;
        let mut terms = Terms::of("Motes", shaping.motes.unwrap_or(0), Rule::MortalBotch);
        terms.subtract("Armor", self.armor, Rule::MortalHealth);
        let levels = match rules.backlash {
            Backlash::Levels => terms.amount(),
            Backlash::Dice => {
                terms.add(
                    "Least damage",
                    (i64::from(rules.least_backlash_dice) - terms.total()).max(0),
                    Rule::MortalBotch,
                );
                let pool = Pool { name: RollName::Backlash, terms, style: play.rules.dice.exalted().for_damage() };
                // Two levels a box and one more kill anyone.
                play.roll(Some(&self.name), &pool, Reads::UpTo(2 * LEVELS + 1))?.successes
            }
        };
        self.wound(levels, Damage::Lethal, play);
        Ok(())
    }

    pub(super) fn complete_shaping(&mut self, play: &mut Play) {
        let Some(shaping) = self.shaping.take() else { return };
        note!(play, "spell-took-effect", "{}'s {} takes effect.", self.name, shaping.spell);
        if shaping.commits == Some(true) {
            self.commit(shaping.spell, shaping.motes.unwrap_or(0), play);
        }
    }

    fn check_shaping(&self, rule: Rule, check: &mut Check) -> Result<(), Halt> {
        if self.shaping.is_none() {
            check.refuse(
                rule,
                false,
                format_args!("{} is not shaping a spell.", self.name),
                format_args!("There is nothing to lose."),
            );
            return Err(check.halt());
        }
        Ok(())
    }
}

/// Roll to hold a shaping through a distraction that does no harm
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "MortalInterrupt")]
pub struct Interrupt {
    /// The mortal
    pub name: Name,
    #[command(flatten)]
    #[serde(default)]
    pub roll: RollChoices,
}

impl Interrupt {
    pub(super) fn plan<'a>(&'a self, mortal: Found<Mortal>, check: &mut Check<'a>) -> Planned<'a> {
        mortal.check_shaping(Rule::MortalInterrupt, check)?;
        mortal.check_willpower(self.roll.willpower.into(), check);
        Ok(mortal.then(|mortal, play| {
            note!(play, "interrupted", "{} is distracted.", mortal.name);
            mortal.concentrate(0, self.roll, play)
        }))
    }
}

/// Give up a shaping, with no refund
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Abandon {
    /// The mortal
    pub name: Name,
}

impl Abandon {
    pub(super) fn plan<'a>(&'a self, mortal: Found<Mortal>, check: &mut Check<'a>) -> Planned<'a> {
        mortal.check_shaping(Rule::MortalBusy, check)?;
        Ok(mortal.surely(|mortal, play| {
            note!(play, "abandoned", "{} stops shaping.", mortal.name);
            mortal.lose_shaping(play);
        }))
    }
}
