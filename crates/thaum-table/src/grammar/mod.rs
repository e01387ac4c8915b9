//! Every command that works on a chronicle. The terminal, scripts, forms and the API all use this one grammar.

mod arguments;
mod flags;
mod line;
mod partial;
mod plain;
mod planning;

use std::path::Path;

use clap::{Args, Subcommand};
use thaum_rules::{
    Action, Name, TraitRoll,
    chambers::ChambersAction,
    mage::{MageAction, casting::Advise},
    mortal::MortalAction,
    time::{Next, Rest, Wait},
};

pub use arguments::*;
pub use flags::{EditFlags, Flagged, Flags};
pub use line::{action_words, grammar, join, refine, split, usage_error};
pub use partial::Partial;
pub use plain::{OddsArgs, RollArgs};
pub use planning::{Forecast, Simulate};

use crate::Failure;
pub use crate::{documents::FileKind, edit::Assignment};

/// A command.
#[derive(Clone, Debug, PartialEq, Subcommand)]
pub enum Command {
    /// Add sheets and libraries from files, all or none
    #[command(after_help = "Example:\n  thaum add spells.toml vesper.toml")]
    Add(Add),
    /// Bring in a Foundry VTT actor, a JSON list of spells, or a spreadsheet
    #[command(after_help = "Example:\n  thaum import spells.xlsx --dry-run")]
    Import(ImportArgs),
    /// Make a sheet without a file
    #[command(after_help = "Examples:\n  thaum create mage Wren path=acanthus gnosis=2 arcana.fate=3\n  \
        thaum create mortal Bryn willpower_max=6 wits=3 occult=2 circle=1\n  \
        thaum create chambers Kael mana_max=3 minor_max=2 major_max=1 speed=10\n  \
        thaum create hallow Well rating=2")]
    Create(Create),
    /// Edit a sheet; it is checked like a new one
    #[command(after_help = "Example:\n  thaum set vesper mana=4 arcana.life=1 'rotes+=Arc Lash'")]
    Set(Set),
    /// Remove a sheet, or an entry of the library
    #[command(after_help = "Example:\n  thaum remove wren")]
    Remove(Remove),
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

    /// Act as a mage: cast, risk hubris, draw and spend Mana
    #[command(subcommand, after_help = "Example:\n  thaum mage cast vesper \"arc lash\" --instant --odds")]
    Mage(MageCommand),
    /// Act as a mortal: shape spells, hold them, and find motes
    #[command(subcommand, after_help = "Example:\n  thaum mortal interrupt ilsa --odds")]
    Mortal(Flagged<MortalAction>),
    /// Act with Chambers: cast and sustain powers, refill pools, attune
    #[command(subcommand, after_help = "Example:\n  thaum chambers refill oren minor")]
    Chambers(Flagged<ChambersAction>),

    /// Move on to the next turn, scene, day, chapter or story
    Next(WithFlags<Next>),
    /// Let time pass, with all that falls due
    Wait(WithFlags<Wait>),
    /// Give one character a long rest, once a day
    Rest(WithFlags<Rest>),
    /// Roll plain dice, or a character's traits
    #[command(after_help = "Examples:\n  thaum roll 7 --again 9\n  thaum roll wits+composure-2 --as vesper")]
    Roll(WithFlags<RollArgs>),
    /// Give the exact odds of a plain pool, or of a range of pools
    #[command(after_help = "Examples:\n  thaum odds 6 --rote\n  thaum odds 1..10 --exalted --difficulty 2")]
    Odds(OddsArgs),

    /// Give the exact chances of where a plan of actions leads
    #[command(after_help = "Example:\n  thaum forecast slide.txt --repeat 10 --watch vesper.wisdom")]
    Forecast(Forecast),
    /// Estimate the same by trials, for plans that are too large to forecast
    #[command(after_help = "Example:\n  thaum simulate month.txt --repeat 30 --gained vesper.mana --seed 1")]
    Simulate(Simulate),

    /// Show the history
    #[command(after_help = "Example:\n  thaum log --last 10")]
    Log(LogArgs),
    /// Print a chapter of the log as Markdown, to post for the group
    #[command(after_help = "Example:\n  thaum recap --chapter 2 > recap.md")]
    Recap(Recap),
    /// Take back the last entry in force, or an earlier one
    #[command(after_help = "Example:\n  thaum undo 12")]
    Undo {
        /// The entry's number, from `thaum log`
        entry: Option<u64>,
    },
    /// Put back what was last undone
    #[command(after_help = "Example:\n  thaum redo")]
    Redo,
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
        kind: FileKind,
    },
    /// Print the JSON Schema of a kind of file, for an editor
    #[command(after_help = "Example:\n  thaum schema mage > mage.schema.json")]
    Schema {
        /// The kind of file
        kind: FileKind,
    },
}

