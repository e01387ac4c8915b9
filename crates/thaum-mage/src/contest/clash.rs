//! The Clash of Wills.

use thaum_core::{dice::Expression, play::Tally, prelude::*};

use crate::{
    ActiveSpell, Advanced, Arcanum, Duration, Mage, Settings,
    contest::parties::find_other,
    darkness::person::{Person, find_person, others_than},
    roll,
    rolls::pools::Pooled,
    rule,
};

/// The field of a result that names who has won.
pub(super) const WINNER: &str = "winner";

const WINS: Tally = Tally::chance("wins", "The Clash is won");

/// The `mage.contest.clash` settings: the dice that an active spell adds.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Bonuses {
    day: u32,
    week: u32,
    month: u32,
    longer: u32,
    advanced_potency: u32,
}

impl Bonuses {
    fn for_duration(&self, duration: Duration) -> u32 {
        match duration {
            Duration::Turns(_) | Duration::Advanced(Advanced::Scene) => 0,
            Duration::Advanced(Advanced::Day) => self.day,
            Duration::Advanced(Advanced::Week) => self.week,
            Duration::Advanced(Advanced::Month) => self.month,
            Duration::Advanced(Advanced::Year | Advanced::Indefinite) => self.longer,
        }
    }
}

/// Settle which of two magics prevails, in a Clash of Wills
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Clash {
    /// The mage
    pub name: Name,
    /// The mage or NPC who opposes her
    pub other: Name,
    /// What she brings: an Arcanum, an active spell of hers, or a pool of traits
    #[arg(long, value_name = "X")]
    pub with: Name,
    /// What the other brings, in the same way
    #[arg(long, value_name = "Y")]
    pub against: Name,
    /// Spend one Willpower for more dice on each of her rolls
    #[arg(long)]
    #[serde(default)]
    pub willpower: bool,
}

impl Clash {
    /// The other's pool, as one number.
    fn opposing_terms(&self, other: &dyn Person, check: &mut Check) -> Result<Terms, BadInput> {
        let name = other.parts().name;
        let dice =
            terms_of(other, &self.against, !check.is_a_players, check).map_err(|error| error.at("against"))?.total();
        if other.is_stand_in() {
            check.assume(format!("{name}'s pool is taken as {dice}."));
        }
        Ok(Terms::of(format!("{name}'s pool"), dice, rule::CLASH_WILLS))
    }
}

impl SheetAction for Clash {
    type Actor = Mage;

    fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let (_, other) = find_other(mage, &self.other, check)?;
        let mut terms = terms_of(mage.sheet, &self.with, true, check).map_err(|error| error.at("with"))?;
        if self.willpower {
            mage.add_willpower(&mut terms, check);
        }
        let style = check.rules.dice.darkness();
        let pool = Pool { name: roll::CLASH, terms, style };
        let others_pool = Pool { name: roll::CLASH_OTHER, terms: self.opposing_terms(other, check)?, style };
        let other = other.parts().name.clone();
        let is_hidden = mage.is_hidden();
        Ok(mage.then(move |mage, resolution| {
            mage.spend_willpower(self.willpower.into(), resolution);
            let wins = resolution.contest((&mage.name, &pool), (&other, &others_pool))?;
            let (winner, loser) = if wins { (&mage.name, &other) } else { (&other, &mage.name) };
            resolution.tally(WINS, wins);
            note!(resolution, "clash", "{winner} wins a Clash of Wills against {loser}.");
            if is_hidden || resolution.is_secret() {
                let fares = if wins { "loses" } else { "wins" };
                resolution
                    .about(&other, |resolution| note!(resolution, "clashed", "{other} {fares} a Clash of Wills."));
            }
            resolution.report(WINNER, winner);
            Ok(())
        }))
    }

    fn candidates(mage: Found<Mage>, _: &Canon) -> Vec<Self> {
        let arcanum = mage.known_arcana().first().copied().unwrap_or(Arcanum::Prime);
        let mut candidates = Vec::new();
        for other in others_than(mage.state, mage.place) {
            candidates.push(Self {
                name: mage.name.clone(),
                other: other.clone(),
                with: Name::ours(arcanum.id()),
                against: Name::ours("resolve+composure"),
                willpower: false,
            });
        }
        candidates
    }

    fn options(mage: Found<Mage>, form: &mut FormBuilder) {
        form.offer(field!(Clash.other), FieldOptions::named(others_than(mage.state, mage.place)).or_any());
        form.offer(field!(Clash.with), mage.clash_options());
        let other = form.given(field!(Clash.other)).and_then(|other| find_person(mage.state, &other).ok());
        let against = match other.and_then(|(_, other)| other.as_mage()) {
            Some(other) if form.situation.is_gm => other.clash_options(),
            _ => FieldOptions::keywords::<Arcanum>().or_any(),
        };
        form.offer(field!(Clash.against), against);
        form.label(field!(Clash.other), "Against whom", "");
        form.label(field!(Clash.with), "Clash with", "An Arcanum, or an active spell");
        form.label(field!(Clash.against), "The other side brings", "An Arcanum, an active spell, or traits");
        form.label(field!(Clash.willpower), "Spend Willpower", "More dice on each roll of the Clash");
    }

    fn others(&self) -> Vec<&Name> {
        vec![&self.other]
    }
}

