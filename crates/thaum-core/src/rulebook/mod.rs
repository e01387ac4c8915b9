//! The numbers of the rules, and house rules laid over them.

mod explain;
mod labels;

use std::{
    any::{Any, TypeId},
    collections::BTreeMap,
    sync::{Arc, OnceLock},
};

use serde::de::DeserializeOwned;
use serde_json::Value;

pub use explain::{Explanation, Origin, flatten};
pub use labels::SettingLabel;

use crate::{
    BadInput, Rule, System, Systems, Terms,
    dice::{self, Manner, Pool, RollName},
    input::{self, limits, overlay},
    time,
};

const SHARED_NUMBERS: &str = include_str!("../../rulebook/numbers.toml");

/// The rules as they are embedded, which all rulebooks of the same systems share.
#[derive(Debug)]
struct Printed {
    systems: Systems,
    settings: Value,
    texts: OnceLock<BTreeMap<Rule, explain::Text>>,
    labels: OnceLock<Vec<labels::Labels>>,
}

/// Every setting, with the table's house rules applied.
#[derive(Clone, Debug)]
pub struct Rulebook {
    /// Refusals that the table sets aside for good.
    pub waive: Vec<Rule>,
    pub dice: dice::Settings,
    pub time: time::Settings,
    /// Each system's settings, by their type.
    by_type: Vec<(TypeId, Arc<dyn Any + Send + Sync>)>,
    /// The same settings as a tree, to explain them from.
    settings: Value,
    printed: Arc<Printed>,
}

impl Rulebook {
    /// The key of the list of rules that are set aside.
    pub const WAIVE: &str = "waive";

    /// The rules of `systems`, with no house rules.
    pub fn printed(systems: Systems) -> Self {
        let mut settings = Value::Null;
        for book in [SHARED_NUMBERS].into_iter().chain(systems.iter().map(System::rulebook)) {
            overlay(&mut settings, &toml::from_str(book).expect("the embedded rulebooks are valid TOML"));
        }
        let printed =
            Arc::new(Printed { systems, settings: settings.clone(), texts: OnceLock::new(), labels: OnceLock::new() });
        Self::read(printed, settings).expect("the embedded rulebooks are valid")
    }

    /// The printed rules under `house`, a tree of the settings that differ.
    pub fn with_house(&self, house: &Value) -> Result<Self, BadInput> {
        limits::check(house)?;
        let mut settings = self.printed.settings.clone();
        overlay(&mut settings, house);
        Self::read(Arc::clone(&self.printed), settings)
    }

    fn read(printed: Arc<Printed>, settings: Value) -> Result<Self, BadInput> {
        let systems = printed.systems;
        check_keys(&settings, &printed.settings)?;
        let mut waive = Vec::new();
        for (place, id) in read_part::<Vec<String>>(&settings, Self::WAIVE)?.iter().enumerate() {
            waive.push(systems.rule(id).map_err(|error| error.at(place).at(Self::WAIVE))?);
        }
        let dice: dice::Settings = read_part(&settings, "dice")?;
        let time = read_part(&settings, "time")?;
        check_sizes(&settings, &printed.settings)?;
        dice.check().map_err(|error| error.at("dice"))?;
        let mut by_type = Vec::new();
        for system in systems.iter() {
            let own = system.read_settings(&settings[system.id()]).map_err(|error| error.at(system.id()))?;
            by_type.push(((*own).type_id(), own));
        }
        Ok(Self { waive, dice, time, by_type, settings, printed })
    }

    pub fn systems(&self) -> Systems {
        self.printed.systems
    }

    /// The settings of the system that [reads](System::read_settings) them as a `T`.
    #[inline]
    pub fn of<T: Any>(&self) -> &T {
        let own = self.by_type.iter().find(|(id, _)| *id == TypeId::of::<T>());
        own.and_then(|(_, settings)| settings.downcast_ref()).expect("a system asks only for its own settings")
    }

    /// The pool named `roll` that has these terms, and is rolled in this manner.
    pub fn plain_pool(&self, manner: &Manner, mut terms: Terms) -> Result<Pool, BadInput> {
        let style = manner.style(&self.dice)?;
        if manner.willpower && !manner.exalted {
            let bought = self.systems().iter().find_map(|system| system.willpower_dice(self));
            if let Some(term) = bought.filter(|term| term.value != 0) {
                terms.push(term);
            }
        }
        let pool = Pool { name: RollName::PLAIN, terms, style };
        pool.check_size(&self.dice)?;
        Ok(pool)
    }

    /// Every setting, as a tree.
    pub fn settings(&self) -> &Value {
        &self.settings
    }

    /// The setting at a dotted key.
    pub fn setting(&self, key: &str) -> Option<&Value> {
        self.settings.pointer(&format!("/{}", key.replace('.', "/")))
    }
}

fn read_part<T: DeserializeOwned>(settings: &Value, key: &str) -> Result<T, BadInput> {
    input::read(&settings[key]).map_err(|error| error.at(key))
}

/// Checks that the settings have no part that the printed ones lack.
fn check_keys(settings: &Value, printed: &Value) -> Result<(), BadInput> {
    let (Some(settings), Some(printed)) = (settings.as_object(), printed.as_object()) else {
        return Err(BadInput::new("House rules are a table of settings. Give one."));
    };
    match settings.keys().find(|key| !printed.contains_key(*key)) {
        Some(key) => Err(BadInput::unknown("key", key, printed.keys().map(String::as_str)).at(key)),
        None => Ok(()),
    }
}

/// Keeps numbers small enough that no product of two can overflow. Lengths of time have their own limit.
fn check_sizes(setting: &Value, printed: &Value) -> Result<(), BadInput> {
    let most = f64::from(limits::AMOUNT);
    let is_time = printed.is_string() || printed[0].as_f64().is_some_and(|seconds| seconds > most);
    let number = setting.as_f64().or_else(|| setting.as_str()?.trim().parse().ok());
    match setting {
        _ if is_time => Ok(()),
        Value::Object(table) => {
            table.iter().try_for_each(|(key, value)| check_sizes(value, &printed[key]).map_err(|e| e.at(key)))
        }
        Value::Array(items) => items.iter().try_for_each(|item| check_sizes(item, &Value::Null)),
        _ if number.is_some_and(|number| number.abs() > most) => {
            Err(BadInput::new(format!("{setting} is too large. A setting is {most} at most.")))
        }
        _ => Ok(()),
    }
}
