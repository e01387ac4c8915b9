//! A served chronicle, and the people at it.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    sync::Barrier,
    thread,
    time::Duration,
};

use serde_json::{Value, json};
use tempfile::TempDir;
use thaum_table::grammar::{grammar, split};
use ureq::{
    Agent, Body,
    http::{HeaderMap, Request, Response},
};

use crate::{
    inputs::form_of,
    served::{Served, thaum},
};

pub const PLAYERS_PAGES: [&str; 8] = [
    "",
    "sheet?name=vesper",
    "actions?name=vesper",
    "act?action=mage.spend&name=vesper&amount=1",
    "library",
    "log",
    "recap",
    "rules",
];
pub const GMS_PAGES: [&str; 9] = [
    "charts",
    "future",
    "future?question=fall&mage=vesper&tier=falling&often=1&chapters=2",
    "setup",
    "edit?kind=mage&name=vesper",
    "house",
    "links",
    "safe",
    "starter",
];

/// The starter library (entry 1), and the sample party with its Hallow (entry 2).
pub struct Table {
    pub served: Served,
    pub folder: TempDir,
}

impl Table {
    /// Serves the party, after these `lines` have been given in the terminal.
    pub fn after(lines: &[&str]) -> Self {
        let folder = TempDir::new().unwrap();
        terminal(folder.path(), "new --starter");
        let demo = Path::new(env!("CARGO_MANIFEST_DIR")).join("../thaum-table/demo");
        let sheets = ["vesper", "nettle", "ilsa", "oren", "old-cistern"].map(|name| demo.join(format!("{name}.toml")));
        assert!(thaum(folder.path()).arg("add").args(sheets).output().unwrap().status.success());
        for line in lines {
            terminal(folder.path(), line);
        }
        Self { served: Served::start(folder.path(), "serve --port 0"), folder }
    }

    /// The sample table.
    pub fn demo() -> Self {
        let folder = TempDir::new().unwrap();
        Self { served: Served::start(folder.path(), "demo --keep --port 0"), folder }
    }

    /// Kills the server, and starts another with a shell's `line`, in which `$0` is thaum.
    pub fn served_by(self, line: &str) -> Self {
        let Self { served, folder } = self;
        drop(served);
        let mut shell = std::process::Command::new("sh");
        shell.current_dir(&folder).env_remove("THAUM_CHRONICLE");
        shell.args(["-c", &format!("{line} serve --port 0 \"$@\""), env!("CARGO_BIN_EXE_thaum")]);
        Self { served: Served::by(&mut shell), folder }
    }

    /// Kills the server, and starts another.
    pub fn restart(self) -> Self {
        let Self { served, folder } = self;
        drop(served);
        Self { served: Served::start(folder.path(), "serve --port 0"), folder }
    }

    pub fn terminal(&self, line: &str) {
        terminal(self.folder.path(), line);
    }

    /// `gm`, or a character's player, who has followed her join link.
    pub fn seat(&self, who: &str) -> Visitor {
        let visitor = Visitor { url: self.served.url.clone(), token: None, base: String::new() };
        let token = self.served.token(who);
        let joined = visitor.send("GET", &format!("/join/{token}"), &[], "");
        assert_eq!(joined.status, 303);
        Visitor { token: Some(token.into()), base: joined.header("location").into(), ..visitor }
    }

    pub fn sheet(&self, name: &str) -> Value {
        self.seat("gm").get("/api/status").json()["sheets"][name].take()
    }

    /// As the GM's links hold it.
    pub fn sheet_id(&self, name: &str) -> String {
        let page = self.seat("gm").page(&format!("sheet?name={name}")).text;
        page.split_once("edit?sheet=").unwrap().1.split_once('"').unwrap().0.into()
    }

    pub fn entries(&self) -> usize {
        self.seat("gm").get("/api/log?all").json()["entries"].as_array().unwrap().len()
    }
}

fn terminal(folder: &Path, line: &str) {
    let output = thaum(folder).args(split(line).unwrap()).output().unwrap();
    assert!(output.status.success(), "{line}: {output:?}");
}

#[derive(Clone)]
pub struct Visitor {
    pub url: String,
    pub token: Option<String>,
    /// Such as `/seat/1/`.
    pub base: String,
}

impl Visitor {
    fn open(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &str) -> Response<Body> {
        let config = Agent::config_builder().proxy(None).http_status_as_error(false).max_redirects(0);
        let agent = config.timeout_global(Some(Duration::from_secs(120))).build().new_agent();
        let mut request = Request::builder().method(method).uri(format!("{}{path}", self.url));
        request = match &self.token {
            Some(token) if path.starts_with("/api") => request.header("authorization", format!("Bearer {token}")),
            Some(token) => request.header("cookie", format!("thaum={token}")),
            None => request,
        };
        let request = headers.iter().fold(request, |request, (name, value)| request.header(*name, *value));
        if method == "GET" { agent.run(request.body(()).unwrap()) } else { agent.run(request.body(body).unwrap()) }
            .unwrap()
    }

