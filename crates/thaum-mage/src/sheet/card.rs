//! A mage's sheet, laid out for people.

use thaum_core::{
    prelude::*,
    sheet::card::{Card, Offer, Role, Row, Section},
};

use crate::{
    Arcanum, Benefit, Cast, Choice, Choose, Condition, Derived, HubrisCondition, Mage, ParadoxCondition, Resolve,
    Saved, Settings, Spell,
    darkness::card::{condition_remark, condition_row, health_row, person_sections, remarks},
    rule,
};

/// What a Condition of hubris or of Paradox does.
fn effect_of(hubris: Option<HubrisCondition>, paradox: Option<ParadoxCondition>) -> &'static str {
    match (hubris, paradox) {
        (Some(HubrisCondition::Megalomaniacal), _) => "Empathy rolls fail; resolve it by hurting someone dear",
        (Some(HubrisCondition::Rampant), _) => {
            "a mundane way costs Willpower where magic would serve; resolve it by a Paradox"
        }
        (_, Some(ParadoxCondition::Nimbus)) => "a mark that the Abyss can see",
        (_, Some(ParadoxCondition::Imago)) => "spells use more Reach, until one works with no Paradox roll",
        (_, Some(ParadoxCondition::Backlash)) => "Paradox pools grow, until one is wholly contained",
        (None, None) => "",
    }
}

fn what_it_brings(benefit: Benefit) -> &'static str {
    match benefit {
        Benefit::Step => "in the spell's primary factor",
        Benefit::Reach => "in place of the standard primary factor",
        Benefit::Condition => "which the Storyteller names",
        Benefit::Mana => "all that the casting cost, and more",
        Benefit::Withstand => "the spell lands with its whole Potency",
    }
}

impl Mage {
    pub(crate) fn lay_out(&self, canon: &Canon) -> Card {
        let rules = canon.rules.of::<Settings>();
        let derived = self.derive(rules);
        let top = derived.trait_max;
        let order = self.order.map(|order| format!(" of the {order}")).unwrap_or_default();
        let arcana = self
            .arcana
            .iter()
            .map(|(arcanum, dots)| Row::dots(arcanum, dots, 5).remark(self.standing_in(arcanum, rules)));
        let attributes = derived.attributes.iter().map(|(attribute, dots)| Row::dots(attribute, dots, top));
        let skills =
            derived.skills.iter().filter(|(_, dots)| *dots > 0).map(|(skill, dots)| Row::dots(skill, dots, top));
        Card::new(
            format!("{} mage{order}", self.path),
            [
                Section::vital("Pools", self.vital_rows(&derived, rules)),
                Section::new("Open choices", Role::Ongoing, self.choices.iter().map(|choice| self.choice_row(choice))),
                Section::new(
                    "Conditions",
                    Role::Ongoing,
                    self.conditions.iter().map(|condition| self.condition_row(condition, rules)),
                ),
                Section::new(
                    "Active spells",
                    Role::Ongoing,
                    self.active.iter().map(|spell| self.active_row(spell, rules)),
                ),
                Section::new("In effect", Role::Ongoing, self.effect_rows()),
                Section::new("Saved castings", Role::Repertoire, self.saved.iter().map(|saved| self.saved_row(saved))),
                Section::new("Rotes and Praxes", Role::Repertoire, self.mastered_rows(canon)),
                Section::new("Gear", Role::Traits, self.gear.iter().map(Row::item)),
                Section::new("Arcana", Role::Traits, arcana),
                Section::new("Attributes", Role::Traits, attributes),
                Section::new("Skills", Role::Traits, skills),
                Section::new("Magic", Role::Reference, self.magic_rows(&derived, rules)),
                Section::new("Character", Role::Reference, self.character_rows(rules)),
            ]
            .into_iter()
            .chain(person_sections(self, rules))
            .chain(self.casting_sections(canon))
            .chain(self.contest_sections(canon))
            .chain(self.growth_sections(canon)),
        )
    }

    fn vital_rows(&self, derived: &Derived, rules: &Settings) -> Vec<Row> {
        let side = if derived.wisdom >= rules.wisdom.lowest_virtue { "a Virtue" } else { "a Vice" };
        let standing =
            if derived.mad { "Mad".to_owned() } else { format!("{} ({side}), {}", derived.epithet, derived.tier) };
        let per_turn = match self.this_turn.mana {
            0 => format!("{} a turn", derived.mana_per_turn),
            spent => format!("{spent} of {} used this turn", derived.mana_per_turn),
        };
        let mut rows = vec![
            Row::dots("Gnosis", self.gnosis, 10).rule(rule::GNOSIS_RAISE),
            Row::dots("Wisdom", derived.wisdom, 10).remark(standing).rule(rule::HUBRIS_RISK),
            Row::pool("Mana", self.mana, derived.mana_max).remark(per_turn).rule(rule::MANA_CAPACITY),
            Row::pool("Willpower", self.willpower, derived.willpower_max).rule(rule::WILLPOWER_SPEND),
            health_row(self, rules),
        ];
        let counts = [
            ("Gathered Mana", self.gathered, rule::MANA_GATHER),
            ("Tass", self.tass, rule::TASS_ABSORB),
            ("Edible tass", self.edible_tass, rule::TASS_ABSORB),
            ("Paradox rolls", self.paradox_rolls, rule::PARADOX_POOL),
            ("Taints", self.taints, rule::PARADOX_LAPSE),
        ];
        rows.extend(counts.into_iter().filter_map(|(label, count, rule)| Some(Row::if_any(label, count)?.rule(rule))));
        rows
    }

