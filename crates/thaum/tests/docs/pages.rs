//! Finding and reading the Markdown pages.

use std::{
    fs,
    path::{Path, PathBuf},
};

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap().into()
}

/// Every file in a folder, at any depth.
pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

/// The README, and every page under `docs/`.
pub fn pages() -> impl Iterator<Item = PathBuf> {
    let docs = files_under(&root().join("docs")).into_iter();
    docs.filter(|path| path.extension().is_some_and(|extension| extension == "md")).chain([root().join("README.md")])
}

/// Each line of a page, with the language of the code block that it is in, if any.
pub fn lines_of(page: &Path) -> Vec<(Option<String>, String)> {
    let (mut block, mut lines) = (None, Vec::new());
    for line in fs::read_to_string(page).unwrap().replace("\r\n", "\n").replace("\\\n", "").lines() {
        match line.trim_start().strip_prefix("```") {
            Some(language) => block = block.is_none().then(|| language.to_owned()),
            None => lines.push((block.clone(), line.to_owned())),
        }
    }
    lines
}

/// The fragment that links to a heading.
pub fn anchor(heading: &str) -> String {
    heading.to_lowercase().replace(' ', "-").replace(|c: char| !c.is_alphanumeric() && !"-_".contains(c), "")
}
