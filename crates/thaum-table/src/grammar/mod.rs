//! Every command that works on a chronicle, and how the terminal, scripts and chat bots write it as a line.

mod actions;
mod arguments;
mod completion;
mod flags;
mod line;
mod listed;
mod partial;
mod placeholder;
mod plain;
mod planning;
mod prompt;
mod survive;
mod wording;

use std::path::Path;

use clap::Subcommand;
use thaum_core::{Action, Name, actions::RollDice};

pub use actions::Act;
pub use arguments::*;
pub use flags::{EditFlags, Flags};
pub use line::{grammar, join, refine, split, usage_error};
pub use partial::Partial;
pub use plain::OddsArgs;
pub use planning::{Forecast, Simulate};
pub use survive::{Said, Survive};
pub use wording::{action_line, hint_with_command};

use crate::Failure;
pub use crate::{edit::Assignment, files::FileKind};

/// A command.
#[derive(Clone, Debug, PartialEq, Subcommand)]
pub enum Command {
    /// Add sheets and libraries from files, all or none
    #[command(after_help = "Example:\n  thaum add spells.toml vesper.toml")]
    Add(Add),
    /// Bring in or update sheets, spells and house rules, from any file
    #[command(after_help = "Example:\n  thaum import spells.xlsx --dry-run")]
    Import(ImportArgs),
    /// Make a sheet without a file
    #[command(after_help = "Examples:\n  thaum create mage Wren path=acanthus gnosis=2 arcana.fate=3\n  \
        thaum create mortal Bryn willpower_max=6 wits=3 occult=2 circle=1\n  \
        thaum create chambers Kael mana_max=3 minor_max=2 major_max=1 speed=10\n  \
        thaum create hallow Well rating=2\n  \
        thaum create npc Guard --from \"street tough\" --count 3")]
    Create(Create),
    /// Edit a sheet; it is checked like a new one
    #[command(after_help = "Example:\n  thaum set vesper mana=4 arcana.life=1 'rotes+=Arc Lash'")]
    Set(Set),
    /// Rename a sheet, or an entry of the library
    #[command(after_help = "Example:\n  thaum rename \"arc lash\" \"Storm Whip\" --from-library")]
    Rename(Rename),
    #[command(skip)]
    Revise(Revise),
    /// Remove a sheet, or an entry of the library
    #[command(after_help = "Example:\n  thaum remove wren")]
    Remove(Remove),
    /// Keep a sheet, and all that the log says of it, from the players
    #[command(after_help = "Example:\n  thaum hide wren")]
    Hide {
        /// The sheet
        name: Name,
    },
    /// Let the players know of a hidden sheet
    #[command(after_help = "Example:\n  thaum reveal wren --past")]
    Reveal {
        /// The sheet
        name: Name,
        /// Also tell what it did while it was hidden, but for secret actions
        #[arg(long)]
        past: bool,
    },
    /// Show one sheet
    #[command(after_help = "Example:\n  thaum sheet vesper")]
    Sheet {
        /// Whose
        name: Name,
        /// Print it as the TOML that `add` takes back
        #[arg(long)]
        toml: bool,
    },
    /// Show the clock, and every sheet at a glance
    #[command(after_help = "Example:\n  thaum status")]
    Status,
    /// Show the spells and powers
    #[command(after_help = "Example:\n  thaum library forces --for vesper")]
    Library(LibraryArgs),

    #[command(flatten)]
    Act(Act),
    /// Give the exact odds of a plain pool, or of a range of pools
    #[command(after_help = "Examples:\n  thaum odds 6 --rote\n  thaum odds 1..10 --exalted --difficulty 2")]
    Odds(OddsArgs),

    /// Give the exact chances of where a plan of actions leads
    #[command(after_help = "Example:\n  thaum forecast slide.txt --repeat 10 --watch vesper.wisdom")]
    Forecast(Forecast),
    /// Estimate the same by trials, for plans that are too large to forecast
    #[command(after_help = "Example:\n  thaum simulate month.txt --repeat 30 --gained vesper.mana --seed 1")]
    Simulate(Simulate),
    /// Play a fight out many times: who wins, who falls, and what it costs
    #[command(after_help = "Example:\n  thaum survive vesper --foe thug=2 --dodge-at vesper=2 --seed 1")]
    Survive(Box<Survive>),

    /// Show the history
    #[command(after_help = "Example:\n  thaum log --last 10")]
    Log(LogArgs),
    /// Print a chapter of the log as Markdown, to post for the group
    #[command(after_help = "Example:\n  thaum recap --chapter 2 > recap.md")]
    Recap(Recap),
    /// Take back the last entry in force, or an earlier one
    #[command(after_help = "Examples:\n  thaum undo 12\n  thaum undo 12 --back")]
    Undo {
        /// The entry's number, from `thaum log`
        entry: Option<u64>,
        /// Take back every later entry too, the newest first
        #[arg(long, requires = "entry")]
        back: bool,
    },
    /// Put back what was last undone
    #[command(after_help = "Example:\n  thaum redo")]
    Redo,
    /// Tell every player all of an entry, and of what it left behind
    #[command(after_help = "Example:\n  thaum publish 12")]
    Publish {
        /// The entry's number, from `thaum log`
        entry: u64,
    },
    /// Make an entry secret, with what it left behind
    #[command(after_help = "Example:\n  thaum conceal 12")]
    Conceal {
        /// The entry's number, from `thaum log`
        entry: u64,
    },
    /// List the actions that players have begun and not finished, or drop one
    #[command(after_help = "Example:\n  thaum begun --drop vesper")]
    Begun(BegunArgs),
    /// List the acts of hubris that castings suggest, or dismiss some
    #[command(after_help = "Example:\n  thaum suggestions --dismiss 25")]
    Suggestions(Suggestions),
    /// Void a join link and its token; `serve` then gives a new one
    #[command(after_help = "Example:\n  thaum revoke vesper")]
    Revoke(Revoke),
    /// Play a script of commands, all or nothing
    #[command(after_help = "Example:\n  thaum run downtime.txt --repeat 14 --skip-refused")]
    Run(Run),

    /// Explain a rule, with its origin and its numbers at this table
    #[command(after_help = "Examples:\n  thaum rules hubris.pool\n  thaum rules paradox")]
    Rules {
        /// A rule's id, or the part before its dot; all rules are listed without one
        #[arg(value_name = placeholder::RULE)]
        id: Option<String>,
    },
    /// Show, replace or edit the house rules
    #[command(
        after_help = "Examples:\n  thaum house\n  thaum house our-rules.toml\n  thaum house set mage.paradox.extra_dice=1"
    )]
    House(House),
    /// Print the whole chronicle as JSON, with its history and without its tokens
    #[command(after_help = "Example:\n  thaum export > winter.json")]
    Export,
    /// Check the file, and that its entries add up to its sheets
    #[command(after_help = "Example:\n  thaum verify")]
    Verify,
    /// Print a commented file to fill in
    #[command(after_help = "Example:\n  thaum template mage > wren.toml")]
    Template {
        /// The kind of file
        #[arg(value_parser = listed::FILE_KIND)]
        kind: FileKind,
    },
    /// Print the JSON Schema of a kind of file, for an editor
    #[command(after_help = "Example:\n  thaum schema mage > mage.schema.json")]
    Schema {
        /// The kind of file
        #[arg(value_parser = listed::FILE_KIND)]
        kind: FileKind,
    },
}

