//! The command of each action. They follow from the list of systems.

use clap::{ArgMatches, Args, FromArgMatches, Subcommand, error::ErrorKind};
use thaum_core::{Action, ActionType};

use super::Flags;
use crate::SYSTEMS;

/// What the one group of commands that is no system's is for.
const FIGHT: &str = "Keep the order of a fight";

/// An action of the game, and how it is played.
#[derive(Clone, Debug, PartialEq)]
pub struct Act {
    pub action: Action,
    pub flags: Flags,
}

impl FromArgMatches for Act {
    fn from_arg_matches(mut matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut path = Vec::new();
        while let Some((word, inner)) = matches.subcommand() {
            path.push(word);
            matches = inner;
        }
        let found = SYSTEMS.actions().find(|action| action.path() == path);
        let found = found.ok_or_else(|| clap::Error::raw(ErrorKind::MissingSubcommand, "This names no action."))?;
        let flags = if found.only_asks() { Flags::default() } else { Flags::from_arg_matches(matches)? };
        Ok(Self { action: found.from_matches(matches)?, flags })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

impl Subcommand for Act {
    fn augment_subcommands(root: clap::Command) -> clap::Command {
        root.subcommands(commands(&SYSTEMS.actions().collect::<Vec<_>>(), 0))
    }

    fn augment_subcommands_for_update(root: clap::Command) -> clap::Command {
        Self::augment_subcommands(root)
    }

    fn has_subcommand(name: &str) -> bool {
        SYSTEMS.actions().any(|action| action.path()[0] == name)
    }
}

/// A command for each word that the paths of these `actions` have at `depth`.
fn commands(actions: &[ActionType], depth: usize) -> Vec<clap::Command> {
    let mut all: Vec<clap::Command> = Vec::new();
    for first in actions {
        let word = first.path()[depth];
        if all.iter().any(|command| command.get_name() == word) {
            continue;
        }
        let command = clap::Command::new(word);
        let command = if first.path().len() == depth + 1 {
            with_arguments(command, *first)
        } else {
            let under: Vec<ActionType> =
                actions.iter().copied().filter(|action| action.path()[depth] == word).collect();
            let about = SYSTEMS.iter().find(|system| system.id() == word).map_or(FIGHT, |system| system.about());
            let group = command.about(about).subcommand_required(true).arg_required_else_help(true);
            group.subcommands(commands(&under, depth + 1))
        };
        all.push(command.after_help(format!("Example:\n  thaum {}", first.example())));
    }
    all
}

pub(super) fn with_arguments(command: clap::Command, action: ActionType) -> clap::Command {
    let command = action.add_arguments(command);
    if action.only_asks() {
        return command;
    }
    // Adding arguments also replaces the help with that of their struct.
    let about = command.get_about().cloned().unwrap_or_default();
    Flags::augment_args(command).about(about)
}
