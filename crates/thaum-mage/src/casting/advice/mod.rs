//! The ways to cast that nothing else beats.

pub(crate) mod arrival;
mod better;
pub(crate) mod costs;
mod front;
pub(crate) mod outlines;
pub(crate) mod scales;
pub(crate) mod ways;
pub(crate) mod wording;

use thaum_core::{Span, action::Way, prelude::*, sheet::Kind};

use crate::{
    Cast, Casting, Mage,
    casting::{
        advice::{
            better::better_than,
            costs::{Costs, Merit},
            front::{Contender, Details, Front},
            scales::Scales,
            ways::Ways,
            wording::Told,
        },
        form::casting_form,
        stated::Stated,
    },
};

/// Find the best ways to cast a spell. Whatever is stated is kept
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
#[command(
    mut_arg("yantras", |arg| arg.help("A Yantra that is at hand, to use or not; may be repeated"))
)]
pub struct Advise {
    /// The mage
    pub name: Name,
    /// A spell of the library, or a new one with --arcanum and --level
    pub spell: Option<Name>,
    /// The most Mana to pay
    #[arg(long, value_name = "N")]
    #[schemars(title = "Most Mana")]
    pub max_mana: Option<Amount>,
    /// The longest that it may take, such as 2 turns or 1 hour
    #[arg(long, value_name = "DURATION")]
    pub within: Option<Span>,
    /// Give only the one way, if any, that plainly beats the casting as it is stated
    #[arg(long)]
    #[serde(default)]
    pub better: bool,
    /// Start from the flags kept under a name
    #[arg(long, value_name = "SAVED", help_heading = "Saved castings")]
    pub as_saved: Option<Name>,
    #[command(flatten)]
    #[serde(default)]
    pub casting: Casting,
}

impl SheetAction for Advise {
    type Actor = Mage;

    fn plan<'a>(&'a self, _: Found<Mage>, _: &mut Check<'a>) -> Planned<'a> {
        Err(BadInput::new(
            "Advice changes nothing, so it cannot be played. Ask for it by itself, and cast one of its ways.",
        )
        .into())
    }

    fn candidates(mage: Found<Mage>, _: &Canon) -> Vec<Self> {
        vec![Self {
            name: mage.name.clone(),
            spell: None,
            max_mana: None,
            within: None,
            better: false,
            as_saved: None,
            casting: Casting::default(),
        }]
    }

    fn others(&self) -> Vec<&Name> {
        self.casting.on.iter().collect()
    }

    fn others_from<'a>(&'a self, mage: &'a Mage) -> Vec<&'a Name> {
        mage.saved_subjects(self.as_saved.as_ref(), &self.casting)
    }

    fn options(mage: Found<Mage>, form: &mut FormBuilder) {
        casting_form(mage, form);
    }

    /// Every way that no other beats on all six counts, the likeliest first. The plainest stands for its equals.
    fn advise(&self, mage: Found<Mage>, canon: &Canon, check: &mut Check) -> Result<Vec<Way>, Halt> {
        let Self { name, spell, as_saved, casting, .. } = self.clone();
        let cast = Cast { name, spell, save: None, as_saved, casting };
        let (spell, wanted) = cast.in_full(&mage)?;
        let mut common = common_check(mage, check, canon);
        mage.check_able(&mut common);
        let stated = Stated::new(mage, spell, wanted, &mut common)?;
        for sentence in common.take_assumptions() {
            check.assume(sentence);
        }
        common.verdict()?;

        if self.better {
            return Ok(better_than(self, stated, mage, check, canon)?.into_iter().collect());
        }
        let ways = Ways::new(self, &stated, mage, canon)?;
        let mut scales = Scales::new(&ways, canon)?;
        let front = unbeaten(&ways, &mut scales)?;
        let mut bests = Vec::new();
        for &merit in Merit::ALL {
            bests.push((merit, front.iter().map(|way| way.costs).min_by_key(|costs| costs.ranked_for(merit))));
        }
        let mut advice = Vec::new();
        for Contender { costs, details } in front {
            let Details { prospect, mut casting, method } = *details;
            scales.trim(&mut casting, costs)?;
            let labels = bests.iter().filter(|(_, best)| *best == Some(costs)).map(|(merit, _)| merit.id()).collect();
            let cast = ways.cast(casting.clone());
            advice.push(Told { casting, method, prospect, costs, instead_of: None }.into_way(cast, labels));
        }
        Ok(advice)
    }
}

/// A check of what stands in the way of every casting alike, for the one who `asks`.
fn common_check<'c>(mage: Found<Mage>, asks: &Check, canon: &'c Canon) -> Check<'c> {
    let mut common = Check::new(canon, &[]).at(mage.state.clock);
    common.is_a_players = asks.is_a_players;
    common
}

/// The ways that no other beats, in the order of their costs.
fn unbeaten(ways: &Ways, scales: &mut Scales) -> Result<Vec<Contender>, Halt> {
    let mut front = Front::default();
    ways.each(|casting, plan| {
        let prospect = scales.weigh(plan)?;
        let costs = Costs::of(prospect, casting, plan);
        if !front.matches(costs) {
            let details = Details { prospect, casting: casting.clone(), method: plan.method };
            front.add(Contender { costs, details: Box::new(details) });
        }
        Ok(())
    })?;
    Ok(front.into_ways())
}
