//! Every way to bring about one effect, for the adviser to weigh.

use std::collections::{BTreeMap, HashMap};

use super::{
    Attainment, Cast, CastPlan, Casting, Method, Struck, Use, Yantra, YantraKind, parts::Parts, yantras::Yantras,
};
use crate::{Canon, Span, State, dice::Hand, mage::Mage, prelude::*};

/// The most Yantras that can be at hand.
const MOST_AT_HAND: usize = 14;

/// Find the best ways to cast a spell. Whatever is stated is kept
#[derive(Clone, Debug, PartialEq, Args)]
#[command(
    after_help = "Example:\n  thaum mage advise vesper \"arc lash\" --potency 5 --yantra mudra --yantra tool",
    mut_arg("yantras", |arg| arg.help("A Yantra that is at hand, to use or not; may be repeated"))
)]
pub struct Advise {
    /// The mage
    pub name: Name,
    /// A spell of the library, or a new one with --arcanum and --level
    pub spell: Option<Name>,
    /// The most Mana to pay
    #[arg(long, value_name = "N")]
    pub max_mana: Option<Amount>,
    /// The longest that it may take, such as 2t or 1h
    #[arg(long, value_name = "DURATION")]
    pub within: Option<Span>,
    /// Start from the flags kept under a name
    #[arg(long, value_name = "SAVED", help_heading = "Saved castings")]
    pub as_saved: Option<Name>,
    #[command(flatten)]
    pub casting: Casting,
}

/// The search for one mage and one effect.
pub struct Ways<'a> {
    advise: &'a Advise,
    mage: &'a Mage,
    canon: &'a Canon,
    in_turns: bool,
    spell: Name,
    /// The flags that were given.
    wanted: Casting,
    /// The casting that they make as they stand, with no Yantra, whether or not it is legal.
    plain: CastPlan,
}

/// The Mana and time of the legal ways met so far, by their Paradox dice, spell dice, Willpower and pace.
#[derive(Default)]
struct Met(HashMap<Likeness, Vec<(u32, Seconds)>>);

type Likeness = (Option<Hand>, Hand, bool, bool);

impl Met {
    /// Notes `plan`, unless an earlier way rolls the same dice for no more Mana or time. Then that way is as good, and
    /// stays so however much both are mitigated.
    fn is_new(&mut self, plan: &CastPlan) -> bool {
        let (paradox, spell) = (plan.pools.paradox.as_ref().map(Pool::hand), plan.pools.spell.hand());
        let prices = self.0.entry((paradox, spell, plan.intent.willpower, plan.instant)).or_default();
        let is_new = !prices.iter().any(|&(mana, takes)| mana <= plan.mana && takes <= plan.takes);
        prices.extend(is_new.then_some((plan.mana, plan.takes)));
        is_new
    }
}

/// `given` alone if it is set, and otherwise both ways.
fn either(given: bool) -> &'static [bool] {
    if given { &[true] } else { &[false, true] }
}

impl<'a> Ways<'a> {
    pub fn new(advise: &'a Advise, state: &'a State, canon: &'a Canon) -> Result<Self, Halt> {
        let mage = state.find::<Mage>(&advise.name)?.sheet;
        let Advise { name, spell, as_saved, casting, .. } = advise.clone();
        let cast = Cast { name, spell, save: None, as_saved, casting };
        let (spell, wanted) = cast.in_full(mage)?;
        if wanted.yantras.len() > MOST_AT_HAND {
            return Err(
                BadInput::new(format!("Advice takes at most {MOST_AT_HAND} Yantras. Leave out the weakest.")).into()
            );
        }
        let mut check = Check::new(canon, &[]);
        mage.check_able(&mut check);
        check.verdict()?;
        let mut lenient = Check::new(canon, &[]).wordless();
        CastPlan::new(mage, &spell, &wanted, &mut lenient)?;
        let plain = CastPlan::new(mage, &spell, &Casting { yantras: Vec::new(), ..(*wanted).clone() }, &mut lenient)?;
        Ok(Self {
            advise,
            mage,
            canon,
            in_turns: state.clock.turn.is_some(),
            spell,
            wanted: wanted.into_owned(),
            plain,
        })
    }

