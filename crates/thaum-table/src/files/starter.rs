//! What is built in, all of our own writing: the starter library, and the sample party.

use crate::{
    Command, File, SYSTEMS,
    grammar::{Add, Run},
};

macro_rules! built_in {
    ($($path:literal),+) => { vec![$(File::holding($path, &include_bytes!(concat!("../../", $path))[..])),+] };
}

impl Command {
    /// The command that adds the starter library.
    pub fn add_starter() -> Self {
        let mut files = Vec::new();
        for system in SYSTEMS.iter() {
            files.extend(system.starter_library().map(|text| File::holding(&format!("{}.toml", system.id()), text)));
        }
        Self::Add(Add { files, ..Add::default() })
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
