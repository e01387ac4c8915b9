//! A field that has a list of values: chips or cards to tap, or menus.

use maud::{Markup, html};
use thaum_core::{
    action::{Control, FieldOption, FieldOptions, FormField},
    slug,
};

/// More values than these go in a menu.
const MOST_CHIPS: usize = 12;
const MOST_CARDS: usize = 40;

pub struct Choices<'a> {
    pub field: &'a FormField,
    pub options: &'a FieldOptions,
    /// Those that are picked.
    pub values: &'a [&'a str],
    /// What the field counts as while it is empty.
    pub unstated: Option<&'a str>,
}

fn is_value_of(option: &FieldOption, value: &str) -> bool {
    slug(&option.value) == slug(value)
}

/// What is said under an option's title.
fn remark(option: &FieldOption) -> String {
    let parts = [option.cost.as_str(), option.about.as_str()];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

impl Choices<'_> {
    pub fn draw(&self) -> Markup {
        let count = self.options.all.len();
        let fits = if self.are_described() {
            count <= MOST_CARDS && self.field.group.is_none_or(|group| group.is_open)
        } else {
            count <= MOST_CHIPS || self.takes_several()
        };
        if fits && !self.options.open { self.taps() } else { self.menus() }
    }

    fn takes_several(&self) -> bool {
        self.field.is_list || self.field.control == Control::Sum
    }

    /// Whether enough of them are explained for each to need a line of its own.
    fn are_described(&self) -> bool {
        let described = self.options.all.iter().filter(|option| !option.about.is_empty()).count();
        described * 3 > self.options.all.len()
    }

    /// The values that are not in the list.
    fn others(&self) -> Vec<&str> {
        let is_listed = |value: &str| self.options.all.iter().any(|option| is_value_of(option, value));
        self.values.iter().copied().filter(|value| !is_listed(value)).collect()
    }

    fn taps(&self) -> Markup {
        // What an earlier choice has made unsuitable stays in view, so that it can be taken off.
        let mut all = self.options.all.clone();
        all.extend(self.others().into_iter().map(FieldOption::named));
        html! {
            @for group in all.chunk_by(|a, b| a.group == b.group) {
                @if !group[0].group.is_empty() { h4 { (group[0].group) } }
                div class=(if self.are_described() { "cards" } else { "chips" }) {
                    @for option in group { (self.tap(option)) }
                }
            }
        }
    }

    /// One option. If it repeats, it is there once more than it is picked.
    fn tap(&self, option: &FieldOption) -> Markup {
        let picked = self.values.iter().filter(|value| is_value_of(option, value)).count();
        let shown = if option.repeats { picked + 1 } else { picked.max(1) };
        let kind = if self.takes_several() { "checkbox" } else { "radio" };
        let remark = remark(option);
        html! {
            @for nth in 0..shown {
                label.unstated[self.values.is_empty() && self.unstated == Some(&option.value)] {
                    input type=(kind) name=(self.field.key) value=(option.value) checked[nth < picked]
                        data-optional[!self.field.is_required];
                    span { (option.title) @if !remark.is_empty() { " " small { (remark) } } }
                }
            }
        }
    }

    /// A menu for each value, and an empty one if there is room for another.
    pub fn menus(&self) -> Markup {
        let others = self.others();
        html! {
            @for value in self.values { (self.menu(value)) }
            @if self.takes_several() || self.values.is_empty() { (self.menu("")) }
            @if self.options.open {
                details.other open[!others.is_empty()] {
                    summary { "Or type another" }
                    input type="text" name=(self.field.key) value=[others.last()]
                        aria-label={ "Another " (self.field.label.to_lowercase()) } autocomplete="off";
                }
            }
        }
    }

    fn menu(&self, value: &str) -> Markup {
        let all = &self.options.all;
        let picked = all.iter().find(|option| is_value_of(option, value));
        let remark = picked.map(remark).unwrap_or_default();
        html! {
            select name=(self.field.key) aria-label=(self.field.label) {
                option value="" { "–" }
                @for group in all.chunk_by(|a, b| a.group == b.group) {
                    @let options = html! {
                        @for option in group { option value=(option.value) selected[picked == Some(option)] { (option.title) } }
                    };
                    @if group[0].group.is_empty() { (options) } @else { optgroup label=(group[0].group) { (options) } }
                }
                @if picked.is_none() && !value.is_empty() && !self.options.open { option value=(value) selected { (value) } }
            }
            @if !remark.is_empty() { small { (remark) } }
        }
    }
}
