//! A ready question about the future: a few controls, which fill in a plan.

use maud::{Markup, html};
use thaum_core::{Name, SheetKind, sheet::Kind};
use thaum_table::{
    Failure,
    grammar::Forecast,
    reply::{SheetView, Status},
};

use crate::forms::{Fields, controls::stepper};

/// The most times that a question repeats an action in one step of its plan.
pub const MOST_OFTEN: u32 = 20;

pub struct Question {
    pub id: &'static str,
    pub title: &'static str,
    /// What one repeat of its plan stands for.
    pub step: Option<&'static str>,
    /// A house rule that would bear on it, as `KEY=VALUE`.
    pub example_setting: &'static str,
    /// Its controls, holding these fields, or `None` if the table has nobody to ask it of.
    pub controls: fn(&Status, &Fields) -> Option<Markup>,
    pub forecast: fn(&Status, &Fields) -> Result<Forecast, Failure>,
}

/// The sheets that are `T`s.
pub fn sheets_of<T: Kind>(status: &Status) -> Vec<&SheetView> {
    status.sheets.values().filter(|sheet| sheet.kind == SheetKind::of::<T>()).collect()
}

pub fn menu<'a>(name: &str, label: &str, options: impl IntoIterator<Item = &'a str>, fields: &Fields) -> Markup {
    html! {
        label.stacked {
            (label)
            select name=(name) { @for option in options { option selected[fields.get(name) == Some(option)] { (option) } } }
        }
    }
}

/// A menu of the sheets that are `T`s, if there are any.
pub fn sheet_menu<T: Kind>(name: &str, label: &str, status: &Status, fields: &Fields) -> Option<Markup> {
    let sheets = sheets_of::<T>(status);
    (!sheets.is_empty()).then(|| menu(name, label, sheets.iter().map(|sheet| sheet.name.as_str()), fields))
}

pub fn count(name: &str, label: &str, usual: &str, fields: &Fields) -> Markup {
    html! { div.beside { (label) (stepper(name, fields.get(name).unwrap_or(usual), label, None)) } }
}

/// What the [`sheet_menu`] called `name` holds.
pub fn read_name(name: &str, fields: &Fields) -> Result<Name, Failure> {
    Ok(fields.get(name).unwrap_or_default().parse()?)
}

/// What the [`count`] called `name` holds.
pub fn read_count(name: &str, fields: &Fields) -> Result<u32, Failure> {
    let text = fields.get(name).unwrap_or_default();
    text.parse().map_err(|_| Failure::bad_input(format!("\"{text}\" is not a count. Give a whole number.")))
}

/// These numbers of one sheet, as a forecast watches them.
pub fn watches(sheet: &Name, numbers: &[&str]) -> Vec<String> {
    numbers.iter().map(|number| format!("{}.{number}", sheet.key())).collect()
}
