//! Writes that can be told apart in the log, and a client that sends them to the server.

use std::{collections::BTreeMap, time::Duration};

use serde_json::{Value, json};
use ureq::{Agent, RequestBuilder, typestate::WithBody};

use crate::{folder::Folder, served::Served};

/// A chronicle of one entry, which makes the sheet that marks are written on.
pub fn slate() -> Folder {
    let folder = Folder::empty();
    folder.does("new");
    folder.does("create npc Slate");
    folder
}

/// A command that is like no other with another `label`.
pub fn mark(label: &str) -> String {
    format!("set Slate notes=mark-{label}")
}

/// Commands that were answered with success, by the entry that the answer named.
#[derive(Default)]
pub struct Acknowledged(BTreeMap<u64, String>);

impl Acknowledged {
    pub fn note(&mut self, line: String, answer: &Value) {
        let entry = answer["entry"].as_u64().unwrap_or_else(|| panic!("{line}: {answer}"));
        assert_eq!(self.0.insert(entry, line), None, "entry {entry} was given out twice");
    }

    /// Checks that the chronicle verifies, has each of them, and has no mark twice. Counts its other entries.
    #[track_caller]
    pub fn check(&self, folder: &Folder) -> usize {
        folder.does("verify");
        let log = folder.does("log --all");
        let entries = log["entries"].as_array().unwrap().iter();
        let commands: Vec<_> = entries.map(|entry| entry["command"].as_str().unwrap()).collect();
        for (&entry, line) in &self.0 {
            assert_eq!(commands.get(entry as usize - 1), Some(&line.as_str()), "entry {entry}");
        }
        for (place, command) in commands.iter().enumerate().filter(|(_, command)| command.contains("mark-")) {
            assert!(!commands[..place].contains(command), "{command} landed twice");
        }
        commands.len() - self.0.len()
    }
}

pub struct Client {
    agent: Agent,
    url: String,
    token: String,
}

impl Client {
    pub fn of(served: &Served, who: &str) -> Self {
        let config = Agent::config_builder().proxy(None).http_status_as_error(false);
        let agent = config.timeout_global(Some(Duration::from_secs(120))).build().new_agent();
        Self { agent, url: format!("{}/api/commands", served.url), token: served.token(who).into() }
    }

    /// The status and the answer, unless the server is gone.
    pub fn send(&self, line: &str) -> Option<(u16, Value)> {
        self.post(self.agent.post(&self.url), line)
    }

    /// The same, under an idempotency key.
    pub fn send_once(&self, key: &str, line: &str) -> Option<(u16, Value)> {
        self.post(self.agent.post(&self.url).header("idempotency-key", key), line)
    }

    fn post(&self, request: RequestBuilder<WithBody>, line: &str) -> Option<(u16, Value)> {
        let request = request.header("authorization", format!("Bearer {}", self.token));
        let mut response = request.send(json!({ "command": line }).to_string()).ok()?;
        let text = response.body_mut().read_to_string().ok()?;
        Some((response.status().as_u16(), serde_json::from_str(&text).expect(&text)))
    }
}
