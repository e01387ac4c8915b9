//! What the core asks of a Chambers sheet.

use std::sync::Arc;

use thaum_core::{
    ActionType, Rulebook,
    library::ShelfType,
    prelude::*,
    sheet::{Kind, Renamed, Stamp, Written, card::Card, fit_pool},
};

use crate::{
    Chambers, Power,
    actions::{Act, Cast, Disrupt, Grant, Knockout, Refill, Upgrade},
    game::{
        attention::{Attention, Sustained},
        attunement::{Attunement, Attuning},
    },
    sheet::Derived,
};

impl Kind for Chambers {
    const ID: &'static str = "chambers";
    const TITLE: &'static str = "Chambers character";
    const TEMPLATE: &'static str = include_str!("../../content/chambers.template.toml");
    const IS_PLAYED: bool = true;
    const FOLLOWED: &'static [&'static str] = &["mana", "minor"];
    const IN_PLAY: &'static [&'static str] = &["mana", "minor", "major", "attuned", "unconscious"];
    const EARNED: &'static [&'static [&'static str]] = &[&["upgrades"]];
    const UNTOLD: &'static [&'static str] = &["this_turn", "lost_in_secret"];
    const LABELS: &'static [(&'static str, &'static str)] = &[("minor", "Minor Chambers"), ("major", "Major Chambers")];
    const SHORTCUTS: &'static [ActionType] =
        &[ActionType::of::<Cast>(), ActionType::of::<Act>(), ActionType::of::<Refill>(), ActionType::of::<Disrupt>()];
    const GM_SHORTCUTS: &'static [ActionType] =
        &[ActionType::of::<Disrupt>(), ActionType::of::<Knockout>(), ActionType::of::<Grant>()];
    const GROWTH: &'static [ActionType] = &[ActionType::of::<Upgrade>()];

    type Derived = Derived;

    fn name(&self) -> &Name {
        &self.name
    }

    fn derived(&self, canon: &Canon) -> Derived {
        Derived { spheres: self.spheres(&canon.library), speed: self.speed_now(canon.rules.of()) }
    }

    fn card(&self, canon: &Canon) -> Card {
        self.lay_out(canon)
    }

    fn validate(&mut self, written: &Written, check: &mut Check) -> Result<(), BadInput> {
        self.fill_in_and_check(written, check)
    }

    fn fit(&mut self, resolution: &mut Resolution) {
        fit_pool(&self.name, "Mana", &mut self.mana, self.mana_max, resolution);
        fit_pool(&self.name, "Minor Chambers", &mut self.minor, self.minor_max, resolution);
        fit_pool(&self.name, "Major Chambers", &mut self.major, self.major_max, resolution);
    }

    /// These rules have no death. Her health is a counter, and the table says what an empty one means.
    fn has_died(&self, _: &Rulebook) -> bool {
        false
    }

    fn stamps(&mut self) -> Vec<Stamp<'_>> {
        // A stored sheet may list its attuned things by name alone.
        self.match_attunements();
        let mut stamps = Vec::new();
        for Sustained { id, secret, .. } in &mut self.sustained {
            stamps.push(Stamp { id, secret });
        }
        for Attunement { id, secret, .. } in Arc::make_mut(&mut self.attunements) {
            stamps.push(Stamp { id, secret });
        }
        if let Some(Attention { attuning: Some(Attuning { id, secret, .. }), .. }) = &mut self.attention {
            stamps.push(Stamp { id, secret });
        }
        stamps
    }

    fn follow_rename(&mut self, renamed: &Renamed) {
        let powers = ShelfType::of::<Power>();
        renamed.apply(powers, Arc::make_mut(&mut self.powers));
        renamed.apply(powers, self.sustained.iter_mut().map(|sustained| &mut sustained.power));
        renamed.apply(powers, self.attention.as_mut().and_then(|attention| attention.power.as_mut()));
    }
}
