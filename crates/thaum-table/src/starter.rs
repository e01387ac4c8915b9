//! The library of our own writing that a new chronicle can start with.

use crate::{Command, File, grammar::Add};

const STARTER: [(&str, &[u8]); 3] = [
    ("starter-mage.toml", include_bytes!("../starter/mage.toml")),
    ("starter-mortal.toml", include_bytes!("../starter/mortal.toml")),
    ("starter-chambers.toml", include_bytes!("../starter/chambers.toml")),
];

impl Command {
    /// The command that adds the starter library.
    pub fn add_starter() -> Self {
        Self::Add(Add { files: STARTER.map(|(name, bytes)| File::holding(name, bytes)).into(), ..Add::default() })
    }
}
