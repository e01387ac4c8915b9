//! The folder that her tables are kept in.

use std::{
    fs, io,
    path::{Path, PathBuf},
    time::SystemTime,
};

use thaum_core::is_control;
use thaum_table::{Command, Failure, Fault, Table, Viewer};

const ENDING: &str = "thaum";
/// A file that is there while phones may join.
const PHONES_MARK: &str = ".phones-may-join";
const LONGEST_NAME: usize = 60;
/// What some system allows in no file's name, and the names that Windows keeps for devices, less any digit.
const BARRED_MARKS: &str = r#"<>:"/\|?*"#;
const DEVICES: [&str; 6] = ["aux", "com", "con", "lpt", "nul", "prn"];

pub struct Folder(pub PathBuf);

pub struct Saved {
    pub name: String,
    pub path: PathBuf,
    pub played: SystemTime,
}

fn check_name(name: &str) -> Result<(), Failure> {
    let first_word = name.split('.').next().unwrap_or_default().to_lowercase();
    let why = if name.is_empty() {
        "Give the table a name.".into()
    } else if name.chars().count() > LONGEST_NAME {
        format!("A table’s name has at most {LONGEST_NAME} letters. Shorten it.")
    } else if let Some(mark) = name.chars().find(|&letter| BARRED_MARKS.contains(letter) || is_control(letter)) {
        format!("The name is also its file’s, which cannot have “{mark}” in it. Leave that out.")
    } else if name.starts_with('.') || DEVICES.contains(&first_word.trim_end_matches(char::is_numeric)) {
        format!("The name is also its file’s, which cannot be called {name}. Pick another.")
    } else {
        return Ok(());
    };
    Err(Failure::bad_input(why))
}

impl Folder {
    fn unusable(&self, error: &io::Error) -> Failure {
        let folder = self.0.display();
        Fault::Chronicle(format!("{folder} cannot be written: {error}. Check your right to it, and the disk.")).into()
    }

    fn make(&self) -> Result<(), Failure> {
        fs::create_dir_all(&self.0).map_err(|error| self.unusable(&error))
    }

    /// Her tables, the last played first.
    pub fn tables(&self) -> Vec<Saved> {
        let mut tables = Vec::new();
        for file in fs::read_dir(&self.0).into_iter().flatten().flatten() {
            let path = file.path();
            if path.extension().is_some_and(|ending| ending == ENDING)
                && let Some(name) = path.file_stem()
                && let Ok(played) = file.metadata().and_then(|about| about.modified())
            {
                tables.push(Saved { name: name.to_string_lossy().into(), path, played });
            }
        }
        tables.sort_by_key(|table| std::cmp::Reverse(table.played));
        tables
    }

    pub fn find(&self, name: &str) -> Result<PathBuf, Failure> {
        let found = self.tables().into_iter().find(|table| table.name == name);
        found.map(|table| table.path).ok_or_else(|| Failure::bad_input("That table is no longer there. Pick another."))
    }

    fn is_taken(&self, name: &str) -> bool {
        self.tables().iter().any(|table| table.name.to_lowercase() == name.to_lowercase())
    }

    fn path_of(&self, name: &str) -> PathBuf {
        self.0.join(format!("{name}.{ENDING}"))
    }

    /// Starts a table, with the starter library.
    pub fn create(&self, name: &str) -> Result<PathBuf, Failure> {
        let name = name.trim();
        check_name(name)?;
        if self.is_taken(name) {
            return Err(Failure::bad_input(format!(
                "You have a table called {name}. Go on with it, or pick another name."
            )));
        }
        self.make()?;
        let path = self.path_of(name);
        Table::create(&path)?.execute(&Viewer::Gm, &Command::add_starter())?;
        Ok(path)
    }

    /// Makes a new table of a backup or an export. It is named after the file, and replaces none.
    pub fn take_in(&self, file_name: &str, bytes: &[u8]) -> Result<PathBuf, Failure> {
        let stem = Path::new(file_name).file_stem().unwrap_or_default().to_string_lossy();
        let stem = if check_name(&stem).is_ok() { &stem } else { "Opened table" };
        let mut name = stem.to_owned();
        let mut copies = 1;
        while self.is_taken(&name) {
            copies += 1;
            name = format!("{stem} {copies}");
        }
        self.make()?;
        let path = self.path_of(&name);
        Table::create_from(&path, bytes)?;
        Ok(path)
    }

    pub fn lets_phones_join(&self) -> bool {
        self.0.join(PHONES_MARK).exists()
    }

    pub fn let_phones_join(&self, may_join: bool) -> Result<(), Failure> {
        if may_join == self.lets_phones_join() {
            return Ok(());
        }
        self.make()?;
        let mark = self.0.join(PHONES_MARK);
        let marked = if may_join { fs::write(mark, "") } else { fs::remove_file(mark) };
        marked.map_err(|error| self.unusable(&error))
    }
}
