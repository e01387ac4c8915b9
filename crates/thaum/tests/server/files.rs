//! Importing by upload, and downloads.

use serde_json::{Value, json};

use crate::{
    inputs::encoded,
    table::{Answer, Table, Visitor},
};

const SPELLS: &str = "Name,Arcanum,Level,Primary Factor\nMoth Lamp,Forces,1,Duration\nCold Snap,Forcse,2,Potency\n";

fn import(visitor: &Visitor, toggles: &[&str]) -> Answer {
    let part = |name: &str, more: &str, value: &str| {
        format!("--b\r\nContent-Disposition: form-data; name=\"{name}\"{more}\r\n\r\n{value}\r\n")
    };
    let mut body = part("what", "", "import") + &part("file", "; filename=\"spells.csv\"", SPELLS);
    body.extend(toggles.iter().map(|toggle| part(toggle, "", "on")));
    let headers = [("origin", visitor.url.as_str()), ("content-type", "multipart/form-data; boundary=b")];
    visitor.send("POST", &format!("{}upload", visitor.base), &headers, &(body + "--b--\r\n"))
}

fn download(visitor: &Visitor, file: &Value) -> Answer {
    visitor.page(&format!("download?file={}", encoded(&file.to_string())))
}

#[test]
fn the_gm_imports_by_upload() {
    let table = Table::after(&[]);
    let gm = table.seat("gm");
    assert_eq!(import(&table.seat("vesper"), &["skip_bad"]).status, 403);
    for (toggles, status, entries) in [(&[][..], 400, 2), (&["skip_bad", "dry_run"], 200, 2), (&["skip_bad"], 200, 3)] {
        let answer = import(&gm, toggles);
        assert_eq!((answer.status, table.entries()), (status, entries), "{toggles:?}");
        assert!(answer.text.contains("Row 3 (Cold Snap)"), "{}", answer.text);
    }
    assert!(gm.page("library?search=moth").text.contains("Moth Lamp"));
}

#[test]
fn a_download_is_a_named_file() {
    let table = Table::after(&["mage spend vesper 1"]);
    for (file, name, words) in [
        (json!({ "sheet": table.sheet_id("vesper") }), "sheet.toml", "name = \"Vesper\""),
        (json!("library"), "library.csv", "Arc Lash,"),
        (json!("recap"), "recap.md", "Vesper spends 1 Mana."),
    ] {
        let answer = download(&table.seat("vesper"), &file);
        assert!(answer.text.contains(words), "{file}: {}", answer.text);
        assert_eq!(answer.header("content-disposition"), format!("attachment; filename={name}"));
    }
}

#[test]
fn a_download_changes_nothing_and_gives_a_player_no_secret() {
    let table = Table::after(&["set nettle notes=Zyzzy", "mage condition nettle Zyzzy --secret"]);
    let gm = table.seat("gm");
    let vesper = table.seat("vesper");
    for file in [json!({ "sheet": table.sheet_id("nettle") }), json!("recap-with-secrets")] {
        assert!(download(&gm, &file).text.contains("Zyzzy"), "{file}");
        assert!(!download(&vesper, &file).text.contains("Zyzzy"), "{file}");
    }
    assert!(!download(&vesper, &json!("recap")).text.contains("Zyzzy"));
    assert_eq!([&gm, &vesper].map(|visitor| download(visitor, &json!("export")).status), [200, 403]);
    for file in [json!({ "next": "day" }), json!({ "undo": null }), json!("status")] {
        assert_eq!(download(&gm, &file).status, 400, "{file}");
    }
    assert_eq!(table.entries(), 4);
}