    fn check(&self) -> Check<'a> {
        let mut check = Check::new(self.canon, &[]);
        check.in_turns = self.in_turns;
        check
    }

    /// The plan of `casting`, and how many refusals it meets.
    fn tried(&self, casting: &Casting) -> Option<(CastPlan, usize)> {
        let mut check = self.check().wordless();
        let plan = CastPlan::new(self.mage, &self.spell, casting, &mut check).ok()?;
        self.check_limits(&plan, &mut check);
        Some((plan, check.refusals()))
    }

    /// The plan of `casting`, if it is legal and within the player's limits.
    pub fn plan(&self, casting: &Casting) -> Option<CastPlan> {
        self.tried(casting).filter(|(_, refusals)| *refusals == 0).map(|(plan, _)| plan)
    }

    fn check_limits(&self, plan: &CastPlan, check: &mut Check) {
        if let Some(most) = self.advise.max_mana.filter(|most| plan.mana > most.get()) {
            let message = format_args!("The nearest way takes {} Mana, and the most wanted is {most}.", plan.mana);
            check.refuse(Rule::CastMana, false, message, format_args!("Raise --max-mana, or ask for less."));
        }
        if let Some(most) = self.advise.within.filter(|most| plan.takes > most.seconds()) {
            let message = format_args!("The nearest way takes {}, and the most wanted is {most}.", Lasting(plan.takes));
            check.refuse(Rule::CastTime, false, message, format_args!("Allow more time with --within."));
        }
    }

    /// Shows `visit` each legal way, but for those that another plainly equals or betters. With no legal way, gives
    /// the refusals of the one that comes nearest.
    pub fn each(&self, mut visit: impl FnMut(&Casting, &CastPlan) -> Result<(), Halt>) -> Result<(), Halt> {
        let (mut any_legal, mut nearest, mut met) = (false, None, Met::default());
        for mut casting in self.outlines()? {
            for mitigate in
                self.wanted.mitigate.map_or(0..=crate::input::limits::AMOUNT, |given| given.get()..=given.get())
            {
                casting.mitigate = self.wanted.mitigate.or((mitigate > 0).then(|| Amount::capped(mitigate)));
                casting.contain = self.wanted.contain;
                let Some((mut plan, refusals)) = self.tried(&casting) else { break };
                if refusals > 0 {
                    let distance = (refusals, plan.mana, -plan.pool, plan.takes);
                    if !any_legal && nearest.as_ref().is_none_or(|(least, _)| distance < *least) {
                        nearest = Some((distance, casting.clone()));
                    }
                    break;
                }
                any_legal = true;
                if !met.is_new(&plan) {
                    break;
                }
                for &contain in either(self.wanted.contain).iter().take(if plan.paradox_dice.is_some() { 2 } else { 1 })
                {
                    (casting.contain, plan.pools.contains) = (contain, contain);
                    visit(&casting, &plan)?;
                }
                if plan.paradox_dice.is_none_or(|dice| dice == 0) {
                    break;
                }
            }
        }
        if any_legal {
            return Ok(());
        }
        let mut check = self.check();
        let plan = CastPlan::new(
            self.mage,
            &self.spell,
            nearest.as_ref().map_or(&self.wanted, |(_, casting)| casting),
            &mut check,
        )?;
        self.check_limits(&plan, &mut check);
        Err(check.halt())
    }

    /// Each mix of method, pace, Yantras, primary factor, Attainments and Willpower, the plainest first.
    fn outlines(&self) -> Result<Vec<Casting>, BadInput> {
        let (wanted, rules) = (&self.wanted, &self.canon.rules.mage.casting);
        // Nothing on her sheet says that a Grimoire is at hand, so that method has to be asked for.
        let others =
            [Method::Improvised, Method::Praxis, Method::Rote, Method::OwnRote].into_iter().filter(|&method| {
                wanted.method.is_none() && method != self.plain.method && self.mage.knows_as(method, &self.spell)
            });
        let paces: Vec<(bool, Option<Amount>)> = match (wanted.instant, wanted.intervals) {
            (false, None) => {
                let longer =
                    (2..=rules.interval_bonus_max + 1).map(|intervals| (false, Some(Amount::capped(intervals))));
                [(true, None), (false, None)].into_iter().chain(longer.filter(|_| !self.in_turns)).collect()
            }
            given => vec![given],
        };
        let (uses, mut outlines) = (self.uses(), Vec::new());
        for method in [wanted.method].into_iter().chain(others.map(Some)) {
            for same_pace in paces.chunk_by(|a, b| a.0 == b.0) {
                let paced = Casting { method, instant: same_pace[0].0, ..wanted.clone() };
                for yantras in self.yantra_sets(&paced)? {
                    let varied = same_pace.iter().flat_map(|pace| uses.iter().map(move |uses| (pace.1, uses)));
                    for ((intervals, uses), &swap_primary) in
                        varied.flat_map(|it| either(wanted.swap_primary).iter().map(move |swap| (it, swap)))
                    {
                        let mut casting = Casting {
                            intervals,
                            yantras: yantras.clone(),
                            uses: uses.clone(),
                            swap_primary,
                            ..paced.clone()
                        };
                        self.pin(&mut casting);
                        outlines.extend(
                            either(wanted.willpower).iter().map(|&willpower| Casting { willpower, ..casting.clone() }),
                        );
                    }
                }
            }
        }
        Ok(outlines)
    }

    /// States the Potency and Duration that were left to their defaults, where this way would change those.
    fn pin(&self, casting: &mut Casting) {
        if casting.swap_primary != self.wanted.swap_primary {
            casting.potency = Some(Amount::capped(self.plain.intent.full_potency));
        }
        if casting.swap_primary != self.wanted.swap_primary || casting.uses(Attainment::ConditionalDuration) {
            casting.duration = Some(self.plain.duration);
        }
    }

    /// Each set of Attainments that she has, and that changes something beside the cost.
    fn uses(&self) -> Vec<Vec<Use>> {
        let plain = Casting { instant: self.wanted.intervals.is_none(), yantras: Vec::new(), ..self.wanted.clone() };
        let effect = |casting: &Casting| self.tried(casting).map(|(plan, _)| (plan.pool, plan.reach_used));
        let helps = |used: &Use| {
            either(plain.swap_primary).iter().any(|&swap_primary| {
                let mut without = Casting { swap_primary, ..plain.clone() };
                self.pin(&mut without);
                let mut with = Casting { uses: [&plain.uses[..], &[*used]].concat(), ..without.clone() };
                self.pin(&mut with);
                effect(&with) != effect(&without)
            })
        };
        let open = Attainment::ALL.iter().filter(|&&attainment| !self.wanted.uses(attainment));
        open.fold(vec![self.wanted.uses.clone()], |sets, &attainment| {
            let uses: Vec<Use> =
                Use::all_of(attainment, &self.canon.rules.mage.casting).into_iter().filter(helps).collect();
            let more: Vec<_> =
                sets.iter().flat_map(|set| uses.iter().map(|used| [&set[..], &[*used]].concat())).collect();
            [sets, more].concat()
        })
    }

    /// Of the legal sets of Yantras that take the same turns and give the same relief, the one with the most dice.
    fn yantra_sets(&self, paced: &Casting) -> Result<Vec<Vec<Yantra>>, BadInput> {
        let (at_hand, mut casting) = (&self.wanted.yantras, paced.clone());
        let parts = Parts::new(self.mage, &self.spell, paced, &mut self.check().wordless())?;
        let mut best: BTreeMap<(u32, i64, bool), (i64, Vec<Yantra>)> = BTreeMap::new();
        for chosen in 0..1_u32 << at_hand.len() {
            casting.yantras.clear();
            casting.yantras.extend(
                at_hand.iter().enumerate().filter(|(place, _)| chosen >> place & 1 == 1).map(|(_, yantra)| yantra),
            );
            let mut check = self.check().wordless();
            let Yantras { dice, relief, turns } =
                Yantras::new(self.mage, &casting, &parts, self.plain.duration, &mut check)?;
            let has_sympathy = casting.range == Some(super::Range::Sympathetic)
                && casting.yantras.iter().any(|it| it.kind == YantraKind::Sympathy);
            let key = (if paced.instant { turns.max(1) } else { 0 }, -relief.total(), has_sympathy);
            if check.refusals() == 0 && best.get(&key).is_none_or(|(most, _)| dice.total() > *most) {
                best.insert(key, (dice.total(), casting.yantras.clone()));
            }
        }
        Ok(best.into_values().map(|(_, yantras)| yantras).collect())
    }

    /// Makes the rolls of `plan` that come before the spell's, and changes nothing.
    pub fn throw_paradox(&self, plan: &CastPlan, play: &mut Play) -> Result<Struck, Halt> {
        let rules = &play.rules.mage;
        let wisdom = match plan.intent.sacrifice {
            None => self.mage.effective_wisdom(rules),
            Some(_) => {
                let mut mage = self.mage.clone();
                plan.sacrifice(&mut mage, play)?;
                mage.effective_wisdom(rules)
            }
        };
        plan.pools.throw_paradox(None, wisdom, play)
    }

    /// The action that casts in this way.
    pub fn cast(&self, casting: Casting) -> Cast {
        Cast { name: self.mage.name.clone(), spell: Some(self.spell.clone()), save: None, as_saved: None, casting }
    }
}
