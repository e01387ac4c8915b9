//! `mortal cast`: beginning to shape a spell, from memory or from a book.

use thaum_core::prelude::*;

use crate::{
    Mortal, Settings, Spell,
    game::{concentration::RollChoices, shaping::Shaping},
};

/// Begin to shape a spell
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "MortalCast")]
#[command(alias = "shape")]
pub struct Cast {
    /// The mortal
    pub name: Name,
    /// A spell of the library
    pub spell: Name,
    /// Cast a spell that is not learned, from a book: a roll, and a feat
    #[arg(long)]
    #[serde(default)]
    pub from_book: bool,
    #[command(flatten)]
    #[serde(default)]
    pub roll: RollChoices,
}

impl Cast {
    /// A casting from memory.
    pub fn new(mortal: &Name, spell: &Name) -> Self {
        Self { name: mortal.clone(), spell: spell.clone(), from_book: false, roll: RollChoices::default() }
    }

    fn resolve(
        &self,
        spell: &Spell,
        choices: RollChoices,
        mortal: &mut Mortal,
        resolution: &mut Resolution,
    ) -> Result<(), Halt> {
        let rules = resolution.rules.of::<Settings>();
        let outcome = if self.from_book { mortal.read_book(spell, choices, resolution)? } else { Outcome::Success };
        if outcome == Outcome::Failure {
            let lost = if choices.willpower { "only the Willpower that bought a success" } else { "nothing" };
            note!(resolution, "book-failed", "The page will not come alive, and {lost} is lost.");
            return Ok(());
        }
        mortal.lose_shaping(resolution);
        let shaping = Shaping::of(spell, rules);
        if outcome.succeeded() {
            let in_turns = resolution.in_turns;
            note!(resolution, "shaping", "{} shapes {}{}.", mortal.name, spell.name, shaping.how_long(in_turns));
            if !spell.description.is_empty() {
                note!(resolution, "effect", "{}", spell.description);
            }
        }
        if self.from_book {
            mortal.spend_feat(resolution);
        }
        mortal.spend_motes(spell.motes, resolution);
        mortal.spend_willpower(spell.willpower(rules), resolution);
        if outcome == Outcome::Botch {
            return mortal.botch(&shaping, choices, resolution);
        }
        mortal.shaping = Some(shaping);
        if spell.works_at_once(resolution.in_turns, rules) {
            mortal.complete_shaping(resolution);
        }
        Ok(())
    }
}

impl SheetAction for Cast {
    type Actor = Mortal;

    fn plan<'a>(&'a self, mortal: Found<Mortal>, check: &mut Check<'a>) -> Planned<'a> {
        let rules = check.rules.of::<Settings>();
        let spell = check.library.find::<Spell>(&self.spell)?;
        if self.roll.willpower && !self.from_book {
            return Err(BadInput::new(
                "Willpower buys a success, and only a casting from a book is rolled. Leave the Willpower out.",
            )
            .in_terminal("Drop --willpower, or add --from-book.")
            .into());
        }
        mortal.check_free(check);
        mortal.check_edge(spell, check);
        if self.from_book {
            mortal.check_book(spell, check);
        } else {
            mortal.check_known(spell, check);
        }
        mortal.check_motes(spell, check);
        mortal.check_willpower(spell.willpower(rules) + u32::from(self.roll.willpower), check);

        let choices = self.roll.counted(check);
        let plan = mortal.then(move |mortal, resolution| self.resolve(spell, choices, mortal, resolution));
        Ok(plan.taking(spell.shaping_time(rules)))
    }

    fn is_the_gms(&self) -> bool {
        self.roll.are_the_gms()
    }

    fn candidates(mortal: Found<Mortal>, canon: &Canon) -> Vec<Self> {
        let mut casts = Vec::new();
        for spell in mortal.spells.iter() {
            casts.push(Self::new(&mortal.name, spell));
        }
        for spell in mortal.unknown_spells(&canon.library) {
            casts.push(Self { from_book: true, ..Self::new(&mortal.name, &spell.name) });
        }
        casts
    }

    fn options(mortal: Found<Mortal>, form: &mut FormBuilder) {
        let canon = form.canon();
        let rules = canon.rules.of();
        let option = |spell: &Spell| spell.option(rules).costing(spell.price(rules));
        let mut spells: Vec<_> = mortal.known_spells(&canon.library).map(option).collect();
        if form.given(field!(Cast.from_book)) == Some(true) {
            for spell in mortal.unknown_spells(&canon.library) {
                if Check::allows(canon, |check| mortal.check_edge(spell, check)) {
                    spells.push(option(spell).under("Only from a book"));
                }
            }
        } else {
            form.hide_if_empty(field!(Cast.roll.willpower));
            form.hide(field!(Cast.roll.botch));
        }
        form.offer(field!(Cast.spell), FieldOptions::of(spells));
        RollChoices::offer_botch(field!(Cast.roll.botch), form);
    }
}
