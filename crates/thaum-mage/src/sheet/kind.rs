//! A mage, as the core asks of any kind of sheet.

use std::sync::Arc;

use thaum_core::{
    ActionType, Rulebook,
    actions::RollDice,
    library::ShelfType,
    play::Suggestion,
    prelude::*,
    sheet::{Kind, Proposal, Renamed, RolledTraits, Stamp, Written, card::Card},
};

use crate::{
    ActiveSpell, Affliction, Beat, Buy, Cast, Choice, Condition, Derived, Heal, Hubris, Hurt, Mage, Scoured, Spell,
    Spend, Triumph, contest::sheet::Anomaly, darkness::health::Health, fight::attack::Attack, fight::pace::Nimble,
    rolls::form::offer_occasion, rolls::tasks::Task, rule,
};

impl Kind for Mage {
    const ID: &'static str = "mage";
    const TITLE: &'static str = "Mage";
    const TEMPLATE: &'static str = include_str!("../../content/mage.template.toml");
    const IS_PLAYED: bool = true;
    const FOLLOWED: &'static [&'static str] = &["wisdom", "mana"];
    const IN_PLAY: &'static [&'static str] = &[
        "wisdom",
        "mana",
        "willpower",
        "lost_willpower",
        "wounds",
        "tass",
        "edible_tass",
        "soul_stones",
        "taints",
        "armor",
    ];
    const EARNED: &'static [&'static [&'static str]] =
        &[&["experiences", "beats"], &["arcane_experiences", "arcane_beats"]];
    const UNTOLD: &'static [&'static str] = &[
        "this_turn",
        "today",
        "healing",
        "free_praxes",
        "lost_in_secret",
        "this_scene",
        "guard",
        "drawn",
        "last_health",
    ];
    const LABELS: &'static [(&'static str, &'static str)] = &[
        ("help", "Dice of help"),
        ("wounds.bashing", "Bashing wounds"),
        ("wounds.lethal", "Lethal wounds"),
        ("wounds.aggravated", "Aggravated wounds"),
        ("wounds.resistant_bashing", "Resistant bashing wounds"),
        ("wounds.resistant_lethal", "Resistant lethal wounds"),
    ];
    const SHORTCUTS: &'static [ActionType] = &[
        ActionType::of::<Cast>(),
        ActionType::of::<RollDice>(),
        ActionType::of::<Attack>(),
        ActionType::of::<Hubris>(),
        ActionType::of::<Spend>(),
        ActionType::of::<Hurt>(),
    ];
    const GM_SHORTCUTS: &'static [ActionType] = &[
        ActionType::of::<Cast>(),
        ActionType::of::<Attack>(),
        ActionType::of::<Hurt>(),
        ActionType::of::<Heal>(),
        ActionType::of::<Beat>(),
        ActionType::of::<Hubris>(),
    ];
    const GROWTH: &'static [ActionType] = &[ActionType::of::<Buy>()];

    type Derived = Derived;

    fn name(&self) -> &Name {
        &self.name
    }

    fn derived(&self, canon: &Canon) -> Derived {
        self.derive(canon.rules.of())
    }

    fn card(&self, canon: &Canon) -> Card {
        self.lay_out(canon)
    }

    fn validate(&mut self, written: &Written, check: &mut Check) -> Result<(), BadInput> {
        self.validate_written(written, check)
    }

    fn table_of(key: &str) -> Option<&'static str> {
        crate::darkness::traits::table_of(key)
    }

    fn check_alive(&self, check: &mut Check) {
        self.check_living(check);
    }

    fn fit(&mut self, resolution: &mut Resolution) {
        self.fit_pools(resolution);
        self.fit_wounds(resolution);
    }

    fn initiative(&self, rules: &Rulebook) -> Option<Terms> {
        Some(Nimble::initiative(self, rules.of()))
    }

    fn has_died(&self, rules: &Rulebook) -> bool {
        self.is_dead(rules.of())
    }

    fn check_able(&self, check: &mut Check) {
        self.check_alive(check);
        if self.wisdom == 0 {
            let name = &self.name;
            refuse!(
                check,
                rule::WISDOM_MAD,
                "{name} is Mad, and her magic rules her.",
                "She is in the Storyteller's hands."
            );
        }
    }

    fn rolled_traits(&self, rules: &Rulebook) -> Option<RolledTraits> {
        Some(RolledTraits { traits: self.ratings(rules.of()), exalted: false })
    }

    fn roll_options(&self, form: &mut FormBuilder) {
        offer_occasion(self, form);
    }

    fn plan_roll<'a>(mage: Found<Self>, roll: &'a RollDice, check: &mut Check<'a>) -> Planned<'a> {
        Self::plan_trait_roll(mage, roll, check)
    }

    fn stamps(&mut self) -> Vec<Stamp<'_>> {
        let mut stamps = Vec::new();
        for ActiveSpell { id, secret, .. } in &mut self.active {
            stamps.push(Stamp { id, secret });
        }
        for Condition { id, secret, .. } in &mut self.conditions {
            stamps.push(Stamp { id, secret });
        }
        for choice in &mut self.choices {
            let (Choice::Condition(Condition { id, secret, .. }) | Choice::Exceptional(Triumph { id, secret, .. })) =
                choice;
            stamps.push(Stamp { id, secret });
        }
        for Affliction { id, secret, .. } in &mut self.afflictions {
            stamps.push(Stamp { id, secret });
        }
        for Scoured { id, secret, .. } in &mut self.scoured {
            stamps.push(Stamp { id, secret });
        }
        for Task { id, secret, .. } in &mut self.tasks {
            stamps.push(Stamp { id, secret });
        }
        for Anomaly { id, secret, .. } in &mut self.anomalies {
            stamps.push(Stamp { id, secret });
        }
        stamps
    }

    fn follow_rename(&mut self, renamed: &Renamed) {
        self.follow_rename_for_growth(renamed);
        let shelf = ShelfType::of::<Spell>();
        if renamed.shelf != shelf {
            return;
        }
        for spells in
            [&mut self.rotes, &mut self.own_rotes, &mut self.praxes, &mut self.inured, &mut self.wisdom_lost_through]
        {
            renamed.apply(shelf, Arc::make_mut(spells));
        }
        for saved in Arc::make_mut(&mut self.saved).values_mut() {
            renamed.apply(shelf, [&mut saved.spell]);
            renamed.apply(shelf, &mut saved.casting.with);
        }
        for active in &mut self.active {
            active.follow_rename(renamed);
        }
        for triumph in self.triumphs() {
            triumph.spell.follow_rename(renamed);
        }
        self.follow_rename_for_casting(renamed);
        self.follow_rename_for_contest(renamed);
    }

    fn propose(&self, suggestion: &Suggestion, canon: &Canon) -> Option<Proposal> {
        Some(Hubris::proposal(&self.name, suggestion, canon))
    }
}
