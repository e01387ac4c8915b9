//! Every command that works on a chronicle. The terminal, scripts, forms and the API all use this one grammar.

mod flags;
mod line;
mod plain;
mod planning;

use std::path::Path;

use clap::{Args, Subcommand};
use thaum_rules::{
    Action, Name, TraitRoll,
    chambers::ChambersAction,
    mage::{MageAction, casting::Advise},
    mortal::MortalAction,
    sheet::SheetKind,
    time::{Next, Rest, Wait},
};

pub use flags::{EditFlags, Flagged, Flags};
pub use line::{action_words, grammar, join, refine, split, usage_error};
pub use plain::{OddsArgs, RollArgs};
pub use planning::{Forecast, Simulate};

pub use crate::edit::Assignment;
use crate::{Failure, File};

/// A command.
#[derive(Clone, Debug, PartialEq, Subcommand)]
pub enum Command {
    /// Add sheets and libraries from files, all or none
    #[command(after_help = "Example:\n  thaum add spells.toml vesper.toml")]
    Add(Add),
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

#[derive(Clone, Debug, Default, PartialEq, Args)]
pub struct Add {
    /// Sheets and libraries, in TOML or JSON
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<File>,
    /// For mages from older rules: turn Arcana above the caps into Gnosis
    #[arg(long)]
    pub convert: bool,
    #[command(flatten)]
    pub flags: EditFlags,
}

#[derive(Clone, Debug, PartialEq, Args)]
pub struct Create {
    /// The kind of sheet
    pub kind: SheetKind,
    /// Its name
    pub name: Name,
    /// Its fields, as in a file. KEY is dotted, and VALUE is TOML or bare text
    #[arg(value_name = "KEY=VALUE")]
    pub fields: Vec<Assignment>,
    #[command(flatten)]
    pub flags: EditFlags,
}

#[derive(Clone, Debug, PartialEq, Args)]
pub struct Set {
    /// The sheet
    pub name: Name,
    /// KEY is dotted, and VALUE is TOML or bare text. += and -= change a number or a list. No VALUE resets the key
    #[arg(required = true, value_name = "KEY=VALUE")]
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
    #[command(flatten)]
    pub flags: EditFlags,
}

#[derive(Clone, Debug, Default, PartialEq, Args)]
pub struct LibraryArgs {
    /// Show only entries that hold all these words
    #[arg(value_name = "WORD")]
    pub search: Vec<String>,
    /// Mark what this character knows, has within reach, or cannot have yet
    #[arg(long = "for", value_name = "NAME")]
    pub reader: Option<Name>,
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
}

#[derive(Clone, Debug, Default, PartialEq, Args)]
pub struct Suggestions {
    /// Dismiss those of this entry
    #[arg(long, value_name = "ENTRY")]
    pub dismiss: Option<u64>,
    /// Dismiss only this act
    #[arg(long, requires = "dismiss")]
    pub act: Option<Name>,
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
    #[command(after_help = "Example:\n  thaum house set mage.paradox.extra_dice=1 'waive=[\"mana.per-turn\"]'")]
    Set {
        /// A dotted key, and its value
        #[arg(required = true, value_name = "KEY=VALUE")]
        settings: Vec<Assignment>,
    },
    /// Go back to the rulebook's value
    #[command(after_help = "Example:\n  thaum house unset mage.paradox.extra_dice")]
    Unset {
        /// A dotted key
        #[arg(required = true, value_name = "KEY")]
        keys: Vec<String>,
    },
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
            Self::Run(Run { file, .. }) | Self::House(House { file: Some(file), .. }) => file.read(folder),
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
            Self::Odds(_) | Self::Rules { .. } | Self::Roll(WithFlags { args: RollArgs { name: None, .. }, .. })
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
