//! Help with a ritual.

use std::collections::BTreeMap;

use thaum_core::{
    actions::{Next, Step},
    library::ShelfType,
    prelude::*,
    sheet::{Renamed, card::Row},
};

use crate::{
    Mage, Settings, Spell,
    contest::parties::{find_other_mage, other_mages},
    darkness::health::Health,
    roll, rule,
};

/// The dice of help for each spell, by its lower-case, hyphenated name.
pub type Assisted = BTreeMap<Name, u32>;

/// One helper's part of the help for one spell.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Share {
    pub helper: Name,
    pub spell: Name,
    pub dice: u32,
    /// Whether it comes from a secret action.
    #[serde(default)]
    pub secret: bool,
}

/// Help another mage with his next ritual of a spell
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Assist {
    /// The helper
    pub name: Name,
    /// The mage who will cast it
    pub leader: Name,
    /// The spell
    pub spell: Name,
}

impl SheetAction for Assist {
    type Actor = Mage;

    fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let rules = check.rules.of::<Settings>();
        let leader = find_other_mage(mage, &self.leader, check)?;
        let spell: &Spell = check.library.find(&self.spell)?;
        let name = &mage.name;
        let arcanum = spell.arcanum;
        let needed = rules.contest.assist.dots;
        if mage.arcana.of(arcanum) < needed {
            let spell = &spell.name;
            refuse!(
                check,
                rule::CAST_ASSIST,
                "{name} needs {arcanum} {needed} to help with {spell}.",
                "Find a helper who knows {arcanum}."
            );
        }
        if check.in_turns {
            refuse!(
                check,
                rule::CAST_ASSIST,
                "There is no time to help with a ritual while the table is in turns.",
                "Wait until the turns are over.",
                Action::new(Next::new(Step::ShortScene)).draft()
            );
        }
        let mut terms = Terms::of("Gnosis", mage.gnosis, rule::CAST_ASSIST);
        if mage.has_dots_for(spell) {
            terms.add(arcanum.title(), mage.arcana.of(arcanum), rule::CAST_ASSIST);
        } else {
            terms.subtract("Beyond her Arcana", rules.contest.assist.penalty, rule::CAST_ASSIST);
        }
        mage.subtract_wounds(&mut terms, rules);
        let pool = Pool { name: roll::ASSIST, terms, style: check.rules.dice.darkness() };
        let name = name.clone();
        let is_hidden = mage.is_hidden();
        Ok(mage.then_among(move |state, resolution| {
            let dice = resolution.roll(Some(&name), &pool, Reads::Count)?.successes;
            note!(resolution, "assist", "{name} helps {} with {}: {}.", leader.name, spell.name, Count(dice, "die"));
            if dice > 0 && (is_hidden || resolution.is_secret()) {
                resolution.about(&leader.name, |resolution| {
                    note!(resolution, "helped", "{} has help with a ritual.", leader.name);
                });
            }
            if !leader.is_stand_in {
                let secret = resolution.is_secret();
                let share = Share { helper: name.clone(), spell: spell.name.clone(), dice, secret };
                state.party::<Mage>(leader.place).take_share(share);
            }
            Ok(())
        }))
    }

    fn candidates(mage: Found<Mage>, canon: &Canon) -> Vec<Self> {
        let Some(spell) = mage.assistable(canon).next() else { return Vec::new() };
        let mut candidates = Vec::new();
        for leader in other_mages(mage) {
            candidates.push(Self { name: mage.name.clone(), leader: leader.clone(), spell: spell.name.clone() });
        }
        candidates
    }

    fn options(mage: Found<Mage>, form: &mut FormBuilder) {
        form.offer(field!(Assist.leader), FieldOptions::named(other_mages(mage)).or_any());
        let spells = mage.assistable(form.canon()).map(|spell| FieldOption::named(&spell.name).under(spell.arcanum));
        form.offer(field!(Assist.spell), FieldOptions::of(spells));
    }

    fn others(&self) -> Vec<&Name> {
        vec![&self.leader]
    }
}

impl Mage {
    /// The spells that she has the dots to help with.
    fn assistable<'c>(&self, canon: &'c Canon) -> impl Iterator<Item = &'c Spell> {
        let needed = canon.rules.of::<Settings>().contest.assist.dots;
        canon.library.of::<Spell>().iter().filter(move |spell| self.arcana.of(spell.arcanum) >= needed)
    }

    /// Takes a helper's dice, in place of any that she gave for that spell before.
    fn take_share(&mut self, share: Share) {
        let mut dice = self.assisted.remove(&share.spell).unwrap_or(0);
        let is_replaced = |earlier: &mut Share| earlier.helper == share.helper && earlier.spell == share.spell;
        for earlier in self.this_scene.helpers.extract_if(.., is_replaced) {
            dice = dice.saturating_sub(earlier.dice);
        }
        raise(&mut dice, share.dice);
        if dice > 0 {
            self.assisted.insert(Name::ours(share.spell.key()), dice);
        }
        if share.dice > 0 {
            self.this_scene.helpers.push(share);
        }
    }

    /// Spells each key of `assisted` as keys are, and forgets the helpers whose dice an edit has taken away.
    pub(super) fn tidy_assistance(&mut self) {
        for (spell, dice) in std::mem::take(&mut self.assisted) {
            if dice > 0 {
                self.assisted.insert(Name::ours(spell.key()), dice);
            }
        }
        self.this_scene.helpers.retain(|share| self.assisted.contains_key(&share.spell));
    }

    /// Adds the dice that helpers give a ritual of these spells.
    pub(crate) fn add_assistance<'s>(&self, spells: impl IntoIterator<Item = &'s Name>, terms: &mut Terms) {
        if self.assisted.is_empty() {
            return;
        }
        let mut counted = Vec::new();
        let mut dice = 0;
        for spell in spells {
            if !counted.contains(&spell) {
                counted.push(spell);
                raise(&mut dice, self.assisted.get(spell).copied().unwrap_or(0));
            }
        }
        terms.add("Helpers", dice, rule::CAST_ASSIST);
    }

    /// Uses up the help for a ritual of these spells.
    pub(crate) fn use_assistance<'s>(&mut self, spells: impl IntoIterator<Item = &'s Name>) {
        if self.assisted.is_empty() {
            return;
        }
        for spell in spells {
            self.assisted.remove(spell);
            self.this_scene.helpers.retain(|share| share.spell != *spell);
        }
    }

    pub(super) fn follow_assisted_spell(&mut self, renamed: &Renamed) {
        if let Some(dice) = self.assisted.remove(&renamed.old) {
            self.assisted.insert(Name::ours(renamed.new.key()), dice);
        }
        renamed.apply(ShelfType::of::<Spell>(), self.this_scene.helpers.iter_mut().map(|share| &mut share.spell));
    }

    pub(super) fn assistance_rows(&self, canon: &Canon) -> Vec<Row> {
        let mut rows = Vec::new();
        for (key, &dice) in &self.assisted {
            let spell = canon.library.of::<Spell>().iter().find(|spell| spell.name == *key);
            let title = spell.map_or(key, |spell| &spell.name);
            let is_secret = self.this_scene.helpers.iter().any(|share| share.secret && share.spell == *key);
            let row = Row::item(format!("{} of help with {title}", Count(dice, "die")));
            rows.push(
                row.remark("for her next ritual of it in this scene").rule(rule::CAST_ASSIST).secret_if(is_secret),
            );
        }
        rows
    }
}
