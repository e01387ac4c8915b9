//! Rows of values to tap, menus and folds.

use std::ops::RangeInclusive;

use maud::{Markup, html};
use thaum_core::{
    action::{Field, FieldOption},
    slug,
};
use thaum_mage::casting::Priced;
use thaum_table::{Failure, Reply, Snapshot, reply::Odds};

use crate::{
    forms::action::{ActionForm, ON},
    pages::act::parts,
};

/// A value that has no price.
pub fn plain(value: impl ToString, title: impl ToString, is_chosen: bool) -> Priced {
    Priced { value: value.to_string(), title: title.to_string(), is_chosen, ..Priced::default() }
}

/// The same values, of which those that cost nothing say so.
pub fn priced(values: &[Priced]) -> Vec<Priced> {
    let mut all = values.to_vec();
    for value in all.iter_mut().filter(|value| value.price.is_empty()) {
        value.price.push("free".into());
    }
    all
}

/// "+1 die", "−2 dice".
pub fn dice(change: i64) -> String {
    let sign = if change < 0 { "−" } else { "+" };
    format!("{sign}{} {}", change.unsigned_abs(), if change.abs() == 1 { "die" } else { "dice" })
}

/// What the rules list for `field`.
pub fn options<T>(form: &ActionForm, field: Field<T>) -> &[FieldOption] {
    form.field(&field.key()).and_then(|field| field.options.as_ref()).map_or(&[], |options| &options.all)
}

/// Whether `field` holds this value.
pub fn holds<T>(form: &ActionForm, field: Field<T>, value: &str) -> bool {
    form.inputs.all(field.key().as_str()).any(|given| slug(given) == slug(value))
}

pub fn is_filled<T>(form: &ActionForm, field: Field<T>) -> bool {
    form.inputs.has(field.key().as_str())
}

/// Whether the rules have any use for `field` here.
pub fn applies<T>(form: &ActionForm, field: Field<T>) -> bool {
    form.field(&field.key()).is_some_and(|field| !field.is_hidden)
}

/// What the rules list for `field`, after `blank` if it may be left empty.
pub fn listed_values<T>(form: &ActionForm, field: Field<T>, blank: Option<&str>) -> Vec<Priced> {
    let mut all: Vec<Priced> = blank.map(|title| plain("", title, !is_filled(form, field))).into_iter().collect();
    for option in options(form, field) {
        all.push(plain(&option.value, &option.title, holds(form, field, &option.value)));
    }
    all
}

/// `blank`, each of `range`, and any other number that `field` holds.
pub fn numbers<T>(form: &ActionForm, field: Field<T>, blank: &str, range: RangeInclusive<i64>) -> Vec<Priced> {
    let held = form.inputs.get(field.key().as_str()).and_then(|text| text.parse::<i64>().ok());
    let mut all = vec![plain("", blank, held.is_none())];
    for number in range.clone().chain(held.filter(|number| !range.contains(number))) {
        all.push(plain(number, number, held == Some(number)));
    }
    all
}

/// A field that is on or off.
pub fn switch(form: &ActionForm, field: Field<bool>, title: &str, price: Option<String>) -> Markup {
    tick(field, &Priced { price: price.into_iter().collect(), ..plain(ON, title, is_filled(form, field)) })
}

fn chip(kind: &str, name: &str, value: &Priced) -> Markup {
    html! {
        label.unfit[value.obstacle.is_some()] title=[&value.obstacle] {
            input type=(kind) name=(name) value=(value.value) checked[value.is_chosen];
            span {
                b { (value.title) }
                @for part in &value.price { " " small { (part) } }
                @if let Some(obstacle) = &value.obstacle { span.unseen { " " (obstacle) } }
            }
        }
    }
}

/// One value of which `field` may hold several.
pub fn tick<T>(field: Field<T>, value: &Priced) -> Markup {
    chip("checkbox", field.key().as_str(), value)
}

/// The row of `field`, which holds `chips`.
pub fn row<T>(field: Field<T>, legend: Markup, chips: Markup) -> Markup {
    html! { fieldset id={ "row-" (field.key().last()) } { legend { (legend) } div.values { (chips) } } }
}

/// A row in which one of `values` is picked.
pub fn one_of<T>(field: Field<T>, legend: &str, values: &[Priced]) -> Markup {
    one_of_many(field, legend, values, &[])
}

/// The same, with a menu of `others`. What is picked there comes last, and so counts.
pub fn one_of_many<T>(field: Field<T>, legend: &str, values: &[Priced], others: &[Priced]) -> Markup {
    let chips = html! {
        @for value in values { (chip("radio", field.key().as_str(), value)) }
        (another(field, &format!("Another {}", legend.to_lowercase()), others))
    };
    row(field, html! { (legend) }, chips)
}

/// A row in which any of `values` are picked. With no values there is none.
pub fn any_of<T>(field: Field<T>, legend: &str, values: &[Priced]) -> Markup {
    html! { @if !values.is_empty() { (row(field, html! { (legend) }, html! { @for value in values { (tick(field, value)) } })) } }
}

fn menu_items(values: &[Priced]) -> Markup {
    html! {
        @for value in values {
            option value=(value.value) selected[value.is_chosen] {
                (value.title)
                @if !value.price.is_empty() { ": " (value.price.join(", ")) }
                @if let Some(obstacle) = &value.obstacle { " (" (obstacle) ")" }
            }
        }
    }
}

/// A menu in which one of `values` is picked.
pub fn menu<T>(field: Field<T>, label: &str, values: &[Priced]) -> Markup {
    html! {
        label.menu id={ "row-" (field.key().last()) } { span { (label) } select name=(field.key()) { (menu_items(values)) } }
    }
}

/// A menu at the end of a row, which adds one of `values` to it.
pub fn another<T>(field: Field<T>, label: &str, values: &[Priced]) -> Markup {
    html! {
        @if !values.is_empty() {
            select.another id={ "another-" (field.key().last()) } name=(field.key()) aria-label=(label) {
                option value="" { "another…" }
                (menu_items(values))
            }
        }
    }
}

/// A line of text to type.
pub fn line<T>(field: Field<T>, label: &str, value: Option<&str>) -> Markup {
    html! {
        label.stacked id={ "typed-" (field.key().last()) } {
            span { (label) }
            input type="text" name=(field.key()) value=[value] autocomplete="off";
        }
    }
}

/// What is seldom wanted. It starts open if it holds something, so that all that is sent is seen.
pub fn fold(id: &str, title: &str, is_open: bool, body: Markup) -> Markup {
    html! { details.fold id={ "fold-" (id) } open[is_open] { summary { (title) } div.picks { (body) } } }
}

pub fn odds_in(preview: &Result<Reply, Failure>) -> Option<&Odds> {
    if let Ok(Reply::Odds(odds)) = preview { Some(odds) } else { None }
}

/// What stays under her thumb: what is assumed, what stands in the way, and the main button.
pub fn dock(form: &ActionForm, preview: &Result<Reply, Failure>, label: &str, snapshot: &mut Snapshot) -> Markup {
    html! {
        div #dock {
            @if let Some(odds) = odds_in(preview).filter(|odds| !odds.assumes.is_empty()) { p.hint { (odds.assumes.join(" ")) } }
            (parts::obstacles(form, preview, snapshot))
            (parts::footer(form, preview, label))
        }
    }
}
