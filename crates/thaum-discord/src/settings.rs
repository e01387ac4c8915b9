//! The file beside the chronicle that holds the token, the channel and who is seated. Nothing in it has `Debug`, so
//! that no token can slip into a log.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::Mutex,
};

use serde::{Deserialize, Serialize};
use thaum_table::{Failure, Fault};
use twilight_model::id::{
    Id,
    marker::{ChannelMarker, GuildMarker, UserMarker},
};

use crate::{lock, news::Place};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub token: Option<String>,
    pub channel: Option<Channel>,
    pub posted: Place,
    pub sitters: Vec<Sitter>,
}

/// A text channel of a server that the bot is in.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Channel {
    pub id: Id<ChannelMarker>,
    pub name: String,
    pub guild: Id<GuildMarker>,
    pub guild_name: String,
}

/// Someone on Discord who has claimed a seat.
#[derive(Clone, Serialize, Deserialize)]
pub struct Sitter {
    pub user: Id<UserMarker>,
    pub name: String,
    /// The seat's own token, so that it ends when that is revoked, and means nothing in another chronicle.
    pub(crate) seat_token: String,
}

pub struct SettingsFile {
    path: PathBuf,
    changing: Mutex<()>,
}

impl SettingsFile {
    pub fn beside(chronicle: &Path) -> Self {
        let mut path = chronicle.as_os_str().to_owned();
        path.push(".discord");
        Self { path: path.into(), changing: Mutex::default() }
    }

    pub fn read(&self) -> Result<Settings, Failure> {
        let bytes = match fs::read(&self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Settings::default()),
            read => {
                read.map_err(|error| self.failure(&format!("cannot be read: {error}. Mend that, and try again")))?
            }
        };
        // The parser's own message may quote the token.
        serde_json::from_slice(&bytes).map_err(|_| self.failure("is damaged. Remove it, and set Discord up again"))
    }

    /// Changes the file, all or nothing.
    pub fn change(&self, change: impl FnOnce(&mut Settings)) -> Result<(), Failure> {
        let _changing = lock(&self.changing);
        let mut settings = self.read()?;
        change(&mut settings);
        self.write(&settings)
            .map_err(|error| self.failure(&format!("cannot be written: {error}. Mend that, and try again")))
    }

    fn write(&self, settings: &Settings) -> io::Result<()> {
        // A temporary file is made readable by its owner alone.
        let mut file = tempfile::NamedTempFile::new_in(self.path.parent().unwrap_or(Path::new(".")))?;
        file.write_all(&serde_json::to_vec_pretty(settings)?)?;
        file.as_file().sync_all()?;
        file.persist(&self.path)?;
        Ok(())
    }

    fn failure(&self, what: &str) -> Failure {
        let name = self.path.file_name().unwrap_or_default().display();
        Fault::Chronicle(format!("The file {name}, beside the chronicle, {what}.")).into()
    }
}
