//! Using an Attainment of a Legacy.

use thaum_core::{Library, library::unknown, prelude::*, sheet::card::Row, time::TURN};

use super::{KnownLegacy, LegacyAttainment, joining::Join};
use crate::{
    ActiveSpell, Buy, Duration, Mage, Primary, Purchase, Settings, Spell,
    casting::landing::{Aim, Landing, outcome::Ratings},
    darkness::person::person_in,
    growth::attainments::marked,
    rule,
};

/// Use a Legacy Attainment
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct UseAttainment {
    /// The mage
    pub name: Name,
    /// One that the library lists for her Legacy
    #[arg(long = "use", value_name = "ATTAINMENT")]
    pub attainment: Option<Name>,
    /// A mage or an NPC that it lands on; may be repeated
    #[arg(long, value_name = "NAME")]
    #[serde(default)]
    #[schemars(title = "Use it on")]
    pub on: Vec<Name>,
    /// They all consent, and so do not Withstand it
    #[arg(long)]
    #[serde(default)]
    pub willing: bool,
    /// The subject's Withstand, or a player's guess at what her sheet has
    #[arg(long, value_name = "N")]
    pub withstand: Option<Amount>,
    /// The spell to dispel: one that the subject has cast, or is under
    #[arg(long, value_name = "ACTIVE")]
    pub against: Option<Name>,
    /// For one that the library lacks: the Mana cost of the spell that it imitates
    #[arg(long, value_name = "N", default_value = "0")]
    #[serde(default)]
    pub spell_cost: Amount,
}

impl SheetAction for UseAttainment {
    type Actor = Mage;

    fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        mage.check_has_attainment(check);
        match &self.attainment {
            Some(attainment) => self.plan_listed(mage, attainment, check),
            None => self.plan_unlisted(mage, check),
        }
    }

    fn candidates(mage: Found<Mage>, _: &Canon) -> Vec<Self> {
        vec![Self::of(&mage, None)]
    }

    fn options(mage: Found<Mage>, form: &mut FormBuilder) {
        let canon = form.canon();
        let mut reached = Vec::new();
        for attainment in mage.reached_attainments(&canon.library) {
            let option = FieldOption::named(&attainment.name).about(attainment.line());
            let spell = attainment.spell.as_ref().and_then(|spell| canon.library.find::<Spell>(spell).ok());
            reached.push(match spell.map_or(0, |spell| cost(spell.mana, canon.rules.of())) {
                0 => option,
                mana => option.costing(Count(mana, "Mana")),
            });
        }
        if reached.is_empty() {
            form.hide(field!(UseAttainment.attainment));
            form.hide(field!(UseAttainment.on));
            form.hide(field!(UseAttainment.willing));
            form.hide(field!(UseAttainment.withstand));
            form.hide(field!(UseAttainment.against));
            return;
        }
        form.offer(field!(UseAttainment.attainment), FieldOptions::of(reached));
        let people = mage.state.sheets().iter().filter(|sheet| person_in(&sheet.body).is_some());
        form.offer(field!(UseAttainment.on), FieldOptions::named(people.map(|sheet| sheet.name())));
    }

    fn others(&self) -> Vec<&Name> {
        self.on.iter().collect()
    }
}

/// The Mana that an Attainment takes, if it imitates a spell that takes this much.
fn cost(spell_cost: u32, rules: &Settings) -> u32 {
    let rules = &rules.mana.attainment;
    if spell_cost >= rules.from_spell_cost { rules.cost } else { 0 }
}

impl UseAttainment {
    fn of(mage: &Mage, attainment: Option<&Name>) -> Self {
        Self {
            name: mage.name.clone(),
            attainment: attainment.cloned(),
            on: Vec::new(),
            willing: false,
            withstand: None,
            against: None,
            spell_cost: Amount::default(),
        }
    }

    /// Only pays for one that the table plays out.
    fn plan_unlisted<'a>(&self, mage: Found<Mage>, check: &mut Check) -> Planned<'a> {
        if !self.on.is_empty() || self.willing || self.withstand.is_some() || self.against.is_some() {
            return Err(BadInput::new("Only an Attainment of the library's has subjects. Say which it is.")
                .in_terminal("Use --use.")
                .into());
        }
        let payment = mage.price(cost(self.spell_cost.get(), check.rules.of()), check);
        Ok(mage.surely(move |mage, resolution| {
            note!(resolution, "attainment", "{} uses a Legacy Attainment.", mage.name);
            mage.pay(payment, resolution);
        }))
    }

