//! An unofficial referee for magic at a role-playing table: Mage: The Awakening 2e, mortal magic for Exalted, and
//! Chambers.
//!
//! A [`Table`] takes the lines that the `thaum` command takes, each from a [`Viewer`], and gives an [`Answer`] as text
//! for people and as JSON for programs. It enforces the rules and what each viewer may see and do, so a chat bot only
//! has to pass lines on. `examples/bot.rs` is one to start from.
//!
//! ```
//! use thaum::{ErrorKind, Table, Viewer};
//!
//! let mut table = Table::in_memory()?;
//! table.play(&Viewer::Gm, "create mage Wren path=acanthus mana=3")?;
//!
//! let wren = Viewer::Player("Wren".into());
//! let answer = table.play(&wren, "wren spend 2")?;
//! assert!(answer.text().contains("Wren spends 2 Mana."));
//! assert_eq!(table.play(&wren, "sheet wren")?.json()["sheet"]["mana"], 1);
//!
//! let refused = table.play(&wren, "wren spend 2").unwrap_err();
//! assert_eq!(refused.kind(), ErrorKind::Refused);
//! assert_eq!(refused.json()["refusals"][0]["rule"], "mana.short");
//! # Ok::<(), thaum::Error>(())
//! ```
//!
//! This API and the JSON are stable. The `thaum-*` crates under it are not.

#![warn(missing_docs)]

use std::{fmt, path::Path};

use anstream::adapter::strip_str;
pub use serde_json::Value;
use thaum_table::{Command, Failure, Fault, File, Reply, grammar::Add};
use thaum_text::Page;

/// Whom a line comes from, and whom its answer is for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Viewer {
    /// Sees everything, and may do everything.
    Gm,
    /// The player of the character with this name. She acts only for that character, and sees no secrets.
    Player(String),
}

/// An open chronicle. Any number of tables, terminals and servers may have the same file open.
pub struct Table(thaum_table::Table);

impl Table {
    /// Makes an empty chronicle. It never overwrites a file.
    pub fn create(path: impl AsRef<Path>) -> Result<Self, Error> {
        thaum_table::Table::create(path.as_ref()).map(Self).map_err(Error)
    }

    /// Opens a chronicle.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        thaum_table::Table::open(path.as_ref()).map(Self).map_err(Error)
    }

    /// An empty chronicle that is never saved.
    pub fn in_memory() -> Result<Self, Error> {
        thaum_table::Table::in_memory().map(Self).map_err(Error)
    }

    /// Does one line, such as `mage cast wren "second glance" --odds`, or `wren cast …` with the system left out.
    /// Any change is on disk when this returns. A line that names a file is bad input, so none can reach the disk.
    pub fn play(&mut self, viewer: &Viewer, line: &str) -> Result<Answer, Error> {
        let viewer = match viewer {
            Viewer::Gm => thaum_table::Viewer::Gm,
            Viewer::Player(name) => {
                thaum_table::Viewer::Player(name.parse().map_err(|error| Error(Failure::from(error)))?)
            }
        };
        let command = self.0.snapshot(&viewer, |snapshot| snapshot.parse(line)).map_err(Error)?;
        self.0.execute(&viewer, &command).map(Answer).map_err(Error)
    }

    /// As the GM, adds a sheet or a library from the bytes of a TOML or JSON file. The name serves only in messages.
    pub fn add(&mut self, file_name: &str, bytes: &[u8]) -> Result<Answer, Error> {
        self.as_gm(&Command::Add(Add { files: vec![File::holding(file_name, bytes)], ..Add::default() }))
    }

    /// As the GM, adds our own starter library of spells, Quirks and powers.
    pub fn add_starter_library(&mut self) -> Result<Answer, Error> {
        self.as_gm(&Command::add_starter())
    }

    fn as_gm(&mut self, command: &Command) -> Result<Answer, Error> {
        self.0.execute(&thaum_table::Viewer::Gm, command).map(Answer).map_err(Error)
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Table").finish_non_exhaustive()
    }
}

/// The answer to a line that went through.
#[derive(Clone, Debug)]
pub struct Answer(Reply);

impl Answer {
    /// What the terminal would show: 80 columns for a fixed-width font, with no colour.
    pub fn text(&self) -> String {
        strip_str(&Page::of(|page| page.reply(&self.0))).to_string()
    }

    /// What `--json` would print.
    pub fn json(&self) -> Value {
        self.0.to_json()
    }
}

/// Why a line changed nothing. It displays as its cause and the next step.
#[derive(Clone, Debug)]
pub struct Error(Failure);

/// The kinds of [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The rules refuse. The JSON has every reason, under `refusals`.
    Refused,
    /// An unknown name, a number out of range, a malformed line or file.
    BadInput,
    /// It is not this viewer's to do.
    Forbidden,
    /// The chronicle cannot be read or written.
    Chronicle,
    /// `--ask` stopped at a roll, which the JSON has under `needs`. Send the line again with `--dice`.
    NeedsRoll,
}

impl Error {
    /// Which kind it is.
    pub fn kind(&self) -> ErrorKind {
        match self.0.fault {
            Fault::Refused(_) => ErrorKind::Refused,
            Fault::BadInput(_) => ErrorKind::BadInput,
            Fault::Forbidden(_) => ErrorKind::Forbidden,
            Fault::Chronicle(_) => ErrorKind::Chronicle,
            Fault::Needs(_) => ErrorKind::NeedsRoll,
        }
    }

    /// What `--json` would print.
    pub fn json(&self) -> Value {
        self.0.to_json()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.to_string().replace(|c| c != '\n' && thaum_core::is_control(c), "\u{fffd}"))
    }
}

impl std::error::Error for Error {}
