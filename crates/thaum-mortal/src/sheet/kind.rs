//! What the core asks of a mortal's sheet.

use std::sync::Arc;

use thaum_core::{
    ActionType, Rulebook,
    actions::RollDice,
    library::ShelfType,
    prelude::*,
    sheet::{Kind, Renamed, RolledTraits, Stamp, Written, card::Card, fit_pool},
};

use crate::{
    KnownQuirk, Mortal, Spell,
    actions::{Bleed, Cast, Edge, Gain, Heal, Hurt, Interrupt, Learn},
    game::{motes::Commitment, quirks::Quirk, shaping::Shaping},
    sheet::Derived,
};

impl Kind for Mortal {
    const ID: &'static str = "mortal";
    const TITLE: &'static str = "Mortal";
    const TEMPLATE: &'static str = include_str!("../../content/mortal.template.toml");
    const IS_PLAYED: bool = true;
    const FOLLOWED: &'static [&'static str] = &["motes", "willpower"];
    const IN_PLAY: &'static [&'static str] = &["motes", "willpower", "feats", "wounds", "dead", "botch", "quirks"];
    const UNTOLD: &'static [&'static str] = &["healing", "shaping", "lost_in_secret"];
    const LABELS: &'static [(&'static str, &'static str)] =
        &[("wounds.bashing", "Bashing wounds"), ("wounds.lethal", "Lethal wounds")];
    const SHORTCUTS: &'static [ActionType] =
        &[ActionType::of::<Cast>(), ActionType::of::<RollDice>(), ActionType::of::<Bleed>(), ActionType::of::<Hurt>()];
    const GM_SHORTCUTS: &'static [ActionType] =
        &[ActionType::of::<Hurt>(), ActionType::of::<Heal>(), ActionType::of::<Gain>(), ActionType::of::<Interrupt>()];
    const GROWTH: &'static [ActionType] = &[ActionType::of::<Learn>(), ActionType::of::<Edge>()];

    type Derived = Derived;

    fn name(&self) -> &Name {
        &self.name
    }

    fn derived(&self, canon: &Canon) -> Derived {
        Derived {
            motes_max: self.capacity(),
            wound_penalty: self.wound_penalty(canon.rules.of()),
            incapacitated: self.is_incapacitated(),
            dead: self.dead,
        }
    }

    fn card(&self, canon: &Canon) -> Card {
        self.lay_out(canon)
    }

    fn validate(&mut self, written: &Written, check: &mut Check) -> Result<(), BadInput> {
        self.fill_in_and_check(written, check)
    }

    fn fit(&mut self, resolution: &mut Resolution) {
        let room = self.room();
        fit_pool(&self.name, "motes", &mut self.motes, room, resolution);
        fit_pool(&self.name, "Willpower", &mut self.willpower, self.willpower_max, resolution);
        fit_pool(&self.name, "feats", &mut self.feats, self.heroism, resolution);
    }

    fn has_died(&self, _: &Rulebook) -> bool {
        self.dead
    }

    fn check_alive(&self, check: &mut Check) {
        self.check_living(check);
    }

    fn rolled_traits(&self, _: &Rulebook) -> Option<RolledTraits> {
        Some(RolledTraits { traits: self.ratings_to_roll(), exalted: true })
    }

    fn plan_roll<'a>(mortal: Found<Self>, roll: &'a RollDice, check: &mut Check<'a>) -> Planned<'a> {
        Self::plan_plain_roll(mortal, roll, check)
    }

    fn stamps(&mut self) -> Vec<Stamp<'_>> {
        let mut stamps = Vec::new();
        for Quirk { id, secret, .. } in &mut self.quirks {
            stamps.push(Stamp { id, secret });
        }
        for Commitment { id, secret, .. } in &mut self.committed {
            stamps.push(Stamp { id, secret });
        }
        if let Some(Shaping { id, secret, .. }) = &mut self.shaping {
            stamps.push(Stamp { id, secret });
        }
        stamps
    }

    fn follow_rename(&mut self, renamed: &Renamed) {
        let spells = ShelfType::of::<Spell>();
        renamed.apply(spells, Arc::make_mut(&mut self.spells));
        renamed.apply(spells, self.shaping.iter_mut().map(|shaping| &mut shaping.spell));
        renamed.apply(spells, self.committed.iter_mut().map(|commitment| &mut commitment.spell));
        renamed.apply(ShelfType::of::<KnownQuirk>(), self.quirks.iter_mut().map(|quirk| &mut quirk.name));
    }
}
