//! Doing one command on the chronicle that the arguments name.

use std::path::{Path, PathBuf};

use indicatif::ProgressBar;
use serde_json::json;
use thaum_table::{Backup, Command, Failure, Reply, Table, Viewer, grammar::Simulate};
use thaum_web::chart::Chart;

use crate::{ask::ask, output::Output};

pub struct Shell {
    pub chronicle: PathBuf,
    pub output: Output,
}

impl Shell {
    pub fn new_chronicle(&self, starter: bool) -> Result<(), Failure> {
        let mut table = Table::create(&self.chronicle)?;
        if starter {
            table.execute(&Viewer::Gm, &Command::add_starter())?;
        }
        let library = if starter { ", with our starter library (see `thaum library`)" } else { "" };
        let path = self.chronicle.display().to_string();
        let text = format!(
            "Made {path}{library}. Now `thaum serve` it, `thaum create` a sheet, or `thaum add` or `thaum import` files."
        );
        self.output.answer(|| json!({ "ok": true, "chronicle": path }), |page| page.text(0, text));
        Ok(())
    }

    pub fn backup(&self, file: &Path) -> Result<(), Failure> {
        Table::open(&self.chronicle)?.backup(file)?;
        let path = file.display().to_string();
        let text = format!("Copied to {path}. It is a chronicle itself, which --chronicle opens.");
        self.output.answer(|| json!({ "ok": true, "backup": path }), |page| page.text(0, text));
        Ok(())
    }

    pub fn restore(&self, file: &Path) -> Result<(), Failure> {
        let restored = Table::restore(&self.chronicle, file)?;
        let kept = format!("Restored. What was there is kept in {}.", Backup::folder(&self.chronicle));
        self.output.answer(
            || restored.to_json(),
            |page| {
                page.text(0, kept);
                page.reply(&restored);
            },
        );
        Ok(())
    }

    pub fn load(&self, file: &Path) -> Result<(), Failure> {
        Table::load(&self.chronicle, file).map(|loaded| self.output.reply(&loaded))
    }

    pub fn execute(&self, command: Command) -> Result<(), Failure> {
        let needs_none = command.is_scratch() || (command.stands_alone() && !self.chronicle.exists());
        let mut table = if needs_none { Table::in_memory() } else { Table::open(&self.chronicle) }?;
        self.execute_on(&mut table, command)
    }

    pub fn execute_on(&self, table: &mut Table, mut command: Command) -> Result<(), Failure> {
        command.read_files(Path::new(""))?;
        let asks = !self.output.json && command.flags_mut().is_some_and(|flags| flags.ask);
        let progress = matches!(command, Command::Simulate(_) | Command::Survive(_)).then(|| show_progress(table));
        let reply = if asks { ask(table, command.clone()) } else { table.execute(&Viewer::Gm, &command) };
        if let Some(progress) = progress {
            progress.finish_and_clear();
        }
        match (&reply?, &command) {
            (
                Reply::ForecastReport(report),
                Command::Forecast(wanted) | Command::Simulate(Simulate { forecast: wanted, .. }),
            ) if !self.output.json && (wanted.csv || wanted.svg) => {
                self.output.file(&if wanted.csv { report.to_csv() } else { Chart::file(report) })
            }
            (Reply::Text { text, .. }, _) if !self.output.json || command == Command::Export => self.output.file(text),
            (reply, _) => {
                self.output.reply(reply);
                Ok(())
            }
        }
    }
}

/// A bar on standard error, if that is a terminal.
fn show_progress(table: &mut Table) -> ProgressBar {
    let bar = ProgressBar::no_length();
    let drawn = bar.clone();
    if !bar.is_hidden() {
        table.on_progress(move |done, of| {
            drawn.update(|state| {
                state.set_len(of);
                state.set_pos(done);
            });
        });
    }
    bar
}
