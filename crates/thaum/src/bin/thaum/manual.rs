//! Shell completions and man pages, made from the grammar.

use std::path::Path;

use thaum_table::Failure;

use crate::{cli::Cli, output::unwritten, shell::Shell};

impl Shell {
    pub fn completions(&self, shell: clap_complete::Shell) -> Result<(), Failure> {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut Cli::grammar(), "thaum", &mut script);
        self.output.file(&String::from_utf8_lossy(&script))
    }

    pub fn man(&self, folder: Option<&Path>) -> Result<(), Failure> {
        let Some(folder) = folder else {
            return clap_mangen::Man::new(Cli::grammar()).render(&mut std::io::stdout()).or_else(unwritten);
        };
        let written = std::fs::create_dir_all(folder).and_then(|()| clap_mangen::generate_to(Cli::grammar(), folder));
        written.map_err(|error| {
            Failure::bad_input(format!("{} cannot be written: {error}. Name another folder.", folder.display()))
        })?;
        self.output.answer(
            || serde_json::json!({ "ok": true }),
            |page| page.text(0, format!("The man pages are in {}.", folder.display())),
        );
        Ok(())
    }
}
