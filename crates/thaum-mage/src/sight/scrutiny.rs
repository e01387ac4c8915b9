//! Scrutiny of a Mystery, and what too much of it does.

use thaum_core::prelude::*;

use crate::{
    Arcanum, Mage, Settings,
    darkness::health::Health,
    roll, rule,
    sight::{mystery::Mystery, reveal::Reveal},
};

/// Study a Mystery with Mage Sight, to clear its Opacity
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Scrutinize {
    /// The mage
    pub name: Name,
    /// The Mystery
    pub mystery: Name,
    /// The Arcanum that she sees with; else her highest open one
    #[arg(long)]
    #[serde(default)]
    pub arcanum: Option<Arcanum>,
    /// Mana to spend if the roll succeeds, for a success each
    #[arg(long, value_name = "N")]
    #[serde(default)]
    pub mana: Option<Amount>,
    /// It bears on one of her Obsessions
    #[arg(long)]
    #[serde(default)]
    pub obsession: bool,
}

impl SheetAction for Scrutinize {
    type Actor = Mage;

    fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let rules = check.rules.of::<Settings>();
        let mystery = mage.state.find::<Mystery>(&self.mystery)?;
        let mut terms = mage.gaze_at(&mystery, self.arcanum, rule::SIGHT_SCRUTINY, check);
        let study = mystery.study_of(&mage.name);
        let is_safe = study.rolls < terms.amount();
        let opacity = study.opacity(mystery.opacity);
        if opacity == 0 && !mystery.is_stand_in {
            let name = &mage.name;
            let title = &mystery.name;
            refuse!(
                check,
                rule::SIGHT_SCRUTINY,
                "{name} has nothing left to clear in {title}.",
                "Revealing it gives any text that she lacks.",
                Draft::by::<Reveal>(name).with(field!(Reveal.mystery), title.clone())
            );
        }
        let willpower = if study.in_this_scene { 0 } else { rules.sight.scrutiny_willpower };
        mage.check_willpower(willpower, check);
        let mana = self.mana.map_or(0, Amount::get);
        let payment = mage.price(mana, check);
        if self.obsession {
            terms.add("Obsession", rules.sight.obsession_dice, rule::SIGHT_SCRUTINY);
        }
        mage.subtract_wounds(&mut terms, rules);
        let pool = Pool { name: roll::SCRUTINY, terms, style: check.rules.dice.darkness() };
        let clears_all = (1..=opacity).fold(0, u32::saturating_add);
        Ok(mage.then_with(mystery, move |mage, mystery, resolution| {
            note!(resolution, "scrutiny", "{} scrutinizes {}.", mage.name, mystery.name);
            mage.this_turn.acted |= resolution.in_turns;
            mage.spend_willpower(willpower, resolution);
            let score = resolution.roll(Some(&mage.name), &pool, Reads::UpTo(clears_all))?;
            let succeeded = score.outcome.succeeded();
            let mut study = study.clone();
            raise(&mut study.rolls, 1);
            study.revealed = false;
            study.in_this_scene = true;
            if succeeded {
                mage.pay(payment, resolution);
                study.add_successes(score.successes + mana, score.outcome == Outcome::Exceptional, mystery.opacity);
            } else {
                let overreach = if is_safe { 0 } else { mage.gnosis.div_ceil(2) };
                let is_dramatic = score.outcome == Outcome::DramaticFailure;
                mystery.muddy(overreach + if is_dramatic { rules.sight.dramatic_opacity } else { 0 }, resolution);
            }
            mystery.conclude(&mage.name, study, succeeded, resolution);
            Ok(())
        }))
    }

    fn candidates(mage: Found<Mage>, _: &Canon) -> Vec<Self> {
        let mut candidates = Vec::new();
        for mystery in Mystery::known_to(mage) {
            let name = mage.name.clone();
            candidates.push(Self { name, mystery: mystery.clone(), arcanum: None, mana: None, obsession: false });
        }
        candidates
    }

    fn options(mage: Found<Mage>, form: &mut FormBuilder) {
        Mystery::offer(mage, form);
        form.label(field!(Scrutinize.mana), "Mana", "Each adds a success, and is spent only if the roll succeeds");
        form.limit(field!(Scrutinize.mana), 0, mage.mana);
        form.label(field!(Scrutinize.obsession), "It bears on an Obsession", "");
    }

    fn others(&self) -> Vec<&Name> {
        vec![&self.mystery]
    }
}

impl Mystery {
    /// Raises its Opacity, for everyone.
    fn muddy(&mut self, by: u32, resolution: &mut Resolution) {
        let highest = resolution.rules.of::<Settings>().sight.highest_opacity;
        let rise = by.min(highest.saturating_sub(self.opacity));
        if rise > 0 {
            self.opacity += rise;
            resolution.secretly(true, |resolution| {
                note!(resolution, "mystery-muddied", "{}'s Opacity rises by {rise}, for everyone.", self.name);
            });
        }
    }
}
