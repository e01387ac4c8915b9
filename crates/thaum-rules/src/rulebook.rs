//! The numbers of the rules, and house rules laid over them.

use std::sync::LazyLock;

use serde::Deserialize;
use serde_json::Value;

use crate::{
    BadInput, Rule, chambers, dice,
    input::{self, limits, overlay},
    mage, mortal, time,
};

const BOOKS: [&str; 4] = [
    include_str!("../rulebooks/table.toml"),
    include_str!("../rulebooks/mage.toml"),
    include_str!("../rulebooks/mortal.toml"),
    include_str!("../rulebooks/chambers.toml"),
];

static PRINTED: LazyLock<Value> = LazyLock::new(|| {
    let mut settings = Value::Null;
    for book in BOOKS {
        overlay(&mut settings, &toml::from_str(book).expect("the embedded rulebooks are valid TOML"));
    }
    settings
});

/// Every setting, with the table's house rules applied.
#[derive(Clone, Debug, Deserialize)]
pub struct Rulebook {
    /// Refusals that the table sets aside for good.
    pub waive: Vec<Rule>,
    pub dice: dice::Settings,
    pub time: time::Settings,
    pub mage: mage::Settings,
    pub mortal: mortal::Settings,
    pub chambers: chambers::Settings,
    /// The same settings as a tree, to explain them from.
    #[serde(skip)]
    settings: Value,
}

impl Rulebook {
    /// The rules with no house rules.
    pub fn printed() -> Self {
        Self::with_house(&Value::Object(Default::default())).expect("the embedded rulebooks are valid")
    }

    /// The rules under `house`, a tree of the settings that differ.
    pub fn with_house(house: &Value) -> Result<Self, BadInput> {
        limits::check(house)?;
        let mut settings = PRINTED.clone();
        overlay(&mut settings, house);
        let rulebook: Self = input::read(&settings)?;
        check_sizes(&settings, &PRINTED)?;
        rulebook.dice.check().map_err(|error| error.at("dice"))?;
        rulebook.mage.check().map_err(|error| error.at("mage"))?;
        rulebook.mortal.check().map_err(|error| error.at("mortal"))?;
        rulebook.chambers.check().map_err(|error| error.at("chambers"))?;
        Ok(Self { settings, ..rulebook })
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
