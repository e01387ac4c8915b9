//! `docs/rules/`, from `thaum rules --json`.

use serde_json::Value;

use crate::{
    generated::{assert_current, heading, thaum},
    pages::anchor,
};

const PAGES: [(&str, &str); 4] = [
    ("table", "The rules of dice, time, fights and history"),
    ("mage", "The rules of Mage"),
    ("mortal", "The rules of mortal magic"),
    ("chambers", "The rules of Chambers"),
];

const LEGEND: &str = "\
These are the rules as thaum plays them. `thaum rules ID` gives one with your [house rules](../house-rules.md) applied.

| Origin | Is |
|---|---|
| core | A rule that thaum exists to enforce |
| base | A rule of the underlying game |
| ruling | Our own decision, where the sources are silent |

Inside a rule, \"Base:\" or \"Ruling:\" marks a sentence of that origin.
";

fn field<'a>(rule: &'a Value, key: &str) -> &'a str {
    rule[key].as_str().unwrap()
}

fn page_of(rule: &Value) -> &str {
    let id = field(rule, "id");
    match id.split('.').next().unwrap() {
        _ if thaum_core::rule::ALL.iter().any(|shared| shared.id() == id) => "table",
        system if PAGES.iter().any(|(page, _)| *page == system) => system,
        _ => "mage",
    }
}

/// Its line in the list of rulings, if it is one or holds one.
fn as_ruling(rule: &Value) -> Option<String> {
    let extent = match field(rule, "origin") {
        "ruling" => "",
        _ if field(rule, "text").contains("Ruling:") => ", in part",
        _ => return None,
    };
    let (id, title) = (field(rule, "id"), field(rule, "title"));
    Some(format!("- [`{id}`](#{}): {title}{extent}\n", anchor(id)))
}

fn section(rule: &Value) -> String {
    let [id, title, origin, text] = ["id", "title", "origin", "text"].map(|key| field(rule, key));
    let settings: Vec<_> = rule["settings"].as_object().unwrap().keys().map(|key| format!("`{key}`")).collect();
    let settings = if settings.is_empty() { String::new() } else { format!("\nSettings: {}.\n", settings.join(", ")) };
    let terminal = field(rule, "terminal");
    let terminal = if terminal.is_empty() { String::new() } else { format!("\nIn the terminal: {terminal}\n") };
    format!("\n### {id}\n\n**{title}.** Origin: {origin}.\n\n{text}\n{terminal}{settings}")
}

#[test]
fn the_rules_are_current() {
    let answer: Value = serde_json::from_str(&thaum(&["rules", "--json"])).unwrap();
    for (page, title) in PAGES {
        let rules = || answer["rules"].as_array().unwrap().iter().filter(|rule| page_of(rule) == page);
        let rulings: String = rules().filter_map(as_ruling).collect();
        let sections: String = rules().map(section).collect();
        let text = format!("{}\n{LEGEND}\n## Our rulings\n\n{rulings}\n## The rules\n{sections}", heading(title));
        assert_current(&format!("docs/rules/{page}.md"), &text);
    }
}
