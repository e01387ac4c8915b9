//! A Chambers character's sheet, laid out for people.

use thaum_core::{
    Library,
    prelude::*,
    sheet::card::{Card, Role, Row, Section},
    text::titled,
};

use crate::{
    Chambers, Settings,
    actions::{Cast, Release, Unattune, Upgrade, Wake},
    game::{
        attention::{Hold, Sustained},
        attunement::Attunement,
    },
    library::effect::Effect,
    rule,
};

impl Chambers {
    pub(super) fn lay_out(&self, canon: &Canon) -> Card {
        let sustained = self.sustained.iter().map(|sustained| self.sustained_row(sustained));
        let powers = self.effects(&canon.library).map(|effect| self.power_row(effect));
        let attuned = self.attunements.iter().map(|attunement| self.attuned_row(attunement));
        Card::new(
            self.subtitle(&canon.library),
            [
                Section::vital("Pools", self.vital_rows(canon.rules.of())),
                Section::new("State", Role::Ongoing, self.state_rows()),
                Section::new("Sustained", Role::Ongoing, sustained),
                Section::new("An upgrade buys one of", Role::Ongoing, self.upgrade_rows(canon)),
                Section::new("Powers", Role::Repertoire, powers),
                Section::new("Attuned", Role::Reference, attuned),
            ],
        )
    }

    fn subtitle(&self, library: &Library) -> String {
        let mut arts: Vec<String> = self.spheres(library).iter().map(titled).collect();
        if self.effects(library).any(|effect| effect.bundle.sphere.is_none()) {
            arts.push("Chi".into());
        }
        if arts.is_empty() { "Chambers".into() } else { format!("Chambers: {}", listed(arts)) }
    }

    fn vital_rows(&self, rules: &Settings) -> impl Iterator<Item = Row> {
        let round = match self.this_turn.essence {
            0 => String::new(),
            spent => format!("{spent} of {} paid powers cast this round", rules.essence_per_round),
        };
        let rows = [
            Row::pool("Mana", self.mana, self.mana_max).remark(round).rule(rule::CHAMBERS_REFRESH),
            Row::pool("Minor Chambers", self.minor, self.minor_max).rule(rule::CHAMBERS_REFILL),
            Row::pool("Major Chambers", self.major, self.major_max).rule(rule::CHAMBERS_REFILL),
            Row::pool("Free Circuits", self.free_circuits(), self.circuits).rule(rule::CHAMBERS_CIRCUITS),
            Row::text("Speed", self.speed_now(rules)).rule(rule::CHAMBERS_CONCENTRATING),
        ];
        rows.into_iter().chain(Row::if_any("Upgrades", self.upgrades).map(|row| row.rule(rule::CHAMBERS_GRANT)))
    }

    fn state_rows(&self) -> Vec<Row> {
        let mut rows = Vec::new();
        if self.unconscious {
            let wake = Wake { name: self.name.clone() };
            rows.push(Row::item("Unconscious").rule(rule::CHAMBERS_UNCONSCIOUS).offer("Wake", wake));
        }
        if let Some(attuning) = self.attuning() {
            let row = Row::item(format!("Concentrating on {}", attuning.words()))
                .remark("until the short scene ends")
                .rule(rule::CHAMBERS_ATTUNE)
                .secret_if(attuning.secret)
                .offer("Stop", Release { name: self.name.clone(), power: None });
            rows.push(row);
        }
        rows
    }

    fn sustained_row(&self, sustained: &Sustained) -> Row {
        let power = &sustained.power;
        let hold = self.hold_on(power);
        let rule = match hold {
            None => rule::CHAMBERS_DEFAULTS,
            Some(Hold::Focus) => rule::CHAMBERS_FOCUS,
            Some(Hold::Concentrate) => rule::CHAMBERS_CONCENTRATING,
        };
        Row::item(hold.map_or_else(|| power.to_string(), |hold| format!("{power} ({hold})")))
            .remark(sustained.how_long())
            .rule(rule)
            .secret_if(sustained.secret)
            .offer("Release", Release { name: self.name.clone(), power: Some(power.clone()) })
    }

    fn upgrade_rows(&self, canon: &Canon) -> Vec<Row> {
        if self.upgrades == 0 {
            return Vec::new();
        }
        let rules = canon.rules.of();
        let mut rows = Vec::new();
        for (shape, powers) in self.upgrade_choices(&canon.library, rules) {
            let mut row = Row::text(shape.words(rules), listed(&powers)).rule(rule::CHAMBERS_UPGRADE);
            if shape.size(rules) == 1 {
                for power in powers {
                    row = row.offer(power, Upgrade::buying(&self.name, power));
                }
            }
            rows.push(row);
        }
        rows
    }

    fn power_row(&self, effect: Effect) -> Row {
        let cast = Cast::new(&self.name, effect.name);
        let mut row = Row::item(effect.name).remark(effect.facts()).offer("Cast", cast.clone());
        for &chamber in effect.upcast.keys() {
            row = row.offer(format!("Upcast {}", chamber.id()), Cast { upcast: Some(chamber), ..cast.clone() });
        }
        row
    }

    fn attuned_row(&self, attunement: &Attunement) -> Row {
        Row::item(&attunement.thing)
            .rule(rule::CHAMBERS_CIRCUITS)
            .id(attunement.id)
            .secret_if(attunement.secret)
            .offer("Unattune", Unattune::by_id(&self.name, attunement.id))
    }
}
