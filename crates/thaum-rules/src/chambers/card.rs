//! A Chambers character's sheet, laid out for people.

use super::{
    Chambers, Settings,
    attention::Sustained,
    power::{Effect, Hold},
};
use crate::{
    Canon,
    card::{Card, Role, Row, Section},
    catalogue::titled,
    prelude::*,
};

impl Chambers {
    pub(crate) fn card(&self, canon: &Canon) -> Card {
        let (rules, spheres) = (&canon.rules.chambers, self.spheres(&canon.library));
        let chi = self.effects(&canon.library).any(|effect| effect.bundle.sphere.is_none()).then(|| "Chi".to_owned());
        let arts: Vec<_> = spheres.iter().map(titled).chain(chi).collect();
        let attuned = self.attuned.iter().map(|thing| {
            Row::item(thing)
                .rule(Rule::ChambersCircuits)
                .offer("Unattune", &["chambers", "unattune", self.name.key(), thing.as_str()])
        });
        Card::new(
            if arts.is_empty() { "Chambers".into() } else { format!("Chambers: {}", listed(arts)) },
            [
                Section::vital("Pools", self.vital_rows(rules)),
                Section::new("State", Role::Ongoing, self.state_rows()),
                Section::new(
                    "Sustained",
                    Role::Ongoing,
                    self.sustained.iter().map(|sustained| self.sustained_row(sustained)),
                ),
                Section::new("An upgrade buys one of", Role::Ongoing, self.upgrade_rows(canon)),
                Section::new(
                    "Powers",
                    Role::Repertoire,
                    self.effects(&canon.library).map(|effect| self.power_row(effect)),
                ),
                Section::new("Attuned", Role::Reference, attuned),
            ],
        )
    }

    fn vital_rows(&self, rules: &Settings) -> impl Iterator<Item = Row> {
        let round = match self.this_turn.essence {
            0 => String::new(),
            spent => format!("{spent} of {} paid powers cast this round", rules.essence_per_round),
        };
        let rows = [
            Row::pool("Mana", self.mana, self.mana_max).remark(round).rule(Rule::ChambersRefresh),
            Row::pool("Minor Chambers", self.minor, self.minor_max).rule(Rule::ChambersRefill),
            Row::pool("Major Chambers", self.major, self.major_max).rule(Rule::ChambersRefill),
            Row::pool("Free Circuits", self.circuits.saturating_sub(self.attuned.len() as u32), self.circuits)
                .rule(Rule::ChambersCircuits),
            Row::text("Speed", self.speed_now(rules)).rule(Rule::ChambersConcentrating),
        ];
        rows.into_iter().chain(Row::if_any("Upgrades", self.upgrades).map(|row| row.rule(Rule::ChambersGrant)))
    }

    fn state_rows(&self) -> impl Iterator<Item = Row> {
        let attuning = self.attention.as_ref().and_then(|attention| attention.attuning.as_ref()).map(|attuning| {
            let row = Row::item(format!("Concentrating on {}", attuning.words())).remark("until the short scene ends");
            row.rule(Rule::ChambersAttune).offer("Stop", &["chambers", "release", self.name.key()])
        });
        let unconscious = || {
            Row::item("Unconscious")
                .rule(Rule::ChambersUnconscious)
                .offer("Wake", &["chambers", "wake", self.name.key()])
        };
        self.unconscious.then(unconscious).into_iter().chain(attuning)
    }

    fn sustained_row(&self, sustained: &Sustained) -> Row {
        let (power, hold) = (&sustained.power, self.hold_on(&sustained.power));
        let rule = hold.map_or(Rule::ChambersDefaults, |hold| {
            if hold == Hold::Focus { Rule::ChambersFocus } else { Rule::ChambersConcentrating }
        });
        let row = Row::item(hold.map_or_else(|| power.to_string(), |hold| format!("{power} ({hold})")));
        row.remark(sustained.how_long())
            .rule(rule)
            .offer("Release", &["chambers", "release", self.name.key(), power.as_str()])
    }

    fn upgrade_rows(&self, canon: &Canon) -> impl Iterator<Item = Row> {
        let rules = &canon.rules.chambers;
        let choices = if self.upgrades > 0 { self.upgrade_choices(&canon.library, rules) } else { Vec::new() };
        choices.into_iter().map(|(shape, powers)| {
            let row = Row::text(shape.words(rules), listed(&powers)).rule(Rule::ChambersUpgrade);
            let singles = powers.into_iter().filter(|_| shape.size(rules) == 1);
            singles.fold(row, |row, power| row.offer(power, &["chambers", "upgrade", self.name.key(), power.as_str()]))
        })
    }

    fn power_row(&self, effect: Effect) -> Row {
        let cast = ["chambers", "cast", self.name.key(), effect.name.as_str()];
        let row = Row::item(effect.name).remark(effect.facts()).offer("Cast", &cast);
        effect.upcast.keys().fold(row, |row, chamber| {
            row.offer(format!("Upcast {}", chamber.id()), &[&cast[..], &["--upcast", chamber.id()]].concat())
        })
    }
}