    /// "Ruling", "Inferior" or nothing.
    pub(super) fn standing_in(&self, arcanum: Arcanum, rules: &Settings) -> &'static str {
        match (self.is_ruling(arcanum, rules), self.is_inferior(arcanum, rules)) {
            (true, _) => "Ruling",
            (_, true) => "Inferior",
            _ => "",
        }
    }

    fn choice_row(&self, choice: &Choice) -> Row {
        let offer = |(option, title)| {
            let about = match choice {
                Choice::Condition(_) => effect_of(Keyword::find(option), Keyword::find(option)),
                Choice::Exceptional(_) => Benefit::find(option).map_or("", what_it_brings),
            };
            Offer::new(title, Choose::of(self, choice, option)).about(about)
        };
        let row = Row::item(format!("Choose {}", choice.question())).remark(choice.option_ids());
        let row = row.choice_of(choice.options().into_iter().map(offer));
        row.rule(rule::CHOICE_OPEN).id(choice.id()).secret_if(choice.is_secret())
    }

    fn condition_row(&self, condition: &Condition, rules: &Settings) -> Row {
        let effect = effect_of(condition.hubris(), condition.paradox());
        let lapse = condition.duration.map(|duration| duration.remaining(condition.left)).unwrap_or_default();
        let remark = remarks([effect.to_owned(), condition_remark(condition, rules), lapse]);
        condition_row(condition, remark, Resolve::of(self, condition))
    }

    fn saved_row(&self, (label, saved): (&Name, &Saved)) -> Row {
        Row::item(label)
            .remark(&saved.spell)
            .offer("Cast", Cast { spell: None, as_saved: Some(label.clone()), ..Cast::of(&self.name, &saved.spell) })
    }

    fn mastered_rows(&self, canon: &Canon) -> impl Iterator<Item = Row> {
        let mastered = self.own_rotes.iter().chain(&*self.rotes).chain(&*self.praxes);
        canon.library.named::<Spell>(mastered).into_iter().filter_map(|spell| self.mastered_row(spell))
    }

    fn effect_rows(&self) -> impl Iterator<Item = Row> {
        let left = |seconds| format!("{} left", Lasting(seconds));
        let armor = self.armor.map(|arcanum| Row::item(format!("{arcanum} Armor")).rule(rule::MANA_ARMOR));
        let sight = (!self.sight.is_empty())
            .then(|| Row::item(format!("Sight: {}", listed(&self.sight))).rule(rule::MANA_SIGHT));
        let scoured = self.scoured.iter().map(move |it| {
            Row::item(format!("Scoured {}", it.attribute))
                .remark(left(it.left))
                .rule(rule::MANA_SCOUR)
                .secret_if(it.secret)
        });
        let afflicted = self.afflictions.iter().map(move |it| {
            Row::item(format!("Wisdom −{}", it.dots))
                .remark(left(it.left))
                .rule(rule::WISDOM_SOUL_ATTACK)
                .secret_if(it.secret)
        });
        armor.into_iter().chain(sight).chain(scoured).chain(afflicted)
    }

    fn magic_rows(&self, derived: &Derived, rules: &Settings) -> impl Iterator<Item = Row> {
        let legacy = self.legacy.as_ref().map(|legacy| {
            Row::text(
                "Legacy",
                format!("{} ({}), {}", legacy.name, legacy.arcanum, Count(legacy.attainments, "Attainment")),
            )
        });
        let casting =
            format!("{}, ritual interval {}", Count(derived.yantras, "Yantra"), Lasting(derived.ritual_interval));
        let nimbus = format!("Tilt {}, spreads along {} links", derived.nimbus_tilt, derived.nimbus_spread);
        [
            Row::if_any("Free Praxes", self.free_praxes_due(rules).saturating_sub(self.free_praxes)),
            Row::if_listed("Inured to", &self.inured),
            legacy,
            Row::if_listed("Rote Skills", self.rote_skills_of_order(rules)),
            Some(Row::text("Casting", casting).rule(rule::CAST_YANTRAS)),
            Some(Row::text("Nimbus", nimbus).rule(rule::GNOSIS_NIMBUS)),
            Some(Row::text("Perceives", &rules.paths[&self.path].perceives)),
            Row::if_any("Soul stones", self.soul_stones),
        ]
        .into_iter()
        .flatten()
    }

    fn character_rows(&self, rules: &Settings) -> impl Iterator<Item = Row> {
        let text = |label: &str, text: &str| (!text.is_empty()).then(|| Row::text(label, text));
        let each = rules.experience.beats_each;
        [
            text("Virtue", &self.virtue),
            text("Vice", &self.vice),
            Row::if_listed("Obsessions", &self.obsessions),
            Row::if_listed("Aspirations", &self.aspirations),
            Some(Row::pool("Beats", self.beats, each).rule(rule::EXPERIENCE_BEATS)),
            Some(Row::text("Experiences", self.experiences).rule(rule::EXPERIENCE_COST)),
            Some(Row::pool("Arcane Beats", self.arcane_beats, each).rule(rule::EXPERIENCE_BEATS)),
            Some(Row::text("Arcane Experiences", self.arcane_experiences).rule(rule::EXPERIENCE_COST)),
        ]
        .into_iter()
        .flatten()
    }
}
