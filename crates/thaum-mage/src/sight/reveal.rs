//! A first look at a Mystery.

use thaum_core::prelude::*;

use crate::{
    Arcanum, Mage,
    darkness::health::Health,
    roll, rule,
    sight::{mystery::Mystery, scrutiny::Scrutinize},
};

/// Look at the surface of a Mystery with Mage Sight
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "RevealMystery")]
pub struct Reveal {
    /// The mage
    pub name: Name,
    /// The Mystery
    pub mystery: Name,
    /// The Arcanum that she sees with; else her highest open one
    #[arg(long)]
    #[serde(default)]
    pub arcanum: Option<Arcanum>,
}

impl SheetAction for Reveal {
    type Actor = Mage;

    fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let mystery = mage.state.find::<Mystery>(&self.mystery)?;
        let mut terms = mage.gaze_at(&mystery, self.arcanum, rule::SIGHT_REVEAL, check);
        let study = mystery.study_of(&mage.name);
        let opacity = study.opacity(mystery.opacity);
        if study.revealed && opacity > 0 {
            let name = &mage.name;
            let title = &mystery.name;
            refuse!(
                check,
                rule::SIGHT_REVEAL,
                "{name} has already tried to reveal {title}.",
                "Scrutinize it first.",
                Draft::by::<Scrutinize>(name).with(field!(Scrutinize.mystery), title.clone())
            );
        }
        terms.subtract("Opacity", opacity, rule::SIGHT_REVEAL);
        mage.subtract_wounds(&mut terms, check.rules.of());
        let pool = Pool { name: roll::REVEAL, terms, style: check.rules.dice.darkness() };
        Ok(mage.then_with(mystery, move |mage, mystery, resolution| {
            let name = &mage.name;
            mage.this_turn.acted |= resolution.in_turns;
            // The pool would tell other players the Opacity.
            let score = resolution.secretly(true, |resolution| resolution.roll(Some(name), &pool, Reads::Outcome))?;
            note!(resolution, "reveal", "{name} turns her Sight on {}.", mystery.name);
            let succeeded = score.outcome.succeeded();
            let mut study = study.clone();
            study.revealed = true;
            study.knows_surface |= succeeded;
            if score.outcome == Outcome::Exceptional && opacity > 0 {
                study.cleared += 1;
                study.successes = 0;
            }
            if score.outcome == Outcome::DramaticFailure {
                mystery.cloud(resolution.rules.of());
                resolution.secretly(true, |resolution| {
                    note!(resolution, "mystery-clouded", "{} clouds over, for everyone.", mystery.name);
                });
            }
            mystery.conclude(name, study, succeeded, resolution);
            Ok(())
        }))
    }

    fn candidates(mage: Found<Mage>, _: &Canon) -> Vec<Self> {
        let of = |mystery: &Name| Self { name: mage.name.clone(), mystery: mystery.clone(), arcanum: None };
        Mystery::known_to(mage).map(of).collect()
    }

    fn options(mage: Found<Mage>, form: &mut FormBuilder) {
        Mystery::offer(mage, form);
    }

    fn others(&self) -> Vec<&Name> {
        vec![&self.mystery]
    }
}
