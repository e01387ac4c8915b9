//! The start page, for a GM with no terminal. It is served to this computer alone, under a secret path, and has one
//! table open at a time.

mod folder;
mod hosting;
mod page;

use std::{
    net::{Ipv4Addr, TcpListener},
    path::PathBuf,
    sync::{Arc, Mutex},
};

use axum::{
    Router,
    extract::{DefaultBodyLimit, Multipart, State},
    http::{HeaderValue, header},
    middleware::map_response,
    response::{IntoResponse, Redirect, Response},
    routing::{get, post},
};
use maud::html;
use thaum_table::{Failure, Fault, secret};
use tokio::sync::Notify;

use crate::{
    assets,
    forms::Fields,
    pages::layout,
    screens::study::{safe::LARGEST_CHRONICLE, upload},
    server::{self, PageRejection, connections, guard, lock, stopping},
};
use folder::Folder;
use hosting::Host;

/// The start page, with its port.
pub struct StartPage {
    listener: TcpListener,
    start: Arc<Start>,
}

struct Start {
    link: String,
    path: String,
    folder: Folder,
    host: Mutex<Host>,
    stop: Notify,
}

impl StartPage {
    /// Tables are kept in `folder`, and served on `port` or the next that is free.
    pub fn bind(folder: PathBuf, port: u16) -> Result<Self, Failure> {
        let no_port =
            |error| Fault::Chronicle(format!("thaum cannot listen on this computer: {error}. Start it again."));
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).map_err(no_port)?;
        let path = format!("/start/{}/", secret());
        let link = format!("http://{}{path}", listener.local_addr().map_err(no_port)?);
        let host = Host::new(port, link.clone()).into();
        Ok(Self { listener, start: Arc::new(Start { link, path, folder: Folder(folder), host, stop: Notify::new() }) })
    }

    /// Calls `ready` with its link, and serves until it is told to stop. Any table is closed on return.
    pub fn run(self, ready: impl FnOnce(&str)) -> Result<(), Failure> {
        let served = server::run_to_its_end(async {
            let signal = stopping::signal()?;
            tokio::spawn(connections::serve(server::for_tokio(&self.listener)?, router(&self.start)));
            ready(&self.start.link);
            tokio::select! {
                () = signal => {}
                () = self.start.stop.notified() => {}
            }
            Ok(())
        });
        lock(&self.start.host).close();
        served
    }
}

fn router(start: &Arc<Start>) -> Router {
    let under = |page: &str| format!("{}{page}", start.path);
    Router::new()
        .route(&under(""), get(show))
        .route(&under(page::SAMPLE), post(try_the_sample))
        .route(&under(page::NEW), post(start_a_table))
        .route(&under(page::OPEN), post(go_on))
        .route(&under(page::FILE), post(open_a_file).layer(DefaultBodyLimit::max(LARGEST_CHRONICLE)))
        .route(&under(page::PHONES), post(let_phones_join))
        .route(&under(page::STOP), post(stop))
        .route("/thaum.css", get(assets::style))
        .route("/thaum.svg", get(assets::icon))
        .layer(map_response(confine))
        .with_state(Arc::clone(start))
}

/// Its forms lead on to the table, which has another port.
async fn confine(mut response: Response) -> Response {
    const POLICY: &str = "default-src 'none'; style-src 'self'; img-src 'self'; \
        form-action http://127.0.0.1:*; frame-ancestors 'none'";
    response.headers_mut().insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY));
    guard::confine(response).await
}

async fn show(State(start): State<Arc<Start>>) -> Response {
    page::draw(&start.folder, &lock(&start.host), &Fields::default(), None).into_response()
}

/// Does `work`, and goes to the link that it gives. If it fails, the page says why, and keeps what was `sent`.
fn attempt(start: &Start, sent: &Fields, work: impl FnOnce(&Folder, &mut Host) -> Result<String, Failure>) -> Response {
    tokio::task::block_in_place(|| {
        let mut host = lock(&start.host);
        match work(&start.folder, &mut host) {
            Ok(link) => Redirect::to(&link).into_response(),
            Err(failure) => {
                let status = guard::status(failure.http_status());
                (status, page::draw(&start.folder, &host, sent, Some(&failure))).into_response()
            }
        }
    })
}

async fn try_the_sample(State(start): State<Arc<Start>>, sent: Fields) -> Response {
    attempt(&start, &sent, |folder, host| host.open_sample(folder.lets_phones_join()))
}

async fn start_a_table(State(start): State<Arc<Start>>, sent: Fields) -> Response {
    attempt(&start, &sent, |folder, host| {
        let path = folder.create(sent.get(page::NAME).unwrap_or_default())?;
        host.open(path, folder.lets_phones_join())
    })
}

async fn go_on(State(start): State<Arc<Start>>, sent: Fields) -> Response {
    attempt(&start, &sent, |folder, host| {
        let path = folder.find(sent.get(page::TABLE).unwrap_or_default())?;
        host.open(path, folder.lets_phones_join())
    })
}

async fn open_a_file(State(start): State<Arc<Start>>, parts: Multipart) -> Result<Response, PageRejection> {
    let (sent, mut files) = upload::read(parts, LARGEST_CHRONICLE).await?;
    Ok(attempt(&start, &sent, |folder, host| {
        let (name, bytes) = files.pop().ok_or_else(|| Failure::bad_input("No file came. Pick one."))?;
        host.open(folder.take_in(&name, &bytes)?, folder.lets_phones_join())
    }))
}

async fn let_phones_join(State(start): State<Arc<Start>>, sent: Fields) -> Response {
    attempt(&start, &sent, |folder, host| {
        let may_join = sent.has(page::PHONES);
        folder.let_phones_join(may_join)?;
        host.reopen(may_join)?;
        Ok(start.link.clone())
    })
}

async fn stop(State(start): State<Arc<Start>>) -> Response {
    tokio::task::block_in_place(|| lock(&start.host).close());
    tokio::spawn(async move {
        // Long enough for this answer and its styles to be sent.
        tokio::time::sleep(std::time::Duration::from_millis(500)).await;
        start.stop.notify_one();
    });
    layout::still("Stopped", html! { h1 { "thaum has stopped" } p { "Everything is saved. You can close this page." } })
        .into_response()
}
