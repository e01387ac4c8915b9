//! The layout that `docs/architecture.md` describes, held against the source.

use std::{
    fs,
    path::{Path, PathBuf},
};

use thaum_table::SYSTEMS;

use crate::pages::root;

/// The most source files, outside a system's own crate and screens, that may name it.
const MOST_NAMING: usize = 8;

fn files_under(folder: &Path, into: &mut Vec<PathBuf>) {
    for file in fs::read_dir(folder).into_iter().flatten() {
        let path = file.unwrap().path();
        if path.is_dir() { files_under(&path, into) } else { into.push(path) }
    }
}

/// Every source file of the product: Rust, SQL, scripts and styles.
fn sources() -> Vec<PathBuf> {
    let mut files = Vec::new();
    for package in fs::read_dir(root().join("crates")).unwrap() {
        let package = package.unwrap().path();
        files_under(&package.join("src"), &mut files);
        files_under(&package.join("assets"), &mut files);
    }
    files.retain(|file| file.extension().is_none_or(|ending| ending != "png"));
    files
}

/// Whether `text` has `system` as a word, or as part of an identifier. "Damage" does not name Mage.
fn names(text: &str, system: &str) -> bool {
    let mut spaced = String::new();
    for letter in text.chars() {
        if letter.is_uppercase() && !spaced.ends_with(char::is_uppercase) {
            spaced.push(' ');
        }
        spaced.push(letter);
    }
    let spaced = spaced.to_lowercase();
    spaced.split(|c: char| !c.is_alphabetic()).any(|word| word == system || word.strip_suffix('s') == Some(system))
}

#[test]
fn a_name_is_found_in_prose_and_in_identifiers() {
    for text in ["Mages roll", "thaum_mage::Rules", "struct MageCast", "isMage", "const MAGE_SPELLS"] {
        assert!(names(text, "mage"), "{text}");
    }
    assert!(!names("Damage to an image", "mage"));
}

#[test]
fn few_files_outside_a_system_name_it() {
    for system in SYSTEMS.iter().map(|system| system.id()) {
        let own = [
            root().join(format!("crates/thaum-{system}")),
            root().join(format!("crates/thaum-web/src/screens/{system}")),
            root().join(format!("crates/thaum-discord/src/commands/systems/{system}.rs")),
        ];
        let mut naming = sources();
        naming.retain(|file| !own.iter().any(|folder| file.starts_with(folder)));
        naming.retain(|file| names(&fs::read_to_string(file).unwrap(), system));
        assert!((1..=MOST_NAMING).contains(&naming.len()), "{system} is named in {naming:#?}");
    }
}

#[test]
fn the_crates_under_the_table_depend_only_on_the_core() {
    let systems = SYSTEMS.iter().map(|system| system.id());
    for name in systems.chain(["core", "odds", "chronicle", "import"]) {
        let manifest = fs::read_to_string(root().join(format!("crates/thaum-{name}/Cargo.toml"))).unwrap();
        let needed = manifest.split("[dev-dependencies]").next().unwrap().lines();
        let ours: Vec<&str> =
            needed.filter(|line| line.starts_with("thaum-") && !line.starts_with("thaum-core")).collect();
        assert_eq!(ours, [""; 0], "thaum-{name}");
    }
}
