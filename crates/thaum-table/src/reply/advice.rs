//! The answer of an adviser.

use serde::{Serialize, Serializer, ser::SerializeMap};
use thaum_core::{action::Way, sentence};

use crate::grammar::action_line;

/// One way to take an action that no other beats.
#[derive(Clone, Debug)]
pub struct Advised {
    pub way: Way,
}

impl From<Way> for Advised {
    fn from(way: Way) -> Self {
        Self { way }
    }
}

impl Advised {
    /// The whole line that takes it.
    pub fn command(&self) -> String {
        action_line(&self.way.action.draft())
    }

    /// "Surest, safest and fastest".
    pub fn title(&self) -> String {
        sentence(&match self.way.labels.split_last() {
            Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
            _ => self.way.labels.concat(),
        })
    }
}

impl Serialize for Advised {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(None)?;
        fields.serialize_entry("command", &self.command())?;
        for (key, figure) in &self.way.figures {
            fields.serialize_entry(key, figure)?;
        }
        fields.serialize_entry("labels", &self.way.labels)?;
        fields.end()
    }
}
