//! An NPC's sheet, laid out for people.

use thaum_core::{
    sheet::card::{Card, Role, Row, Section},
    text::titled,
};

use crate::{
    Npc, Settings,
    darkness::{
        card::{condition_remark, condition_row, health_row, person_sections},
        top::ResolveCondition,
    },
    rolls::pools::Pooled,
    rule,
};

impl Npc {
    pub(super) fn lay_out(&self, rules: &Settings) -> Card {
        let subtitle = match self.rank {
            Some(rank) => format!("Entity of Rank {rank}"),
            None => "Storyteller's character".to_owned(),
        };
        let conditions = self.conditions.iter().map(|condition| {
            condition_row(condition, condition_remark(condition, rules), ResolveCondition::of(&self.name, condition))
        });
        let own = [
            Section::vital("Pools", [health_row(self, rules)]),
            Section::new("Conditions", Role::Ongoing, conditions),
            Section::new("Traits", Role::Traits, self.trait_rows(rules)),
        ];
        Card::new(subtitle, own.into_iter().chain(person_sections(self, rules)))
    }

    /// The traits that she lists, as spells leave them.
    fn trait_rows(&self, rules: &Settings) -> Vec<Row> {
        let rule = if self.rank.is_some() { rule::NPC_ENTITY } else { rule::NPC_TRAITS };
        let mut rows = Vec::new();
        for (name, value) in self.named_traits(rules) {
            if self.traits.contains_key(&name) {
                rows.push(Row::text(titled(&name), value).rule(rule.clone()));
            }
        }
        rows
    }
}
