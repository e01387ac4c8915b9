//! Requests, streams and tokens.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Stdio},
};

use serde_json::Value;

use crate::{
    capped::Capped,
    http::{self, Answer},
};

/// A capped server, which is killed when this is dropped.
struct Server {
    process: Child,
    opening: Value,
    _folder: Capped,
}

impl Server {
    fn start() -> Self {
        let capped = Capped::new();
        let mut command = capped.command("serve --port 0 --json");
        let mut process = command.env("TOKIO_WORKER_THREADS", "2").stdout(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        Self { process, opening: serde_json::from_str(&line).unwrap(), _folder: capped }
    }

    fn url(&self) -> &str {
        self.opening["url"].as_str().unwrap()
    }

    fn token(&self) -> &str {
        self.opening["gm_token"].as_str().unwrap()
    }

    fn api(&self, method: &str, path: &str, key: &str, body: &str) -> Answer {
        let (token, key) = (format!("Authorization: Bearer {}", self.token()), format!("Idempotency-Key: {key}"));
        http::send(self.url(), method, path, &[&token, &key, "Content-Type: application/json"], body)
    }

    /// Posts to one of the GM's pages, as her browser would.
    fn form(&self, page: &str, content_type: &str, body: &str) -> Answer {
        let joined = http::send(self.url(), "GET", &format!("/join/{}", self.token()), &[], "");
        let cookies: Vec<_> = joined.headers("set-cookie").filter_map(|cookie| cookie.split(';').next()).collect();
        let (cookie, origin) = (format!("Cookie: {}", cookies.join("; ")), format!("Origin: {}", self.url()));
        let path = format!("{}{page}", joined.headers("location").next().unwrap());
        http::send(self.url(), "POST", &path, &[&cookie, &origin, &format!("Content-Type: {content_type}")], body)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

#[track_caller]
fn is_refused(answer: Answer, status: u16, reason: &str) {
    assert_eq!(answer.status, status, "{reason}");
    let text = answer.text();
    assert!(text.contains(reason), "{text}");
}

#[test]
fn requests() {
    let server = Server::start();
    let post = |key: &str, body: &str| server.api("POST", "/api/commands", key, body);
    is_refused(post("", &" ".repeat(1_000_001)), 413, "limit of 1 MB");
    is_refused(post("", &format!("{}1{}", "[".repeat(17), "]".repeat(17))), 400, "16 levels of nesting");
    is_refused(post(&"k".repeat(256), r#"{"command": "status"}"#), 400, "at most 255 bytes");
    let fields = "a=1&".repeat(3_001);
    is_refused(server.form("edit", "application/x-www-form-urlencoded", &fields), 400, "at most 3000 fields");
    let part = "--b\r\nContent-Disposition: form-data; name=\"file\"; filename=\"a.toml\"\r\n\r\n";
    let upload = format!("{part}{}", "#".repeat(9_000_001 - part.len()));
    is_refused(server.form("upload", "multipart/form-data; boundary=b", &upload), 413, "limit of 9 MB");
}

#[test]
fn open_streams() {
    let server = Server::start();
    let open = || server.api("GET", "/api/events", "", "");
    let _streams: Vec<_> = (0..300).map(|_| open().ok()).collect();
    is_refused(open(), 429, "At most 300 streams");
}

#[test]
fn wrong_tokens() {
    let server = Server::start();
    let guess = || http::send(server.url(), "GET", "/api/status", &["Authorization: Bearer wrong"], "");
    (0..60).for_each(|_| is_refused(guess(), 401, "wrong"));
    is_refused(guess(), 429, "over 60 wrong tries in a minute");
    server.api("GET", "/api/status", "", "").ok();
}
