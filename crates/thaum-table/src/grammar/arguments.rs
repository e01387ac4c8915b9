//! The arguments of the commands that edit, show and replay.

use clap::{Args, Subcommand};
use serde_json::Value;
use thaum_core::{Name, SheetKind, library::ShelfType};

use super::{Assignment, EditFlags, listed, placeholder};
use crate::File;

#[derive(Clone, Debug, Default, PartialEq, Args)]
pub struct Add {
    /// Sheets and libraries, in TOML or JSON
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<File>,
    /// For sheets from older rules: turn Arcana above the caps into Gnosis
    #[arg(long)]
    pub convert: bool,
    /// Hold a new character to the starting budgets
    #[arg(long, conflicts_with = "convert")]
    pub starting: bool,
    #[command(flatten)]
    pub flags: EditFlags,
}

#[derive(Clone, Debug, PartialEq, Args)]
pub struct ImportArgs {
    /// TOML, JSON, CSV, TSV, xlsx or ods
    pub file: File,
    /// More files, to go in with it
    pub more: Vec<File>,
    /// Take the good rows, and list the bad ones
    #[arg(long)]
    pub skip_bad: bool,
    /// Only report what would be imported
    #[arg(long)]
    pub dry_run: bool,
    /// For a sheet from older rules: turn Arcana above the caps into Gnosis
    #[arg(long)]
    pub convert: bool,
    #[command(flatten)]
    pub flags: EditFlags,
}

#[derive(Clone, Debug, Default, PartialEq, Args)]
pub struct Recap {
    /// Its number, from 1; the latest with anything in it unless stated
    #[arg(long, value_name = "N")]
    pub chapter: Option<usize>,
    /// Include secret entries, and those of hidden sheets
    #[arg(long)]
    pub secrets: bool,
}

#[derive(Clone, Debug, PartialEq, Args)]
pub struct Create {
    /// The kind of sheet
    #[arg(value_parser = listed::SHEET_KIND)]
    pub kind: SheetKind,
    /// Its name
    pub name: Name,
    /// Its fields, as in a file. KEY is dotted, and VALUE is TOML or bare text
    #[arg(value_name = placeholder::ASSIGNMENT)]
    pub fields: Vec<Assignment>,
    /// Start from this stock sheet of the library
    #[arg(long, value_name = "STOCK")]
    pub from: Option<Name>,
    /// Make this many, each with a number after its name
    #[arg(long, value_name = "N")]
    pub count: Option<u32>,
    /// Hold a new character to the starting budgets
    #[arg(long)]
    pub starting: bool,
    #[command(flatten)]
    pub flags: EditFlags,
}

#[derive(Clone, Debug, PartialEq, Args)]
pub struct Set {
    /// The sheet
    pub name: Name,
    /// KEY is dotted, and VALUE is TOML or bare text. += and -= change a number or a list. No VALUE resets the key
    #[arg(required = true, value_name = placeholder::ASSIGNMENT)]
    pub fields: Vec<Assignment>,
    #[command(flatten)]
    pub flags: EditFlags,
}

#[derive(Clone, Debug, PartialEq, Args)]
pub struct Remove {
    /// The sheet
    pub name: Name,
    /// Remove the spell or power of this name instead, if nothing needs it
    #[arg(long)]
    pub from_library: bool,
    /// The list that it is in, where several have the name
    #[arg(long, requires = "from_library", value_parser = listed::LIST)]
    pub list: Option<ShelfType>,
    #[command(flatten)]
    pub flags: EditFlags,
}

#[derive(Clone, Debug, PartialEq, Args)]
pub struct Rename {
    /// The sheet
    pub name: Name,
    /// What it is to be called
    pub new_name: Name,
    /// Rename the spell or power of this name instead; whatever names it follows
    #[arg(long)]
    pub from_library: bool,
    /// The list that it is in, where several have the name
    #[arg(long, requires = "from_library", value_parser = listed::LIST)]
    pub list: Option<ShelfType>,
    #[command(flatten)]
    pub flags: EditFlags,
}

