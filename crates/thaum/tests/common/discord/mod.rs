//! A stand-in for Discord on loopback. It speaks the Gateway and the REST routes on one port, holds the bot to
//! Discord's limits, and misbehaves when told to. A test fails if the bot has broken a limit by its end.
#![allow(dead_code, unused_imports)]

mod gateway;
mod limits;
mod pages;
mod people;
mod routes;
mod world;

use std::{
    net::SocketAddr,
    sync::MutexGuard,
    thread,
    time::{Duration, Instant},
};

use axum::serve::Listener;
use tokio::{
    net::{TcpListener, TcpStream},
    sync::{mpsc, oneshot},
};

pub use pages::DiscordPage;
pub use world::{CHANNEL, Mishap, TOKEN};
use world::{Shared, World};

pub struct Discord {
    address: SocketAddr,
    world: Shared,
    _stop: oneshot::Sender<()>,
}

impl Discord {
    pub fn start() -> Self {
        let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        let address = listener.local_addr().unwrap();
        let world = Shared::default();
        let (stop, stopped) = oneshot::channel();
        let served = world.clone();
        thread::spawn(move || {
            tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(async {
                tokio::spawn(serve(TcpListener::from_std(listener).unwrap(), served));
                stopped.await.ok();
            });
        });
        Self { address, world, _stop: stop }
    }

    /// The variable that points thaum at it.
    pub fn variable(&self) -> (&'static str, String) {
        ("THAUM_DISCORD_STAND_IN", self.address.to_string())
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.world.lock()
    }

    /// Waits until `look` finds something.
    pub fn until<T>(&self, what: &str, look: impl Fn(&World) -> Option<T>) -> T {
        let start = Instant::now();
        loop {
            let world = self.world();
            if let Some(found) = look(&world) {
                return found;
            }
            let (breaches, channel) = (&world.breaches, &world.channel);
            assert!(start.elapsed() < Duration::from_secs(40), "never came: {what}\n{breaches:#?}\n{channel:#?}");
            drop(world);
            thread::sleep(Duration::from_millis(20));
        }
    }

    /// Waits until the channel has been told `words`, and gives in how many messages.
    pub fn hears(&self, words: &str) -> usize {
        self.until(words, |world| Some(world.times_told(words)).filter(|&times| times > 0))
    }

    /// Has the bot's next message to the channel meet `mishap`.
    pub fn next_post(&self, mishap: Mishap) {
        self.world().mishaps.push_back(mishap);
    }

    /// Drops the Gateway's connection without a word.
    pub fn drop_connection(&self) {
        self.world().socket = None;
    }

    /// Closes the Gateway's connection with `code`.
    pub fn close(&self, code: u16) {
        self.world().socket.take().unwrap().send(gateway::Frame::Close(code)).unwrap();
    }

    /// Drops every connection, and takes no more until it is up.
    pub fn go_down(&self) {
        self.world().is_down = true;
        self.drop_connection();
    }

    pub fn come_up(&self) {
        self.world().is_down = false;
    }
}

impl Drop for Discord {
    fn drop(&mut self) {
        if !thread::panicking() {
            assert_eq!(self.world().breaches, [""; 0]);
        }
    }
}

/// The connections that are not for the Gateway.
struct Requests(mpsc::UnboundedReceiver<(TcpStream, SocketAddr)>, SocketAddr);

impl Listener for Requests {
    type Io = TcpStream;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (TcpStream, SocketAddr) {
        self.0.recv().await.unwrap()
    }

    fn local_addr(&self) -> std::io::Result<SocketAddr> {
        Ok(self.1)
    }
}

async fn serve(listener: TcpListener, world: Shared) {
    let address = listener.local_addr().unwrap();
    let (requests, received) = mpsc::unbounded_channel();
    tokio::spawn(axum::serve(Requests(received, address), routes::router(world.clone())).into_future());
    loop {
        let (stream, from) = listener.accept().await.unwrap();
        if world.lock().is_down {
            continue;
        }
        let (world, requests) = (world.clone(), requests.clone());
        tokio::spawn(async move {
            let mut start = [0; 6];
            stream.peek(&mut start).await.ok();
            if &start == b"GET /?" {
                gateway::talk(stream, address, world).await;
            } else {
                requests.send((stream, from)).ok();
            }
        });
    }
}