    pub fn send(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &str) -> Answer {
        let (head, mut body) = self.open(method, path, headers, body).into_parts();
        let is_stream = head.headers.get("content-type").is_some_and(|kind| kind == "text/event-stream");
        let text = if is_stream { String::new() } else { body.read_to_string().unwrap() };
        Answer { status: head.status.as_u16(), headers: head.headers, text }
    }

    pub fn get(&self, path: &str) -> Answer {
        self.send("GET", path, &[], "")
    }

    pub fn command(&self, line: &str) -> Answer {
        self.send("POST", "/api/commands", &[], &json!({ "command": line }).to_string())
    }

    /// A command that has to succeed.
    pub fn does(&self, line: &str) -> Value {
        let answer = self.command(line);
        assert_eq!(answer.status, 200, "{line}: {}", answer.text);
        answer.json()
    }

    pub fn keyed(&self, key: &str, line: &str) -> Answer {
        self.send("POST", "/api/commands", &[("idempotency-key", key)], &json!({ "command": line }).to_string())
    }

    pub fn page(&self, place: &str) -> Answer {
        self.get(&format!("{}{place}", self.base))
    }

    /// Posts a form, as one of the table's own pages would.
    pub fn post(&self, place: &str, fields: &str) -> Answer {
        self.post_from(Some(&self.url), place, fields)
    }

    /// Posts the form that does what `line` does.
    pub fn act(&self, line: &str) -> Answer {
        self.post("act", &form_of(line).expect(line))
    }

    pub fn post_from(&self, origin: Option<&str>, place: &str, fields: &str) -> Answer {
        let (kind, body) = if place == "upload" {
            let (name, value) = fields.split_once('=').unwrap();
            let part = format!("--b\r\nContent-Disposition: form-data; name=\"{name}\"\r\n\r\n{value}\r\n--b--\r\n");
            ("multipart/form-data; boundary=b", part)
        } else {
            ("application/x-www-form-urlencoded", fields.into())
        };
        let headers: Vec<_> =
            origin.map(|origin| ("origin", origin)).into_iter().chain([("content-type", kind)]).collect();
        self.send("POST", &format!("{}{place}", self.base), &headers, &body)
    }

    pub fn stream(&self, path: &str, headers: &[(&str, &str)]) -> Stream {
        let response = self.open("GET", path, headers, "");
        assert_eq!(response.status(), 200);
        Stream(Box::new(BufReader::new(response.into_body().into_reader())))
    }

    pub fn live(&self) -> Stream {
        self.stream(&format!("{}live", self.base), &[])
    }
}

pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

impl Answer {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.text).expect(&self.text)
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers[name].to_str().unwrap()
    }
}

#[derive(Debug, Default)]
pub struct Event {
    pub kind: String,
    pub id: String,
    pub data: String,
}

pub struct Stream(Box<dyn BufRead>);

impl Stream {
    /// The data of every event, up to the first that holds `text`.
    pub fn until(&mut self, text: &str) -> String {
        let mut all = String::new();
        while !all.contains(text) {
            all += &self.next().expect("the stream ended").data;
        }
        all
    }
}

impl Iterator for Stream {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        let mut event = Event::default();
        for line in (&mut self.0).lines() {
            match line.unwrap().split_once(": ") {
                Some(("event", kind)) => event.kind = kind.into(),
                Some(("id", id)) => event.id = id.into(),
                Some(("data", data)) => event.data += data,
                None if !event.data.is_empty() => return Some(event),
                _ => {}
            }
        }
        None
    }
}

/// The first example of every command in the grammar, without `thaum` or a redirection.
pub fn examples() -> Vec<String> {
    fn of(command: &clap::Command) -> Vec<String> {
        if command.is_subcommand_required_set() {
            return command.get_subcommands().flat_map(of).collect();
        }
        let help =
            command.get_after_help().unwrap_or_else(|| panic!("{} has no example", command.get_name())).to_string();
        let first = help.lines().find_map(|line| line.trim().strip_prefix("thaum ")).expect(&help);
        let first = first.split_once(" > ").map_or(first, |(command, _)| command);
        [first.to_owned()].into_iter().chain(command.get_subcommands().flat_map(of)).collect()
    }
    of(grammar())
}

/// What `work` gives for each item, all started at one moment.
pub fn at_once<I: Sync, T: Send>(items: &[I], work: impl Fn(&I) -> T + Sync) -> Vec<T> {
    let start = Barrier::new(items.len());
    let run = |item| {
        start.wait();
        work(item)
    };
    thread::scope(|scope| {
        let threads: Vec<_> = items.iter().map(|item| scope.spawn(|| run(item))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}
