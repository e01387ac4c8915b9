//! Every way to bring about one effect, for the adviser to weigh.

use rustc_hash::FxHashMap;
use thaum_core::{Refusal, Span, dice::DiceSpec, input::limits::AMOUNT, prelude::*};

use crate::{
    Advise, Cast, CastPlan, Casting, Mage, Settings,
    casting::{advice::arrival::Strength, plan::is_past_hope, stated::Stated, throws::Struck},
    rule,
};

/// The most Yantras that can be at hand.
const MOST_AT_HAND: usize = 14;

/// The search for one mage and one effect.
pub(crate) struct Ways<'a> {
    advise: &'a Advise,
    pub(super) mage: Found<'a, Mage>,
    pub(super) canon: &'a Canon,
    pub(super) in_turns: bool,
    pub(super) stated: &'a Stated<'a>,
    /// The flags that were given.
    pub(super) wanted: &'a Casting,
    /// The casting that they make as they stand, with no Yantra, whether or not it is legal.
    pub(super) plain: CastPlan,
}

/// The prices of the legal ways met so far, by their Paradox dice, spell dice, strength and pace.
#[derive(Default)]
struct Met(FxHashMap<Likeness, Vec<Price>>);

type Likeness = (Option<DiceSpec>, DiceSpec, Strength, bool);

struct Price {
    mana: u32,
    takes: Seconds,
    willpower: bool,
}

impl Price {
    fn is_within(&self, other: &Self) -> bool {
        self.mana <= other.mana && self.takes <= other.takes && (other.willpower || !self.willpower)
    }
}

impl Met {
    /// Notes `plan`, unless an earlier way rolls the same dice for no more. Then that way is as good, and stays so
    /// however much both are mitigated.
    fn is_new(&mut self, plan: &CastPlan, strength: Strength) -> bool {
        let paradox = plan.pools.paradox.as_ref().map(Pool::spec);
        let prices = self.0.entry((paradox, plan.pools.spell.spec(), strength, plan.instant)).or_default();
        let price = Price { mana: plan.mana, takes: plan.takes, willpower: plan.intent.willpower };
        let is_new = !prices.iter().any(|earlier| earlier.is_within(&price));
        if is_new {
            prices.push(price);
        }
        is_new
    }
}

/// `given` alone if it is set, and otherwise both ways.
pub(crate) fn either(given: bool) -> &'static [bool] {
    if given { &[true] } else { &[false, true] }
}

impl<'a> Ways<'a> {
    pub fn new(
        advise: &'a Advise,
        stated: &'a Stated<'a>,
        mage: Found<'a, Mage>,
        canon: &'a Canon,
    ) -> Result<Self, Halt> {
        let wanted = stated.casting.as_ref();
        if wanted.yantras.len() > MOST_AT_HAND {
            return Err(
                BadInput::new(format!("Advice takes at most {MOST_AT_HAND} Yantras. Leave out the weakest.")).into()
            );
        }
        let mut lenient = Check::new(canon, &[]).wordless();
        CastPlan::new(&mage, stated, wanted, &mut lenient)?;
        let plain = CastPlan::new(&mage, stated, &Casting { yantras: Vec::new(), ..wanted.clone() }, &mut lenient)?;
        Ok(Self { advise, mage, canon, in_turns: mage.state.clock.turn.is_some(), stated, wanted, plain })
    }