#[derive(Clone, Debug, PartialEq, Subcommand)]
pub enum MageCommand {
    #[command(flatten)]
    Act(Flagged<MageAction>),
    Advise(Box<Advise>),
}

#[derive(Clone, Debug, PartialEq, Args)]
pub struct WithFlags<A: Args> {
    #[command(flatten)]
    pub args: A,
    #[command(flatten)]
    pub flags: Flags,
}

impl Command {
    /// The command that does `action`.
    pub fn acting(action: Action, flags: Flags) -> Self {
        match action {
            Action::Mage(action) => Self::Mage(MageCommand::Act(Flagged { action, flags })),
            Action::Mortal(action) => Self::Mortal(Flagged { action, flags }),
            Action::Chambers(action) => Self::Chambers(Flagged { action, flags }),
            Action::Next(args) => Self::Next(WithFlags { args, flags }),
            Action::Wait(args) => Self::Wait(WithFlags { args, flags }),
            Action::Rest(args) => Self::Rest(WithFlags { args, flags }),
            Action::Roll(TraitRoll { name, pool, manner }) => {
                Self::Roll(WithFlags { args: RollArgs { pool, name: Some(name), manner }, flags })
            }
        }
    }

    /// The action in the game that this is, if it is one.
    pub fn action(&self) -> Option<(Action, &Flags)> {
        Some(match self {
            Self::Mage(MageCommand::Act(Flagged { action, flags })) => (Action::Mage(action.clone()), flags),
            Self::Mortal(Flagged { action, flags }) => (Action::Mortal(action.clone()), flags),
            Self::Chambers(Flagged { action, flags }) => (Action::Chambers(action.clone()), flags),
            Self::Next(WithFlags { args, flags }) => (Action::Next(args.clone()), flags),
            Self::Wait(WithFlags { args, flags }) => (Action::Wait(args.clone()), flags),
            Self::Rest(WithFlags { args, flags }) => (Action::Rest(args.clone()), flags),
            Self::Roll(WithFlags { args: RollArgs { pool, name, manner }, flags }) => {
                (Action::Roll(TraitRoll { name: name.clone()?, pool: pool.clone(), manner: manner.clone() }), flags)
            }
            _ => return None,
        })
    }

    /// The flags of a command that takes dice.
    pub fn flags_mut(&mut self) -> Option<&mut Flags> {
        match self {
            Self::Mage(MageCommand::Act(Flagged { flags, .. }))
            | Self::Mortal(Flagged { flags, .. })
            | Self::Chambers(Flagged { flags, .. })
            | Self::Next(WithFlags { flags, .. })
            | Self::Wait(WithFlags { flags, .. })
            | Self::Rest(WithFlags { flags, .. })
            | Self::Roll(WithFlags { flags, .. }) => Some(flags),
            _ => None,
        }
    }

    /// Reads the files that the command names, from `folder`.
    pub fn read_files(&mut self, folder: &Path) -> Result<(), Failure> {
        match self {
            Self::Add(Add { files, .. }) => files.iter_mut().try_for_each(|file| file.read(folder)),
            Self::Run(Run { file, .. })
            | Self::Import(ImportArgs { file, .. })
            | Self::House(House { file: Some(file), .. }) => file.read(folder),
            Self::Forecast(forecast) | Self::Simulate(Simulate { forecast, .. }) => {
                forecast.plan.iter_mut().chain(&mut forecast.against).try_for_each(|file| file.read(folder))
            }
            _ => Ok(()),
        }
    }

    /// Whether it can do without a chronicle. It still follows the house rules of one that is there.
    pub fn stands_alone(&self) -> bool {
        matches!(
            self,
            Self::Odds(_)
                | Self::Rules { .. }
                | Self::Template { .. }
                | Self::Schema { .. }
                | Self::Roll(WithFlags { args: RollArgs { name: None, .. }, .. })
        )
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
            | Self::Remove(_)
            | Self::Undo { .. }
            | Self::Redo
            | Self::Revoke(_)
            | Self::Run(_) => true,
            Self::Suggestions(suggestions) => suggestions.dismiss.is_some(),
            Self::House(house) => *house != House::default(),
            _ => self.action().is_some_and(|(_, flags)| !flags.odds),
        }
    }
}
