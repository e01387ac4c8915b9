//! Taking connections, and dropping those that only take up room.

use std::{
    collections::HashMap,
    convert::Infallible,
    io::{self, Write},
    net::SocketAddr,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use axum::{Router, body::Body, extract::ConnectInfo, http::Request};
use http_body_util::BodyExt;
use hyper::{
    body::Incoming,
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpStream},
    sync::Notify,
    time::sleep,
};

use super::app::lock;

/// How long a request may take over its head, or pause in its body.
pub const PATIENCE: Duration = Duration::from_secs(20);
/// How many connections may wait with no request being answered. Each takes an open file, and some systems allow 256.
const MOST_IDLE: usize = 100;
/// How long a new connection is safe from being dropped to make room.
const GRACE: Duration = Duration::from_secs(1);
const RETRY: Duration = Duration::from_millis(20);

/// The connections that are between requests, or in the middle of sending one: since when, and what hangs each up.
#[derive(Clone, Default)]
struct Idle(Arc<Mutex<HashMap<SocketAddr, Waiting>>>);

struct Waiting {
    since: Instant,
    hang_up: Arc<Notify>,
}

impl Idle {
    fn count(&self) -> usize {
        lock(&self.0).len()
    }

    /// Hangs up on the one that has waited longest. Says whether there was one whose grace is over.
    fn drop_oldest(&self) -> bool {
        let mut all = lock(&self.0);
        let past_grace = all.iter().filter(|(_, waiting)| waiting.since.elapsed() > GRACE);
        let oldest = past_grace.min_by_key(|(_, waiting)| waiting.since).map(|(peer, _)| *peer);
        let Some(waiting) = oldest.and_then(|peer| all.remove(&peer)) else { return false };
        waiting.hang_up.notify_one();
        true
    }
}

#[derive(Clone)]
struct Connection {
    peer: SocketAddr,
    idle: Idle,
    hang_up: Arc<Notify>,
}

impl Connection {
    fn start_waiting(&self) {
        lock(&self.idle.0).insert(self.peer, Waiting { since: Instant::now(), hang_up: Arc::clone(&self.hang_up) });
    }

    fn stop_waiting(&self) {
        lock(&self.idle.0).remove(&self.peer);
    }

    /// The same body, at whose end this connection has a `change`.
    fn after(&self, body: Body, change: fn(&Self)) -> Body {
        let on_drop = OnDrop { connection: self.clone(), change };
        Body::new(body.map_err(move |error| {
            let _held_by_the_body = &on_drop;
            error
        }))
    }

    async fn serve(self, stream: TcpStream, router: Router) {
        let router = TowerToHyperService::new(router);
        let connection = self.clone();
        let answer = move |mut request: Request<Incoming>| {
            let connection = connection.clone();
            request.extensions_mut().insert(ConnectInfo(connection.peer));
            let response = router.call(request.map(|body| connection.after(Body::new(body), Self::stop_waiting)));
            async move { Ok::<_, Infallible>(response.await?.map(|body| connection.after(body, Self::start_waiting))) }
        };
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(PATIENCE);
        // Without this, a small event can wait for the acknowledgement of the one before.
        stream.set_nodelay(true).ok();
        tokio::select! {
            _ = http.serve_connection(TokioIo::new(stream), service_fn(answer)) => {}
            () = self.hang_up.notified() => {}
        }
        self.stop_waiting();
    }
}

struct OnDrop {
    connection: Connection,
    change: fn(&Connection),
}

impl Drop for OnDrop {
    fn drop(&mut self) {
        (self.change)(&self.connection);
    }
}

/// Serves for ever.
pub async fn serve(listener: TcpListener, router: Router) {
    let idle = Idle::default();
    let mut is_failing = false;
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                is_failing = false;
                while idle.count() >= MOST_IDLE && !idle.drop_oldest() {
                    sleep(RETRY).await;
                }
                let connection = Connection { peer, idle: idle.clone(), hang_up: Arc::default() };
                connection.start_waiting();
                tokio::spawn(connection.serve(stream, router.clone()));
            }
            Err(error) => {
                if !is_failing {
                    writeln!(io::stderr(), "A connection cannot be taken: {error}. Idle ones are being dropped.").ok();
                }
                is_failing = true;
                idle.drop_oldest();
                sleep(RETRY).await;
            }
        }
    }
}