/// Replaces one entry of the library. If it then has another name, whatever named it follows.
#[derive(Clone, Debug, PartialEq)]
pub struct Revise {
    pub list: ShelfType,
    /// What it is called now.
    pub name: Name,
    /// As it would be written in a file.
    pub entry: Value,
}

#[derive(Clone, Debug, Default, PartialEq, Args)]
pub struct BegunArgs {
    /// Drop this character's, with the dice that were thrown for it
    #[arg(long, value_name = placeholder::SHEET)]
    pub drop: Option<Name>,
}

#[derive(Clone, Debug, Default, PartialEq, Args)]
pub struct LibraryArgs {
    /// Show only entries that hold all these words
    #[arg(value_name = "WORD")]
    pub search: Vec<String>,
    /// Mark what this character knows, has within reach, or cannot have yet
    #[arg(long = "for", value_name = placeholder::SHEET)]
    pub reader: Option<Name>,
    /// Print it as the CSV that `import` takes back
    #[arg(long)]
    pub csv: bool,
    /// Print it as the TOML that `add` takes back
    #[arg(long, conflicts_with = "csv")]
    pub toml: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Args)]
pub struct LogArgs {
    /// How many entries; 50 unless stated
    #[arg(long, value_name = "N")]
    pub last: Option<usize>,
    /// Every entry
    #[arg(long, conflicts_with = "last")]
    pub all: bool,
    /// Only entries after this one
    #[arg(long, value_name = "ENTRY")]
    pub after: Option<u64>,
    /// Only entries before this one
    #[arg(long, value_name = "ENTRY")]
    pub before: Option<u64>,
    /// Only entries that tell of this sheet
    #[arg(long, value_name = placeholder::SHEET)]
    pub about: Option<Name>,
}

#[derive(Clone, Debug, Default, PartialEq, Args)]
pub struct Suggestions {
    /// Dismiss those of this entry
    #[arg(long, value_name = "ENTRY")]
    pub dismiss: Option<u64>,
    /// Dismiss only this act
    #[arg(long, requires = "dismiss")]
    pub act: Option<Name>,
    /// Dismiss the one with this id
    #[arg(long = "dismiss-id", value_name = "ID", conflicts_with = "dismiss")]
    pub id: Option<String>,
}

impl Suggestions {
    pub fn dismisses(&self) -> bool {
        self.dismiss.is_some() || self.id.is_some()
    }
}

#[derive(Clone, Debug, PartialEq, Args)]
pub struct Revoke {
    /// The character whose player's link it is
    #[arg(required_unless_present = "gm")]
    pub name: Option<Name>,
    /// The GM's own
    #[arg(long, conflicts_with = "name")]
    pub gm: bool,
}

#[derive(Clone, Debug, PartialEq, Args)]
pub struct Run {
    /// A command a line, without `thaum`; # starts a comment
    pub file: File,
    /// Play it this many times
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub repeat: u32,
    /// Pass over a line that the rules refuse
    #[arg(long)]
    pub skip_refused: bool,
    /// Repeatable dice for the whole script
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Play it in a new, empty chronicle that is thrown away afterwards
    #[arg(long)]
    pub scratch: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Args)]
pub struct House {
    /// A file of house rules, to replace the present ones
    pub file: Option<File>,
    #[command(subcommand)]
    pub edit: Option<HouseEdit>,
}

#[derive(Clone, Debug, PartialEq, Subcommand)]
pub enum HouseEdit {
    /// Change settings; `thaum rules ID` names those of a rule
    #[command(after_help = "Example:\n  thaum house set dice.exceptional=4 'waive=[\"mana.per-turn\"]'")]
    Set {
        /// A dotted key, and its value
        #[arg(required = true, value_name = placeholder::ASSIGNMENT)]
        settings: Vec<Assignment>,
    },
    /// Go back to the rulebook's value
    #[command(after_help = "Example:\n  thaum house unset dice.exceptional")]
    Unset {
        /// A dotted key
        #[arg(required = true, value_name = placeholder::KEY)]
        keys: Vec<String>,
    },
}
