//! The prompt, shell completions and the man page.

use crate::shell::Shell;

#[test]
fn play_takes_piped_lines_and_goes_on_after_a_slip() {
    let shell = Shell::with_vesper();
    let mana = || shell.run("sheet vesper --json").json()["sheet"]["mana"].as_i64().unwrap();
    let before = mana();
    let lines = "# Dusk\n\nvesper spend 1\nvespr spend 1\nmage spend vesper 1\r\nquit\nvesper spend 1\n";
    let ran = shell.answering("play", lines).exits(0);
    assert_eq!(ran.stdout.matches("Vesper spends 1 Mana.").count(), 2, "{ran:?}");
    assert!(ran.stderr.contains("\"vesper\""), "{ran:?}");
    assert_eq!(mana(), before - 2);
}

#[test]
fn play_needs_a_chronicle() {
    assert!(Shell::new().run("play").exits(3).stderr.contains("thaum new"));
}

#[test]
fn each_shell_has_its_completions() {
    let shell = Shell::new();
    for name in ["bash", "zsh", "fish", "elvish", "powershell"] {
        let script = shell.ok(&format!("completions {name}"));
        assert!(script.contains("oblation") && script.contains("skip-bad"), "{name}");
    }
    assert!(shell.files().is_empty());
}

#[test]
fn man_prints_a_page_or_writes_one_for_each_command() {
    let shell = Shell::new();
    assert!(shell.ok("man").contains(".TH thaum 1"));
    shell.ok("man --to pages");
    for page in ["thaum.1", "thaum-import.1", "thaum-mage-cast.1"] {
        assert!(shell.path("pages").join(page).is_file(), "{page}");
    }
}
