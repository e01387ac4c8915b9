//! The answer of `import`.

use serde::Serialize;
use thaum_core::Event;

use super::Done;

/// What an import took in, and what it left.
#[derive(Clone, Debug, Serialize)]
pub struct Imported {
    /// Missing in a dry run.
    #[serde(flatten)]
    pub done: Option<Done>,
    pub dry_run: bool,
    /// In a dry run, what would happen.
    #[serde(rename = "events", skip_serializing_if = "Option::is_none")]
    pub would: Option<Vec<Event>>,
    pub format: &'static str,
    /// How many spells and powers.
    pub imported: usize,
    pub skipped: Vec<thaum_import::BadRow>,
    /// The keys of what has no field, and went to the sheet's `extra`.
    pub extra: Vec<String>,
    pub notes: Vec<String>,
}

impl Imported {
    /// All that the entry does not tell, a sentence at a time.
    pub fn report(&self) -> Vec<String> {
        let mut lines = vec![format!("This is {}.", self.format)];
        lines.extend(self.skipped.iter().map(|bad| format!("Left out: {}", bad.message)));
        lines.extend(
            (!self.extra.is_empty())
                .then(|| format!("Kept under extra, for want of a field: {}.", self.extra.join(", "))),
        );
        lines.extend(self.notes.iter().cloned());
        if let Some(events) = &self.would {
            lines.push("This is a dry run, and nothing has changed. Without it:".into());
            lines.extend(events.iter().map(|event| event.text.clone()));
        }
        lines
    }
}