    pub(super) fn check(&self) -> Check<'a> {
        let mut check = Check::new(self.canon, &[]);
        check.in_turns = self.in_turns;
        check
    }

    /// The plan of `casting`, and how many refusals it meets.
    pub(super) fn tried(&self, casting: &Casting) -> Option<(CastPlan, usize)> {
        let mut check = self.check().wordless();
        let plan = CastPlan::new(&self.mage, self.stated, casting, &mut check).ok()?;
        let limits_broken =
            usize::from(self.mana_limit_broken(&plan).is_some()) + usize::from(self.time_limit_broken(&plan).is_some());
        Some((plan, check.refusals() + limits_broken))
    }

    /// The plan of `casting`, if it is legal and within the player's limits.
    pub fn plan(&self, casting: &Casting) -> Option<CastPlan> {
        self.tried(casting).filter(|(_, refusals)| *refusals == 0).map(|(plan, _)| plan)
    }

    /// Makes `plan`, which was legal, that of `casting`, which meets Paradox in another way. Says whether it still is.
    pub(super) fn replan(&self, plan: &mut CastPlan, casting: &Casting) -> bool {
        let mut check = self.check().wordless();
        plan.meet_paradox(&self.mage, casting, &mut check);
        check.refusals() == 0 && self.mana_limit_broken(plan).is_none() && self.time_limit_broken(plan).is_none()
    }

    /// Spends one more Mana against Paradox, and says whether that is open to her and of any use.
    fn mitigate_more(&self, casting: &mut Casting, plan: &mut CastPlan) -> bool {
        let spent = casting.mitigate.map_or(0, Amount::get);
        if self.wanted.mitigate.is_some() || spent == AMOUNT || plan.paradox_dice.is_none_or(|dice| dice == 0) {
            return false;
        }
        casting.mitigate = Some(Amount::capped(spent + 1));
        self.replan(plan, casting)
    }

    fn mana_limit_broken(&self, plan: &CastPlan) -> Option<Amount> {
        self.advise.max_mana.filter(|most| plan.mana > most.get())
    }

    fn time_limit_broken(&self, plan: &CastPlan) -> Option<Span> {
        self.advise.within.filter(|most| plan.takes > most.seconds())
    }

    /// A refusal for each of the player's limits that `plan` breaks. They are her own, so no waiver sets them aside.
    fn limit_refusals(&self, plan: &CastPlan) -> Vec<Refusal> {
        let mut refusals = Vec::new();
        if let Some(most) = self.mana_limit_broken(plan) {
            let message = format!("The nearest way takes {} Mana, and the most wanted is {most}.", plan.mana);
            let refusal = Refusal::firm(rule::CAST_MANA, message, "Allow more Mana, or ask for less.".into());
            let enough = NextStep::set(field!(Advise.max_mana), Some(Amount::capped(plan.mana)));
            refusals.push(refusal.with_next_step(enough));
        }
        if let Some(most) = self.time_limit_broken(plan) {
            let message = format!("The nearest way takes {}, and the most wanted is {most}.", Lasting(plan.takes));
            let refusal = Refusal::firm(rule::CAST_TIME, message, "Allow more time.".into());
            refusals.push(refusal.with_next_step(NextStep::clear(field!(Advise.within))));
        }
        refusals
    }

    /// Shows `visit` each legal way, but for those that another plainly equals or betters. With no legal way, gives
    /// the refusals of the one that comes nearest.
    pub fn each(&self, mut visit: impl FnMut(&Casting, &CastPlan) -> Result<(), Halt>) -> Result<(), Halt> {
        let rules = &self.canon.rules.of::<Settings>().casting;
        let efforts = [false, true].map(|instant| self.efforts(instant));
        let mut any_legal = false;
        let mut nearest = None;
        let mut met = Met::default();
        self.each_outline(&mut |casting| {
            for (place, effort) in efforts[usize::from(casting.instant)].iter().enumerate() {
                casting.intervals = effort.intervals;
                casting.willpower = effort.willpower;
                casting.mitigate = self.wanted.mitigate;
                casting.contain = self.wanted.contain;
                let Some((plan, refusals)) = self.tried(casting) else { continue };
                let is_worth_more_effort = if refusals == 0 {
                    any_legal = true;
                    // With more effort, the way that is as good would get the same dice for it.
                    self.each_against_paradox(casting, plan, &mut met, &mut visit)?
                } else if any_legal {
                    is_past_hope(plan.pool, rules)
                } else {
                    let distance = (refusals, plan.mana, -plan.pool, plan.takes);
                    if nearest.as_ref().is_none_or(|(least, _)| distance < *least) {
                        nearest = Some((distance, casting.clone()));
                    }
                    true
                };
                if place == 0 && !is_worth_more_effort {
                    break;
                }
            }
            Ok(())
        })?;
        if any_legal {
            return Ok(());
        }
        let mut check = self.check();
        let plan = CastPlan::new(
            &self.mage,
            self.stated,
            nearest.as_ref().map_or(self.wanted, |(_, casting)| casting),
            &mut check,
        )?;
        let mut halt = check.halt();
        if let Halt::Refused(refusals) = &mut halt {
            refusals.extend(self.limit_refusals(&plan));
        }
        Err(halt)
    }

    /// Shows `visit` each way of meeting the Paradox of a legal `plan` that is new, and says whether there was one.
    fn each_against_paradox(
        &self,
        casting: &mut Casting,
        mut plan: CastPlan,
        met: &mut Met,
        visit: &mut impl FnMut(&Casting, &CastPlan) -> Result<(), Halt>,
    ) -> Result<bool, Halt> {
        let strength = Strength::of(&plan, &self.stated.landing);
        let containing = if plan.paradox_dice.is_some() { either(self.wanted.contain) } else { &[self.wanted.contain] };
        let mut any_new = false;
        while met.is_new(&plan, strength) {
            any_new = true;
            for &contain in containing {
                casting.contain = contain;
                plan.pools.contains = contain;
                visit(casting, &plan)?;
            }
            if !self.mitigate_more(casting, &mut plan) {
                break;
            }
        }
        Ok(any_new)
    }

    /// Makes the rolls of `plan` that come before the spell's, and changes nothing.
    pub fn throw_paradox(&self, plan: &CastPlan, resolution: &mut Resolution) -> Result<Struck, Halt> {
        let rules = resolution.rules.of::<Settings>();
        let wisdom = match plan.intent.sacrifice {
            None => self.mage.effective_wisdom(rules),
            Some(_) => {
                let mut mage = self.mage.sheet.clone();
                plan.sacrifice(&mut mage, resolution)?;
                mage.effective_wisdom(rules)
            }
        };
        plan.pools.throw_paradox(None, wisdom, resolution)
    }

    /// The action that casts in this way.
    pub fn cast(&self, casting: Casting) -> Cast {
        Cast {
            name: self.mage.name.clone(),
            spell: Some(self.stated.spell.clone()),
            save: None,
            as_saved: None,
            casting,
        }
    }
}
