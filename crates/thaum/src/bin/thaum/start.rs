//! `start`, which is also what a double click does.

use std::{env, io::IsTerminal, path::PathBuf};

use clap::Args;
use directories::UserDirs;
use serde_json::json;
use thaum_table::Failure;
use thaum_web::{Listen, StartPage};

use crate::shell::Shell;

#[derive(Args)]
pub struct Start {
    /// Where tables are kept; "thaum" in your documents folder unless given
    #[arg(long, value_name = "FOLDER")]
    folder: Option<PathBuf>,
    /// The table's port; if it is taken, the next that is free
    #[arg(long, value_name = "N", default_value_t = Listen::USUAL_PORT)]
    port: u16,
}

/// Whether someone has started this by hand, with nothing after its name.
pub fn is_bare_launch() -> bool {
    let has_desktop =
        ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| env::var_os(name).is_some_and(|it| !it.is_empty()));
    env::args_os().len() == 1 && (std::io::stdout().is_terminal() || has_desktop)
}

fn usual_folder() -> Result<PathBuf, Failure> {
    let folders =
        UserDirs::new().ok_or_else(|| Failure::bad_input("You have no home folder. Name one with --folder."))?;
    let documents = folders.document_dir().map_or_else(|| folders.home_dir().join("Documents"), Into::into);
    Ok(documents.join("thaum"))
}

impl Shell {
    pub fn start(&self, Start { folder, port }: Start) -> Result<(), Failure> {
        StartPage::bind(folder.map_or_else(usual_folder, Ok)?, port)?.run(|link| {
            self.output.answer(
                || json!({ "ok": true, "url": link }),
                |page| {
                    page.text(0, "thaum is running. If your browser does not open, give it this link:");
                    page.link("The start page", link);
                    page.gap();
                    page.text(0, "Keep this window open while you play. Closing it stops thaum, and loses nothing.");
                    page.text(0, "`thaum --help` lists the commands.");
                },
            );
            if !self.output.json {
                // With no browser to open, she has the link.
                open::that_detached(link).ok();
            }
        })
    }
}
