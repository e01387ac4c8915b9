//! A ready question about the future: a few controls, which fill in a plan.

use maud::{Markup, html};
use thaum_core::{Name, SheetKind, sheet::Kind};
use thaum_table::{
    Failure,
    grammar::Forecast,
    reply::{SheetView, Status},
};

use crate::forms::{Fields, controls::stepper};

pub struct Question {
    pub id: &'static str,
    pub title: &'static str,
    /// What one repeat of its plan stands for.
    pub step: &'static str,
    /// The dotted keys of the settings, and the tables of them, that bear on it.
    pub rests_on: &'static [&'static str],
    /// Its controls, holding these fields, or `None` if the table has nobody to ask it of.
    pub controls: fn(&Status, &Fields) -> Option<Markup>,
    pub forecast: fn(&Status, &Fields) -> Result<Forecast, Failure>,
}

/// A whole number that a question asks for, from 1 up.
pub struct Amount {
    pub name: &'static str,
    pub label: &'static str,
    pub usual: u32,
    pub most: u32,
}

impl Amount {
    pub fn control(&self, fields: &Fields) -> Markup {
        let value = fields.get(self.name).map_or_else(|| self.usual.to_string(), String::from);
        html! { div.beside { (self.label) (stepper(self.name, &value, self.label, None)) } }
    }

    pub fn read(&self, fields: &Fields) -> Result<u32, Failure> {
        let amount = fields.get(self.name).and_then(|text| text.parse().ok());
        let out_of_range =
            || Failure::bad_input(format!("{}: give a whole number from 1 to {}.", self.label, self.most));
        amount.filter(|amount| (1..=self.most).contains(amount)).ok_or_else(out_of_range)
    }
}

/// The sheets that are `T`s.
pub fn sheets_of<T: Kind>(status: &Status) -> Vec<&SheetView> {
    status.sheets.values().filter(|sheet| sheet.kind == SheetKind::of::<T>()).collect()
}

pub fn menu<'a>(name: &str, label: &str, options: impl IntoIterator<Item = &'a str>, fields: &Fields) -> Markup {
    html! {
        label.stacked {
            (label)
            select name=(name) { @for option in options { option value=(option) selected[fields.get(name) == Some(option)] { (option) } } }
        }
    }
}

/// A menu of the sheets that are `T`s, if there are any.
pub fn sheet_menu<T: Kind>(name: &str, label: &str, status: &Status, fields: &Fields) -> Option<Markup> {
    let sheets = sheets_of::<T>(status);
    (!sheets.is_empty()).then(|| menu(name, label, sheets.iter().map(|sheet| sheet.name.as_str()), fields))
}

/// What the [`sheet_menu`] called `name` holds.
pub fn read_name(name: &str, fields: &Fields) -> Result<Name, Failure> {
    Ok(fields.get(name).unwrap_or_default().parse()?)
}

/// These numbers of one sheet, as a forecast watches them.
pub fn watches(sheet: &Name, numbers: &[&str]) -> Vec<String> {
    numbers.iter().map(|number| format!("{}.{number}", sheet.key())).collect()
}
