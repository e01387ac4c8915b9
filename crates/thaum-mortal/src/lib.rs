//! Mortal magic, for Exalted: spells in trees, motes, and shaping that can be broken.
//!
//! `game/` has the subjects that players talk about, and `actions/` what they do. `sheet/` and `library/` fit those to
//! the core.

pub mod creation;
pub mod game;
pub mod library;
pub mod rule;
pub mod sheet;

mod actions;
mod import;
mod rolls;
mod settings;

use std::{any::Any, sync::Arc};

use serde_json::Value;
use thaum_core::{
    ActionType, BadInput, Rule, SheetKind, System, dice::RollName, import::Layout, input, library::ShelfType,
};

pub use actions::{
    Abandon, Bleed, Cast, ChangeQuirk, Edge, Gain, Heal, Hurt, Interrupt, Learn, QuirkChange, Release, Willpower,
};
pub use game::{
    concentration::{Botch, RollChoices},
    health::Damage,
};
pub use library::{quirk::KnownQuirk, spell::Spell};
pub use settings::Settings;
pub use sheet::{Derived, Mortal};

/// The system, as the table lists it.
pub struct Rules;

impl System for Rules {
    fn id(&self) -> &'static str {
        "mortal"
    }

    fn about(&self) -> &'static str {
        "Act as a mortal: shape spells, hold them, and find motes"
    }

    fn rules(&self) -> &'static [Rule] {
        rule::ALL
    }

    fn rule_texts(&self) -> &'static [&'static str] {
        &[include_str!("../rulebook/rules.toml")]
    }

    fn rulebook(&self) -> &'static str {
        include_str!("../rulebook/numbers.toml")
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
        const { &[SheetKind::of::<Mortal>()] }
    }

    fn actions(&self) -> &'static [ActionType] {
        actions::ALL
    }

    fn shelves(&self) -> &'static [ShelfType] {
        const { &[ShelfType::of::<Spell>(), ShelfType::of::<KnownQuirk>()] }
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

    fn rolls(&self) -> &'static [RollName] {
        rolls::ALL
    }

    fn layouts(&self) -> &'static [Layout] {
        import::LAYOUTS
    }
}
