//! Mage: The Awakening, 2nd edition: Wisdom, Gnosis, Mana and spellcasting.

pub mod roll;
pub mod rule;

mod actions;
pub mod casting;
pub mod contest;
pub mod darkness;
pub mod effects;
pub mod fight;
mod gnosis;
pub mod growth;
mod import;
mod mana;
pub mod rolls;
mod settings;
pub mod sheet;
pub mod sight;
pub mod spells;
pub mod stock;
pub mod wisdom;

use std::{
    any::Any,
    sync::{Arc, LazyLock},
};

use schemars::{Schema, SchemaGenerator};
use serde_json::Value;
use thaum_core::{
    Action, ActionType, BadInput, Library, Reducer, Resolution, Rule, Rulebook, SheetKind, State, System, Term,
    dice::RollName,
    import::{Foreign, Layout},
    input,
    library::ShelfType,
};

pub use casting::{
    advice::Advise,
    attainments::{Attainment, Use},
    cast::Cast,
    exceptional::{Benefit, Triumph},
    factors::Area,
    flags::{CastCondition, Casting, Method, Range},
    paradox::Witnesses,
    plan::{CastPlan, CastTerms},
    saved::{Forget, Save, Saved},
    yantras::{Yantra, YantraKind},
};
pub use darkness::{
    choices::{Choice, Choose},
    conditions::{Condition, HubrisCondition, ParadoxCondition},
    damage::{Heal, Hurt},
    npc::Npc,
    resolving::{AddCondition, Resolve},
    traits::{Arcana, Arcanum, Attribute, Attributes, Dots, Order, Path, Skill, Skills},
    willpower::Willpower,
    wounds::{Damage, Wounds},
};
pub use fight::turn::Dodge;
pub use gnosis::{
    legacy::Legacy,
    obsession::{Obsession, ObsessionChange},
    resistance::Resist,
};
pub use growth::{
    experience::Beat,
    legacies::using::UseAttainment,
    purchase::{Buy, Purchase},
    wiser::Growth,
};
pub use mana::{
    armor::Armor,
    channel::Channel,
    hallow::Hallow,
    oblation::Oblation,
    restoration::Restore,
    revelation::Revelation,
    sacrifice::{Sacrifice, Victim},
    scour::{Scour, Scourable, Scoured},
    spending::{Gather, Interrupt, Spend},
    tass::{Absorb, Harvest},
};
pub use settings::{Settings, casting::CastingSettings};
pub use sheet::{LostInSecret, Mage, ThisTurn, Today, derived::Derived};
pub use sight::Sight;
pub use spells::{
    active::ActiveSpell,
    duration::{Advanced, Duration},
    letting_go::{Dismiss, Relinquish},
    spell::{Primary, Spell, SpellOption},
};
pub use wisdom::{
    acts::{Act, HubrisSettings, Tier},
    afflictions::{Afflict, Affliction},
    hubris::{Hubris, Motives},
    inuring::Inure,
};

/// The system, for a table's list of them.
pub struct Rules;