impl Command {
    /// The command that does `action`.
    pub fn acting(action: Action, flags: Flags) -> Self {
        Self::Act(Act { action, flags })
    }

    /// The action in the game that this is, if it is one.
    pub fn action(&self) -> Option<(&Action, &Flags)> {
        if let Self::Act(Act { action, flags }) = self { Some((action, flags)) } else { None }
    }

    /// The flags of a command that takes dice.
    pub fn flags_mut(&mut self) -> Option<&mut Flags> {
        match self {
            Self::Act(Act { action, flags }) if !action.action_type().only_asks() => Some(flags),
            _ => None,
        }
    }

    /// Whether it rolls dice that are nobody's, and so makes no entry.
    pub fn is_plain_roll(&self) -> bool {
        self.action().and_then(|(action, _)| action.of()).is_some_and(RollDice::is_plain)
    }

    /// Reads the files that the command names, from `folder`.
    pub fn read_files(&mut self, folder: &Path) -> Result<(), Failure> {
        match self {
            Self::Add(Add { files, .. }) => files.iter_mut().try_for_each(|file| file.read(folder)),
            Self::Import(ImportArgs { file, more, .. }) => {
                std::iter::once(file).chain(more).try_for_each(|file| file.read(folder))
            }
            Self::Run(Run { file, .. }) | Self::House(House { file: Some(file), .. }) => file.read(folder),
            Self::Forecast(forecast) | Self::Simulate(Simulate { forecast, .. }) => {
                forecast.plan.iter_mut().chain(&mut forecast.against).try_for_each(|file| file.read(folder))
            }
            _ => Ok(()),
        }
    }

    /// Whether it can do without a chronicle. It still follows the house rules of one that is there.
    pub fn stands_alone(&self) -> bool {
        self.is_plain_roll()
            || matches!(self, Self::Odds(_) | Self::Rules { .. } | Self::Template { .. } | Self::Schema { .. })
    }

    /// Whether it plays in a chronicle of its own.
    pub fn is_scratch(&self) -> bool {
        matches!(self, Self::Run(run) if run.scratch)
    }

    /// Whether it may change the chronicle.
    pub fn writes(&self) -> bool {
        match self {
            Self::Add(_)
            | Self::Import(_)
            | Self::Create(_)
            | Self::Set(_)
            | Self::Rename(_)
            | Self::Revise(_)
            | Self::Remove(_)
            | Self::Hide { .. }
            | Self::Reveal { .. }
            | Self::Publish { .. }
            | Self::Conceal { .. }
            | Self::Undo { .. }
            | Self::Redo
            | Self::Revoke(_)
            | Self::Run(_) => true,
            Self::Suggestions(suggestions) => suggestions.dismisses(),
            Self::Begun(begun) => begun.drop.is_some(),
            Self::House(house) => *house != House::default(),
            Self::Act(Act { action, flags }) => {
                !(flags.odds || action.action_type().only_asks() || self.is_plain_roll())
            }
            _ => false,
        }
    }
}