/// The pool that `word` names for `person`. It names a secret spell only for someone who `knows_secrets`.
fn terms_of(person: &dyn Person, word: &Name, knows_secrets: bool, check: &Check) -> Result<Terms, BadInput> {
    let rules = check.rules.of::<Settings>();
    if let Some(mage) = person.as_mage() {
        if let Ok(arcanum) = Arcanum::parse(word.as_str()) {
            return Ok(mage.clashing_with(&[arcanum], rule::CLASH_WILLS));
        }
        if let Some(spell) = mage.active.iter().find(|spell| spell.spell == *word && (knows_secrets || !spell.secret)) {
            return mage.clashing_with_spell(spell, check);
        }
    }
    let terms = person.bare_pool(&word.as_str().parse::<Expression>()?, rule::CLASH_WILLS, rules);
    terms.map_err(|error| {
        let kinds = match person.as_mage() {
            Some(_) => "Give an Arcanum, one of her active spells, or a pool of traits.",
            None => "An NPC brings a pool of traits, or a number of dice.",
        };
        BadInput::new(format!("{error} {kinds}"))
    })
}

impl Mage {
    /// The fewest dots that she has in any of these Arcana.
    pub(super) fn lowest_dots(&self, arcana: &[Arcanum]) -> u32 {
        arcana.iter().map(|&arcanum| self.arcana.of(arcanum)).min().unwrap_or(0)
    }

    /// Her Gnosis, and her dots in the weakest of these Arcana.
    pub(super) fn clashing_with(&self, arcana: &[Arcanum], rule: Rule) -> Terms {
        let mut terms = Terms::of("Gnosis", self.gnosis, rule.clone());
        if let Some(&weakest) = arcana.iter().min_by_key(|&&arcanum| self.arcana.of(arcanum)) {
            terms.add(weakest.title(), self.arcana.of(weakest), rule);
        }
        terms
    }

    fn clashing_with_spell(&self, spell: &ActiveSpell, check: &Check) -> Result<Terms, BadInput> {
        let bonuses = &check.rules.of::<Settings>().contest.clash;
        let arcana = spell.arcana_in(check.library);
        if arcana.is_empty() {
            let name = &spell.spell;
            return Err(BadInput::new(format!(
                "{name} is not in the library, so its Arcanum is not known. Name that."
            )));
        }
        let mut terms = self.clashing_with(&arcana, rule::CLASH_WILLS);
        terms.add("Duration", bonuses.for_duration(spell.duration), rule::CLASH_WILLS);
        if spell.hardened {
            terms.add("Advanced Potency", bonuses.advanced_potency, rule::CLASH_WILLS);
        }
        Ok(terms)
    }

    fn clash_options(&self) -> FieldOptions {
        let mut options = Vec::new();
        for arcanum in self.known_arcana() {
            options.push(FieldOption::keyword(arcanum).under("Arcana"));
        }
        for spell in &self.active {
            let option = FieldOption::named(&spell.spell).under("Active spells");
            if !options.contains(&option) {
                options.push(option);
            }
        }
        FieldOptions::of(options).or_any()
    }
}