impl System for Rules {
    fn id(&self) -> &'static str {
        "mage"
    }

    fn about(&self) -> &'static str {
        "Act as a mage: cast, risk hubris, draw and spend Mana"
    }

    fn rules(&self) -> &'static [Rule] {
        rule::ALL
    }

    fn rule_texts(&self) -> &'static [&'static str] {
        &[
            include_str!("../rulebook/rules.toml"),
            include_str!("../rulebook/casting-rules.toml"),
            include_str!("../rulebook/stacking-rules.toml"),
            include_str!("../rulebook/darkness-rules.toml"),
            include_str!("../rulebook/contest-rules.toml"),
            include_str!("../rulebook/growth-rules.toml"),
        ]
    }

    fn rulebook(&self) -> &'static str {
        concat!(
            include_str!("../rulebook/numbers.toml"),
            include_str!("../rulebook/casting-numbers.toml"),
            include_str!("../rulebook/darkness-numbers.toml"),
            include_str!("../rulebook/contest-numbers.toml")
        )
    }

    fn setting_labels(&self) -> &'static str {
        include_str!("../rulebook/labels.toml")
    }

    fn read_settings(&self, settings: &Value) -> Result<Arc<dyn Any + Send + Sync>, BadInput> {
        let settings: Settings = input::read(settings)?;
        settings.check()?;
        Ok(Arc::new(settings))
    }

    fn kinds(&self) -> &'static [SheetKind] {
        static ALL: LazyLock<Vec<SheetKind>> = LazyLock::new(|| {
            [&[SheetKind::of::<Mage>(), SheetKind::of::<Hallow>(), SheetKind::of::<Npc>()], sight::KINDS].concat()
        });
        &ALL
    }

    fn actions(&self) -> &'static [ActionType] {
        static ALL: LazyLock<Vec<ActionType>> = LazyLock::new(|| {
            [
                actions::ALL,
                fight::ACTIONS,
                darkness::ACTIONS,
                contest::ACTIONS,
                sight::ACTIONS,
                growth::ACTIONS,
                stock::ACTIONS,
            ]
            .concat()
        });
        &ALL
    }

    fn rolls(&self) -> &'static [RollName] {
        roll::ALL
    }

    fn telling_rolls(&self) -> &'static [RollName] {
        &[roll::ATTACK, roll::CONTACT, roll::REVEAL]
    }

    fn shelves(&self) -> &'static [ShelfType] {
        static ALL: LazyLock<Vec<ShelfType>> =
            LazyLock::new(|| [&[ShelfType::of::<Spell>()], growth::SHELVES, stock::SHELVES].concat());
        &ALL
    }

    fn starter_library(&self) -> Option<&'static str> {
        Some(include_str!("../content/starter.toml"))
    }

    fn library_template(&self) -> &'static str {
        include_str!("../content/library.template.toml")
    }

    fn house_template(&self) -> &'static str {
        include_str!("../content/house.template.toml")
    }

    fn result_schemas(&self, types: &mut SchemaGenerator) -> Vec<(&'static str, Schema)> {
        let mut plan = types.subschema_for::<CastPlan>();
        plan.insert("description".into(), "The figures of a Mage casting.".into());
        let mut anomaly = types.subschema_for::<u32>();
        anomaly.insert("description".into(), "The Reach of a Mage casting's anomaly.".into());
        let mut all = vec![("plan", plan), (casting::resolve::ANOMALY, anomaly)];
        all.push(("subjects", types.subschema_for::<Vec<casting::landing::outcome::Judged>>()));
        all.push((fight::blow::DEALT, types.subschema_for::<fight::armor::Dealt>()));
        all.extend(contest::result_schemas(types));
        all.extend(sight::result_schemas(types));
        all
    }

    fn willpower_dice(&self, rules: &Rulebook) -> Option<Term> {
        let dice = rules.of::<Settings>().willpower.dice;
        Some(Term { label: "Willpower".into(), value: dice.into(), rule: rule::WILLPOWER_SPEND })
    }

    fn tactics(&self) -> Option<&'static dyn thaum_core::fight::Tactics> {
        Some(&fight::tactics::PersonTactics)
    }

    fn settle(&self, state: &mut State, resolution: &mut Resolution) {
        effects::settling::settle(state, resolution);
    }

    fn reducer(&self, actions: &[&Action], watched: &[&str]) -> Option<Reducer> {
        Some(sheet::reduction::reducer(actions, watched))
    }

    fn blur(&self, body: &mut thaum_core::Body) {
        sheet::reduction::blur(body);
    }

    fn layouts(&self) -> &'static [Layout] {
        import::LAYOUTS
    }

    fn read_foreign(&self, json: &Value, library: &Library) -> Option<Result<Foreign, BadInput>> {
        import::read_foreign(json, library)
    }
}