    fn plan_listed<'a>(&self, mage: Found<Mage>, name: &Name, check: &mut Check<'a>) -> Planned<'a> {
        if self.spell_cost.get() > 0 {
            return Err(BadInput::new("The library gives the cost of this Attainment, so none is stated.")
                .in_terminal("Leave out --spell-cost.")
                .into());
        }
        let (legacy, attainment) = mage.find_attainment(name, check)?;
        let arcanum = mage.legacy.as_ref().map_or(legacy.arcanum, |hers| hers.arcanum);
        let potency = mage.arcana.of(arcanum);
        let spell = match &attainment.spell {
            Some(spell) => check.library.find::<Spell>(spell)?.clone(),
            None => Spell::plain(attainment.name.clone(), arcanum, 1, Primary::Potency),
        };
        mage.check_action(check);
        let payment = mage.price(cost(spell.mana, check.rules.of()), check);
        let aim = Aim {
            on: &self.on,
            willing: self.willing,
            withstand: self.withstand.map(Amount::get),
            against: self.against.as_ref(),
            ..Aim::default()
        };
        let landing = Landing::plan(mage, &[&spell], &aim, check)?;
        let place = mage.place;
        let plan = mage.then_among(move |state, resolution| {
            let mage = state.party::<Mage>(place);
            note!(resolution, "attainment", "{} uses {}, at Potency {potency}.", mage.name, attainment.name);
            mage.this_turn.acted |= resolution.in_turns;
            mage.pay(payment, resolution);
            let working = landing.spell(attainment.name.clone(), potency, Duration::SCENE);
            landing.land(ActiveSpell { attainment: true, ..working }, Ratings::Count, state, resolution)?;
            Ok(())
        });
        Ok(plan.taking(TURN))
    }
}

impl Mage {
    fn check_has_attainment(&self, check: &mut Check) {
        let name = &self.name;
        if self.legacy_attainments() == 0 {
            refuse!(
                check,
                rule::MANA_ATTAINMENT,
                "{name} has no Legacy Attainment.",
                "Gain one from a Legacy, with Experience.",
                if self.legacy.is_some() { Buy::draft(name, Purchase::Attainment) } else { Draft::by::<Join>(name) }
            );
        }
    }

    /// Her Legacy, if the library has it.
    fn known_legacy<'l>(&self, library: &'l Library) -> Option<&'l KnownLegacy> {
        library.find(&self.legacy.as_ref()?.name).ok()
    }

    fn reached_attainments<'l>(&self, library: &'l Library) -> impl Iterator<Item = &'l LegacyAttainment> {
        let all = self.known_legacy(library).into_iter().flat_map(|legacy| &legacy.attainments);
        all.take(self.legacy_attainments() as usize)
    }

    /// The Attainment of this name, her own Legacy's first. It is refused unless she has reached it.
    fn find_attainment<'a>(
        &self,
        wanted: &Name,
        check: &mut Check<'a>,
    ) -> Result<(&'a KnownLegacy, &'a LegacyAttainment), BadInput> {
        let name = &self.name;
        let hers = self.known_legacy(check.library);
        let all = check.library.of::<KnownLegacy>();
        for legacy in hers.into_iter().chain(all) {
            let Some(place) = legacy.attainments.iter().position(|it| it.name == *wanted) else { continue };
            let title = &legacy.attainments[place].name;
            let owner = &legacy.name;
            let number = place + 1;
            let reached = self.legacy_attainments() as usize;
            if hers.is_none_or(|hers| hers.name != *owner) {
                refuse!(
                    check,
                    rule::LEGACY_ATTAINMENT,
                    "{title} is an Attainment of {owner}, which {name} has not joined.",
                    "Only a Legacy's members have its Attainments."
                );
            } else if number > reached {
                refuse!(
                    check,
                    rule::LEGACY_ATTAINMENT,
                    "{title} is Attainment number {number} of {owner}, and {name} has reached {reached}.",
                    "Buy the next with Experience.",
                    Buy::draft(name, Purchase::Attainment)
                );
            }
            return Ok((legacy, &legacy.attainments[place]));
        }
        let known = all.iter().flat_map(|legacy| &legacy.attainments);
        Err(unknown("Legacy Attainment", wanted, known.map(|attainment| &attainment.name)))
    }

    pub(crate) fn legacy_rows(&self, library: &Library) -> Vec<Row> {
        let mut rows = Vec::new();
        for attainment in self.reached_attainments(library) {
            let row = Row::item(&attainment.name).remark(marked(&attainment.line(), attainment.spell.is_some()));
            rows.push(row.rule(rule::LEGACY_ATTAINMENT).offer("Use", UseAttainment::of(self, Some(&attainment.name))));
        }
        rows
    }
}
