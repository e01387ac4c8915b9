//! The arguments: the table's grammar, and the commands that only a terminal has.

use std::{path::PathBuf, process::ExitCode};

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use thaum_table::{
    Command,
    grammar::{refine, usage_error},
};
use thaum_web::Listen;

use crate::{
    output::Output,
    start::{Start, is_bare_launch},
};

/// An unofficial referee for magic at a role-playing table
#[derive(Parser)]
#[command(
    name = "thaum",
    version,
    after_help = "Example:\n  thaum new\n  thaum create mage Wren path=acanthus\n  thaum sheet wren"
)]
pub struct Cli {
    /// The chronicle's file
    #[arg(long, global = true, value_name = "FILE", env = "THAUM_CHRONICLE", hide_env_values = true)]
    #[arg(default_value = "chronicle.thaum", help_heading = "Every command")]
    pub chronicle: PathBuf,
    /// Answer in JSON, for programs
    #[arg(long, global = true, help_heading = "Every command")]
    pub json: bool,
    #[command(subcommand)]
    pub task: Task,
}

#[derive(Subcommand)]
pub enum Task {
    /// Open the start page in the browser, as a double click does
    #[command(after_help = "Example:\n  thaum start")]
    Start(Start),
    /// Serve a sample party of all three systems, to try the live table
    #[command(after_help = "Example:\n  thaum demo --lan")]
    Demo {
        #[command(flatten)]
        listen: Listen,
        /// Make it as the chronicle that --chronicle names, and keep it
        #[arg(long)]
        keep: bool,
    },
    /// Serve the GM's screen, the phones and the API; on a terminal, it offers to start a chronicle
    #[command(after_help = "Example:\n  thaum serve --lan")]
    Serve(Listen),
    /// Make an empty chronicle; it never overwrites one
    #[command(after_help = "Example:\n  thaum new --starter --chronicle winter.thaum")]
    New {
        /// Begin with our own library of spells, Quirks and powers
        #[arg(long)]
        starter: bool,
    },
    /// Play at a prompt, with history and completion
    #[command(after_help = "Example:\n  thaum play\n  thaum> vesper cast arc-lash --instant")]
    Play,
    #[command(flatten)]
    Table(Box<Command>),
    /// Copy the chronicle to a new file; it is safe while the server runs
    #[command(after_help = "Example:\n  thaum backup before-the-finale.thaum")]
    Backup {
        /// The copy, which must not exist yet
        file: PathBuf,
    },
    /// Go back to a backup or an export; what was there is kept among the backups
    #[command(after_help = "Example:\n  thaum restore before-the-finale.thaum")]
    Restore {
        /// The backup or the export
        file: PathBuf,
    },
    /// Make a new chronicle from what `export` printed
    #[command(after_help = "Example:\n  thaum load winter.json --chronicle winter.thaum")]
    Load {
        /// The export
        file: PathBuf,
    },
    /// Print the script that completes commands in a shell
    #[command(after_help = "Example:\n  thaum completions bash > ~/.local/share/bash-completion/completions/thaum")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the man page, or write one for each command
    #[command(after_help = "Example:\n  thaum man --to ~/.local/share/man/man1")]
    Man {
        /// The folder to write them in
        #[arg(long, value_name = "FOLDER")]
        to: Option<PathBuf>,
    },
}

impl Cli {
    pub fn grammar() -> clap::Command {
        refine(Self::command()).about("An unofficial referee for magic at a role-playing table")
    }

    /// This process's arguments. Help and usage errors are printed here, and give the status to exit with.
    pub fn read() -> Result<Self, ExitCode> {
        let words = std::env::args_os().chain(is_bare_launch().then(|| "start".into()));
        Self::grammar().try_get_matches_from(words).and_then(|matches| Self::from_arg_matches(&matches)).map_err(
            |error| {
                let json = std::env::args_os().any(|word| word == "--json");
                if !error.use_stderr() {
                    // With the reader gone, there is nobody to tell.
                    error.print().ok();
                    return ExitCode::SUCCESS;
                }
                Output { json }.failure(&usage_error(&error))
            },
        )
    }
}
