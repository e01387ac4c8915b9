//! The dice of a casting, as a function of its pools. It touches no sheet, so the adviser can call it too.

use std::borrow::Cow;

use thaum_core::{dice::Score, prelude::*};

use crate::{Settings, roll, rule};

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
    /// `None` if it was countered.
    pub spell: Option<Outcome>,
}

/// What Paradox has come to before the spell is rolled. The fields are those of [`Thrown`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Struck {
    paradox: Option<Score>,
    contained: u32,
    pub wounds: u32,
    anomaly: u32,
    severity: u32,
}

/// All of a [`Struck`] that bears on the spell's roll, and on whether Paradox harms her.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Bearing {
    was_rolled: bool,
    anomaly: u32,
    gave_condition: bool,
}

impl Struck {
    pub fn bearing(self) -> Bearing {
        Bearing { was_rolled: self.paradox.is_some(), anomaly: self.anomaly, gave_condition: self.severity > 0 }
    }

    /// The whole of a casting whose spell is never rolled.
    pub fn countered(self) -> Thrown {
        let Self { paradox, contained, wounds, anomaly, severity } = self;
        Thrown { paradox, contained, wounds, anomaly, severity, spell: None }
    }
}

impl Thrown {
    /// Whether Paradox brought an anomaly or a Condition.
    pub fn is_harmful(self) -> bool {
        self.anomaly > 0 || self.severity > 0
    }
}

impl CastPools {
    /// The rolls before the spell's, for a caster of this effective Wisdom. They do not depend on its pool.
    pub fn throw_paradox(&self, who: Option<&Name>, wisdom: u32, resolution: &mut Resolution) -> Result<Struck, Halt> {
        let rules = &resolution.rules.of::<Settings>().paradox;
        let paradox = self.paradox.as_ref().map(|pool| resolution.roll(who, pool, Reads::Count)).transpose()?;
        let successes = paradox.map_or(0, |score| score.successes);
        let (contained, anomaly, severity) = if successes == 0 {
            (0, 0, 0)
        } else if self.contains {
            let terms = Terms::of("Wisdom", wisdom, rule::PARADOX_CONTAIN);
            let pool = Pool { name: roll::CONTAIN, terms, style: resolution.rules.dice.darkness() };
            let contained = resolution.roll(who, &pool, Reads::UpTo(successes))?.successes.min(successes);
            (contained, 0, successes - contained)
        } else {
            (0, successes, if successes >= rules.condition_from { successes } else { 0 })
        };
        Ok(Struck { paradox, contained, wounds: contained * rules.contain_damage, anomaly, severity })
    }

    /// The spell's roll. It must decide by the [`Bearing`] of `struck` alone, since the adviser walks it once for each.
    pub fn throw_spell(&self, who: Option<&Name>, struck: Struck, resolution: &mut Resolution) -> Result<Thrown, Halt> {
        let Struck { paradox, contained, wounds, anomaly, mut severity } = struck;
        let Bearing { was_rolled, gave_condition, .. } = struck.bearing();
        let mut pool = Cow::Borrowed(&self.spell);
        if anomaly > 0 {
            pool.to_mut().terms.subtract("Paradox", anomaly, rule::PARADOX_RELEASE);
        }
        let spell = resolution.roll(who, &pool, Reads::Outcome)?.outcome;
        if spell == Outcome::DramaticFailure && was_rolled && !gave_condition {
            severity = resolution.rules.of::<Settings>().paradox.dramatic_severity;
        }
        Ok(Thrown { paradox, contained, wounds, anomaly, severity, spell: Some(spell) })
    }
}
