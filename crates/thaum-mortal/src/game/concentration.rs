//! The rolls that hold or read a spell, and what a botch does.

use thaum_core::{
    action::{Field, Group},
    prelude::*,
};

use crate::{
    Mortal, Settings,
    game::{
        health::{Damage, LEVELS},
        shaping::Shaping,
    },
    rolls, rule,
    settings::Backlash,
};

keywords! {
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
    /// The Storyteller's pick for a botch; burn unless this or the sheet says otherwise
    #[arg(long, value_name = "KIND", help_heading = "If it is botched")]
    pub botch: Option<Botch>,
}

impl RollChoices {
    /// Whether they spare her the burn, which only the Storyteller may do.
    pub(crate) fn are_the_gms(self) -> bool {
        self.botch == Some(Botch::Awry)
    }

    /// Those that count. A player's `burn` does not overrule what the Storyteller has put on her sheet.
    pub(crate) fn counted(self, check: &Check) -> Self {
        if check.is_a_players { Self { botch: None, ..self } } else { self }
    }

    /// Puts the field [`Self::botch`] on the GM's form, and on no player's.
    pub(crate) fn offer_botch(field: Field<Option<Botch>>, form: &mut FormBuilder) {
        form.group(Group { title: "If it is botched", is_open: false }, &[field.key()]);
        if !form.situation.is_gm {
            form.hide(field);
        }
    }
}

impl Mortal {
    /// Rolls Wits + Occult.
    pub(crate) fn roll_occult(
        &mut self,
        name: RollName,
        rule: Rule,
        difficulty: u32,
        choices: RollChoices,
        resolution: &mut Resolution,
    ) -> Result<Outcome, Halt> {
        let mut terms = Terms::of("Wits", self.wits, rule.clone());
        terms.add("Occult", self.occult, rule);
        terms.append(self.penalties(resolution.rules.of::<Settings>()));
        let style = resolution.rules.dice.exalted().difficulty(difficulty).buying(choices.willpower);
        self.spend_willpower(choices.willpower.into(), resolution);
        Ok(resolution.roll(Some(&self.name), &Pool { name, terms, style }, Reads::Outcome)?.outcome)
    }

    /// Rolls to hold her shaping, if she has one, after losing these `levels`.
    pub(crate) fn concentrate(
        &mut self,
        levels: u32,
        choices: RollChoices,
        resolution: &mut Resolution,
    ) -> Result<(), Halt> {
        let Some(shaping) = self.shaping.clone() else { return Ok(()) };
        let difficulty = resolution.rules.of::<Settings>().concentration_difficulty + levels;
        resolution.secretly(shaping.secret, |resolution| {
            match self.roll_occult(rolls::CONCENTRATION, rule::MORTAL_INTERRUPT, difficulty, choices, resolution)? {
                Outcome::Botch => self.botch(&shaping, choices, resolution)?,
                Outcome::Failure => self.lose_shaping(resolution),
                _ => note!(resolution, "shaping-held", "{} holds on to {}.", self.name, shaping.spell),
            }
            Ok(())
        })
    }

    pub(crate) fn botch(
        &mut self,
        shaping: &Shaping,
        choices: RollChoices,
        resolution: &mut Resolution,
    ) -> Result<(), Halt> {
        self.shaping = None;
        if choices.botch.or(self.botch) == Some(Botch::Awry) {
            note!(
                resolution,
                "botch",
                "{} botches {}. It goes awry, as the Storyteller tells.",
                self.name,
                shaping.spell
            );
            return Ok(());
        }
        note!(resolution, "botch", "{} botches {}, and its motes flare back.", self.name, shaping.spell);
        let rules = resolution.rules.of::<Settings>();
        let mut terms = Terms::of("Motes", shaping.motes.unwrap_or(0), rule::MORTAL_BOTCH);
        terms.subtract("Armor", self.armor, rule::MORTAL_HEALTH);
        let levels = match rules.backlash {
            Backlash::Levels => terms.amount(),
            Backlash::Dice => {
                terms.add(
                    "Least damage",
                    (i64::from(rules.least_backlash_dice) - terms.total()).max(0),
                    rule::MORTAL_BOTCH,
                );
                let pool = Pool { name: rolls::BACKLASH, terms, style: resolution.rules.dice.exalted().for_damage() };
                // Two levels a box and one more kill anyone.
                resolution.roll(Some(&self.name), &pool, Reads::UpTo(2 * LEVELS + 1))?.successes
            }
        };
        if levels == 0 {
            note!(resolution, "unhurt", "The burn does {} no harm.", self.name);
        } else {
            self.wound(levels, Damage::Lethal, resolution);
        }
        Ok(())
    }
}
