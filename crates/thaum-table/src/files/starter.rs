//! What is built in, all of our own writing: the starter library, and the sample party.

use serde_json::json;
use thaum_core::{Library, Name};

use crate::{
    Command, Failure, File, SYSTEMS, Snapshot,
    grammar::{Add, Run},
};

macro_rules! built_in {
    ($($path:literal),+) => { vec![$(File::holding($path, &include_bytes!(concat!("../../", $path))[..])),+] };
}

/// The starter library, beside a table's own.
pub struct Starter {
    /// Its entries that the table has no namesake of.
    missing: Library,
    /// The table's entries that have the name of one of its own, and differ from it.
    pub namesakes: Vec<Name>,
}

impl Starter {
    /// How many of its entries the table lacks.
    pub fn missing(&self) -> usize {
        self.missing.size()
    }

    /// The command that adds those and replaces nothing, if there are any.
    pub fn add_missing(&self) -> Option<Command> {
        let mut written = json!(self.missing);
        written["kind"] = "library".into();
        let files = vec![File::holding("starter.json", written.to_string())];
        (self.missing() > 0).then(|| Command::Add(Add { files, ..Add::default() }))
    }
}

impl Snapshot<'_, '_> {
    /// For the GM: what the starter library would bring.
    pub fn starter(&mut self) -> Result<Starter, Failure> {
        self.viewer().permit_gm()?;
        let own = self.canon()?.library;
        let mut whole = Library::empty(SYSTEMS);
        for file in starter_files() {
            whole.merge(&Library::validate(SYSTEMS, &file.document()?)?);
        }
        let mut starter = Starter { missing: whole.clone(), namesakes: Vec::new() };
        for (list, name) in whole.names() {
            let Some(entry) = own.entry(list, name) else { continue };
            starter.missing.remove(list, name);
            if whole.entry(list, name) != Some(entry) {
                starter.namesakes.push(name.clone());
            }
        }
        Ok(starter)
    }
}

fn starter_files() -> Vec<File> {
    let mut files = Vec::new();
    for system in SYSTEMS.iter() {
        files.extend(system.starter_library().map(|text| File::holding(&format!("{}.toml", system.id()), text)));
    }
    files
}

impl Command {
    /// The command that adds the starter library. Each of its entries replaces any namesake.
    pub fn add_starter() -> Self {
        Self::Add(Add { files: starter_files(), ..Add::default() })
    }

    /// The commands that turn an empty chronicle into a table in mid-play, with characters of all three systems.
    pub fn demo() -> [Self; 3] {
        let files = built_in![
            "demo/vesper.toml",
            "demo/nettle.toml",
            "demo/ilsa.toml",
            "demo/oren.toml",
            "demo/old-cistern.toml",
            "demo/keeper.toml"
        ];
        let file = built_in!["demo/story.txt"].remove(0);
        let story = Run { file, repeat: 1, skip_refused: false, seed: Some(1), scratch: false };
        [Self::add_starter(), Self::Add(Add { files, ..Add::default() }), Self::Run(story)]
    }
}
