//! What is wrong with each field of an action, all at once.

use serde_json::Value;
use thaum_core::{
    Draft,
    action::{Control, FormField},
};
use thaum_table::Failure;

use super::action::ActionForm;

impl ActionForm {
    /// What is wrong with what `field` holds. An empty one is at fault only once the form has been sent.
    pub fn fault(&self, field: &FormField) -> Option<String> {
        let sent = self.failure.as_ref();
        let blamed = sent.filter(|failure| is_about(&failure.path, field)).map(|failure| failure.fault.to_string());
        match self.draft.value(&field.key) {
            Some(value) => self.misread(field, value).or(blamed),
            None => (field.is_required && sent.is_some()).then(|| request(field).to_owned()).or(blamed),
        }
    }

    fn misread(&self, field: &FormField, value: &Value) -> Option<String> {
        if matches!(field.control, Control::Number { .. }) && value.is_string() {
            return Some("Give a whole number.".into());
        }
        // Reading stops at the first fault, so each field is read by itself.
        let mut alone = Draft::new(self.action_type());
        alone.set(&field.key, value.clone());
        let error = alone.complete().err()?;
        match field.control {
            _ if !is_about(&error.path, field) => None,
            Control::Number { least: Some(least), .. } if value.as_i64() < Some(least) => {
                Some(format!("Give {least} or more."))
            }
            _ => Some(error.message),
        }
    }

    /// Fails, naming each field by its label, if any is left empty or cannot be read.
    pub fn check_fields(&self) -> Result<(), Failure> {
        let mut lines = Vec::new();
        for field in &self.form.fields {
            let fault = match self.draft.value(&field.key) {
                Some(value) => self.misread(field, value),
                None => field.is_required.then(|| request(field).to_owned()),
            };
            lines.extend(fault.map(|fault| format!("{}: {fault}", field.label)));
        }
        if lines.is_empty() { Ok(()) } else { Err(Failure::bad_input(lines.join("\n"))) }
    }
}

fn is_about(path: &[String], field: &FormField) -> bool {
    path.iter().any(|step| step == field.key.last())
}

/// What she is asked to do about an empty field.
fn request(field: &FormField) -> &'static str {
    match (&field.options, field.control) {
        (_, Control::Sum) => "Say what to roll.",
        (Some(options), _) if options.all.is_empty() && !options.open => "There is nothing to pick now.",
        (Some(options), _) if !options.all.is_empty() => "Pick one.",
        _ => "Fill this in.",
    }
}
