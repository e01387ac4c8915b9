//! What a character's roll is made for, and with whom. Her system says what each means.

use crate::prelude::*;

/// The occasion of a roll.
#[derive(Clone, Debug, Default, PartialEq, Eq, Args, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Occasion {
    /// A Specialty of hers that applies
    #[arg(long, value_name = "NAME")]
    pub specialty: Option<Name>,
    /// The character who contests the roll
    #[arg(long, value_name = "NAME")]
    pub by: Option<Name>,
}

impl Occasion {
    /// The other sheets that it names.
    pub fn others(&self) -> Vec<&Name> {
        self.by.iter().collect()
    }
}
