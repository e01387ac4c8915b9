//! Chambers: powers of Chi and Sorcery, the pools that fuel them, and the attention that sustains them.
//!
//! This is the smallest system, and the one to copy when adding another:
//!
//! | Where | What |
//! |---|---|
//! | `lib.rs` | [`Rules`], through which the table finds all the rest |
//! | `game/` | The subjects that players talk about: what each keeps on a sheet, and its rules |
//! | `actions/` | A file for each action, and the list that says who may take it |
//! | `sheet/` | The sheet's fields, checking a written one, its card, and what time does to it |
//! | `library/` | The entries of the library, and their catalogue |
//! | `import.rs` | The spreadsheets that fill the library |
//! | `rule.rs`, `settings.rs` | The ids of the rules, and the type of their numbers |
//! | `../rulebook/` | The text of each rule, and the numbers themselves |
//! | `../content/` | The starter library and the templates |
//! | `../tests/rules/` | A module of tests for each rule |

pub mod creation;
pub mod game;
pub mod library;
pub mod rule;
pub mod sheet;

mod actions;
mod import;
mod settings;

use std::{any::Any, sync::Arc};

use schemars::{Schema, SchemaGenerator, json_schema};
use serde_json::Value;
use thaum_core::{ActionType, BadInput, Rule, SheetKind, System, import::Layout, input, library::ShelfType};

pub use actions::{
    Act, Attune, Cast, Deed, Disrupt, Grant, Knockout, Refill, Release, SaveResult, Unattune, Upgrade, Wake,
};
pub use game::pools::Chamber;
pub use library::{
    duration::Duration,
    power::{Power, PowerType, SubPower, Tag},
};
pub use settings::Settings;
pub use sheet::{Chambers, Derived};

/// The system, as the table lists it.
pub struct Rules;

impl System for Rules {
    fn id(&self) -> &'static str {
        "chambers"
    }

    fn about(&self) -> &'static str {
        "Act with Chambers: cast and sustain powers, refill pools, attune"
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
        const { &[SheetKind::of::<Chambers>()] }
    }

    fn actions(&self) -> &'static [ActionType] {
        actions::ALL
    }

    fn shelves(&self) -> &'static [ShelfType] {
        const { &[ShelfType::of::<Power>()] }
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

    fn result_schemas(&self, _: &mut SchemaGenerator) -> Vec<(&'static str, Schema)> {
        let range =
            json_schema!({ "type": "integer", "minimum": 0, "description": "The range of a power, in metres." });
        vec![(Cast::RANGE, range)]
    }

    fn layouts(&self) -> &'static [Layout] {
        import::LAYOUTS
    }
}
