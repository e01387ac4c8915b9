//! `docs/commands.md`, from every command's `--help`.

use crate::{
    generated::{assert_current, heading, thaum},
    pages::anchor,
};

/// The groups of flags that are printed once.
const SHARED: [&str; 2] = ["Every command:", "Every action:"];

#[derive(Default)]
struct Reference {
    index: String,
    /// Each shared group, as the first command with it prints it.
    shared: Vec<String>,
    commands: String,
}

fn subcommands(help: &str) -> impl Iterator<Item = &str> {
    let lines = help.lines().skip_while(|line| *line != "Commands:").take_while(|line| !line.is_empty());
    lines.filter_map(|line| line.strip_prefix("  ")?.split(' ').next()).filter(|name| !matches!(*name, "" | "help"))
}

/// Its words alone, since the columns of a group differ from one command to the next.
fn words(text: &str) -> Vec<&str> {
    text.split_whitespace().collect()
}

impl Reference {
    /// Adds a command, and all that are under it.
    fn add(&mut self, path: &[&str]) {
        let help = thaum(&[path, &["--help"]].concat());
        let (about, rest) = help.trim_end().split_once("\n\nUsage:").unwrap();
        let (about, rest) = (words(about).join(" "), format!("Usage:{rest}"));
        let (mut blocks, mut note) = (Vec::new(), "");
        for block in rest.split("\n\n") {
            let Some(title) = SHARED.into_iter().find(|title| block.starts_with(title)) else {
                let own: Vec<_> = block.lines().filter(|line| !line.trim_start().starts_with("-h, --help")).collect();
                blocks.extend((own != ["Options:"] && !block.starts_with("Commands:")).then(|| own.join("\n")));
                continue;
            };
            match self.shared.iter().find(|known| known.starts_with(title)) {
                None => self.shared.push(block.into()),
                Some(known) if words(known) == words(block) => {}
                Some(_) => {
                    blocks.push(block.into());
                    continue;
                }
            }
            if title == SHARED[1] {
                note = " It takes the [flags of every action](#shared-flags).";
            }
        }
        if !path.is_empty() {
            let (name, level) = (path.join(" "), "#".repeat(path.len() + 1));
            self.index += &format!("| [`{name}`](#{}) | {} |\n", anchor(&name), about.replace('|', "\\|"));
            let (about, blocks) = (about.trim_end_matches('.'), blocks.join("\n\n"));
            self.commands += &format!("\n{level} {name}\n\n{about}.{note}\n\n```text\n{blocks}\n```\n");
        }
        subcommands(&help).for_each(|name| self.add(&[path, &[name]].concat()));
    }
}

#[test]
fn the_command_reference_is_current() {
    let mut reference = Reference::default();
    reference.add(&[]);
    let Reference { index, shared, commands } = reference;
    let (heading, shared) = (heading("Commands"), shared.join("\n\n"));
    let page = format!(
        "{heading}\n`thaum COMMAND --help` prints the same. [Exit codes and JSON](api.md#exit-codes-and-json) are with \
        the API.\n\n| Command | Does |\n|---|---|\n{index}\n## Shared flags\n\n```text\n{shared}\n```\n{commands}"
    );
    assert_current("docs/commands.md", &page);
}
