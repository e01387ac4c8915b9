//! Interactions as Discord sends them, and answers as it would show them.

use std::collections::HashSet;

use serde_json::{Value, json};
use thaum_core::Name;
use thaum_discord::commands::{Caller, definitions, is_public, respond};
use thaum_table::{Command, Table, Viewer};
use twilight_model::{application::interaction::Interaction, id::Id};

pub struct Chat {
    pub table: Table,
    sent: u64,
}

#[derive(Debug)]
pub struct Shown {
    pub text: String,
    /// Labels and ids.
    pub buttons: Vec<(String, String)>,
    /// The values that it offers.
    pub choices: Vec<String>,
    pub is_public: bool,
    pub replaces: bool,
}

pub fn player(names: &[&str]) -> Caller {
    Caller { user: Id::new(7), seats: names.iter().map(|name| Viewer::Player(Name::ours(name))).collect() }
}

pub fn gm() -> Caller {
    Caller { user: Id::new(8), seats: vec![Viewer::Gm] }
}

pub fn length(text: &Value) -> usize {
    text.as_str().unwrap_or_default().encode_utf16().count()
}

pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

impl Chat {
    pub fn new() -> Self {
        let mut table = Table::in_memory().unwrap();
        for command in Command::demo() {
            table.execute(&Viewer::Gm, &command).unwrap();
        }
        Self { table, sent: 0 }
    }

    /// The GM gives a line at her own screen.
    pub fn given(&mut self, line: &str) {
        self.table.execute(&Viewer::Gm, &Command::parse(line).unwrap()).unwrap();
    }

    pub fn entries(&mut self) -> u64 {
        self.table.snapshot(&Viewer::Gm, |snapshot| snapshot.bookmark()).unwrap()
    }

    pub fn last_line(&mut self) -> String {
        let last = self.entries();
        self.table.snapshot(&Viewer::Gm, |snapshot| snapshot.entry(last)).unwrap().unwrap().command.unwrap()
    }

    fn interaction(&mut self, kind: u8, data: Value) -> Interaction {
        self.sent += 1;
        let json = json!({
            "id": self.sent.to_string(), "application_id": "1", "type": kind, "token": "t", "data": data,
            "attachment_size_limit": 0, "authorizing_integration_owners": {}, "entitlements": [],
        });
        serde_json::from_str(&json.to_string()).unwrap()
    }

    /// Each option has to be one that the command was defined with.
    pub fn command(&mut self, words: &str, options: Value, typing: Option<&str>) -> Interaction {
        let (name, subcommand) = words.split_once(' ').map_or((words, None), |(name, rest)| (name, Some(rest)));
        let named = |list: &Value, name: &str| items(list).iter().find(|item| item["name"] == name).unwrap().clone();
        let mut defined = named(&json!(definitions()), name);
        if let Some(subcommand) = subcommand {
            defined = named(&defined["options"], subcommand);
        }
        let mut sent = Vec::new();
        for (option, value) in options.as_object().unwrap() {
            let kind = &named(&defined["options"], option)["type"];
            sent.push(json!({ "name": option, "type": kind, "value": value, "focused": typing == Some(option) }));
        }
        if let Some(subcommand) = subcommand {
            sent = vec![json!({ "name": subcommand, "type": 1, "options": sent })];
        }
        self.interaction(
            if typing.is_some() { 4 } else { 2 },
            json!({ "id": "2", "type": 1, "name": name, "options": sent }),
        )
    }

    pub fn say(&mut self, caller: &Caller, command: &str, options: Value) -> Shown {
        let interaction = self.command(command, options, None);
        self.send(caller, &interaction)
    }

    /// What is offered for the last of `options`.
    pub fn offers(&mut self, caller: &Caller, command: &str, options: Value) -> Vec<String> {
        let typing = options.as_object().unwrap().keys().next_back().cloned();
        let interaction = self.command(command, options, typing.as_deref());
        self.send(caller, &interaction).choices
    }

    pub fn press(&mut self, caller: &Caller, id: &str) -> Shown {
        let interaction = self.interaction(3, json!({ "custom_id": id, "component_type": 2 }));
        self.send(caller, &interaction)
    }

    pub fn send(&mut self, caller: &Caller, interaction: &Interaction) -> Shown {
        let response = json!(respond(&mut self.table, caller, interaction));
        let data = &response["data"];
        check_limits(data);
        let string = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        let buttons = items(&data["components"]).iter().flat_map(|row| items(&row["components"]));
        let shown = Shown {
            text: string(&data["content"]) + &string(&data["embeds"][0]["description"]),
            buttons: buttons.map(|button| (string(&button["label"]), string(&button["custom_id"]))).collect(),
            choices: items(&data["choices"]).iter().map(|choice| string(&choice["value"])).collect(),
            is_public: response["type"] == 4 && data["flags"] != 64,
            replaces: response["type"] == 7,
        };
        assert_eq!(shown.is_public, is_public(interaction));
        if response["type"] != 8 {
            assert_eq!(data["allowed_mentions"], json!({ "parse": [] }));
            assert!((1..=2_000).contains(&length(&data["content"])), "{data}");
        }
        println!("{}\n{:?} {:?}\n", shown.text, shown.labels(), shown.choices);
        shown
    }
}

fn check_limits(data: &Value) {
    assert!(items(&data["embeds"]).len() <= 1 && length(&data["embeds"][0]["description"]) <= 4_096);
    assert!(items(&data["choices"]).len() <= 25 && items(&data["components"]).len() <= 5);
    for choice in items(&data["choices"]) {
        assert!((1..=100).contains(&length(&choice["name"])) && length(&choice["value"]) <= 100, "{choice}");
    }
    let mut ids = HashSet::new();
    for row in items(&data["components"]) {
        assert!((1..=5).contains(&items(&row["components"]).len()));
        for button in items(&row["components"]) {
            assert!((1..=80).contains(&length(&button["label"])) && length(&button["custom_id"]) <= 100);
            assert!(ids.insert(button["custom_id"].to_string()));
        }
    }
}

impl Shown {
    pub fn labels(&self) -> Vec<&str> {
        self.buttons.iter().map(|(label, _)| label.as_str()).collect()
    }

    #[track_caller]
    pub fn button(&self, label: &str) -> &str {
        &self.buttons.iter().find(|(known, _)| known == label).unwrap_or_else(|| panic!("no {label}: {self:?}")).1
    }

    #[track_caller]
    pub fn says(&self, words: &str) -> &Self {
        assert!(self.text.contains(words), "no “{words}” in: {}", self.text);
        self
    }
}
