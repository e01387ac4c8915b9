//! The one table that the start page has open.

use std::{
    net::{Ipv4Addr, TcpListener},
    path::PathBuf,
    thread::{self, JoinHandle},
};

use tempfile::TempDir;
use thaum_table::{Failure, Fault, Table, Viewer};
use tokio::sync::oneshot;

use crate::server::{Listen, Server};

/// How many ports are tried in order, so that the players' codes most likely work again next time.
const PORTS_TRIED: u16 = 20;

pub struct Host {
    port: u16,
    start_page: String,
    pub open: Option<OpenTable>,
    /// Where the sample is, once she has tried it.
    sample: Option<TempDir>,
}

pub struct OpenTable {
    pub path: PathBuf,
    /// The GM's way in, on this computer.
    pub link: String,
    stop: oneshot::Sender<()>,
    serving: JoinHandle<Result<(), Failure>>,
}

impl Host {
    pub fn new(port: u16, start_page: String) -> Self {
        Self { port, start_page, open: None, sample: None }
    }

    /// The first port that nothing else has, or else 0, for any.
    fn free_port(&self, lan: bool) -> u16 {
        let host = if lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
        let is_free = |&port: &u16| TcpListener::bind((host, port)).is_ok();
        (self.port..self.port.saturating_add(PORTS_TRIED)).find(is_free).unwrap_or(0)
    }

    /// Serves the table at `path` in place of any other, and gives the GM's link.
    pub fn open(&mut self, path: PathBuf, lan: bool) -> Result<String, Failure> {
        // One that cannot be opened leaves the present one open.
        Table::open(&path)?;
        self.close();
        let listen = Listen { port: self.free_port(lan), lan, address: None, public_url: None, discord: false };
        let server = Server::bind(&path, &listen)?;
        server.started_from(self.start_page.clone());
        let gm = server.seats().iter().find(|seat| seat.viewer == Viewer::Gm);
        let link = format!("http://127.0.0.1:{}/join/{}", server.port(), gm.map_or("", |seat| &seat.token));
        let (stop, stopped) = oneshot::channel();
        let serving = thread::spawn(move || server.run_until(|_| Ok(stopped)));
        self.open = Some(OpenTable { path, link: link.clone(), stop, serving });
        Ok(link)
    }

    pub fn open_sample(&mut self, lan: bool) -> Result<String, Failure> {
        let no_folder = |error| Fault::Chronicle(format!("The sample has nowhere to go: {error}. Free some space."));
        let folder = tempfile::tempdir().map_err(no_folder)?;
        let path = folder.path().join("The sample.thaum");
        Table::create_sample(&path)?;
        let link = self.open(path, lan)?;
        self.sample = Some(folder);
        Ok(link)
    }

    /// Serves the open table again, if there is one. Whoever may no longer join is cut off.
    pub fn reopen(&mut self, lan: bool) -> Result<(), Failure> {
        if let Some(path) = self.open.as_ref().map(|table| table.path.clone()) {
            self.open(path, lan)?;
        }
        Ok(())
    }

    /// Returns once the chronicle is closed.
    pub fn close(&mut self) {
        if let Some(OpenTable { stop, serving, .. }) = self.open.take() {
            drop(stop);
            serving.join().ok();
        }
    }
}
