//! The dice of a casting, as one function of its pools. It touches no sheet, so the adviser can call it too.

use crate::{dice::Score, prelude::*};

/// The pools of a casting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CastPools {
    /// `None` if no roll is due.
    pub paradox: Option<Pool>,
    /// Whether she contains a Paradox, or releases it.
    pub contains: bool,
    pub spell: Pool,
}

/// What the dice of a casting came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thrown {
    pub paradox: Option<Score>,
    /// Paradox successes that she cancelled.
    pub contained: u32,
    /// The resistant wounds that this cost her.
    pub wounds: u32,
    /// Paradox successes that got loose.
    pub anomaly: u32,
    /// The severity of the Paradox Condition that she takes, or 0.
    pub severity: u32,
    pub spell: Outcome,
}

impl CastPools {
    /// Rolls `paradox`, `contain` and `spell`, each if it is due, for a caster of this effective Wisdom.
    pub fn throw(&self, who: Option<&Name>, wisdom: u32, play: &mut Play) -> Result<Thrown, Halt> {
        let rules = &play.rules.mage.paradox;
        let paradox = self.paradox.as_ref().map(|pool| play.roll(who, pool, Reads::Count)).transpose()?;
        let successes = paradox.map_or(0, |score| score.successes);
        let (mut contained, mut anomaly, mut severity) = (0, 0, 0);
        let spell = if successes == 0 {
            play.roll(who, &self.spell, Reads::Outcome)?
        } else if self.contains {
            let terms = Terms::of("Wisdom", wisdom, Rule::ParadoxContain);
            let pool = Pool { name: RollName::Contain, terms, style: play.rules.dice.darkness() };
            contained = play.roll(who, &pool, Reads::UpTo(successes))?.successes.min(successes);
            severity = successes - contained;
            play.roll(who, &self.spell, Reads::Outcome)?
        } else {
            anomaly = successes;
            severity = if successes >= rules.condition_from { successes } else { 0 };
            let mut weakened = self.spell.clone();
            weakened.terms.subtract("Paradox", successes, Rule::ParadoxRelease);
            play.roll(who, &weakened, Reads::Outcome)?
        };
        if spell.outcome == Outcome::DramaticFailure && paradox.is_some() && severity == 0 {
            severity = rules.dramatic_severity;
        }
        Ok(Thrown {
            paradox,
            contained,
            wounds: contained * rules.contain_damage,
            anomaly,
            severity,
            spell: spell.outcome,
        })
    }
}
