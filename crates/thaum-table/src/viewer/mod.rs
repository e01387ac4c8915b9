//! Who is at the table: what each viewer may do, see and be told. This is the only place that decides it.

mod applicants;
mod audience;
mod knowledge;
mod seats;

use thaum_chronicle::Entry;
use thaum_core::{Action, ActionType, Name, Sheet, State, dice::Roll, fight::Delay};

pub use applicants::Claim;
pub(crate) use applicants::open_application;
pub(crate) use audience::{Keepers, Onlooker, Telling};
pub(crate) use seats::seats_in;
pub use seats::{Seat, secret};

use crate::{Command, Failure, Fault, grammar::Flags, session::Session};

/// Whom a command comes from, and whom its answer is for.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Viewer {
    /// Sees everything, and may do everything.
    Gm,
    /// The player of the character who has this name now.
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

const THE_GMS: &str = "Time, rest, awards and cures are the GM's to give. Ask her.";

impl Viewer {
    pub fn player(&self) -> Option<&Name> {
        match self {
            Self::Gm => None,
            Self::Player(name) => Some(name),
        }
    }

    /// Checks that she may give `command`. The answer never depends on what sheets there are. What is not listed here
    /// is the GM's.
    pub fn permit(&self, command: &Command) -> Result<(), Failure> {
        match command {
            Command::Act(act) => self.permit_action(&act.action, &act.flags),
            Command::Library(library) => library.reader.as_ref().map_or(Ok(()), |name| self.permit_for(name)),
            Command::Recap(recap) if !recap.secrets => Ok(()),
            Command::Sheet { .. }
            | Command::Template { .. }
            | Command::Schema { .. }
            | Command::Status
            | Command::Log(_)
            | Command::Odds(_)
            | Command::Rules { .. }
            | Command::Undo { .. } => Ok(()),
            Command::House(_) | Command::Begun(_) if !command.writes() => Ok(()),
            _ => self.permit_gm(),
        }
    }

    pub(crate) fn permit_action(&self, action: &Action, flags: &Flags) -> Result<(), Failure> {
        if *self == Self::Gm {
            return Ok(());
        }
        if action.is_the_gms() {
            return forbid(THE_GMS);
        }
        self.permit_type(action.action_type(), action.actor())?;
        if !flags.waive.is_empty() || flags.seed.is_some() {
            return forbid("Only the GM can waive a rule or seed the dice. Ask her.");
        }
        if !flags.also.is_empty() {
            return forbid("Only the GM acts for several characters at once. Ask her.");
        }
        action.of::<Delay>().map_or(Ok(()), |delay| self.permit_for(&delay.who))
    }

    /// Checks that she may take some action of this type for `actor`.
    pub(crate) fn permit_type(&self, action: ActionType, actor: Option<&Name>) -> Result<(), Failure> {
        match actor {
            _ if *self == Self::Gm => Ok(()),
            Some(actor) if !action.is_the_gms() => self.permit_for(actor),
            None if !action.is_the_gms() => Ok(()),
            _ => forbid(THE_GMS),
        }
    }

    fn permit_for(&self, character: &Name) -> Result<(), Failure> {
        match self.player() {
            Some(own) if own != character => forbid(format!("You play {own}, and can only do this for her.")),
            _ => Ok(()),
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
}

impl Session<'_> {
    pub fn is_gm(&self) -> bool {
        *self.viewer == Viewer::Gm
    }

    /// Whether she made the entry, or is the GM.
    pub fn made(&self, entry: &Entry) -> bool {
        self.is_gm() || entry.by.as_ref().is_some_and(|by| Some(by.id) == self.own)
    }

    pub(crate) fn sight_of(&self, sheet: &Sheet) -> Sight {
        if self.is_gm() || self.own == Some(sheet.id) {
            Sight::Whole
        } else if sheet.margin.hidden {
            Sight::Nothing
        } else if sheet.kind().is_public() {
            Sight::Whole
        } else {
            Sight::NameAndKind
        }
    }

    /// Checks that it is her go, for an action that is nobody's and moves the fight on.
    pub fn permit_go(&self, action: &Action, state: &State) -> Result<(), Failure> {
        let is_anothers_go = state.fight.as_ref().is_some_and(|fight| Some(fight.current) != self.own);
        if !self.is_gm() && action.actor().is_none() && is_anothers_go {
            return forbid("It is not your go. Wait for it, or ask the GM.");
        }
        Ok(())
    }

    /// Checks that she may take `entry` back.
    pub fn permit_undo(&self, entry: Option<&Entry>) -> Result<(), Failure> {
        match entry {
            _ if self.is_gm() => Ok(()),
            Some(entry) if self.made(entry) && entry.rolls.is_empty() => Ok(()),
            _ => forbid("You can take back only your own entries that rolled no dice. Ask the GM."),
        }
    }
}
