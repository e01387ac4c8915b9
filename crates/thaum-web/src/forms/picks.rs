//! Taking out of a form the picks that no longer apply.
//!
//! A field's options only suggest, so a value that was never among them is left for the rules to judge. A form therefore
//! says which of its values were on offer when it was drawn, and those go once they no longer are.

use thaum_core::{
    action::{Control, FormField},
    slug,
};

use super::action::ActionForm;

/// The input that names a value which was on offer, after its field's key.
pub(super) const OFFERED: &str = "offered";

fn mark(field: &FormField, value: &str) -> String {
    format!("{}:{value}", field.key)
}

fn is_on_offer(field: &FormField, value: &str) -> bool {
    match &field.options {
        Some(options) => field.applies && options.all.iter().any(|option| slug(&option.value) == slug(value)),
        None => field.applies && matches!(field.control, Control::Toggle | Control::Number { .. }),
    }
}

impl ActionForm {
    /// The values of [`OFFERED`] for the form as it stands.
    pub(super) fn offered(&self) -> Vec<String> {
        let mut marks = Vec::new();
        for field in &self.form.fields {
            let values = self.values(field).into_iter().filter(|value| is_on_offer(field, value));
            marks.extend(values.map(|value| mark(field, value)));
        }
        marks
    }

    /// Takes them out of its inputs, and says whether there were any.
    pub(super) fn drop_stale_picks(&mut self) -> bool {
        let mut stale = Vec::new();
        for field in &self.form.fields {
            let takes_nothing = field.options.as_ref().is_some_and(|options| options.all.is_empty() && !options.open);
            for value in self.values(field) {
                let was_offered = self.inputs.all(OFFERED).any(|offered| offered == mark(field, value));
                let is_pointless = takes_nothing && !field.is_hidden && field.control != Control::Sum;
                if is_pointless || (was_offered && !is_on_offer(field, value)) {
                    stale.push((field.key.to_string(), value.to_owned()));
                }
            }
        }
        for (key, value) in &stale {
            self.inputs.remove_value(key, value);
        }
        !stale.is_empty()
    }
}
