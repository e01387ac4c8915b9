//! A mortal's sheet, laid out for people.

use std::iter::repeat_n;

use thaum_core::{
    prelude::*,
    sheet::card::{Card, Mark, Role, Row, Section, Wound},
    text::titled,
};

use crate::{
    Mortal, Settings,
    actions::{Abandon, Cast, ChangeQuirk, Interrupt, QuirkChange, Release},
    game::{concentration::RollChoices, health::LEVELS, motes::Commitment, quirks::Quirk, shaping::Shaping},
    library::spell::CIRCLES,
    rule,
};

impl Mortal {
    pub(super) fn lay_out(&self, canon: &Canon) -> Card {
        let rules = canon.rules.of::<Settings>();
        let ratings = self.ratings().into_iter().map(|(title, dots)| Row::dots(title, dots, 5));
        let others = self.traits.iter().map(|(name, value)| Row::text(titled(name), value));
        let edge = Row::dots("Circle", self.circle, CIRCLES).rule(rule::MORTAL_EDGE);
        let botch = self.botch.map(|botch| Row::text("A botch", botch.id()).rule(rule::MORTAL_BOTCH));
        let spells = self.known_spells(&canon.library).map(|spell| {
            Row::item(&spell.name).remark(spell.facts(rules)).offer("Cast", Cast::new(&self.name, &spell.name))
        });
        let edge_held =
            if self.circle == 0 { "no Edge".into() } else { format!("the {}", rules.circle_title(None, self.circle)) };
        Card::new(
            format!("Mortal of {edge_held}"),
            [
                Section::vital("Pools", self.vital_rows(rules)),
                Section::new("Shaping", Role::Ongoing, self.shaping.iter().map(|shaping| self.shaping_row(shaping))),
                Section::new("Committed", Role::Ongoing, self.committed.iter().map(|held| self.commitment_row(held))),
                Section::new("Spells", Role::Repertoire, spells),
                Section::new("Traits", Role::Traits, ratings.chain([edge]).chain(others)),
                Section::new("Quirks", Role::Reference, self.quirks.iter().map(|quirk| self.quirk_row(quirk))),
                Section::new("The Storyteller's pick", Role::Reference, botch),
            ],
        )
    }

    fn vital_rows(&self, rules: &Settings) -> impl Iterator<Item = Row> {
        let committed =
            Some(self.committed_motes()).filter(|&motes| motes > 0).map(|motes| format!("{motes} more committed"));
        let counts = [
            (Wound::Lethal, self.wounds.lethal),
            (Wound::Bashing, self.wounds.bashing),
            (Wound::Empty, LEVELS.saturating_sub(self.wounds.total())),
        ];
        let boxes = counts.into_iter().flat_map(|(wound, count)| repeat_n(wound, count as usize)).collect();
        let health = match (self.wound_penalty(rules), self.heals_in(rules)) {
            _ if self.dead => "dead".to_owned(),
            (_, None) => String::new(),
            (_, Some(left)) if self.is_incapacitated() => format!("Incapacitated; one heals in {}", Lasting(left)),
            (0, Some(left)) => format!("one heals in {}", Lasting(left)),
            (penalty, Some(left)) => format!("−{}; one heals in {}", Count(penalty, "die"), Lasting(left)),
        };
        let rows = [
            Row::pool("Motes", self.motes, self.room())
                .remark(committed.unwrap_or_default())
                .rule(rule::MORTAL_CAPACITY),
            Row::pool("Willpower", self.willpower, self.willpower_max).rule(rule::MORTAL_WILLPOWER),
            Row::new("Health", Mark::Health(boxes)).remark(health).rule(rule::MORTAL_HEALTH),
        ];
        rows.into_iter()
            .chain((self.heroism > 0).then(|| Row::pool("Feats", self.feats, self.heroism).rule(rule::MORTAL_BOOK)))
    }

    fn shaping_row(&self, shaping: &Shaping) -> Row {
        Row::item(&shaping.spell)
            .remark(format!("takes effect in {}", shaping.time_left()))
            .rule(if shaping.is_quick() { rule::MORTAL_SHAPING } else { rule::MORTAL_RITUAL })
            .secret_if(shaping.secret)
            .offer("Distracted", Interrupt { name: self.name.clone(), roll: RollChoices::default() })
            .offer("Abandon", Abandon { name: self.name.clone() })
    }

    fn commitment_row(&self, commitment: &Commitment) -> Row {
        Row::item(&commitment.spell)
            .remark(format!("keeps {}", Count(commitment.motes.unwrap_or(0), "mote")))
            .rule(rule::MORTAL_COMMIT)
            .id(commitment.id)
            .secret_if(commitment.secret)
            .offer("Release", Release::by_id(&self.name, commitment.id))
    }

    fn quirk_row(&self, quirk: &Quirk) -> Row {
        let gives = if quirk.taboo {
            format!("Taboo, {} at dawn", Count(quirk.value, "mote"))
        } else {
            format!("+{} capacity", quirk.value)
        };
        let row = Row::item(&quirk.name).id(quirk.id).secret_if(quirk.secret).remark(match quirk.matures_in {
            0 => gives,
            left => format!("{gives}, once it matures in {}", Lasting(left)),
        });
        if !quirk.taboo {
            return row.rule(rule::MORTAL_QUIRK);
        }
        row.rule(rule::MORTAL_TABOO).offer("Break", ChangeQuirk::by_id(&self.name, QuirkChange::Break, quirk.id))
    }
}
