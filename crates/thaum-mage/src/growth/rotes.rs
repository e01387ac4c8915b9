//! Creating a rote.

use std::sync::Arc;

use thaum_core::{
    actions::{Next, Step},
    input::limits,
    prelude::*,
};

use crate::{
    Buy, Mage, Purchase, Settings, Skill, Spell,
    darkness::{health::Health, ratings::Rated},
    growth::price::{Outlay, Price},
    mana::pool::Pace,
    rolls::{
        pools::Pooled,
        tasks::{FINISH, Task, Tasked},
    },
    rule,
};

/// What the name of a rote's task starts with.
const ROTE_TASK: &str = "Rote:";

/// The name of the task that makes a rote of `spell`.
pub(super) fn task_name(spell: &Name) -> Name {
    let name: String = format!("{ROTE_TASK} {spell}").chars().take(limits::NAME).collect();
    Name::ours(name.trim_end())
}

/// Work for some hours on a rote of her own
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct CreateRote {
    /// The mage
    pub name: Name,
    /// The spell
    pub spell: Name,
    /// The Skill that she rolls, and that its mudra will use
    #[arg(long)]
    pub skill: Skill,
}

impl SheetAction for CreateRote {
    type Actor = Mage;

    fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let rules = check.rules.of::<Settings>();
        let spell = check.library.find::<Spell>(&self.spell)?;
        check_time(check);
        mage.check_mastery(spell, check);
        mage.check_willpower(rules.rote.willpower, check);
        let payment = mage.price_with(rules.rote.mana, 0, Pace::Ritual, check);
        let outlay = mage.afford(Price::Arcane(rules.rote.cost), None, check)?;
        if mage.own_rotes.contains(&spell.name) {
            let name = &mage.name;
            let spell = &spell.name;
            impossible!(
                check,
                rule::ROTE_CREATE,
                "{spell} is already a rote of {name}'s own.",
                "Choose another spell."
            );
        }

        let mut terms = Terms::of(spell.arcanum.title(), mage.arcana.of(spell.arcanum), rule::ROTE_CREATE);
        terms.add(self.skill.title(), mage.skill(self.skill, rules), rule::ROTE_CREATE);
        let name = task_name(&spell.name);
        let needs = spell.level * rules.rote.successes_per_level;
        let task = mage.task(&name).cloned().unwrap_or_else(|| Task::new(name, needs, terms.amount()));
        mage.subtract_unskilled(&mut terms, self.skill, rules);
        mage.subtract_wounds(&mut terms, rules);
        let pool = Pool { name: RollName::PLAIN, terms, style: check.rules.dice.darkness() };
        let finish = task.chance_of_finishing(&pool);
        let is_secret = task.secret;

        let plan = mage.then(move |mage, resolution| {
            note!(resolution, "rote-work", "{} works on a rote of {}.", mage.name, spell.name);
            mage.pay(payment, resolution);
            resolution.tally(FINISH, finish);
            let score = resolution.roll(Some(&mage.name), &pool, task.reads())?;
            if mage.advance_task(&task, score, resolution) {
                self.finish(mage, spell, outlay, resolution);
            }
            Ok(())
        });
        Ok(plan.taking(rules.rote.takes.seconds()).secret_if(is_secret))
    }

    fn candidates(mage: Found<Mage>, canon: &Canon) -> Vec<Self> {
        let mut all = Vec::new();
        for spell in mage.rotes_to_make(canon) {
            let skill = spell.rote_skill.unwrap_or(Skill::Occult);
            all.push(Self { name: mage.name.clone(), spell: spell.name.clone(), skill });
        }
        all
    }

    fn options(mage: Found<Mage>, form: &mut FormBuilder) {
        let spells = mage.rotes_to_make(form.canon()).into_iter();
        let options =
            spells.map(|spell| FieldOption::named(&spell.name).under(spell.arcanum).about(&spell.description));
        form.offer(field!(CreateRote.spell), FieldOptions::of(options));
    }
}

impl CreateRote {
    fn finish(&self, mage: &mut Mage, spell: &Spell, outlay: Outlay, resolution: &mut Resolution) {
        mage.spend_experience(outlay);
        Arc::make_mut(&mut mage.own_rotes).push(spell.name.clone());
        mage.set_rote_skill(&spell.name, self.skill);
        note!(
            resolution,
            "rote-created",
            "{} is now {}'s own rote, with {} for its mudra. It costs her {outlay}.",
            spell.name,
            mage.name,
            self.skill
        );
        mage.spend_willpower(resolution.rules.of::<Settings>().rote.willpower, resolution);
    }
}

impl Mage {
    /// The spells that she has mastered the Arcana of, and has made no rote of yet.
    fn rotes_to_make<'c>(&self, canon: &'c Canon) -> Vec<&'c Spell> {
        let mut spells = self.castable(&canon.library);
        spells.retain(|spell| !self.own_rotes.contains(&spell.name));
        spells.retain(|spell| Check::allows(canon, |check| self.check_mastery(spell, check)));
        spells
    }

    fn check_mastery(&self, spell: &Spell, check: &mut Check) {
        let name = &self.name;
        let dots = check.rules.of::<Settings>().rote.dots;
        for (arcanum, _) in spell.arcana() {
            let has = self.arcana.of(arcanum);
            if has < dots {
                let spell = &spell.name;
                refuse!(
                    check,
                    rule::ROTE_CREATE,
                    "Making a rote of {spell} needs {arcanum} {dots}, and {name} has {has}.",
                    "Raise it with Experience.",
                    Buy::draft(name, Purchase::Arcanum).with(field!(Buy.which), Some(Name::ours(arcanum.id())))
                );
            }
        }
    }
}

fn check_time(check: &mut Check) {
    if check.in_turns {
        refuse!(
            check,
            thaum_core::rule::TIME_NO_RITUAL,
            "Work on a rote takes far longer than the fight.",
            "End the fight first.",
            Action::new(Next::new(Step::Scene)).draft()
        );
    }
}
