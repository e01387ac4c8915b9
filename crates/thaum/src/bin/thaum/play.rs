//! `play`: a prompt, with history and completion.

use std::{cell::RefCell, io::IsTerminal};

use rustyline::{
    CompletionType, Config, Context, Editor, Helper, Highlighter, Hinter, Validator,
    completion::{Completer, FilenameCompleter},
    error::ReadlineError,
};
use thaum_table::{
    Failure, Table, Viewer,
    grammar::{Partial, join, split},
};

use crate::shell::Shell;

const WELCOME: &str = "Type a command, or a name and what that character does: vesper cast arc-lash --instant. \
    Tab completes, `help` lists the commands, and `quit` leaves.";

#[derive(Helper, Highlighter, Hinter, Validator)]
struct Completion<'a>(&'a RefCell<Table>);

impl Completer for Completion<'_> {
    type Candidate = String;

    fn complete(&self, line: &str, cursor: usize, _: &Context) -> rustyline::Result<(usize, Vec<String>)> {
        // A word starts after the last space that is not inside quotes.
        let starts = line[..cursor].rmatch_indices(' ').map(|(space, _)| space + 1).chain([0]);
        let Some((start, words)) = starts.into_iter().find_map(|start| Some((start, split(&line[..start]).ok()?)))
        else {
            return Ok((cursor, Vec::new()));
        };
        let typed = line[start..cursor].trim_start_matches(['"', '\'']).replace(' ', "-");
        let found = self
            .0
            .borrow_mut()
            .snapshot(&Viewer::Gm, |snapshot| snapshot.completions(&words, &typed))
            .unwrap_or_default();
        if found.is_empty() && Partial::of(&words).wants_file() {
            let (start, files) = FilenameCompleter::new().complete_path(line, cursor)?;
            return Ok((start, files.into_iter().map(|file| file.replacement).collect()));
        }
        Ok((start, found.into_iter().map(|word| if word.ends_with('=') { word } else { join([word]) + " " }).collect()))
    }
}

impl Shell {
    pub fn play(&self) -> Result<(), Failure> {
        let table = RefCell::new(Table::open(&self.chronicle)?);
        let no_prompt = |error| {
            Failure::bad_input(format!("The prompt cannot read its input: {error}. Use `thaum run` for a script."))
        };
        let config = Config::builder().completion_type(CompletionType::List).auto_add_history(true).build();
        let mut editor = Editor::with_config(config).map_err(no_prompt)?;
        editor.set_helper(Some(Completion(&table)));

        // A history that cannot be read or kept is no reason not to play.
        let is_typed = std::io::stdin().is_terminal();
        let history = std::env::home_dir().filter(|_| is_typed).map(|home| home.join(".thaum_history"));
        history.iter().for_each(|file| drop(editor.load_history(file)));
        if is_typed && !self.output.json {
            self.output.answer(Default::default, |page| page.text(0, WELCOME));
        }
        loop {
            let line = match editor.readline(if is_typed { "thaum> " } else { "" }) {
                Err(ReadlineError::Interrupted) => continue,
                Err(ReadlineError::Eof) => return Ok(()),
                line => line.map_err(no_prompt)?,
            };
            history.iter().for_each(|file| drop(editor.append_history(file)));
            match line.trim() {
                "quit" | "exit" => return Ok(()),
                line if line.is_empty() || line.starts_with('#') => {}
                line => {
                    let table = &mut table.borrow_mut();
                    let done = table
                        .snapshot(&Viewer::Gm, |snapshot| snapshot.parse(line))
                        .and_then(|command| self.execute_on(table, command));
                    if let Err(failure) = done {
                        self.output.failure(&failure);
                    }
                }
            }
        }
    }
}
