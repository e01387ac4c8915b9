//! The command line: a thin shell over the table.

mod ask;
mod cli;
mod manual;
mod output;
mod play;
mod serve;
mod shell;
mod start;

use std::process::ExitCode;

use cli::{Cli, Task};
use output::Output;
use shell::Shell;

fn main() -> ExitCode {
    let Cli { chronicle, json, task } = match Cli::read() {
        Ok(cli) => cli,
        Err(exit) => return exit,
    };
    let shell = Shell { chronicle, output: Output { json } };
    let done = match task {
        Task::Start(start) => shell.start(start),
        Task::New { starter } => shell.new_chronicle(starter),
        Task::Serve(listen) => shell.serve(&listen),
        Task::Demo { listen, keep } => shell.demo(&listen, keep),
        Task::Backup { file } => shell.backup(&file),
        Task::Restore { file } => shell.restore(&file),
        Task::Load { file } => shell.load(&file),
        Task::Play => shell.play(),
        Task::Completions { shell: kind } => shell.completions(kind),
        Task::Man { to } => shell.man(to.as_deref()),
        Task::Table(command) => shell.execute(*command),
    };
    done.map_or_else(|failure| shell.output.failure(&failure), |()| ExitCode::SUCCESS)
}
