//! Who is at the table: what each viewer may see and do. This is the only place that decides it.

use thaum_chronicle::Entry;
use thaum_rules::{Name, Sheet, dice::Roll, sheet::SheetKind};

use crate::{
    Command, Failure, Fault,
    grammar::{Flags, MageCommand},
};

/// Whom a command comes from, and whom its answer is for.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Viewer {
    /// Sees everything, and may do everything.
    Gm,
    /// The player of the character with this name.
    Player(Name),
}

/// How much of a sheet a viewer sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sight {
    Nothing,
    NameAndKind,
    Whole,
}

fn forbid(message: impl Into<String>) -> Result<(), Failure> {
    Err(Fault::Forbidden(message.into()).into())
}

/// Whether every player sees `entry`, given the sheets that are `hidden` now.
pub(crate) fn is_public(entry: &Entry, hidden: &[Name]) -> bool {
    !entry.secret && entry.hidden.is_empty() && !entry.sheets.iter().any(|name| hidden.contains(name))
}

impl Viewer {
    pub fn player(&self) -> Option<&Name> {
        match self {
            Self::Gm => None,
            Self::Player(name) => Some(name),
        }
    }

    fn owns(&self, name: &Name) -> bool {
        self.player().is_none_or(|own| own == name)
    }

    /// Whether she made the entry, or is the GM.
    pub(crate) fn made(&self, entry: &Entry) -> bool {
        self.player().is_none_or(|own| entry.by.as_ref() == Some(own))
    }

    pub(crate) fn sight_of(&self, sheet: &Sheet) -> Sight {
        match sheet {
            _ if self.owns(sheet.name()) => Sight::Whole,
            _ if sheet.margin.hidden => Sight::Nothing,
            _ if sheet.body.kind() == SheetKind::Hallow => Sight::Whole,
            _ => Sight::NameAndKind,
        }
    }

    /// Whether she sees `entry`, given the sheets that are `hidden` now.
    pub(crate) fn sees(&self, entry: &Entry, hidden: &[Name]) -> bool {
        let is_veiled = |name| !self.owns(name) && (entry.hidden.contains(name) || hidden.contains(name));
        (!entry.secret || self.made(entry)) && !entry.sheets.iter().any(is_veiled)
    }

    /// Checks that she may give `command`. The answer never depends on what sheets there are.
    pub fn permit(&self, command: &Command) -> Result<(), Failure> {
        let Some(own) = self.player() else { return Ok(()) };
        let only_hers = |name: &Name| {
            if name == own { Ok(()) } else { forbid(format!("You play {own}, and can only do this for her.")) }
        };
        if let Some((action, flags)) = command.action() {
            return match action.actor() {
                Some(actor) if !action.is_the_gms() => only_hers(actor).and(permit_flags(flags)),
                _ => forbid("Time, rest, awards and cures are the GM's to give. Ask her."),
            };
        }
        match command {
            Command::Roll(roll) => permit_flags(&roll.flags),
            Command::Mage(MageCommand::Advise(advise)) => only_hers(&advise.name),
            Command::Library(library) => library.reader.as_ref().map_or(Ok(()), only_hers),
            Command::Recap(recap) if !recap.secrets => Ok(()),
            Command::Sheet { .. }
            | Command::Template { .. }
            | Command::Schema { .. }
            | Command::Status
            | Command::Log(_)
            | Command::Odds(_)
            | Command::Rules { .. }
            | Command::Undo { .. } => Ok(()),
            Command::House(_) if !command.writes() => Ok(()),
            _ => self.permit_gm(),
        }
    }

    /// Checks that she may do what only the GM may.
    pub fn permit_gm(&self) -> Result<(), Failure> {
        if *self == Self::Gm { Ok(()) } else { forbid("Only the GM may do this. Ask her.") }
    }

    /// Whether she may take back an entry of her own that has these rolls.
    pub fn may_undo_own(&self, rolls: &[Roll]) -> bool {
        *self == Self::Gm || rolls.is_empty()
    }

    /// Checks that she may take `entry` back.
    pub(crate) fn permit_undo(&self, entry: Option<&Entry>) -> Result<(), Failure> {
        match entry {
            _ if *self == Self::Gm => Ok(()),
            Some(entry) if self.made(entry) && self.may_undo_own(&entry.rolls) => Ok(()),
            _ => forbid("You can take back only your own entries that rolled no dice. Ask the GM."),
        }
    }
}

fn permit_flags(flags: &Flags) -> Result<(), Failure> {
    if flags.waive.is_empty() && flags.seed.is_none() {
        Ok(())
    } else {
        forbid("--waive and --seed are the GM's. Drop them, or ask her.")
    }
}
