//! Names, numbers, scripts and plans.

use serde_json::json;

use crate::capped::Capped;

#[test]
fn names_and_numbers() {
    let capped = Capped::new();
    capped.takes(&format!("create npc {}", "n".repeat(200)));
    capped.refuses(&format!("create npc {}", "n".repeat(201)), "at most 200 characters");
    capped.refuses(&format!("roll {}1", "1+".repeat(100)), "a short sum");
    capped.refuses("mage spend wren 1001", "to 1000");
    capped.refuses("set wren experiences=1000001", "to 1000000");
    capped.refuses("wait 101y", "100 years at most");
}

#[test]
fn scripts() {
    let capped = Capped::new();
    capped.refuses_file("run", "a.txt", "next turn\n".repeat(200_001), "at most 200000 lines");
    capped.refuses_file("run --repeat 2", "a.txt", "next turn\n".repeat(100_001), "at most 200000 commands");
    capped.refuses_file("run --repeat 200001", "a.txt", "next turn", "at most 200000 commands");
    capped.refuses_file("run", "a.txt", "x".repeat(20_001), "20000 characters");
}

#[test]
fn plans() {
    let capped = Capped::new();
    capped.write("plan.txt", "next turn");
    for (flags, reason) in [
        ("--trials 100000001", "100000000 --trials"),
        ("--threads 257", "256 --threads"),
        ("--repeat 200001", "at most 200000 commands"),
        ("--repeat 21 --trials 100000000", "at most 2000000000 over all its trials"),
        (["--watch wren.mana"; 50].join(" ").as_str(), "At most 50 numbers"),
    ] {
        capped.refuses(&format!("simulate plan.txt --watch wren.mana {flags}"), reason);
    }
    let yantras = " --yantra tool".repeat(15);
    capped.refuses(&format!("mage advise wren last-tenant{yantras}"), "at most 14 Yantras");
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let capped = Capped::new();
    for control in ['\u{1b}', '\u{7}', '\u{8}', '\u{7f}', '\u{9b}', '\u{202e}'] {
        let name = format!("Mo{control}[2Jth");
        capped.refuses(&format!("create npc {name}"), "control character");
        capped.write("a.json", json!({ "kind": "npc", "name": name }).to_string());
        capped.write("a.toml", format!("kind = \"npc\"\nname = \"{name}\""));
        capped.write("a.csv", format!("name,arcanum,level\n{name},fate,1"));
        capped.write("a.txt", format!("# {name}\ncreate npc {name}"));
        let typed = ["create npc N", "sheet N", "add N", "N", "set wren name=N", "set wren notes=N"];
        let read = ["add a.json", "add a.toml", "import a.csv", "run a.txt", "sheet wren", "log"];
        for line in typed.into_iter().chain(read).map(|line| line.replace('N', &name)) {
            // Colour is forced on, since otherwise escapes are stripped on the way out.
            let output = capped.command(&line).env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1").output().unwrap();
            let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
            assert!(!printed.contains(&format!("{control}[2J")), "{line:?}: {printed:?}");
        }
    }
}
