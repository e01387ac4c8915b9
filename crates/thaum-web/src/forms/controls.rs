//! The control that suits each field of an action.

use maud::{Markup, html};
use thaum_core::action::{Control, FieldKey, FieldOptions, FormField, Group};

use super::{
    action::{ActionForm, ON},
    choices::Choices,
};

/// What a number that may be left out shows while it is.
const BLANK: &str = "–";

/// The fields of an action, as controls.
pub struct Controls<'a> {
    pub form: &'a ActionForm,
    /// What empty fields count as.
    pub unstated: &'a [(FieldKey, String)],
    /// The fields whose values go in a menu, however few they are.
    pub menus: &'a [FieldKey],
}

impl Controls<'_> {
    /// The fields with no heading, then the groups that start open, and then the rest.
    pub fn draw(&self) -> Markup {
        let mut groups: Vec<(Option<Group>, Vec<&FormField>)> = Vec::new();
        let mut hidden = Vec::new();
        for field in &self.form.form.fields {
            if field.is_hidden {
                hidden.push(field);
            } else if let Some((_, fields)) = groups.iter_mut().find(|(group, _)| *group == field.group) {
                fields.push(field);
            } else {
                groups.push((field.group, vec![field]));
            }
        }
        groups.sort_by_key(|(group, _)| group.map(|group| !group.is_open));
        html! {
            @for (group, fields) in groups {
                @let is_at_fault = fields.iter().any(|field| self.form.fault(field).is_some());
                @let controls = html! { div.controls { @for field in fields { (self.control(field)) } } };
                @match group {
                    None => (controls),
                    Some(group) => details.group open[group.is_open || is_at_fault] { summary { (group.title) } (controls) }
                }
            }
            @for field in hidden {
                @for value in self.form.values(field) { input type="hidden" name=(field.key) value=(value); }
            }
        }
    }

    fn control(&self, field: &FormField) -> Markup {
        let name = field.key.as_str();
        let values = self.form.values(field);
        let value = values.last().copied().unwrap_or_default();
        let help = help(field);
        let planned = self.unstated.iter().find(|(key, _)| *key == field.key).map(|(_, value)| value.clone());
        let unstated = planned.or(field.unstated.map(|number| number.to_string()));
        let unstated = unstated.as_deref();
        let fault = self.form.fault(field);
        let blank = (!field.is_required).then_some(BLANK);
        html! {
            div.at-fault[fault.is_some()] id={ "field-" (field.key.last()) } {
                @match (field.control, &field.options) {
                    (_, Some(options)) if options.all.is_empty() && !options.open && values.is_empty() => {}
                    (Control::Toggle, _) => (toggle(name, ON, !values.is_empty(), &field.label, &help)),
                    (Control::Sum, _) => (sum(field, &values)),
                    (_, Some(options)) if !options.all.is_empty() => fieldset {
                        @let choices = Choices { field, options, values: &values, unstated };
                        legend { (field.label) }
                        @if self.menus.contains(&field.key) { (choices.menus()) } @else { (choices.draw()) }
                    }
                    (Control::Number { least, most }, _) => div.beside {
                        span { (field.label) small { (help) } }
                        (stepper_within(name, value, &field.label, unstated.or(blank), (least, most)))
                    }
                    (Control::Text, _) => label.stacked {
                        span { (field.label) small { (help) } }
                        input type="text" name=(name) value=(value) autocomplete="off" aria-invalid=[fault.as_ref().map(|_| "true")];
                    }
                }
                @if let Some(fault) = &fault { p.fault { (fault) } }
            }
        }
    }
}

/// A field's help, without what only matters on a command line.
fn help(field: &FormField) -> String {
    let is_for_the_terminal = |part: &str| part.contains("--") || part.contains('`') || part == "may be repeated";
    let parts: Vec<&str> = field.help.split("; ").filter(|part| !is_for_the_terminal(part)).collect();
    parts.join("; ")
}

pub fn toggle(name: &str, value: &str, is_on: bool, label: &str, about: &str) -> Markup {
    html! {
        label.toggle {
            input type="checkbox" name=(name) value=(value) checked[is_on];
            span { (label) @if !about.is_empty() { small { (about) } } }
        }
    }
}

/// A number. One that may be left empty shows what it then counts as, and steps from there.
pub fn stepper(name: &str, value: &str, label: &str, unstated: Option<&str>) -> Markup {
    stepper_within(name, value, label, unstated, (None, None))
}

/// The same, which stops at its least and its most. If `unstated` is a word, such as "Full", it steps from its most.
pub fn stepper_within(
    name: &str,
    value: &str,
    label: &str,
    unstated: Option<&str>,
    (least, most): (Option<i64>, Option<i64>),
) -> Markup {
    html! {
        span.stepper {
            button type="button" data-step="-1" aria-label={ "Less " (label) } { "−" }
            input type="number" name=(name) value=(value) min=[least] max=[most] aria-label=(label) placeholder=[unstated];
            button type="button" data-step="1" aria-label={ "More " (label) } { "+" }
        }
    }
}

/// Traits to tap, and a number of dice to add to them.
fn sum(field: &FormField, values: &[&str]) -> Markup {
    let (numbers, names): (Vec<&str>, Vec<&str>) = values.iter().partition(|value| value.parse::<i64>().is_ok());
    let traits = FieldOptions { open: false, ..field.options.clone().unwrap_or_default() };
    let (label, least) = if traits.all.is_empty() { ("Dice", Some(0)) } else { ("Modifier", None) };
    let is_listed = |name: &&str| traits.all.iter().any(|option| option.value == thaum_core::slug(name));
    let (tapped, typed): (Vec<&str>, Vec<&str>) = names.into_iter().partition(is_listed);
    let choices = Choices { field, options: &traits, values: &tapped, unstated: None };
    html! {
        div.controls {
            fieldset aria-label="Traits" { (choices.draw()) }
            div.beside { span { (label) } (stepper_within(field.key.as_str(), numbers.last().unwrap_or(&""), label, Some(BLANK), (least, None))) }
            label.stacked {
                span { "Or dice to add up" small { "Such as 2d6 + 3." } }
                input type="text" name=(field.key.as_str()) value=(typed.join("+")) autocomplete="off" autocapitalize="off";
            }
        }
    }
}
