//! A browser of its own for each screen: Chromium, or WebKit if `THAUM_BROWSER` is `webkit`.

use std::{
    env, fs,
    net::{TcpListener, TcpStream},
    os::unix::{fs::MetadataExt, process::CommandExt},
    path::PathBuf,
    process::{Child, Command, Stdio},
    time::Instant,
};

use fantoccini::{Client, ClientBuilder};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::json;
use tempfile::TempDir;

use super::{HEIGHT, PATIENCE, POLL};

const CHROMIUM_FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
                              --disable-component-update --disable-sync --ignore-certificate-errors";
/// The bar above the page in WebKit's window, which also keeps it from being narrower than a large phone.
const WEBKIT_BAR: u32 = 38;
const NARROWEST_WEBKIT: u32 = 447;
const WIDEST_PHONE: u32 = 500;

pub fn is_webkit() -> bool {
    env::var("THAUM_BROWSER").is_ok_and(|browser| browser == "webkit")
}

fn on_path(program: &str) -> PathBuf {
    let mut places = env::split_paths(&env::var_os("PATH").unwrap()).collect::<Vec<_>>().into_iter();
    let found = places.find(|place| place.join(program).is_file());
    found.unwrap_or_else(|| panic!("{program} is not on PATH")).join(program)
}

/// A WebDriver server, which is killed with its browser when this is dropped.
pub struct Driver {
    process: Child,
    port: u16,
    scratch: TempDir,
}

impl Driver {
    pub async fn start() -> Self {
        let scratch = TempDir::new().unwrap();
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let process = Command::new(on_path(if is_webkit() { "WebKitWebDriver" } else { "chromedriver" }))
            .arg(format!("--port={port}"))
            .env("TMPDIR", scratch.path())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn()
            .unwrap();
        let driver = Self { process, port, scratch };
        let start = Instant::now();
        while TcpStream::connect(("127.0.0.1", port)).is_err() {
            assert!(start.elapsed() < PATIENCE, "the browser's driver did not start");
            tokio::time::sleep(POLL).await;
        }
        driver
    }

    /// A window whose page is `width` wide, or as near as the browser allows, and how wide that is.
    pub async fn window(&self, width: u32) -> (Client, u32) {
        let mut capabilities = json!({ "acceptInsecureCerts": true });
        if !is_webkit() {
            let is_root = fs::metadata(self.scratch.path()).unwrap().uid() == 0;
            let flags: Vec<_> = CHROMIUM_FLAGS.split(' ').chain(is_root.then_some("--no-sandbox")).collect();
            let metrics = json!({ "width": width, "height": HEIGHT, "mobile": width < WIDEST_PHONE, "touch": false });
            capabilities["goog:chromeOptions"] = json!({
                "binary": on_path("chromium"),
                "args": flags,
                "mobileEmulation": { "deviceMetrics": metrics },
            });
        }
        let client = ClientBuilder::new(HttpConnector::new())
            .capabilities(serde_json::from_value(capabilities).unwrap())
            .connect(&format!("http://127.0.0.1:{}", self.port))
            .await
            .unwrap();
        if !is_webkit() {
            return (client, width);
        }
        let width = width.max(NARROWEST_WEBKIT);
        client.set_window_rect(0, 0, width, HEIGHT + WEBKIT_BAR).await.unwrap();
        (client, width)
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        Command::new("kill").args(["-KILL", "--", &format!("-{}", self.process.id())]).status().ok();
        self.process.wait().ok();
    }
}
