//! The answer of `import`.

use serde::Serialize;
use thaum_core::Event;

use super::{Changed, Done};

/// What an import took in, and what it left.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Imported {
    /// Missing in a dry run.
    #[serde(flatten)]
    pub done: Option<Done>,
    pub dry_run: bool,
    /// In a dry run, what would happen.
    #[serde(rename = "events", skip_serializing_if = "Option::is_none")]
    pub would: Option<Vec<Event>>,
    /// In a dry run, what would be different on the sheets that are at the table.
    #[serde(rename = "changed", skip_serializing_if = "Option::is_none")]
    pub would_change: Option<Vec<Changed>>,
    pub format: String,
    /// The sheets and entries in the files, by name.
    pub found: Vec<String>,
    /// How many spells and powers.
    pub imported: usize,
    pub skipped: Vec<thaum_import::BadRow>,
    /// The keys of what has no field, and went to the sheet's `extra`.
    pub extra: Vec<String>,
    pub notes: Vec<String>,
}

impl Imported {
    /// What kind of files they are, as a sentence.
    pub fn what_it_is(&self) -> String {
        format!("This is {}.", self.format)
    }

    /// What was not read, or not taken as it was written.
    pub fn remarks(&self) -> Vec<String> {
        let mut lines: Vec<_> = self.skipped.iter().map(|bad| format!("Left out: {}", bad.message)).collect();
        if !self.extra.is_empty() {
            lines.push(format!("Kept on the sheet just as the file has it: {}.", self.extra.join(", ")));
        }
        lines.extend(self.notes.iter().cloned());
        lines
    }

    /// All that the entry does not tell, a sentence at a time.
    pub fn report(&self) -> Vec<String> {
        let mut lines = vec![self.what_it_is()];
        if self.dry_run {
            lines.extend(self.found.iter().cloned());
        }
        lines.extend(self.remarks());
        if let Some(events) = &self.would {
            lines.push("This is a dry run, and nothing has changed. Without it:".into());
            lines.extend(events.iter().map(|event| event.text.clone()));
        }
        lines
    }
}
