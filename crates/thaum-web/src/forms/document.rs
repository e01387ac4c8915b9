//! The controls of a sheet or a library entry. A list always ends in an empty row.

use maud::{Markup, html};
use thaum_core::sentence;

use super::{
    Fields,
    controls::{stepper, toggle},
    shape::{Part, Shape, filled_rows},
};

/// The controls of a whole document, holding `fields`.
pub fn draw(shape: &Shape, fields: &Fields) -> Markup {
    match shape {
        Shape::Table(parts) => table("", parts, fields),
        _ => html! {},
    }
}

fn table(at: &str, parts: &[Part], fields: &Fields) -> Markup {
    let (seldom, mut usual): (Vec<&Part>, Vec<&Part>) =
        parts.iter().partition(|part| at.is_empty() && part.is_seldom_written);
    usual.sort_by_key(|part| matches!(part.shape, Shape::Table(_) | Shape::List(_) | Shape::Map(_)));
    let columns =
        |parts: &[&Part]| html! { div.controls.columns { @for part in parts { (control(at, part, fields)) } } };
    html! {
        (columns(&usual))
        @if !seldom.is_empty() { details.group { summary { "More" } (columns(&seldom)) } }
    }
}

/// The places of the rows of the list at `at`, and of one more.
fn rows(at: &str, fields: &Fields) -> Vec<String> {
    let filled = filled_rows(at, fields);
    let next = filled.last().map_or(0, |last| u32::from(*last) + 1);
    filled.into_iter().map(u32::from).chain([next]).map(|row| format!("{at}/{row}")).collect()
}

fn control(parent: &str, part: &Part, fields: &Fields) -> Markup {
    let at = &format!("{parent}/{}", part.key);
    let label = sentence(&part.key);
    let value = fields.get(at).unwrap_or_default();
    let shelf = part.shelf.as_deref();
    let about =
        if part.is_required && parent.is_empty() { format!("Needed. {}", part.about) } else { part.about.clone() };
    let remark = html! { @if !about.is_empty() { small { (about) } } };
    let caption = html! { span { (label) (remark) } };
    let group = |inner: Markup| html! { fieldset.wide id=(at) { legend { (label) } (remark) (inner) } };
    match &part.shape {
        Shape::Kept => html! { input type="hidden" name=(at) value=(value); },
        Shape::Flag => toggle(at, "true", !value.is_empty(), &label, &about),
        Shape::Number => html! { div.beside { (caption) (stepper(at, value, &label, part.default.as_deref())) } },
        Shape::Text if part.is_long => {
            html! { label.stacked.wide { (caption) textarea name=(at) rows="3" { (value) } } }
        }
        Shape::Text | Shape::Any | Shape::Keyword(_) => {
            html! { label.stacked { (caption) (input(&part.shape, at, &label, shelf, fields)) } }
        }
        Shape::Table(parts) => group(table(at, parts, fields)),
        Shape::List(item) => group(match &**item {
            Shape::Table(parts) => html! {
                @for row in rows(at, fields) { div.item id=(row) { (table(&row, parts, fields)) } }
            },
            item => html! {
                div.controls.columns { @for row in rows(at, fields) { (input(item, &row, &label, shelf, fields)) } }
            },
        }),
        Shape::Map(item) => group(html! {
            @for row in rows(at, fields) {
                div.pair id=(row) {
                    (input(&Shape::Text, &format!("{row}/key"), "Name", shelf, fields))
                    (input(item, &format!("{row}/value"), "Value", None, fields))
                }
            }
        }),
    }
}

/// One line. It suggests the names in the list `shelf` of the library.
fn input(shape: &Shape, at: &str, label: &str, shelf: Option<&str>, fields: &Fields) -> Markup {
    let value = fields.get(at).unwrap_or_default();
    let is_in_a_row = at.split('/').any(|step| step.parse::<u16>().is_ok());
    let title = |word: &str| word.split('-').map(sentence).collect::<Vec<_>>().join(" ");
    html! {
        @if let Shape::Keyword(words) = shape {
            select id=(at) name=(at) aria-label=(label) {
                option value="" { "–" }
                @for word in words { option value=(word) selected[word == value] { (title(word)) } }
            }
        } @else {
            input id=(at) type=(if matches!(shape, Shape::Number) { "number" } else { "text" }) name=(at) value=(value)
                aria-label=(label) placeholder=[is_in_a_row.then_some(label)] list=[shelf] autocomplete="off";
        }
    }
}
